// The ops that compute, in both formats.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { tensor } from 'restride';
import { loadModel } from 'restride/onnx';
import { loadGraph, loadNode } from 'restride/tf';
import { assertTensor } from './support/cases.js';
import { checkCase, fixture, onnx, refuses, tf } from './support/graphs.js';
import { pattern } from './support/pattern.js';

const casesIn = (file) => JSON.parse(fixture(file)).map((c) => ({ ...c, bytes: Buffer.from(c.model, 'base64') }));

/** Runs ONNX nodes that give `y`, on inputs of no declared type. */
function runOnnx(nodes, feeds, opset) {
  const inputs = Object.keys(feeds).map((name) => ({ 1: name }));
  return loadModel(onnx.model({ nodes, inputs, opset })).forward(feeds).y;
}

const namesFor = (inputs) => Object.fromEntries(inputs.flatMap((t, i) => (t === undefined ? [] : [[`x${i}`, t]])));

function onnxOp(op, inputs, attributes, opset) {
  const names = inputs.map((t, i) => (t === undefined ? '' : `x${i}`));
  return runOnnx([onnx.node(op, names, 'y', attributes)], namesFor(inputs), opset);
}

function tfGraphOf(op, inputs, attr) {
  const names = Object.keys(namesFor(inputs));
  return loadGraph(tf.graph(...names.map((name) => tf.node(name, 'Placeholder')), tf.node('y', op, names, attr)));
}

const tfOp = (op, inputs, attr) => tfGraphOf(op, inputs, attr).forward(namesFor(inputs)).y;
const int32 = (values) => tensor(values, 'int32');
const int64 = (values) => tensor(values, 'int64');

for (const [load, file, source] of [
  [loadModel, 'onnx/graphs.json', 'onnxruntime'],
  [loadGraph, 'tf/graphs.json', 'TensorFlow'],
]) {
  describe(`random graphs answered by ${source}`, () => {
    for (const recorded of casesIn(file)) {
      const { name, bytes, outputs, hasHalves } = recorded;
      test(name, () => checkCase(load(bytes, { outputs: Object.keys(outputs) }), recorded, hasHalves ? 4e-3 : 2e-5));
    }
  });
}

describe('models as programs save them', () => {
  const cases = casesIn('tf/models.json');
  for (const recorded of cases) {
    test(recorded.name, () => {
      checkCase(loadGraph(recorded.bytes, { outputs: Object.keys(recorded.outputs) }), recorded, 2e-5);
    });
  }

  const { bytes } = cases.find(({ name }) => name === 'inner_inputs');
  const feeds = { features: [[1, -2, 3]], gain: 3 };

  test('a signature may name any value as an input', () => {
    const graph = loadGraph(bytes);
    assert.deepEqual([graph.inputs, graph.outputs], [['hidden', 'default_gain'], ['mul']]);
    assert.deepEqual(graph.forward(feeds).mul.toArray(), [[3, -6, 9]]);
    refuses(() => graph.forward({ hidden: feeds.features }), TypeError, /lacks "default_gain"/);
    refuses(() => graph.forward({ ...feeds, features: [[1]] }), RangeError, /must be \[\?, 3\]/);
    assert.deepEqual(
      loadGraph(bytes, { inputs: ['features'] })
        .forward({ hidden: [[1, 2, 3]] })
        .mul.toArray(),
      [[2, 4, 6]],
    );
  });

  test("a signature's keys are aliases", () => {
    const graph = loadGraph(bytes, { inputs: ['gain', 'hidden'], outputs: ['scaled'] });
    assert.deepEqual([graph.inputs, Object.keys(graph.forward(feeds))], [['gain', 'hidden'], ['scaled']]);
    assert.deepEqual(Object.keys(graph.backward(feeds, { mul: [[1, 1, 1]] })), ['gain', 'hidden']);
    refuses(() => graph.forward({ ...feeds, 'hidden:0': [[1, 2, 3]] }), RangeError, /one value/);
  });

  test('a node wins over a key, and a key may be on both sides', () => {
    const graphDef = tf.graph(tf.placeholder('a'), tf.node('b', 'Neg', ['a']), tf.node('c', 'Square', ['b']));
    const signature = { inputs: { v: { name: 'a:0' } }, outputs: { v: { name: 'c:0' }, b: { name: 'c:0' } } };
    const file = { metaGraphs: [{ graphDef, signatureDef: { serving_default: signature } }] };
    const { v, b } = loadGraph(file, { outputs: ['v', 'b'] }).forward({ v: 3 });
    assert.deepEqual([v.item(), b.item()], [9, -3]);
  });
});

