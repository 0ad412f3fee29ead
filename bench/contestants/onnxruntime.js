// @ts-check
// onnxruntime-web on wasm with SIMD and one thread. A job is one model, whose session is made before the timing.
// In a browser, package.json makes `#onnxruntime` the build with no GPU back ends.
import * as ort from '#onnxruntime';
import { modelFor } from './onnx-model.js';

/** @import {Way} from '../race.js' */

ort.env.wasm.numThreads = 1;
ort.env.logLevel = 'error';

/** @type {(model: Uint8Array, options: ort.InferenceSession.SessionOptions, feeds: () => ort.InferenceSession.FeedsType) => Promise<Way[]>} */
async function sessionWays(model, options, feeds) {
  const session = await ort.InferenceSession.create(model, { executionProviders: ['wasm'], ...options });
  return [{ run: async () => (await session.run(feeds())).y.data, release: () => session.release() }];
}

/** @satisfies {import('../race.js').Lanes} */
export const lanes = {
  fresh(job) {
    const feeds = () => ({
      x: new ort.Tensor(job.input.dtype, /** @type {Float32Array} */ (job.data), job.input.shape),
    });
    return sessionWays(modelFor(job), { graphOptimizationLevel: 'all' }, feeds);
  },
  // Only a model's own constants stay in its memory, and optimising would work the answer out before the timing.
  // The result is still copied out.
  resident: (job) =>
    sessionWays(modelFor(job, { storeInput: true }), { graphOptimizationLevel: 'disabled' }, () => ({})),
};
