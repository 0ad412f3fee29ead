// What each layer computes, against BigDL's own cases and plain loops.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { nn, tensor, vjp } from 'restride';
import { build, counting, examples, inputOf, plain, runBothWays } from './support/layers.js';
import { readShared, skipWithoutShared } from './support/shared.js';

const shapeAfter = (layer, shape) => [...layer.forward(counting(shape)).shape];
const dot = (a, b) => plain(a).data.reduce((total, value, i) => total + value * b.data()[i], 0);

const permutations = (items) =>
  items.length
    ? items.flatMap((item) => permutations(items.filter((x) => x !== item)).map((rest) => [item, ...rest]))
    : [[]];

test("BigDL's own cases", { skip: skipWithoutShared }, async (t) => {
  for (const { source, layer: name, args, input, expect, gradOutput, gradInput } of readShared(
    'samples/bigdl/cases.json',
  )) {
    await t.test(source, () => {
      const [{ dtype }] = [input].flat();
      const make = ({ data, shape, dtype: own }) => tensor(data, shape, own ?? dtype);
      const check = (actual, { shape, data }) => {
        assert.deepEqual([actual.dtype, [...actual.shape]], [dtype, shape]);
        assert.deepEqual(actual.data(), make({ data, shape }).data());
      };
      const layer = build([name.slice('nn.'.length), ...args]);
      const given = Array.isArray(input) ? input.map(make) : make(input);
      check(layer.forward(given), expect);
      if (gradOutput) check([layer.backward(given, make(gradOutput))].flat()[0], gradInput);
    });
  }
});

describe('every layer', () => {
  for (const [name, example] of Object.entries(examples)) {
    const withData = (data) => (example.indices ? [data, ...inputOf(example).slice(1)] : data);

    test(`${name}: backward is the adjoint of forward, and what vjp gives`, () => {
      const layer = build(example.layer);
      const x = counting(example.shape, 'float64');
      const y = layer.forward(withData(x));
      const dy = counting(y.shape, 'float64');
      const [dx] = [layer.backward(withData(x), dy)].flat();
      assert.deepEqual(dx.shape, x.shape);
      assert.ok(Math.abs(dot(y, dy) - dot(x, dx)) < 1e-9);
      assert.deepEqual([plain(x), plain(dy)], [plain(counting(x.shape)), plain(counting(y.shape))]);
      const { value, pullback } = vjp((traced) => layer.forward(withData(traced)), x);
      assert.deepEqual([plain(value), plain(pullback(dy))], [plain(y), plain(dx)]);
    });

    test(`${name}: keeps the dtype, both ways`, () => {
      for (const dtype of ['float16', 'float64', 'uint8', 'int32', 'int64']) {
        const layer = build(example.layer);
        const input = withData(counting(example.shape, dtype));
        const y = layer.forward(input);
        assert.equal(y.dtype, dtype);
        assert.equal([layer.backward(input, counting(y.shape))].flat()[0].dtype, dtype);
      }
    });

    test(`${name}: computeOutputShape agrees with forward`, () => {
      const layer = build(example.layer);
      assert.deepEqual(
        layer.computeOutputShape(withData(example.shape)),
        runBothWays(layer, inputOf(example)).output.shape,
      );
    });

    test(`${name}: remembers its results, under both of BigDL's names`, () => {
      const layer = build(example.layer);
      const input = inputOf(example);
      assert.deepEqual([layer.output, layer.gradInput], [undefined, undefined]);
      const y = layer.updateOutput(input);
      assert.equal(layer.output, y);
      assert.equal(layer.updateGradInput(input, y), layer.gradInput);
    });
  }
});

test('all 24 orders of keras.Permute go there and back', () => {
  const shape = [2, 2, 3, 4, 5];
  const x = counting(shape);
  const strides = [120, 60, 20, 5, 1];
  const orders = permutations([1, 2, 3, 4]);
  assert.equal(orders.length, 24);
  for (const dims of orders) {
    const axes = [0, ...dims];
    const offsets = axes.reduce(
      (outer, axis) =>
        outer.flatMap((offset) => Array.from({ length: shape[axis] }, (_, i) => offset + i * strides[axis])),
      [1],
    );
    const layer = new nn.keras.Permute(dims, shape.slice(1));
    const y = layer.forward(x);
    assert.deepEqual(plain(y), { shape: axes.map((axis) => shape[axis]), data: offsets });
    assert.deepEqual(layer.getOutputShape(), [-1, ...y.shape.slice(1)]);
    assert.deepEqual(plain(layer.backward(x, y)), plain(x));
  }
});

test('StrideSlice cuts a dim as often as it is named, and makes only [1] a scalar', () => {
  const twice = new nn.tf.StrideSlice([
    [1, 2, 6, 1],
    [1, 2, 4, 1],
  ]);
  assert.deepEqual(twice.forward(counting([6])).toArray(), [3, 4]);
  assert.deepEqual(twice.backward(counting([6]), [7, 8]).toArray(), [0, 0, 7, 8, 0, 0]);
  const one = new nn.tf.StrideSlice([[1, 2, 3, 1]]);
  assert.deepEqual([shapeAfter(one, [3]), shapeAfter(one, [3, 1])], [[], [1, 1]]);
});

