// @ts-check
// Reads a picture, a NumPy array or nested JSON arrays as a tensor.
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { load } from 'npyjs';
import { tensor } from 'restride';
import sharp from 'sharp';

/** @import {Tensor, TypedArray} from 'restride' */

/** @type {(bytes: Buffer) => Promise<Tensor>} */
async function readPicture(bytes) {
  const { data, info } = await sharp(bytes).autoOrient().removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return tensor({ data, width: info.width, height: info.height });
}

/** @type {(bytes: Buffer) => Promise<Tensor>} */
async function readNumPy(bytes) {
  const { data, shape, dtype, fortranOrder } = await load(bytes);
  if (!/^[biuf]/.test(dtype)) throw new TypeError(`its dtype is ${dtype}, but must be a real number or bool`);
  const elements = /** @type {TypedArray} */ (data);
  return fortranOrder ? tensor(elements, shape.toReversed()).transpose() : tensor(elements, shape);
}

/** @type {(bytes: Buffer) => Promise<Tensor>} */
async function readJson(bytes) {
  return tensor(JSON.parse(new TextDecoder().decode(bytes)), 'float64');
}

/** @type {(path: string) => Promise<Tensor>} */
export async function readTensor(path) {
  const read = { '.npy': readNumPy, '.json': readJson }[extname(path).toLowerCase()] ?? readPicture;
  return read(await readFile(path));
}
