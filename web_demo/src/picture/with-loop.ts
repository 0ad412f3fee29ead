// The same edits as plain loops, each one pass over the pixels, for comparison.
import { type Edits, editedSize } from './edits.js';

/** Where the result's first pixel lies in the source, and the steps to its neighbours, all in pixels. */
function walk(source: ImageData, { left, top, width, height, mirror, upend, turns }: Edits) {
  let across = { step: mirror ? -1 : 1, count: width };
  let down = { step: (upend ? -1 : 1) * source.width, count: height };
  let first = (upend ? top + height - 1 : top) * source.width + (mirror ? left + width - 1 : left);
  for (let turn = 0; turn < turns; turn++) {
    first += down.step * (down.count - 1);
    [across, down] = [{ step: -down.step, count: down.count }, across];
  }
  return { first, across: across.step, down: down.step };
}

function movePixels(source: ImageData, edits: Edits, result: ImageData): void {
  const { first, across, down } = walk(source, edits);
  const [rows, columns] = editedSize(edits);
  const from = new Int32Array(source.data.buffer);
  const to = new Int32Array(result.data.buffer);
  for (let y = 0, write = 0; y < rows; y++) {
    for (let x = 0, read = first + y * down; x < columns; x++, read += across) to[write++] = from[read];
  }
}

function splitPixels(source: ImageData, edits: Edits, result: ImageData): void {
  const { first, across, down } = walk(source, edits);
  const [rows, columns] = editedSize(edits);
  const from = source.data;
  const to = new Uint8Array(result.data.buffer);
  const panel = 4 * columns;
  for (let y = 0; y < rows; y++) {
    let read = 4 * (first + y * down);
    for (let x = 0, write = 3 * panel * y; x < columns; x++, read += 4 * across, write += 4) {
      to[write] = from[read];
      to[write + panel + 1] = from[read + 1];
      to[write + 2 * panel + 2] = from[read + 2];
    }
  }
}

function poolPixels(source: ImageData, edits: Edits, result: ImageData): void {
  const { first, across, down } = walk(source, edits);
  const [rows, columns] = editedSize(edits);
  const { pool, split } = edits;
  const from = source.data;
  // Stores into a Uint8Array truncate, as an integer mean does, and skip the cost of clamping.
  const to = new Uint8Array(result.data.buffer);
  const panel = split ? 4 * columns : 0;
  const area = pool * pool;
  for (let y = 0; y < rows; y++) {
    let corner = first + y * pool * down;
    for (let x = 0, write = 4 * y * result.width; x < columns; x++, corner += pool * across, write += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let i = 0; i < pool; i++) {
        for (let j = 0, read = 4 * (corner + i * down); j < pool; j++, read += 4 * across) {
          red += from[read];
          green += from[read + 1];
          blue += from[read + 2];
          alpha += from[read + 3];
        }
      }
      to[write] = red / area;
      to[write + panel + 1] = green / area;
      to[write + 2 * panel + 2] = blue / area;
      if (!split) to[write + 3] = alpha / area;
    }
  }
}

export function editWithLoop(source: ImageData, edits: Edits, result: ImageData): void {
  if (edits.pool > 1) poolPixels(source, edits, result);
  else if (edits.split) splitPixels(source, edits, result);
  else movePixels(source, edits, result);
}
