// @ts-check
// Who takes part. Each is imported only when picked, so a short run loads no peer.

/** @import {Contestant, Lanes} from '../race.js' */

// Everyone gets one thread. jax-js has no setting for that, but starts workers wherever it finds this class, which
// onnxruntime-web also defines in Node.
Object.defineProperty(globalThis, 'Worker', { get() {}, set() {} });

/** @type {Record<string, {load: () => Promise<{lanes: Lanes}>, package?: string, wasm?: boolean}>} */
export const roster = {
  restride: { load: () => import('./restride.js'), wasm: true },
  copy: { load: () => import('./copy.js') },
  loop: { load: () => import('./loop.js') },
  onnxruntime: { load: () => import('./onnxruntime.js'), package: 'onnxruntime-web', wasm: true },
  tfjs: { load: () => import('./tfjs.js'), package: '@tensorflow/tfjs-backend-wasm', wasm: true },
  'jax-js': { load: () => import('./jax.js'), package: '@jax-js/jax', wasm: true },
  'numpy-ts': { load: () => import('./numpy.js'), package: 'numpy-ts', wasm: true },
  'transformers.js': { load: () => import('./transformers.js'), package: '@huggingface/transformers' },
};

export const libraries = Object.keys(roster).filter((name) => roster[name].package);
export const peers = ['loop', ...libraries];

/** @type {(name: string) => Promise<Contestant>} */
export async function loadContestant(name) {
  const { lanes } = await roster[name].load();
  return { name, lanes, library: libraries.includes(name), unchecked: name === 'copy' };
}