test('StridedSlice takes 1 from negative bounds too, and a shrink bit overrides the other masks', () => {
  const x = counting([5]);
  assert.deepEqual(new nn.tf.StridedSlice().forward([x, [1], [-1], [1]]).toArray(), [1, 2, 3]);
  const pick = new nn.tf.StridedSlice({ shrinkAxisMask: 1, beginMask: 1, endMask: 1 });
  assert.equal(pick.forward([x, [-1], [0], [1]]).toArray(), 4);
});

test("a Table's gradient has zeros for its index inputs", () => {
  const table = [counting([4]), Int32Array.of(2), BigInt64Array.of(4n), [1]];
  const gradient = new nn.tf.StridedSlice().backward(table, [5, 6]);
  assert.deepEqual(
    gradient.map((t) => t.toArray()),
    [[0, 5, 6, 0], [0], [0n], [0]],
  );
});

test('a Table is read again on every forward, and its data may be plain arrays', () => {
  const layer = new nn.tf.ReduceMean();
  const table = [
    [
      [1, 2],
      [5, 8],
    ],
    Int32Array.of(0),
  ];
  assert.deepEqual(layer.forward(table).toArray(), [3, 5]);
  table[1][0] = 1;
  assert.deepEqual(layer.forward(table).toArray(), [1.5, 6.5]);
  assert.deepEqual(layer.forward([table[0], []]).toArray(), table[0]);
});

test('Sum and Mean find a batch by nInputDims, and squeeze one element to a scalar', () => {
  assert.equal(nn.tf.Mean, nn.Mean);
  for (const Layer of [nn.Sum, nn.Mean]) {
    const batched = new Layer(1, 2);
    assert.deepEqual(
      [
        [2, 3],
        [2, 3, 4],
        [2, 3, 4, 5],
      ].map((shape) => shapeAfter(batched, shape)),
      [[3], [2, 4], [3, 4, 5]],
    );
    assert.deepEqual([shapeAfter(new Layer(2), [1, 5]), shapeAfter(new Layer(3), [1, 1, 5])], [[], []]);
  }
  assert.deepEqual(shapeAfter(new nn.Mean(2, -1, false), [1, 5]), [1, 1]);
});

test('Narrow counts negative dims and lengths from the end, and never clamps', () => {
  const x = counting([5]);
  assert.deepEqual(new nn.Narrow(1, 2).forward(x).toArray(), [2]);
  assert.deepEqual(new nn.Narrow(-1, 2, -1).forward(x).toArray(), [2, 3, 4, 5]);
  assert.deepEqual(new nn.Narrow(1, 2, -4).forward(x).toArray(), [2]);
  for (const [offset, length] of [
    [0, 1],
    [-1, 1],
    [6, 1],
    [6, -1],
    [2, 0],
    [2, 5],
    [2, -5],
    [1, Infinity],
  ]) {
    assert.throws(() => new nn.Narrow(1, offset, length).forward(x), RangeError, `${offset}, ${length}`);
  }
});

test('Sum wraps integers in their own dtype', () => {
  assert.deepEqual(new nn.Sum().forward(Uint8Array.of(200, 100)).data(), Uint8Array.of(44));
});

test('the reshapes each follow their own rule', () => {
  const guessing = new nn.Reshape([3, 2]);
  assert.deepEqual(
    [
      [2, 3],
      [1, 2, 3],
      [4, 6],
      [0, 6],
    ].map((shape) => shapeAfter(guessing, shape)),
    [
      [3, 2],
      [1, 3, 2],
      [4, 3, 2],
      [0, 3, 2],
    ],
  );
  assert.deepEqual(shapeAfter(new nn.Reshape([0, 2], false), [3, 0]), [0, 2]);
  assert.deepEqual(shapeAfter(new nn.InferReshape([4, 0, 3, -1]), [4, 5, 6, 7]), [4, 5, 3, 14]);
  assert.deepEqual(shapeAfter(new nn.keras.Flatten(), [3]), [3, 1]);
  assert.deepEqual(shapeAfter(new nn.keras.Flatten(), [0, 2, 3]), [0, 6]);
  assert.deepEqual(shapeAfter(new nn.keras.Reshape([-1, 2]), [0, 6]), [0, 3, 2]);
  assert.throws(() => new nn.keras.Reshape([0, 3]).forward(counting([2, 2, 3])), RangeError);
  assert.deepEqual(shapeAfter(new nn.onnx.Reshape([3, 2]), [1, 2, 3]), [3, 2]);
});

