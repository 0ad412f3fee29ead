// @ts-check
// Each recipe's data, and the plain loop that it replaces: element by element, as code around models is written.
// Where the recipe is given an `out`, the loop reuses its array too.
import { checkAnswer } from '../race.js';
import { randomData, seededRandom, sizeOf } from '../workload.js';

/**
 * `recipe` and `loop` give the same arrays. `sizes` are those of real use, which are timed; `ragged` are for tests.
 * @typedef {{recipe: () => Data[], loop: () => Data[]}} Pair
 * @typedef {(call: Recipes[string], sizes: number[], tensor: typeof import('restride').tensor) => Pair} Prepare
 * @typedef {{name: string, calls: string, sizes: number[], ragged: number[][], prepare: Prepare}} RecipeCase
 * @typedef {{data: Uint8ClampedArray, width: number, height: number}} Picture
 * @import {Data} from '../workload.js'
 * @import {Recipes} from './load.js'
 */

/** @type {(height: number, width: number, seed?: number) => Picture} */
function picture(height, width, seed) {
  const { buffer } = randomData({ dtype: 'uint8', shape: [height, width, 4] }, seed);
  return { data: new Uint8ClampedArray(buffer), width, height };
}

/** @type {(dims: number[], seed?: number) => {type: 'float32', dims: number[], data: Float32Array}} as a model gives it */
function modelOutput(dims, seed) {
  return {
    type: 'float32',
    dims,
    data: /** @type {Float32Array} */ (randomData({ dtype: 'float32', shape: dims }, seed)),
  };
}

/** @param {number} length */
const twoOutputs = (length) => [new Float32Array(length), new Float32Array(length)];

/** @type {(image: Picture, out: Float32Array, at: number, row: number, plane: number) => void} */
function writePlanes({ data, width, height }, out, at, row, plane) {
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0, o = at + y * row; x < width; x++, o++, i += 4) {
      out[o] = data[i] / 255;
      out[o + plane] = data[i + 1] / 255;
      out[o + 2 * plane] = data[i + 2] / 255;
    }
  }
}

/** @type {(pair: Pair) => void} throws unless the recipe gives what the loop does */
export function checkPair({ recipe, loop }) {
  const actual = recipe();
  for (const [at, expected] of loop().entries()) checkAnswer(actual[at], expected, 1e-6);
}