test("ONNX's gradients agree with finite differences", () => {
  const differentiable = /^(Resize|Pad|Pow|Clip|Softmax|LogSoftmax|Expand|Tile|Gather|DepthToSpace|Min|Max),/;
  let checked = 0;
  for (const { name, bytes, feeds, hasHalves } of casesIn('onnx/graphs.json')) {
    if (!differentiable.test(name) || hasHalves || !feeds.x.dtype.startsWith('float')) continue;
    const graph = loadModel(bytes);
    const { dtype, shape } = feeds.x;
    // Between integers, where nothing rounds the other way.
    const x = pattern(dtype, shape).add(0.27);
    const ys = Object.entries(graph.forward({ x })).filter(([, y]) => y.dtype.startsWith('float'));
    const dys = Object.fromEntries(ys.map(([key, y]) => [key, pattern(y.dtype, y.shape)]));
    const direction = pattern(dtype, shape).div(50);
    const lossAt = (step) => {
      const moved = graph.forward({ x: x.add(direction.mul(step)) });
      return ys.reduce((loss, [key]) => loss + moved[key].cast('float64').mul(dys[key]).sum().item(), 0);
    };
    const step = 2 ** -7;
    const [behind, ahead] = [(lossAt(0) - lossAt(-step)) / step, (lossAt(step) - lossAt(0)) / step];
    const allowed = 0.02 * Math.max(Math.abs(ahead), 5);
    // There is a corner or a jump within the step.
    if (!(Math.abs(ahead - behind) < allowed)) continue;
    const slope = graph.backward({ x }, dys).x.mul(direction).sum().item();
    assert.ok(Math.abs(slope - (ahead + behind) / 2) < allowed, `${name}: ${slope} against ${ahead}`);
    checked++;
  }
  assert.ok(checked >= 20, `only ${checked} graphs`);
});

test('the manual lists the ops that there are', () => {
  const manual = readFileSync(new URL('../../docs/files.md', import.meta.url), 'utf8');
  const [, table] = /^\| what it does \| TensorFlow \| ONNX \|\n.*\n((?:\|.*\n)+)/m.exec(manual);
  const rows = table.trim().split('\n');
  for (const [column, use] of [
    [2, () => tfOp('Conv2D', [1])],
    [3, () => onnxOp('Conv', [1])],
  ]) {
    const listed = rows.flatMap((row) => row.split('|')[column].match(/\w+/g) ?? []);
    refuses(use, TypeError, new RegExp(`the supported ops are ${listed.sort().join(', ')}$`));
  }
});

