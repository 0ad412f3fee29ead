import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nn, tensor } from 'restride';
import { loadNode } from 'restride/tf';
import { assertTensor } from './support/cases.js';
import { binaryTf, fixture, message, refuses, tf } from './support/graphs.js';
import { pattern } from './support/pattern.js';

const layerFor = (op, attr) => loadNode(tf.node('n', op, [], attr));
const arrays = (tensors) => tensors.map((t) => t.toArray());
const matrix = tensor([1, 2, 3, 4, 5, 6], [2, 3]);

test('StridedSlice counts from zero, in every form', () => {
  for (const source of [
    tf.node('pick', 'StridedSlice', [], { shrink_axis_mask: { i: '1' } }),
    'name: "pick" op: "StridedSlice" attr { key: "shrink_axis_mask" value { i: 1 } }',
    message(binaryTf.node('pick', 'StridedSlice', [], { shrink_axis_mask: { 3: 1 } })),
  ]) {
    const layer = loadNode(source);
    assert.ok(layer instanceof nn.tf.StridedSlice);
    assert.equal(layer.getName(), 'pick');
    const input = [matrix, [1, 0], [2, 3], [1, 2]];
    assert.deepEqual(layer.forward(input).toArray(), [4, 6]);
    assert.deepEqual([...layer.backward(input, [7, 8])[0].data()], [0, 0, 0, 7, 0, 8]);
  }
});

test('Mean keeps the dtype, and takes either index type', () => {
  const input = [matrix.cast('int16'), BigInt64Array.of(0n)];
  assert.ok(layerFor('Mean') instanceof nn.tf.ReduceMean);
  assertTensor(layerFor('Mean').forward(input), { dtype: 'int16', shape: [3], data: [2, 3, 4] });
  assert.deepEqual(layerFor('Mean', { keep_dims: { b: true } }).forward(input).shape, [1, 3]);
});

test("Reshape's 0 is a size", () => {
  assert.deepEqual(layerFor('Reshape').forward([pattern('float32', [2, 0]), [0, 5]]).shape, [0, 5]);
});

// The op and its attributes, its inputs, its output, and the gradients when the output's is the output itself.
for (const [op, attr, inputs, output, gradients] of [
  ['Identity', {}, [[1, 2]], [1, 2], [[1, 2]]],
  ['Placeholder', {}, [[1, 2]], [1, 2], [[1, 2]]],
  ['Slice', {}, [[1, 2, 3], [1], [-1]], [2, 3], [[0, 2, 3], [0], [0]]],
  ['Sum', {}, [[1, 2, 3], [0]], 6, [[6, 6, 6], [0]]],
  ['Transpose', {}, [[[1, 2]], [1, 0]], [[1], [2]], [[[1, 2]], [0, 0]]],
  ['Squeeze', {}, [[[1, 2]]], [1, 2], [[[1, 2]]]],
  ['ExpandDims', {}, [[1, 2], -1], [[1], [2]], [[1, 2], 0]],
  ['Shape', {}, [[[1, 2]]], [1, 2], [[[0, 0]]]],
  ['Pack', { axis: { i: '1' } }, [[1], [2]], [[1, 2]], [[1], [2]]],
  ['ConcatV2', { Tidx: { type: 'DT_INT32' } }, [[1], [2, 3], 0], [1, 2, 3], [[1], [2, 3], 0]],
  ['Cast', { DstT: { type: 'DT_DOUBLE' } }, [[1.5]], [1.5], [[1.5]]],
  ['Fill', {}, [[3], 2], [2, 2, 2], [[0], 6]],
  ['Const', tf.integers('', [4, 5]).attr, [], [4, 5], []],
]) {
  test(`${op} as a layer`, () => {
    const layer = layerFor(op, attr);
    assert.ok(layer instanceof nn.Layer);
    assert.deepEqual(layer.forward(inputs).toArray(), output);
    assert.deepEqual(layer.output.toArray(), output);
    assert.deepEqual(arrays(layer.backward(inputs, output)), gradients);
    refuses(() => layer.forward(op === 'Pack' || op === 'ConcatV2' ? [] : Array(5).fill(matrix)), TypeError, /\[n\]: /);
  });
}

test('output shapes, with unknown sizes', () => {
  assert.deepEqual(
    layerFor('Slice').computeOutputShape([
      [-1, -1, 5],
      [0, 1, 1],
      [-1, 2, -1],
    ]),
    [-1, 2, 4],
  );
  assert.deepEqual(
    layerFor('Transpose').computeOutputShape([
      [-1, 2, 3],
      [2, 0, 1],
    ]),
    [3, -1, 2],
  );
  assert.deepEqual(layerFor('ExpandDims').computeOutputShape([[-1, 2], 1]), [-1, 1, 2]);
  assert.deepEqual(layerFor('Squeeze').computeOutputShape([-1, 1, 2]), [-1, 2]);
  refuses(() => layerFor('Pack').computeOutputShape([2]), TypeError, /computeOutputShape/);
});

test('layers of nodes join a Sequential', () => {
  const model = new nn.Sequential([layerFor('Sum', { keep_dims: { b: true } }), layerFor('Squeeze')]);
  assert.deepEqual(model.forward([matrix, [1]]).toArray(), [6, 15]);
  assert.deepEqual([...model.backward([matrix, [1]], [1, 2])[0].data()], [1, 1, 1, 2, 2, 2]);
});

test("a Const's layer gives a copy", () => {
  const layer = loadNode(tf.integers('c', [4, 5]));
  layer.forward([]).data().fill(0);
  assert.deepEqual(layer.forward([]).toArray(), [4, 5]);
});

test('refusals', () => {
  refuses(() => layerFor('Conv2D'), TypeError, /^loadNode: node "n" \(Conv2D\).*StridedSlice/);
  refuses(() => layerFor('Mean', { T: { type: 'DT_COMPLEX64' } }), TypeError, /DT_COMPLEX64/);
  refuses(() => loadNode(tf.node('n', 'Mean'), {}), TypeError, /^loadNode/);
  for (const form of ['pb', 'pbtxt', 'json']) {
    refuses(() => loadNode(fixture(`tf/ops.${form}`)), SyntaxError, /^loadNode: .*NodeDef/);
  }
});
