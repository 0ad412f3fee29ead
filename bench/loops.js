// @ts-check
// Each workload as a careful programmer would write it without a library: indices hoisted, channels unrolled,
// transposes in blocks, sums in several accumulators, and long runs left to `set` and `fill`.
// Every function sees one class of typed array only, so that the JIT specialises it.

/**
 * Reads `input`, and writes every element of `out`. `shape` is the workload's, which for a gradient is that of `out`.
 * @typedef {(input: Numbers, out: Numbers, shape: number[]) => void} Loop
 * @import {Numbers} from './workload.js'
 */

/** Rows of a transpose that are done together: few enough that their cache lines survive until they are used up. */
const BAND = 8;
const PATCH = 16;

/**
 * Transposes a matrix of floats whose rows start `inputRow` apart into one whose rows start `outRow` apart.
 * @param {Numbers} input
 * @param {Numbers} out
 * @param {{rows: number, columns: number, inputRow: number, outRow: number, from?: number, to?: number}} matrix
 */
function transposeFloats(input, out, { rows, columns, inputRow, outRow, from = 0, to = 0 }) {
  const block = 4 * BAND;
  for (let top = 0; top < rows; top += block) {
    const bottom = Math.min(top + block, rows);
    for (let left = 0; left < columns; left += BAND) {
      for (let y = top; y < bottom; y++) {
        const i = from + y * inputRow + left;
        const o = to + left * outRow + y;
        out[o] = input[i];
        out[o + outRow] = input[i + 1];
        out[o + 2 * outRow] = input[i + 2];
        out[o + 3 * outRow] = input[i + 3];
        out[o + 4 * outRow] = input[i + 4];
        out[o + 5 * outRow] = input[i + 5];
        out[o + 6 * outRow] = input[i + 6];
        out[o + 7 * outRow] = input[i + 7];
      }
    }
  }
}

/** @type {(input: Numbers, from: number, to: number) => number} for a length that is a multiple of 4 */
function sumRun(input, from, to) {
  let [a, b, c, d] = [0, 0, 0, 0];
  for (let i = from; i < to; i += 4) {
    a += input[i];
    b += input[i + 1];
    c += input[i + 2];
    d += input[i + 3];
  }
  return a + b + c + d;
}

/** @type {(input: Numbers, from: number, rows: number, totals: Float64Array) => void} for a multiple of 4 rows */
function addRows(input, from, rows, totals) {
  const width = totals.length;
  for (let row = 0; row < rows; row += 4) {
    for (let x = 0, i = from + row * width; x < width; x++, i++) {
      totals[x] += input[i] + input[i + width] + (input[i + 2 * width] + input[i + 3 * width]);
    }
  }
}

/** @type {Loop} */
function meanOfMiddleAxis(input, out, [batch, rows, width]) {
  const totals = new Float64Array(width);
  for (let b = 0; b < batch; b++) {
    addRows(input, b * rows * width, rows, totals.fill(0));
    for (let x = 0; x < width; x++) out[b * width + x] = totals[x] / rows;
  }
}