/** @type {RecipeCase[]} */
export const recipeCases = [
  {
    name: 'pixels to RGB input',
    calls: 'toRgbInput',
    sizes: [640, 640],
    ragged: [[317, 451]],
    prepare(toRgbInput, [height, width]) {
      const [image, plane] = [picture(height, width), height * width];
      const [ours, out] = twoOutputs(3 * plane);
      const { data } = image;
      return {
        recipe: () => [toRgbInput(image, ours).data()],
        loop() {
          for (let p = 0; p < plane; p++) {
            out[p] = (data[4 * p] / 255 - 0.485) / 0.229;
            out[plane + p] = (data[4 * p + 1] / 255 - 0.456) / 0.224;
            out[2 * plane + p] = (data[4 * p + 2] / 255 - 0.406) / 0.225;
          }
          return [out];
        },
      };
    },
  },
  {
    name: 'pixels to BGR input',
    calls: 'toBgrInput',
    sizes: [640, 640],
    ragged: [[317, 451]],
    prepare(toBgrInput, [height, width]) {
      const [image, plane] = [picture(height, width), height * width];
      const [ours, out] = twoOutputs(3 * plane);
      const { data } = image;
      return {
        recipe: () => [toBgrInput(image, ours).data()],
        loop() {
          for (let p = 0; p < plane; p++) {
            out[p] = data[4 * p + 2] - 104;
            out[plane + p] = data[4 * p + 1] - 117;
            out[2 * plane + p] = data[4 * p] - 123;
          }
          return [out];
        },
      };
    },
  },
  {
    name: 'letterbox',
    calls: 'letterbox',
    sizes: [360, 640, 640],
    ragged: [
      [321, 180, 321],
      [97, 150, 201],
      [33, 33, 33],
    ],
    prepare(letterbox, [height, width, side], tensor) {
      const frame = picture(height, width);
      const [ours, out] = twoOutputs(3 * side * side);
      const input = tensor(ours, [1, 3, side, side]);
      return {
        recipe() {
          letterbox(frame, input);
          return [ours];
        },
        loop() {
          const corner = Math.floor((side - height) / 2) * side + Math.floor((side - width) / 2);
          writePlanes(frame, out.fill(114 / 255), corner, side, side * side);
          return [out];
        },
      };
    },
  },
  {
    name: 'batch',
    calls: 'toBatch',
    sizes: [8, 224, 224],
    ragged: [[3, 101, 203]],
    prepare(toBatch, [count, height, width]) {
      const images = Array.from({ length: count }, (_, seed) => picture(height, width, seed));
      const plane = height * width;
      const [ours, out] = twoOutputs(count * 3 * plane);
      return {
        recipe: () => [toBatch(images, ours).data()],
        loop() {
          for (let at = 0; at < count; at++) writePlanes(images[at], out, at * 3 * plane, width, plane);
          return [out];
        },
      };
    },
  },
  {
    name: 'sentence embeddings',
    calls: 'toEmbeddings',
    sizes: [32, 256, 384],
    ragged: [[5, 77, 131]],
    prepare(toEmbeddings, [batch, tokens, depth]) {
      const hidden = modelOutput([batch, tokens, depth]);
      const mask = { type: 'int64', dims: [batch, tokens], data: new BigInt64Array(batch * tokens) };
      const random = seededRandom(1);
      for (let b = 0; b < batch; b++) mask.data.fill(1n, b * tokens, Math.ceil((b + 0.5 + random() / 2) * tokens));
      const { data } = hidden;
      return {
        recipe: () => [toEmbeddings(hidden, mask).data()],
        loop() {
          const out = new Float32Array(batch * depth);
          const totals = new Float64Array(depth);
          // Dividing by the number of tokens would change nothing once the vector is normalized.
          for (let b = 0; b < batch; b++) {
            totals.fill(0);
            for (let t = b * tokens; t < (b + 1) * tokens; t++) {
              if (mask.data[t] === 0n) continue;
              for (let d = 0; d < depth; d++) totals[d] += data[t * depth + d];
            }
            let squares = 0;
            for (let d = 0; d < depth; d++) squares += totals[d] * totals[d];
            const norm = Math.sqrt(squares);
            for (let d = 0; d < depth; d++) out[b * depth + d] = totals[d] / norm;
          }
          return [out];
        },
      };
    },
  },
  {
    name: 'best class of each box',
    calls: 'bestClasses',
    sizes: [80, 8400],
    ragged: [[7, 2101]],
    prepare(bestClasses, [classCount, boxes]) {
      const output = modelOutput([1, 4 + classCount, boxes]);
      const { data } = output;
      return {
        recipe() {
          const { classes, scores } = bestClasses(output);
          return [classes.data(), scores.data()];
        },
        loop() {
          const [classes, scores] = [new Int32Array(boxes), new Float32Array(boxes)];
          for (let box = 0; box < boxes; box++) {
            let best = -Infinity;
            for (let c = 0; c < classCount; c++) {
              const score = data[(4 + c) * boxes + box];
              if (score > best) {
                best = score;
                classes[box] = c;
              }
            }
            scores[box] = best;
          }
          return [classes, scores];
        },
      };
    },
  },
  {
    name: 'class mask',
    calls: 'toClassMask',
    sizes: [21, 513, 513],
    ragged: [
      [150, 33, 47],
      [2, 255, 301],
    ],
    prepare(toClassMask, [classCount, height, width]) {
      const [logits, plane] = [modelOutput([1, classCount, height, width]), height * width];
      const [ours, out] = [new Int32Array(plane), new Int32Array(plane)];
      const { data } = logits;
      return {
        recipe: () => [toClassMask(logits, ours).data()],
        loop() {
          for (let p = 0; p < plane; p++) {
            let best = -Infinity;
            for (let c = 0; c < classCount; c++) {
              const logit = data[c * plane + p];
              if (logit > best) {
                best = logit;
                out[p] = c;
              }
            }
          }
          return [out];
        },
      };
    },
  },
  {
    name: 'planes to pixels',
    calls: 'drawPlanes',
    sizes: [720, 1280],
    ragged: [[317, 451]],
    prepare(drawPlanes, [height, width]) {
      const [planes, plane] = [modelOutput([1, 3, height, width]), height * width];
      // A generator's output strays a little past both ends of its range.
      const data = planes.data.map((value) => 1.1 * value + 0.225);
      const [ours, { data: out }] = [picture(height, width), picture(height, width)];
      return {
        recipe() {
          drawPlanes({ ...planes, data }, ours);
          return [ours.data];
        },
        loop() {
          for (let p = 0; p < plane; p++) {
            out[4 * p] = Math.fround(data[p] * 255);
            out[4 * p + 1] = Math.fround(data[plane + p] * 255);
            out[4 * p + 2] = Math.fround(data[2 * plane + p] * 255);
          }
          return [out];
        },
      };
    },
  },
  {
    name: 'stereo to mono',
    calls: 'toMono',
    sizes: [30 * 48000],
    ragged: [[100003]],
    prepare(toMono, [frames]) {
      const samples = randomData({ dtype: 'int16', shape: [frames, 2] });
      const [ours, out] = twoOutputs(frames);
      return {
        recipe: () => [toMono(samples, ours).data()],
        loop() {
          for (let frame = 0; frame < frames; frame++)
            out[frame] = (samples[2 * frame] + samples[2 * frame + 1]) / 65536;
          return [out];
        },
      };
    },
  },
  {
    name: 'key-value cache',
    calls: 'appendTokens',
    sizes: [12, 1024, 1, 1024, 64],
    ragged: [
      [3, 0, 5, 9, 7],
      [3, 4, 2, 9, 7],
      [3, 801, 3, 802, 41],
      [2, 4, 11, 9, 7],
    ],
    prepare(appendTokens, [heads, held, count, limit, depth]) {
      const [cache, added] = [modelOutput([1, heads, held, depth], 1), modelOutput([1, heads, count, depth], 2)];
      const kept = Math.min(limit, held + count);
      const [ours, out] = twoOutputs(sizeOf([heads, kept, depth]));
      return {
        recipe: () => [appendTokens(cache, added, limit, ours).data()],
        loop() {
          for (let head = 0, o = 0; head < heads; head++) {
            for (let token = held + count - kept; token < held + count; token++) {
              const { data } = token < held ? cache : added;
              const row = token < held ? head * held + token : head * count + token - held;
              for (let d = 0; d < depth; d++) out[o++] = data[row * depth + d];
            }
          }
          return [out];
        },
      };
    },
  },
  {
    name: 'planes of a scan',
    calls: 'planesAt',
    sizes: [176, 256, 256],
    ragged: [[37, 61, 45]],
    prepare(planesAt, [depth, height, width], tensor) {
      const voxels = randomData({ dtype: 'int16', shape: [depth, height, width] });
      const scan = tensor(voxels, [depth, height, width]);
      const [x, y, z] = [width / 2, height / 3, depth / 4].map(Math.floor);
      const plane = height * width;
      return {
        recipe: () => Object.values(planesAt(scan, [x, y, z])).map((view) => view.clone().data()),
        loop() {
          const [axial, coronal, sagittal] = [plane, depth * width, depth * height].map((size) => new Int16Array(size));
          for (let p = 0; p < plane; p++) axial[p] = voxels[z * plane + p];
          for (let row = 0; row < depth; row++) {
            const slab = (depth - 1 - row) * plane;
            for (let at = 0; at < width; at++) coronal[row * width + at] = voxels[slab + y * width + at];
            for (let at = 0; at < height; at++) sagittal[row * height + at] = voxels[slab + at * width + x];
          }
          return [axial, coronal, sagittal];
        },
      };
    },
  },
];
