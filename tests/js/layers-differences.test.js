// One test for each row of the two tables of differences in docs/layers.md.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { nn, tensor } from 'restride';
import { counting, plain } from './support/layers.js';

const result = (layer, input) => layer.forward(input).toArray();
const shapeAfter = (layer, input) => [...layer.forward(input).shape];

describe("BigDL's defects", () => {
  test("onnx.Reshape has the true gradient, and forgets a Table's shape", () => {
    const layer = new nn.onnx.Reshape([3, 2]);
    const x = counting([6]);
    assert.deepEqual(layer.backward(x, [6, 5, 4, 3, 2, 1]).toArray(), [6, 5, 4, 3, 2, 1]);
    assert.deepEqual(x.toArray(), [1, 2, 3, 4, 5, 6]);
    assert.deepEqual(
      [shapeAfter(layer, [x, [1, 6]]), shapeAfter(layer, x)],
      [
        [1, 6],
        [3, 2],
      ],
    );
  });

  test('tf.ReduceMean takes all axes at once, each once, and keeps one element as it is', () => {
    const layer = new nn.tf.ReduceMean();
    assert.deepEqual(result(layer, [counting([1, 2, 2, 3]), [1, 2]]), [[5.5, 6.5, 7.5]]);
    assert.deepEqual(result(layer, [counting([2, 3]), [-1]]), [2, 5]);
    assert.deepEqual(result(layer, [counting([2, 3]), [-2]]), [2.5, 3.5, 4.5]);
    assert.deepEqual(result(layer, [counting([1, 5]), [1]]), [3]);
    assert.deepEqual(result(layer, [counting([2, 3]), [1, -1, 1]]), [2, 5]);
    assert.equal(result(layer, [counting([1, 3]), [1, 0]]), 2);
  });

  test('tf.StridedSlice keeps a result of shape [1]', () => {
    assert.deepEqual(result(new nn.tf.StridedSlice(), [counting([3]), [2], [3], [1]]), [2]);
  });

  test('Sum and Mean count a negative dim from the end of a batch too', () => {
    assert.deepEqual(result(new nn.Sum(-1, 2), counting([2, 1, 2])), [[3], [7]]);
    assert.deepEqual(shapeAfter(new nn.Mean(-2, 2), counting([2, 3, 4])), [2, 4]);
  });

  test('tf.Mean has a gradient', () => {
    assert.deepEqual(new nn.tf.Mean(2).backward(counting([2, 2]), [2, 6]).toArray(), [
      [1, 1],
      [3, 3],
    ]);
  });

  test("InferReshape's 0 copies the sample's dim in batch mode", () => {
    assert.deepEqual(shapeAfter(new nn.InferReshape([0, -1, 2], true), counting([2, 3, 4])), [2, 3, 2, 2]);
  });

  test("keras.Reshape's -1 leaves the batch and the caller's array alone", () => {
    const target = [-1, 2, 2];
    assert.deepEqual(shapeAfter(new nn.keras.Reshape(target, [12]), counting([3, 12])), [3, 3, 2, 2]);
    assert.deepEqual(target, [-1, 2, 2]);
  });
});