/** @type {Record<string, Loop>} */
export const loops = {
  'nhwc-to-nchw'(input, out, [, height, width]) {
    const plane = height * width;
    for (let p = 0, i = 0; p < plane; p++, i += 3) {
      out[p] = input[i];
      out[plane + p] = input[i + 1];
      out[2 * plane + p] = input[i + 2];
    }
  },

  'nchw-to-nhwc'(input, out, [, , height, width]) {
    const plane = height * width;
    for (let p = 0, o = 0; p < plane; p++, o += 3) {
      out[o] = input[p];
      out[o + 1] = input[plane + p];
      out[o + 2] = input[2 * plane + p];
    }
  },

  'rgba-to-chw'(input, out, [height, width]) {
    const plane = height * width;
    const scale = 1 / 255;
    for (let p = 0, i = 0; p < plane; p++, i += 4) {
      out[p] = input[i] * scale;
      out[plane + p] = input[i + 1] * scale;
      out[2 * plane + p] = input[i + 2] * scale;
    }
  },

  'matrix-transpose'(input, out, [rows, columns]) {
    transposeFloats(input, out, { rows, columns, inputRow: columns, outRow: rows });
  },

  'byte-transpose'(input, out, [rows, columns]) {
    for (let top = 0; top < rows; top += BAND) {
      for (let x = 0, i = top * columns, o = top; x < columns; x++, i++, o += rows) {
        out[o] = input[i];
        out[o + 1] = input[i + columns];
        out[o + 2] = input[i + 2 * columns];
        out[o + 3] = input[i + 3 * columns];
        out[o + 4] = input[i + 4 * columns];
        out[o + 5] = input[i + 5 * columns];
        out[o + 6] = input[i + 6 * columns];
        out[o + 7] = input[i + 7 * columns];
      }
    }
  },

  'attention-heads'(input, out, [batch, tokens, heads, depth]) {
    for (let b = 0, i = 0; b < batch; b++) {
      for (let t = 0; t < tokens; t++) {
        for (let h = 0; h < heads; h++) {
          // A run this short takes longer through `subarray` and `set`.
          for (let o = ((b * heads + h) * tokens + t) * depth, end = o + depth; o < end; o += 4, i += 4) {
            out[o] = input[i];
            out[o + 1] = input[i + 1];
            out[o + 2] = input[i + 2];
            out[o + 3] = input[i + 3];
          }
        }
      }
    }
  },

  'detector-output'(input, out, [, rows, columns]) {
    transposeFloats(input, out, { rows, columns, inputRow: columns, outRow: rows });
  },

  patchify(input, out, [batch, , height, width]) {
    const plane = height * width;
    for (let b = 0, o = 0; b < batch; b++) {
      for (let top = 0; top < height; top += PATCH) {
        for (let left = 0; left < width; left += PATCH) {
          for (let y = top; y < top + PATCH; y++) {
            for (let x = 0, i = 3 * b * plane + y * width + left; x < PATCH; x++, i++, o += 3) {
              out[o] = input[i];
              out[o + 1] = input[plane + i];
              out[o + 2] = input[2 * plane + i];
            }
          }
        }
      }
    }
  },

  'volume-reorient'(input, out, [depth, height, width]) {
    const slab = { rows: depth, columns: width, inputRow: height * width, outRow: height * depth };
    for (let y = 0; y < height; y++) transposeFloats(input, out, { ...slab, from: y * width, to: y * depth });
  },

  crop(input, out, [, width]) {
    const run = 1024 * 3;
    for (let y = 0; y < 1024; y++) {
      const i = ((28 + y) * width + 448) * 3;
      out.set(input.subarray(i, i + run), y * run);
    }
  },

  downsample(input, out, [height, width]) {
    for (let y = 0, o = 0; y < height; y += 2) {
      for (let i = y * width * 3, end = i + width * 3; i < end; i += 6, o += 3) {
        out[o] = input[i];
        out[o + 1] = input[i + 1];
        out[o + 2] = input[i + 2];
      }
    }
  },

  mirror(input, out, [height, width]) {
    const pixels = new Int32Array(input.buffer, input.byteOffset, height * width);
    const mirrored = new Int32Array(out.buffer, out.byteOffset, height * width);
    for (let y = 0; y < height; y++) {
      for (let o = y * width, end = o + width, i = end - 1; o < end; o++, i--) mirrored[o] = pixels[i];
    }
  },

  'rgb-to-bgr'(input, out) {
    for (let i = 0, end = input.length; i < end; i += 3) {
      out[i] = input[i + 2];
      out[i + 1] = input[i + 1];
      out[i + 2] = input[i];
    }
  },

  'mean-rows'(input, out, [rows, width]) {
    for (let y = 0; y < rows; y++) out[y] = sumRun(input, y * width, (y + 1) * width) / width;
  },

  'mean-tokens': meanOfMiddleAxis,

  'mean-spatial'(input, out, [batch, height, width, channels]) {
    meanOfMiddleAxis(input, out, [batch, height * width, channels]);
  },

  'mean-per-channel'(input, out, [, height, width]) {
    let [red, green, blue] = [0, 0, 0];
    for (let i = 0, end = input.length; i < end; i += 3) {
      red += input[i];
      green += input[i + 1];
      blue += input[i + 2];
    }
    out.set([red, green, blue].map((total) => total / (height * width)));
  },

  'mean-channels'(input, out) {
    const third = 1 / 3;
    for (let p = 0, i = 0, end = out.length; p < end; p++, i += 3) {
      out[p] = (input[i] + input[i + 1] + input[i + 2]) * third;
    }
  },

  'mean-all'(input, out, [rows, width]) {
    let total = 0;
    for (let y = 0; y < rows; y++) total += sumRun(input, y * width, (y + 1) * width);
    out[0] = total / input.length;
  },

  'slice-permute-mean'(input, out, [batch, height, width, channels]) {
    const totals = new Float64Array(channels);
    for (let b = 0; b < batch; b++) {
      totals.fill(0);
      for (let y = 16; y < 112; y++) addRows(input, ((b * height + y) * width + 16) * channels, 96, totals);
      for (let c = 0; c < channels; c++) out[b * channels + c] = totals[c] / (96 * 96);
    }
  },

  'slice-gradient'(input, out, [batch, height, width, channels]) {
    const run = 96 * channels;
    let written = 0;
    for (let b = 0, i = 0; b < batch; b++) {
      for (let y = 16; y < 112; y++, i += run) {
        const o = ((b * height + y) * width + 16) * channels;
        out.fill(0, written, o).set(input.subarray(i, i + run), o);
        written = o + run;
      }
    }
    out.fill(0, written);
  },

  'mean-gradient'(input, out, [batch, tokens, depth]) {
    const row = new Float32Array(depth);
    for (let b = 0; b < batch; b++) {
      for (let d = 0; d < depth; d++) row[d] = input[b * depth + d] / tokens;
      for (let t = 0; t < tokens; t++) out.set(row, (b * tokens + t) * depth);
    }
  },

  'tiny-chain'(input, out, [batch, rows, width]) {
    for (let x = 0, o = 0; x < width; x++) {
      for (let y = 1; y < rows; y++, o++) {
        let total = 0;
        for (let b = 0; b < batch; b++) total += input[(b * rows + y) * width + x];
        out[o] = total / batch;
      }
    }
  },
};
