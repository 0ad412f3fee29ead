// @ts-check
// TensorFlow.js on its wasm back end, with SIMD and one thread.
import * as tf from '@tensorflow/tfjs-core';
import '@tensorflow/tfjs-backend-wasm';
import { narrowed, ownMemoryLanes } from './own-memory.js';

/** @import {Job, Range, Step} from '../workload.js' */

tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
if (!(await tf.setBackend('wasm'))) throw new Error("tfjs's wasm back end did not start");

/** @type {(x: tf.Tensor, ranges: Range[]) => tf.Tensor} */
function slice(x, ranges) {
  const reversed = ranges.flatMap(({ step }, axis) => (step < 0 ? [axis] : []));
  const forward = reversed.length > 0 ? tf.reverse(x, reversed) : x;
  const begin = ranges.map(({ start, step }, axis) => (step < 0 ? x.shape[axis] - 1 - start : start));
  const strides = ranges.map(({ step }) => Math.abs(step));
  const end = ranges.map(({ count }, axis) => begin[axis] + (count - 1) * strides[axis] + 1);
  return tf.stridedSlice(forward, begin, end, strides);
}

/** @type {(x: tf.Tensor, length: number, axis: number) => tf.Tensor} copies runs, where tf.broadcastTo copies elements */
const stretch = (x, length, axis) => (x.shape[axis] === length ? x : tf.concat(Array(length).fill(x), axis));

/** @type {(x: tf.Tensor, step: Step) => tf.Tensor} */
function apply(x, step) {
  switch (step.op) {
    case 'slice':
      return slice(x, step.ranges);
    case 'permute':
      return tf.transpose(x, step.axes);
    case 'reshape':
      return tf.reshape(x, step.to);
    case 'cast':
      return tf.mul(x, step.scale);
    case 'reduce':
      return tf.mean(x, step.axes);
    case 'pad':
      return tf.pad(x, step.widths);
    case 'broadcast':
      return step.to.reduce(stretch, x);
  }
}

/** @type {(job: Job) => ('float32' | 'int32' | 'bool')[]} tfjs has no float64 or uint8, but can transpose bytes as bools */
function storageDtypes({ steps, input, output }) {
  if (output.dtype === 'float64') return [];
  if (output.dtype === 'float32') return ['float32'];
  return input.dtype === 'uint8' && steps.every(({ op }) => op === 'permute') ? ['int32', 'bool'] : ['int32'];
}

/** @type {(job: Job, dtype: 'float32' | 'int32' | 'bool') => tf.Tensor} */
function upload({ data, input }, dtype) {
  // An array's constructor converts far faster than tf.tensor does.
  const Stored = { float32: Float32Array, int32: Int32Array, bool: Uint8Array }[dtype];
  return tf.tensor(data instanceof Stored ? data : new Stored(data), input.shape, dtype);
}

export const lanes = ownMemoryLanes((job) =>
  storageDtypes(job).map((dtype) => ({
    how: dtype === job.input.dtype ? '' : `held as ${dtype}`,
    upload: () => upload(job, dtype),
    compute: (input) => tf.tidy(() => job.steps.reduce(apply, input)),
    download(result) {
      const values = /** @type {import('../workload.js').Data} */ (result.dataSync());
      result.dispose();
      return narrowed(job, values);
    },
    discard: tf.dispose,
    free: tf.dispose,
  })),
);
