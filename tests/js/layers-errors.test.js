// Layers' names, their arguments, and what they say when something is wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nn, tensor } from 'restride';
import { build, counting, examples, inputOf, runBothWays } from './support/layers.js';

test('a default name is the class and a hex postfix', () => {
  for (const { layer: spec } of Object.values(examples)) {
    const layer = build(spec);
    const className = spec[0].split('.').at(-1);
    assert.match(layer.getName(), new RegExp(`^${className}[0-9a-f]{1,8}$`));
    assert.equal(layer.setName('mine'), layer);
    assert.equal(layer.getName(), 'mine');
    assert.ok(`${layer}`.startsWith(`${className}[mine]`));
  }
  assert.equal(`${new nn.Narrow(1, 2).setName('a')}`, 'Narrow[a](dimension: 1, offset: 2, length: 1)');
  assert.throws(() => new nn.Sum().setName(3), TypeError);
  assert.throws(() => new nn.Sum().setName(''), RangeError);
});

test('a layer keeps no array or object that it was given', () => {
  const wreck = (value) => {
    for (const key of Object.keys(value)) {
      if (typeof value[key] === 'object') wreck(value[key]);
      else value[key] = 99;
    }
  };
  for (const example of Object.values(examples)) {
    const spec = structuredClone(example.layer);
    const layer = build(spec);
    wreck(spec);
    assert.deepEqual(runBothWays(layer, inputOf(example)), runBothWays(build(example.layer), inputOf(example)));
  }
  const layers = [new nn.Sum()];
  const model = new nn.Sequential(layers);
  layers.pop();
  assert.equal(model.modules.length, 1);
  assert.throws(() => model.modules.pop(), TypeError);
  assert.throws(() => new nn.Transpose([[1, 2]]).config.permutations[0].pop(), TypeError);
});

test('constructors take typed arrays and bigints', () => {
  assert.deepEqual(new nn.Transpose([Int32Array.of(1, 2), [2n, 3n]]).config, {
    permutations: [
      [1, 2],
      [2, 3],
    ],
  });
  assert.deepEqual(new nn.keras.Reshape(BigInt64Array.of(-1n, 2n), [null, 4n]).config, {
    targetShape: [-1, 2],
    inputShape: [-1, 4],
  });
});

test('constructors refuse extra, unknown and wrong arguments, by name', () => {
  for (const [Kind, ...spec] of [
    [TypeError, 'Transpose', [[1, 2]], 1],
    [TypeError, 'Transpose', [1, 2]],
    [TypeError, 'Transpose'],
    [RangeError, 'Transpose', [[1, 2, 3]]],
    [TypeError, 'Narrow', 1, 1, 1, 1],
    [TypeError, 'Narrow', 1],
    [TypeError, 'Narrow', '1', 1],
    [TypeError, 'Mean', 1, -1, true, true],
    [TypeError, 'Mean', 1, true],
    [TypeError, 'Mean', { dimension: 2 }],
    [TypeError, 'Sum', 1, -1, false, true, true],
    [TypeError, 'Sum', 1, -1, 1],
    [TypeError, 'Reshape', [2], true, 1],
    [TypeError, 'Reshape', [2], { batchMode: true }],
    [RangeError, 'Reshape', [-1, 2]],
    [TypeError, 'InferReshape', [2], true, 1],
    [RangeError, 'InferReshape', [-1, -1]],
    [RangeError, 'InferReshape', [-2]],
    [TypeError, 'tf.StrideSlice', [], 1],
    [RangeError, 'tf.StrideSlice', [[1, 1, 2]]],
    [TypeError, 'tf.StridedSlice', {}, 1],
    [TypeError, 'tf.StridedSlice', 1],
    [TypeError, 'tf.StridedSlice', { begin_mask: 1 }],
    [TypeError, 'tf.StridedSlice', { startFromZero: 1 }],
    [TypeError, 'tf.ReduceMean', {}, 1],
    [TypeError, 'tf.ReduceMean', true],
    [TypeError, 'tf.ReduceMean', { keepdims: true }],
    [TypeError, 'onnx.Reshape', [2], {}, 1],
    [TypeError, 'onnx.Reshape', [2], { allowzero: true }],
    [TypeError, 'onnx.Reshape', { allowZero: true }],
    [TypeError, 'keras.Permute', [1], [2], 1],
    [RangeError, 'keras.Permute', [0, 1]],
    [RangeError, 'keras.Permute', [1, 1]],
    [TypeError, 'keras.Reshape', [2], [2], 1],
    [RangeError, 'keras.Reshape', [-1, -1]],
    [TypeError, 'keras.Flatten', [2], 1],
    [TypeError, 'keras.Flatten', { inputShape: [2] }],
  ]) {
    assert.throws(() => build(spec), { name: Kind.name, message: new RegExp(`^${spec[0]}: `) }, JSON.stringify(spec));
  }
  assert.throws(() => new nn.Sequential([], 1), TypeError);
});

