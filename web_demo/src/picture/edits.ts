// What the visitor asked for, in pixels.

export interface Edits {
  /** The crop. Its sides are multiples of `pool`. */
  left: number;
  top: number;
  width: number;
  height: number;
  mirror: boolean;
  upend: boolean;
  /** Quarter turns clockwise, 0 to 3. */
  turns: number;
  /** The side of the squares to average; 1 is none. */
  pool: number;
  /** Whether red, green and blue go side by side. */
  split: boolean;
}

export function readEdits(form: HTMLFormElement, source: ImageData): Edits {
  const choices = new FormData(form);
  const share = (id: string) => (form.elements.namedItem(id) as HTMLInputElement).valueAsNumber / 100;
  const pool = Math.min(Number(choices.get('pool')), source.width, source.height);
  const side = (full: number, part: number) => pool * Math.max(1, Math.floor((full * part) / pool));
  const width = side(source.width, share('width'));
  const height = side(source.height, share('height'));
  return {
    left: Math.round((source.width - width) * share('across')),
    top: Math.round((source.height - height) * share('down')),
    width,
    height,
    mirror: choices.has('mirror'),
    upend: choices.has('upend'),
    turns: Number(choices.get('turns')),
    pool,
    split: choices.get('channels') === 'split',
  };
}

/** The rows and columns of the edited picture, or of one channel's panel. */
export function editedSize({ width, height, turns, pool }: Edits): [rows: number, columns: number] {
  return turns % 2 ? [width / pool, height / pool] : [height / pool, width / pool];
}

/** Opaque black, which a split leaves in the channels that it does not write. */
export function blankResult(edits: Edits): ImageData {
  const [rows, columns] = editedSize(edits);
  const result = new ImageData(columns * (edits.split ? 3 : 1), rows);
  new Uint32Array(result.data.buffer).fill(0xff000000);
  return result;
}