describe("the format's rules", () => {
  test('integers keep their dtype, wrap, and are exact in 64 bits', () => {
    assert.deepEqual(onnxOp('Add', [Uint8Array.of(200), Uint8Array.of(100)]).data(), Uint8Array.of(44));
    assert.deepEqual(tfOp('Mul', [int32([65537]), int32([65537])]).data(), Int32Array.of(131073));
    assert.deepEqual(tfOp('Sub', [int64([2n ** 62n + 1n]), int64([2n ** 62n])]).toArray(), [1n]);
    assert.deepEqual(onnxOp('Div', [int64([-7n, 2n ** 62n + 3n]), int64(2)]).toArray(), [-3n, 2n ** 61n + 1n]);
    assert.deepEqual(onnxOp('Div', [int32([-(2 ** 31), 5]), int32([-1, 0])]).toArray(), [-(2 ** 31), 0]);
    assert.deepEqual(onnxOp('Pow', [int64([3]), int32(39)]).toArray(), [3n ** 39n]);
    assert.deepEqual(onnxOp('Less', [BigUint64Array.of(1n), BigUint64Array.of(2n ** 63n)]).toArray(), [true]);
    assert.deepEqual(onnxOp('CumSum', [Int32Array.of(2 ** 31 - 1, 1), int32(0)]).toArray(), [2 ** 31 - 1, -(2 ** 31)]);
    assert.deepEqual(tfOp('Range', [2n ** 60n, 2n ** 60n + 2n, 1n].map(int64)).toArray(), [2n ** 60n, 2n ** 60n + 1n]);
  });

  test('a run of nodes wraps and rounds after each', () => {
    const nodes = [onnx.node('Add', ['a', 'b'], 'sum'), onnx.node('Div', ['sum', 'b'], 'y')];
    assert.deepEqual(runOnnx(nodes, { a: Uint8Array.of(255), b: Uint8Array.of(3) }).toArray(), [0]);
    const there = [onnx.node('Add', ['a', 'b'], 'sum'), onnx.node('Sub', ['sum', 'a'], 'y')];
    assert.deepEqual(runOnnx(there, { a: tensor([2048], 'float16'), b: tensor([1], 'float16') }).toArray(), [0]);
  });

  test('reductions of nothing', () => {
    const none = (dtype) => pattern(dtype, [0, 1]);
    assert.deepEqual(tfOp('Max', [none('float32'), int32(0)]).toArray(), [-Infinity]);
    assert.deepEqual(onnxOp('ReduceMin', [none('int64')], { keepdims: 0 }).toArray(), 2n ** 63n - 1n);
    assert.deepEqual(onnxOp('ReduceMax', [none('bool')], { keepdims: 0 }).toArray(), false);
    refuses(() => onnxOp('ArgMax', [none('float32')]), RangeError, /\(ArgMax\)/);
  });

  test("Softmax's axis depends on the highest import", () => {
    const first = (opset) => onnxOp('Softmax', [tensor(0).broadcastTo([1, 2, 4])], {}, opset).data()[0];
    assert.deepEqual([12, 13, [12, 13], [13, 12], [6, 11]].map(first), [1 / 8, 1 / 4, 1 / 4, 1 / 4, 1 / 8]);
  });

  test('an omitted bound of Clip is finite, and crossed bounds give the upper', () => {
    assert.deepEqual(onnxOp('Clip', [[-Infinity, NaN], undefined, 1]).toArray(), [-3.4028234663852886e38, NaN]);
    assert.deepEqual(onnxOp('Clip', [[0, 5], 3, 2]).toArray(), [2, 2]);
  });

  test("of equals, the first input has Maximum's gradient", () => {
    const feeds = { x0: [1, 2, 3], x1: [2, 2, 2] };
    const { x0, x1 } = tfGraphOf('Maximum', [0, 0]).backward(feeds, { y: [1, 1, 1] });
    assert.deepEqual([...x0.data(), ...x1.data()], [0, 1, 1, 1, 0, 0]);
  });

  test('one end of a Pad may crop what the other adds', () => {
    assert.deepEqual(onnxOp('Pad', [[1, 2, 3], int64([-4, 3]), 9]).toArray(), [9, 9]);
  });

  test("PadV2's value has a gradient", () => {
    const feeds = namesFor([[1], int32([[1, 2]]), 5]);
    assert.equal(
      tfGraphOf('PadV2', [0, 0, 0])
        .backward(feeds, { y: [1, 2, 4, 8] })
        .x2.item(),
      13,
    );
  });

  test("Python's == of shapes that do not broadcast", () => {
    const inputs = [pattern('int32', [2]), pattern('int32', [3])];
    assert.equal(tfOp('Equal', inputs, { incompatible_shape_error: { b: false } }).toArray(), false);
    refuses(() => tfOp('Equal', inputs), RangeError, /\[2\] and \[3\] do not broadcast/);
  });

  test('blocks in a picture whose channels come first', () => {
    const x = pattern('int16', [1, 8, 2, 3]);
    const attr = { block_size: { i: 2 }, data_format: { s: btoa('NCHW') } };
    const spread = tfOp('DepthToSpace', [x], attr);
    const channelsLast = tfOp('DepthToSpace', [x.permute(0, 2, 3, 1)], { block_size: { i: 2 } });
    assert.deepEqual(spread.toArray(), channelsLast.permute(0, 3, 1, 2).toArray());
    assert.deepEqual(tfOp('SpaceToDepth', [spread], attr).toArray(), x.toArray());
  });

  test('Resize by axes, with the aspect ratio kept', () => {
    const attributes = { axes: [-1, 0], keep_aspect_ratio_policy: 'not_larger' };
    const y = onnxOp('Resize', [pattern('uint8', [4, 3, 8]), undefined, undefined, int64([4, 4])], attributes);
    assert.deepEqual(y.toArray(), pattern('uint8', [4, 3, 8]).slice('::2, :, ::2').toArray());
  });

  test('Resize of a picture that is transposed and cast on the way', () => {
    const x = pattern('uint8', [1, 6, 7, 3]);
    const before = [onnx.node('Transpose', 'x', 't', { perm: [0, 3, 1, 2] }), onnx.node('Cast', 't', 'f', { to: 1 })];
    for (const mode of ['nearest', 'linear', 'cubic']) {
      for (const scales of [
        [1, 1, 0.5, 2],
        [1, 1, 1.3, 0.6],
      ]) {
        const y = runOnnx([...before, onnx.node('Resize', ['f', '', 'scales'], 'y', { mode })], { x, scales });
        const planes = onnxOp('Resize', [x.permute(0, 3, 1, 2).cast('float32'), undefined, scales], { mode });
        assertTensor(y, { dtype: 'float32', shape: planes.shape, data: planes.data(), tolerance: 1e-4 });
      }
    }
  });

  test('an Assert is no output, and an unread node gives all of its own', () => {
    const nodes = [
      tf.placeholder('x'),
      tf.node('check', 'Assert', ['x']),
      tf.node('y', 'Unpack', ['x'], { num: { i: 2 } }),
    ];
    assert.deepEqual(loadGraph(tf.graph(...nodes)).outputs, ['y', 'y:1']);
    refuses(() => loadGraph(tf.graph(...nodes), { outputs: ['y:2'] }), RangeError, /no output 2/);
    refuses(() => loadNode(nodes[2]), TypeError, /several outputs/);
  });

  test('a part of a constant, and a broadcast, are copies', () => {
    const nodes = [
      tf.integers('axis', [0]),
      tf.integers('c', [1, 2]),
      tf.node('y', 'Split', ['axis', 'c'], { num_split: { i: 2 } }),
    ];
    const graph = loadGraph(tf.graph(...nodes));
    graph.forward({}).y.set(9);
    assert.deepEqual(graph.forward({}).y.toArray(), [1]);
    assert.deepEqual(
      onnxOp('Expand', [1, int64([2])])
        .set(3)
        .toArray(),
      [3, 3],
    );
  });

  for (const [what, work, Kind, expected] of [
    ['mixed dtypes', () => onnxOp('Add', [1, int32(1)]), TypeError, /float32 and int32/],
    ['a root of integers', () => tfOp('Sqrt', [int32(4)]), TypeError, /floats, but got int32/],
    ['a negative index in TensorFlow', () => tfOp('GatherV2', [[1], int32([0, -1]), int32(0)]), RangeError, /index -1/],
    [
      'too wide a mirror',
      () => tfOp('MirrorPad', [[1, 2], int32([[2, 0]])], { mode: { s: btoa('REFLECT') } }),
      RangeError,
      /1 at most/,
    ],
    ['a negative padding in TensorFlow', () => tfOp('Pad', [[1, 2], int32([[-1, 0]])]), RangeError, /0 or more/],
    ['a range that leads away in TensorFlow', () => tfOp('Range', [0, 3, -1].map(int32)), RangeError, /leads away/],
    ['a range that stands still', () => onnxOp('Range', [0, 3, 0]), RangeError, /not 0/],
    ['sizes that do not add up', () => onnxOp('Split', [[1, 2], int64([3])]), RangeError, /add up to 2/],
    ['a bias of the wrong size', () => tfOp('BiasAdd', [[[1, 2]], [1]]), RangeError, /its bias/],
    ['both scales and sizes', () => onnxOp('Resize', [[1], undefined, [2], int64([2])]), RangeError, /either/],
    [
      'a mode of Resize',
      () => onnxOp('Resize', [[1], [0, 1], [2]], { coordinate_transformation_mode: 'tf_crop_and_resize' }),
      TypeError,
      /^loadModel.*"tf_crop_and_resize" is not supported/,
    ],
  ]) {
    test(`refuses ${what}`, () => refuses(work, Kind, /node "y"/, expected));
  }
});