describe("BigDL's limits", () => {
  test('tf.StridedSlice does all that TensorFlow does', () => {
    const slice = (masks, ...bounds) =>
      new nn.tf.StridedSlice({ startFromZero: true, ...masks }).forward([counting([2, 3]), ...bounds]);
    assert.deepEqual(slice({ endMask: 2 }, [0, 2], [2, 0], [1, -2]).toArray(), [
      [3, 1],
      [6, 4],
    ]);
    assert.deepEqual(slice({ ellipsisMask: 1 }, [0, 1], [0, 2], [1, 1]).toArray(), [[2], [5]]);
    assert.deepEqual(slice({ newAxisMask: 1 }, [0, 1], [0, 2], [1, 1]).toArray(), [[[4, 5, 6]]]);
    assert.deepEqual(slice({}, [1], [2], [1]).toArray(), [[4, 5, 6]]);
    assert.deepEqual(slice({}, [-9, 2], [9, 9], [1, 1]).toArray(), [[3], [6]]);
    assert.deepEqual(slice({}, [1], [1], [1]).shape, [0, 3]);
    assert.deepEqual(slice({}, BigInt64Array.of(1n), [2n ** 63n - 1n], Uint8Array.of(1)).toArray(), [[4, 5, 6]]);
  });

  test('tf.StridedSlice, counting from 1, refuses a bound of 0 only where it is used', () => {
    const slice = (masks, begin, end) => result(new nn.tf.StridedSlice(masks), [counting([3]), [begin], [end], [1]]);
    assert.deepEqual(slice({ beginMask: 1 }, 0, 3), [1, 2]);
    assert.deepEqual(slice({ endMask: 1 }, 2, 0), [2, 3]);
    assert.deepEqual(slice({ shrinkAxisMask: 1 }, 2, 0), 2);
    assert.deepEqual(slice({ ellipsisMask: 1 }, 0, 0), [1, 2, 3]);
    assert.deepEqual(slice({ newAxisMask: 1 }, 0, 0), [[1, 2, 3]]);
    for (const given of [
      [{}, 0, 3],
      [{}, 1, 0],
      [{ endMask: 1 }, 0, 0],
      [{ shrinkAxisMask: 1, beginMask: 1 }, 0, 2],
    ]) {
      assert.throws(() => slice(...given), { name: 'RangeError', message: /count from 1/ });
    }
  });

  test('tf.StrideSlice takes any range, on a dim that exists', () => {
    const slice = (...specs) => result(new nn.tf.StrideSlice(specs), counting([5]));
    assert.deepEqual(slice([1, 1, 6, 2]), [1, 3, 5]);
    assert.deepEqual(slice([1, 4, 1, -1]), [4, 3, 2]);
    assert.deepEqual(slice([1, -3, -1, 1]), [2, 3]);
    assert.deepEqual(slice([1, 4, 99, 1]), [4, 5]);
    assert.deepEqual(slice([1, 2, 2, 1]), []);
    assert.deepEqual(slice(), [1, 2, 3, 4, 5]);
    for (const spec of [
      [0, 1, 2, 1],
      [-1, 1, 2, 1],
      [2, 1, 2, 1],
      [1, 0, 2, 1],
      [1, 1, 0, 1],
      [1, 1, 2, 0],
    ]) {
      assert.throws(() => slice(spec), RangeError, `${spec}`);
    }
  });

  test('means take scalar and int64 axes, and divide an exact integer sum once', () => {
    const x = tensor(
      [
        [-1, -2, -4],
        [2 ** 31 - 1, 2 ** 31 - 1, 2 ** 31 - 2],
      ],
      'int32',
    );
    const expected = Int32Array.of(-2, 2 ** 31 - 2);
    for (const axes of [1, 1n, BigInt64Array.of(1n)])
      assert.deepEqual(new nn.tf.ReduceMean().forward([x, axes]).data(), expected);
    assert.deepEqual(new nn.Mean(2).forward(x).data(), expected);
    assert.deepEqual(new nn.Sum(2, -1, true).forward(x).data(), expected);
    assert.deepEqual(new nn.Mean(2).backward(x, [7, -7]).data(), Int32Array.of(2, 2, 2, -2, -2, -2));
  });

  test('tf.ReduceMean over no axes goes backward', () => {
    assert.deepEqual(new nn.tf.ReduceMean().backward([counting([2]), []], [5, 6])[0].toArray(), [5, 6]);
  });

  test('onnx.Reshape has 0, -1 and allowZero', () => {
    assert.deepEqual(shapeAfter(new nn.onnx.Reshape(), [counting([6]), BigInt64Array.of(-1n, 2n)]), [3, 2]);
    assert.deepEqual(shapeAfter(new nn.onnx.Reshape([0, -1]), counting([2, 3, 4])), [2, 12]);
    assert.deepEqual(shapeAfter(new nn.onnx.Reshape([3, 0], { allowZero: true }), counting([0, 4])), [3, 0]);
    assert.throws(() => new nn.onnx.Reshape([3, 0]).forward(counting([0, 4])), RangeError);
    assert.throws(() => new nn.onnx.Reshape([-1, 0], { allowZero: true }).forward(counting([0, 4])), RangeError);
  });

  test('InferReshape needs no -1, and a Keras -1 may be 1', () => {
    assert.deepEqual(shapeAfter(new nn.InferReshape([3, 2]), counting([6])), [3, 2]);
    assert.deepEqual(shapeAfter(new nn.keras.Reshape([-1, 6], [6]), counting([2, 6])), [2, 1, 6]);
  });

  test('Keras layers mix with others, run alone without inputShape, and an empty Sequential goes backward', () => {
    const mixed = new nn.Sequential([new nn.Narrow(2, 2), new nn.keras.Flatten(), new nn.Sum(2)]);
    assert.deepEqual(result(mixed, counting([2, 2, 2])), [7, 15]);
    assert.deepEqual(result(new nn.keras.Permute([2, 1]), counting([1, 2, 2])), [
      [
        [1, 3],
        [2, 4],
      ],
    ]);
    assert.deepEqual(plain(new nn.Sequential().backward(counting([1, 2]), [5, 6])), { shape: [1, 2], data: [5, 6] });
  });

  test('computeOutputShape does not multiply an unknown size', () => {
    assert.deepEqual(new nn.InferReshape([-1, 2]).computeOutputShape([-1, 4]), [-1, 2]);
    assert.deepEqual(new nn.Sum(2).computeOutputShape([-1, 4]), [-1]);
  });
});
