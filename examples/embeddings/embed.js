// @ts-check
// Runs all-MiniLM-L6-v2 on onnxruntime, pools its output with restride, and compares the sentence embeddings with
// those of transformers.js. Usage: npm start -- "a sentence" "another"
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { env, pipeline } from '@huggingface/transformers';
import * as ort from 'onnxruntime-web';
import { tensor } from 'restride';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const TOLERANCE = 1e-5;
const SAMPLES = [
  'A cat sleeps on the windowsill.',
  'The kitten is taking a long nap by the window, in the afternoon sun.',
  'Interest rates rose again.',
];
const sentences = process.argv.length > 2 ? process.argv.slice(2) : SAMPLES;

// transformers.js downloads the model (90 MB, once), and lends its tokenizer.
const extractor = await pipeline('feature-extraction', MODEL, { dtype: 'fp32' });
const tokens = extractor.tokenizer(sentences, { padding: true, truncation: true });

const session = await ort.InferenceSession.create(join(`${env.cacheDir}`, MODEL, 'onnx', 'model.onnx'));
const feeds = Object.fromEntries(
  Object.entries(tokens).map(([name, { data, dims }]) => [name, new ort.Tensor('int64', data, dims)]),
);
const { last_hidden_state: hidden } = await session.run(feeds);

// Both arguments are onnxruntime's tensors, as they are: float32 [B, T, 384] and int64 [B, T].
const embeddings = tensor(hidden).mean(1, { weights: feeds.attention_mask }).l2Normalize();
console.log(embeddings);

/** @type {(ours: import('restride').Tensor, theirs: ArrayLike<number>) => number} */
function largestDifference(ours, theirs) {
  assert.equal(ours.size, theirs.length);
  const values = /** @type {Float32Array} */ (ours.data());
  return values.reduce((largest, value, at) => Math.max(largest, Math.abs(value - theirs[at])), 0);
}

// The same chain takes the tensors of transformers.js.
const theirHidden = await extractor(sentences, { pooling: 'none' });
const fromTheirTensors = tensor(theirHidden).mean(1, { weights: tokens.attention_mask }).l2Normalize();
assert.equal(tensor(hidden).data().buffer, /** @type {Float32Array} */ (hidden.data).buffer, 'wrapping must not copy');
assert.equal(tensor(theirHidden).data().buffer, theirHidden.data.buffer, 'wrapping must not copy');

const expected = await extractor(sentences, { pooling: 'mean', normalize: true });
for (const [source, ours] of Object.entries({ onnxruntime: embeddings, 'transformers.js': fromTheirTensors })) {
  assert.deepEqual(ours.shape, expected.dims);
  const difference = largestDifference(ours, expected.data);
  console.log(`From the tensors of ${source}: within ${difference.toExponential(1)} of transformers.js's embeddings`);
  assert.ok(difference <= TOLERANCE, `the embeddings differ by more than ${TOLERANCE}`);
}

// The cosine of two unit vectors is their dot product.
const [first, ...others] = sentences.map((_, at) => /** @type {Float32Array} */ (embeddings.slice(at).data()));
for (const [at, vector] of others.entries()) {
  const cosine = vector.reduce((sum, value, d) => sum + value * first[d], 0);
  console.log(`${cosine.toFixed(3)} between "${sentences[0]}" and "${sentences[at + 1]}"`);
}
await session.release();