describe("ONNX's functions", () => {
  const own = (name, inputs, output, attributes) => ({ ...onnx.node(name, inputs, output, attributes), 7: 'own' });
  const define = (name, nodes, fields) => ({ 1: name, 4: ['a', 'b'], 5: 'r', 7: nodes, 10: 'own', ...fields });
  const run = (node, functions, x) => loadModel(onnx.model({ nodes: [node], functions })).forward({ x }).y;

  test('attributes pass through calls, and have defaults; an omitted input stays omitted', () => {
    const keepdims = { 21: 'keep', 20: 2 };
    const inner = define('Inner', onnx.node('ReduceMax', ['a', 'b'], 'r', { keepdims }), {
      11: { 1: 'keep', 3: 0, 20: 2 },
    });
    const outer = define('Outer', own('Inner', ['a', 'b'], 'r', { keep: { 21: 'k', 20: 2 } }));
    assert.deepEqual(run(own('Outer', 'x', 'y', { k: 1 }), [inner, outer], [1, 2]).toArray(), [2]);
    assert.deepEqual(run(own('Outer', 'x', 'y'), [inner, outer], [1, 2]).toArray(), 2);
  });

  test('an overload, with an opset of its own', () => {
    const body = onnx.node('Softmax', 'a', 'r');
    const functions = [define('F', body), define('F', body, { 13: 'old', 9: { 2: 11 } })];
    const first = (overload) => run({ ...own('F', 'x', 'y'), 8: overload }, functions, [[[0], [0]]]).data()[0];
    assert.deepEqual(['', 'old'].map(first), [1, 0.5]);
  });

  test('refusals', () => {
    const call =
      (...functions) =>
      () =>
        run(own('F0', 'x', 'y'), functions, 1);
    refuses(call(define('F0', onnx.node('Relu', 'a', 'r'))), TypeError, /\(Relu\) in function "F0"/);
    refuses(call(define('F0', own('F0', 'a', 'r'))), RangeError, /nested calls/);
    const twice = (_, i) => define(`F${i}`, [own(`F${i + 1}`, 'a', 'm'), own(`F${i + 1}`, 'm', 'r')]);
    refuses(call(...Array.from({ length: 60 }, twice)), RangeError, /spelled out/);
  });
});

