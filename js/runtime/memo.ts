// What C++ answered when it was last asked the same. Programs repeat their small calls, in each frame or for each row,
// and asking is most of what such a call costs.
import type { DTypeInfo } from './dtypes.js';
import type { Declaration, Op } from './op.js';
import { type Layout, rankOf, SHAPE_START, Value } from './value.js';

interface Entry<Answer> {
  readonly declaration: Declaration;
  readonly args: readonly unknown[];
  readonly dtype: DTypeInfo;
  readonly layout: Layout;
  readonly answer: Answer;
}

const SLOT_BITS = 9;
/** Only the end of a longer text is hashed. */
const HASHED_LETTERS = 24;

const mixed = (hash: number, number: number): number => (Math.imul(hash ^ number, 0x9e3779b1) + 1) | 0;

function hashOf(list: readonly unknown[], seed: number): number {
  let hash = seed;
  for (let i = 0; i < list.length; i++) {
    const entry = list[i];
    if (typeof entry === 'number') hash = mixed(hash, entry);
    else if (Array.isArray(entry)) hash = hashOf(entry, mixed(hash, entry.length));
    else if (typeof entry !== 'string') hash = mixed(hash, entry ? 1 : 0);
    else
      for (let at = Math.max(entry.length - HASHED_LETTERS, 0); at < entry.length; at++)
        hash = mixed(hash, entry.charCodeAt(at));
  }
  return hash;
}

function isSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) {
    const ours = a[i];
    const theirs = b[i];
    if (ours !== theirs && !(Array.isArray(ours) && Array.isArray(theirs) && isSame(ours, theirs))) return false;
  }
  return true;
}

const copyOf = (argument: unknown): unknown => (Array.isArray(argument) ? argument.map(copyOf) : argument);

export class Memo<Answer> {
  readonly #entries = new Array<Entry<Answer> | undefined>(1 << SLOT_BITS);
  /** The last question that each slot could not answer. One that never comes again is not worth keeping. */
  readonly #missed = new Int32Array(1 << SLOT_BITS);
  /** By an op's code, the entry that last answered. In a loop it often does again, and then needs no hash. */
  readonly #latest: (Entry<Answer> | undefined)[] = [];
  #hash = 0;

  /** With `readsStrides`, an answer depends on where the input's elements lie, and not only on its shape. */
  constructor(readonly readsStrides: boolean) {}

  recall({ declaration, args }: Op, { dtype, layout }: Value): Answer | undefined {
    const latest = this.#latest[declaration.code];
    if (latest?.layout === layout && latest.dtype === dtype && isSame(latest.args, args)) return latest.answer;

    // The offset comes just before the shape, and the strides just after it.
    const start = this.readsStrides ? SHAPE_START - 1 : SHAPE_START;
    const end = this.readsStrides ? layout.length : SHAPE_START + rankOf(layout);
    let hash = hashOf(args, mixed(declaration.code << 4, dtype.code));
    for (let i = start; i < end; i++) hash = mixed(hash, layout[i]);
    this.#hash = hash;

    const entry = this.#entries[hash >>> (32 - SLOT_BITS)];
    if (entry?.declaration !== declaration || entry.dtype !== dtype || entry.layout.length !== layout.length) return;
    if (entry.layout !== layout) for (let i = start; i < end; i++) if (entry.layout[i] !== layout[i]) return;
    if (!isSame(entry.args, args)) return;
    this.#latest[declaration.code] = entry;
    return entry.answer;
  }

  /** Follows a `recall` that had no answer. An op that holds a tensor is never kept, nor is its array. */
  keep({ declaration, args }: Op, { dtype, layout }: Value, answer: () => Answer): void {
    const slot = this.#hash >>> (32 - SLOT_BITS);
    if (this.#missed[slot] !== this.#hash) this.#missed[slot] = this.#hash;
    else if (!args.some((argument) => argument instanceof Value))
      this.#entries[slot] = { declaration, args: args.map(copyOf), dtype, layout, answer: answer() };
  }
}