test('gradOutput may have any shape of the right count, except after a transposition', () => {
  const x = counting([2, 3]);
  assert.deepEqual(new nn.Narrow(2, 1, 2).backward(x, [1, 2, 3, 4]).toArray(), [
    [1, 2, 0],
    [3, 4, 0],
  ]);
  assert.deepEqual(new nn.Sum(1).backward(x, counting([3, 1]).slice('::-1')).toArray(), [
    [3, 2, 1],
    [3, 2, 1],
  ]);
  assert.throws(() => new nn.Sum(1).backward(x, 1), { name: 'RangeError', message: /^Sum.* 3 elements/ });
  assert.throws(() => new nn.Transpose([[1, 2]]).backward(x, x), { name: 'RangeError', message: /\[2, 3\].*\[3, 2\]/ });
  assert.deepEqual(new nn.Transpose([[1, 2]]).backward(x, x.data()).toArray(), [
    [1, 3, 5],
    [2, 4, 6],
  ]);
  assert.equal(new nn.Sum().backward(counting([1], 'float64'), 0.1).item(), 0.1);
});

test('computeOutputShape keeps unknown sizes unknown, and takes them not to be 1', () => {
  for (const [layer, shape, expected] of [
    [
      ['Transpose', [[1, 3]]],
      [null, 3, 4],
      [4, 3, -1],
    ],
    [
      ['Narrow', 2, 2, -2],
      [-1, 6],
      [-1, 4],
    ],
    [
      ['Narrow', 2, 2, -2],
      [3, -1],
      [3, -1],
    ],
    [
      ['Narrow', 2, 2, 3],
      [3, -1],
      [3, 3],
    ],
    [['Mean', 2], [-1, 5], [-1]],
    [['Mean', 2], [1, -1], []],
    [
      ['Sum', 1, 2, false, false],
      [-1, -1, 4],
      [-1, 1, 4],
    ],
    [
      ['Reshape', [3, 2]],
      [-1, 2, 3],
      [-1, 3, 2],
    ],
    [
      ['Reshape', [3, 2]],
      [-1, -1],
      [-1, 3, 2],
    ],
    [
      ['Reshape', [3, 2]],
      [-1, 3],
      [3, 2],
    ],
    [
      ['Reshape', [3, 2], false],
      [-1, 6],
      [3, 2],
    ],
    [
      ['InferReshape', [-1, 3]],
      [-1, 2, 3],
      [-1, 3],
    ],
    [
      ['InferReshape', [0, -1]],
      [-1, 2, 3],
      [-1, 6],
    ],
    [
      ['InferReshape', [0, -1], true],
      [-1, 2, 3, 4],
      [-1, 2, 12],
    ],
    [
      ['tf.StrideSlice', [[2, 2, 4, 1]]],
      [-1, 5],
      [-1, 2],
    ],
    [['tf.StrideSlice', [[1, 2, 3, 1]]], [-1], [-1]],
    [
      ['tf.StridedSlice', { shrinkAxisMask: 2 }],
      [
        [-1, -1, 5],
        [1, 2, 2],
        [3, 3, 4],
        [1, 1, 1],
      ],
      [-1, 2],
    ],
    [
      ['tf.StridedSlice', { shrinkAxisMask: 1, newAxisMask: 2 }],
      [3, 4, 5],
      [1, -1, -1],
    ],
    [
      ['tf.ReduceMean'],
      [
        [null, 7, 7, 64],
        [1, 2],
      ],
      [-1, 64],
    ],
    [
      ['tf.ReduceMean', { keepDims: true }],
      [1, 7, -1],
      [1, -1, -1],
    ],
    [
      ['onnx.Reshape', [0, -1]],
      [-1, 2, 3],
      [-1, 6],
    ],
    [
      ['onnx.Reshape'],
      [
        [-1, 6],
        [0, 3, 2],
      ],
      [-1, 3, 2],
    ],
    [
      ['keras.Permute', [2, 1]],
      [-1, -1, 4],
      [-1, 4, -1],
    ],
    [
      ['keras.Reshape', [-1, 2]],
      [-1, 6],
      [-1, 3, 2],
    ],
    [
      ['keras.Reshape', [-1, 2]],
      [5, -1],
      [5, -1, 2],
    ],
    [['keras.Flatten'], Int32Array.of(-1, -1, 3), [-1, -1]],
    [
      [
        'Sequential',
        [
          ['keras.Permute', [2, 1]],
          ['Mean', 3],
        ],
      ],
      [-1n, 3n, 4n],
      [-1, 4],
    ],
    [
      ['Sequential', []],
      [null, 2],
      [-1, 2],
    ],
  ]) {
    assert.deepEqual(build(layer).computeOutputShape(shape), expected, JSON.stringify(layer));
  }
  assert.throws(() => new nn.Reshape([3, 2]).computeOutputShape([-1, 5]), RangeError);
  assert.throws(() => new nn.keras.Flatten().computeOutputShape([-2, 5]), RangeError);
  assert.throws(() => new nn.tf.ReduceMean().computeOutputShape([2, 5]), {
    name: 'TypeError',
    message: /\[data, axes\]/,
  });
});