describe('runs of element-wise nodes', () => {
  test('are one pass, with no temporary', () => {
    const nodes = [
      onnx.node('Cast', 'x', 'f', { to: 1 }),
      onnx.node('Sub', ['f', 'mean'], 'centered'),
      onnx.node('Sigmoid', 'centered', 'gate'),
      onnx.node('Mul', ['centered', 'gate'], 'gated'),
      onnx.node('Greater', ['gated', 'mean'], 'isHigh'),
      onnx.node('Where', ['isHigh', 'gated', 'mean'], 'y'),
    ];
    const feeds = { x: tensor(new Uint8Array(3 * 2 ** 20), [-1, 3]), mean: [1, 2, 3] };
    // With no garbage to free, what the run allocates shows.
    setFlagsFromString('--expose-gc');
    runInNewContext('gc(); gc()');
    const before = process.memoryUsage().arrayBuffers;
    const y = runOnnx(nodes, feeds);
    assert.ok(process.memoryUsage().arrayBuffers - before < 1.2 * y.data().byteLength);
    assert.deepEqual(y.slice(-1).toArray(), [1, 2, 3]);
  });

  test('may be longer, deeper and wider than one formula', () => {
    const length = 300;
    const names = Array.from({ length }, (_, i) => `x${i}`);
    const feeds = Object.fromEntries(names.map((name, i) => [name, i % 3 ? [i, 1] : i]));
    const sums = names.map((name, i) =>
      onnx.node('Add', [i ? `s${i - 1}` : 'x1', name], i < length - 1 ? `s${i}` : 'y'),
    );
    const total = (part) => names.reduce((sum, name) => sum + (feeds[name][part] ?? feeds[name]), 1);
    assert.deepEqual(runOnnx(sums, feeds).toArray(), [total(0), total(1)]);
    assert.deepEqual(runOnnx([onnx.node('Max', names, 'y')], feeds).toArray(), [299, 297]);
  });

  test('may nest on any side, and hold any count of numbers, forward and backward', () => {
    const x = [1, -2];
    const numbers = Array.from({ length: 512 }, (_, i) => tf.constant(`k${i}`, 'DT_FLOAT', [], { floatVal: [i] }));
    const check = (nodes, y, dx) => {
      const graph = loadGraph(tf.graph(tf.placeholder('v0'), ...numbers, ...nodes), { outputs: [nodes.at(-1).name] });
      const [name] = graph.outputs;
      assert.deepEqual(graph.forward({ v0: x })[name].toArray(), y);
      assert.deepEqual(graph.backward({ v0: x }, { [name]: [1, 1] }).v0.toArray(), dx);
    };
    const chain = (op, inputs) => Array.from({ length: 100 }, (_, i) => tf.node(`v${i + 1}`, op, inputs(`v${i}`, i)));
    check(
      chain('Sub', (v) => ['k1', v]),
      x,
      [1, 1],
    );
    check(
      chain('Neg', (v) => [v]),
      x,
      [1, 1],
    );
    check(
      chain('Minimum', (v, i) => [`k${i + 2}`, v]),
      x,
      [1, 1],
    );
    check([tf.node('never', 'Less', ['k1', 'v0']), ...chain('SelectV2', (v) => ['never', 'k0', v])], x, [1, 1]);
    const leaves = numbers.map((_, i) => tf.node(`t${512 + i}`, 'Mul', ['v0', `k${i}`]));
    const sums = numbers
      .slice(1)
      .map((_, i) => tf.node(`t${511 - i}`, 'Add', [`t${1022 - 2 * i}`, `t${1023 - 2 * i}`]));
    check([...leaves, ...sums], [130816, -261632], [130816, 130816]);
  });

  test('may read each value twice, 60 times over', () => {
    const doubling = Array.from({ length: 60 }, (_, i) =>
      tf.node(`v${i + 1}`, i % 2 ? 'AddV2' : 'Maximum', [`v${i}`, `v${i}`]),
    );
    const graph = loadGraph(tf.graph(tf.placeholder('v0'), ...doubling));
    assert.deepEqual(graph.forward({ v0: [1, 3] }).v60.toArray(), [2 ** 30, 3 * 2 ** 30]);
    assert.deepEqual(graph.backward({ v0: [1, 3] }, { v60: [1, 2] }).v0.toArray(), [2 ** 30, 2 ** 31]);
  });
});

