export const list = (values: readonly unknown[]): string => `[${values.join(', ')}]`;

/** At most `digits` significant digits, with no trailing zeros. */
export const rounded = (value: number, digits: number): string => String(Number(value.toPrecision(digits)));

export function duration(milliseconds: number): string {
  return milliseconds < 0.1 ? `${rounded(milliseconds * 1000, 2)} µs` : `${rounded(milliseconds, 3)} ms`;
}

/** Words for `speedup`: the loop's time over restride's. */
export function comparison(speedup: number): string {
  const ratio = Math.max(speedup, 1 / speedup);
  const factor = ratio.toFixed(ratio < 10 ? 1 : 0);
  if (factor === '1.0') return 'as fast';
  return `${factor}× ${speedup > 1 ? 'faster' : 'slower'}`;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