test('methods refuse extra arguments', () => {
  const model = new nn.Sequential([new nn.keras.Flatten([2])]);
  const x = counting([1, 2]);
  const calls = {
    forward: [x],
    updateOutput: [x],
    backward: [x, x],
    updateGradInput: [x, x],
    computeOutputShape: [[1, 2]],
    getOutputShape: [],
    summary: [],
    setName: ['a'],
    add: [new nn.keras.Flatten()],
  };
  for (const [method, given] of Object.entries(calls)) {
    assert.throws(() => model[method](...given, 1), TypeError, method);
    model[method](...given, undefined);
  }
});

test('errors name the layer, and count dims from 1', () => {
  const x = counting([2, 3]);
  for (const [spec, input, Kind, words] of [
    [['Transpose', [[1, 3]]], x, RangeError, /dim 3 .*\[2, 3\] has dims 1 to 2/],
    [['Transpose', [[0, 1]]], x, RangeError, /dim 0 /],
    [['Narrow', -3, 1], x, RangeError, /dim -3 /],
    [['Narrow', 2, 3, 2], x, RangeError, /offset 3 and length 2 .* 1 to 3 of dim 2/],
    [['Mean', 3], x, RangeError, /dim 3 /],
    [['Mean', 2, 1], x, RangeError, /dim 2 .*sample/],
    [['Sum'], tensor(1), RangeError, /no dims/],
    [['Reshape', [4], false], x, RangeError, /\[4\]/],
    [['Reshape', [4]], x, RangeError, /batch \[2, 3\].*\[4\]/],
    [['InferReshape', [-1, 1, 0]], x, RangeError, /dim 3/],
    [['tf.StrideSlice', [[2, 1, 3, 0]]], x, RangeError, /stride of dim 2/],
    [['tf.StridedSlice', { shrinkAxisMask: 2 }], [x, [1, 4], [3, 5], [1, 1]], RangeError, /begin 4 .*dim 2, of size 3/],
    [
      ['tf.StridedSlice', { shrinkAxisMask: 2, startFromZero: true }],
      [x, [0, 3], [2, 4], [1, 1]],
      RangeError,
      /begin 3 .*dim 2/,
    ],
    [['tf.StridedSlice'], [x, [1, 1], [3, 3], [1, 0]], RangeError, /entry 2 of strides/],
    [['tf.StridedSlice'], [x, [1, 1], [3], [1, 1]], RangeError, /end/],
    [['tf.StridedSlice'], [x, [1], [2]], TypeError, /\[data, begin, end, strides\], not a list of 3/],
    [['tf.ReduceMean'], x, TypeError, /\[data, axes\]/],
    [['tf.ReduceMean'], [x, [2]], RangeError, /axis 2/],
    [['onnx.Reshape'], x, TypeError, /\[data, shape\]/],
    [['onnx.Reshape', [6]], [x, [6], [6]], TypeError, /a list of 3/],
    [['keras.Permute', [2, 1]], x, RangeError, /\[2, 1\].*\[2, 3\]/],
    [['keras.Flatten'], tensor(1), RangeError, /batch/],
    [['keras.Flatten'], [x, x], TypeError, /one tensor/],
    [['keras.Flatten'], 'x', TypeError, /x/],
  ]) {
    const layer = build(spec).setName('mine');
    const model = new nn.Sequential([layer]);
    for (const call of [
      () => layer.forward(input),
      () => layer.backward(input, 1),
      () => model.forward(input),
      () => model.backward(input, 1),
    ]) {
      assert.throws(call, (error) => {
        assert.equal(error.constructor, Kind, error.message);
        assert.match(error.message, new RegExp(`^${spec[0].split('.').at(-1)}\\[mine\\]: .*${words.source}`));
        return true;
      });
    }
    assert.deepEqual([layer.output, layer.gradInput], [undefined, undefined]);
  }
});