describe('a softmax that is spelled out', () => {
  /** With `parted`, an Identity keeps the nodes from being taken for one. */
  function spelled(ending, { maxAxes = [-1], sumAxes = maxAxes, keepdims = 1, parted = false, outputs } = {}) {
    const nodes = [
      onnx.node('ReduceMax', ['x', 'maxAxes'], 'max', { keepdims }),
      onnx.node('Identity', 'max', 'same'),
      onnx.node('Sub', ['x', parted ? 'same' : 'max'], 'shifted'),
      onnx.node('Exp', 'shifted', 'powers'),
      onnx.node('ReduceSum', ['powers', 'sumAxes'], 'sum', { keepdims }),
      onnx.node('Log', 'sum', 'log'),
      onnx.node(ending[0], ending.slice(1), 'y'),
    ];
    const initializers = [onnx.integers('maxAxes', maxAxes), onnx.integers('sumAxes', sumAxes)];
    return loadModel(onnx.model({ nodes, initializers, inputs: [{ 1: 'x' }], outputs }));
  }
  const [softmax, logSoftmax] = [
    ['Div', 'powers', 'sum'],
    ['Sub', 'shifted', 'log'],
  ];

  test('keeps a logarithm near 0, in both formats', () => {
    const reducing = (name, op, input) => tf.node(name, op, [input, 'axes'], { keep_dims: { b: true } });
    const inTensorFlow = tf.graph(
      tf.node('x', 'Placeholder'),
      tf.integers('axes', [-1]),
      reducing('max', 'Max', 'x'),
      tf.node('shifted', 'Sub', ['x', 'max']),
      tf.node('powers', 'Exp', ['shifted']),
      reducing('sum', 'Sum', 'powers'),
      tf.node('log', 'Log', ['sum']),
      tf.node('y', 'Sub', ['shifted', 'log']),
    );
    for (const graph of [spelled(logSoftmax), loadGraph(inTensorFlow)]) {
      for (const [dtype, margin] of Object.entries({ float16: 10, float32: 18, float64: 40 })) {
        const [y] = graph.forward({ x: tensor([0, -margin, -margin], dtype) }).y.toArray();
        assert.ok(Math.abs(y / -Math.log1p(2 * Math.exp(-margin)) - 1) < 1e-3, `${dtype}: ${y}`);
      }
    }
  });

  test('gives what its nodes would, and so does a run of nodes that is only like one', () => {
    const x = [1, -2, 0.5, 3, 3, -1, 0, 2, 4];
    const special = [0, -Infinity, 1, -Infinity, -Infinity, -Infinity, 1, Infinity, NaN];
    const variants = [{}, { maxAxes: [0] }, { sumAxes: [0] }, { maxAxes: [0, 1] }, { maxAxes: [] }, { keepdims: 0 }];
    const assertAlike = (actual, expected) => {
      const wanted = expected.data();
      assert.deepEqual(actual.shape, expected.shape);
      for (const [i, value] of actual.data().entries())
        assert.ok(Object.is(value, wanted[i]) || Math.abs(value - wanted[i]) < 1e-5, `${value} for ${wanted[i]}`);
    };
    for (const ending of [softmax, logSoftmax, ['Div', 'shifted', 'sum'], ['Sub', 'x', 'log']]) {
      for (const variant of [...variants, { outputs: ['y', 'powers'] }]) {
        const [whole, parted] = [false, true].map((parted) => spelled(ending, { ...variant, parted }));
        for (const feeds of [x, special].map((values) => ({ x: tensor(values, [3, 3]) }))) {
          for (const name of whole.outputs) assertAlike(whole.forward(feeds)[name], parted.forward(feeds)[name]);
        }
        const backward = (graph) => graph.backward({ x: tensor(x, [3, 3]) }, { y: pattern('float32', [3, 3]) }).x;
        assertAlike(backward(whole), backward(parted));
      }
    }
  });
});

