// The same edits by hand, in one pass over the bytes, for comparison.
import { type Edits, editedSize } from './edits.js';

/** The byte where the result's first pixel lies in the source, and the steps to its neighbours. */
function walk(source: ImageData, { left, top, width, height, mirror, upend, turns }: Edits) {
  let across = { step: mirror ? -4 : 4, count: width };
  let down = { step: (upend ? -4 : 4) * source.width, count: height };
  let first = 4 * ((upend ? top + height - 1 : top) * source.width + (mirror ? left + width - 1 : left));
  for (let turn = 0; turn < turns; turn++) {
    first += down.step * (down.count - 1);
    [across, down] = [{ step: -down.step, count: down.count }, across];
  }
  return { first, across: across.step, down: down.step };
}

export function editWithLoop(source: ImageData, edits: Edits, result: ImageData): void {
  const { first, across, down } = walk(source, edits);
  const [rows, columns] = editedSize(edits);
  const { pool, split } = edits;
  const from = source.data;
  // Stores into a Uint8Array truncate, as an integer mean does, and skip the cost of clamping.
  const to = new Uint8Array(result.data.buffer);
  const panel = split ? 4 * columns : 0;
  const area = pool * pool;

  for (let y = 0; y < rows; y++) {
    let read = first + y * pool * down;
    let write = 4 * y * result.width;
    for (let x = 0; x < columns; x++, read += pool * across, write += 4) {
      if (pool === 1) {
        to[write] = from[read];
        to[write + panel + 1] = from[read + 1];
        to[write + 2 * panel + 2] = from[read + 2];
        if (!split) to[write + 3] = from[read + 3];
        continue;
      }
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let i = 0; i < pool; i++) {
        for (let j = 0, at = read + i * down; j < pool; j++, at += across) {
          red += from[at];
          green += from[at + 1];
          blue += from[at + 2];
          alpha += from[at + 3];
        }
      }
      to[write] = red / area;
      to[write + panel + 1] = green / area;
      to[write + 2 * panel + 2] = blue / area;
      if (!split) to[write + 3] = alpha / area;
    }
  }
}