describe('a small file that asks for a huge result is refused before it takes memory', () => {
  const huge = 2 ** 20;
  const picture = pattern('float32', [1, 2, 2, 1]);
  const wide = (...shape) => tensor(1).broadcastTo(shape);
  for (const [what, work] of Object.entries({
    Expand: () => onnxOp('Expand', [1, int64([huge, huge])]),
    ConstantOfShape: () => onnxOp('ConstantOfShape', [int64([huge, huge])]),
    Tile: () => onnxOp('Tile', [[[1]], int64([huge, huge])]),
    Pad: () => onnxOp('Pad', [[[1]], int64([huge, huge, 0, 0])], { mode: 'edge' }),
    Range: () => onnxOp('Range', [0, 2 ** 40, 1]),
    Resize: () => onnxOp('Resize', [picture, undefined, [1, huge, huge, 1]]),
    Add: () => onnxOp('Add', [wide(huge, 1), wide(huge)]),
    Max: () => onnxOp('Max', [wide(huge, 1), wide(huge), 1]),
    ReduceMax: () => onnxOp('ReduceMax', [wide(0, huge, huge), int64([0])]),
    BroadcastTo: () => tfOp('BroadcastTo', [1, int32([huge, huge])]),
    ResizeBilinear: () => tfOp('ResizeBilinear', [picture, int32([huge, huge])]),
    'a layer': () => loadNode({ op: 'Tile' }).forward([[[1]], [huge, huge]]),
  })) {
    test(what, () => {
      const before = process.memoryUsage().arrayBuffers;
      refuses(work, RangeError, /limit/);
      assert.ok(process.memoryUsage().arrayBuffers - before < 2 ** 23);
    });
  }
});

describe('results that runtimes differ on are as the manual says', () => {
  test('a NaN is the extreme', () => {
    for (const op of ['ArgMax', 'ArgMin']) {
      assert.equal(tfOp(op, [[1, NaN, 3], int32(0)]).item(), 1n);
      assert.equal(onnxOp(op, [[1, NaN, 3]]).item(), 1n);
    }
  });

  test('a NaN is the integer 0', () => {
    assert.deepEqual(onnxOp('Cast', [[NaN, 1e10]], { to: 6 }).toArray(), [0, 2 ** 31 - 1]);
  });

  test('a mean of 64-bit integers does not wrap', () => {
    const largest = 2n ** 63n - 1n;
    assert.equal(tfOp('Mean', [int64([largest, largest]), int32(0)]).item(), largest);
  });

  test('LogSoftmax keeps a result near 0', () => {
    const [y] = onnxOp('LogSoftmax', [[0, -18, -18]]).toArray();
    assert.ok(Math.abs(y / -Math.log1p(2 * Math.exp(-18)) - 1) < 1e-5, `${y}`);
  });
});
