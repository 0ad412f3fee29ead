// Two ways to carry the wasm inside JavaScript, as ASCII, so that no page's charset can spoil it. Base64 serves neither:
// it gzips a third larger than the wasm does, and of the deflated wasm it is past the size at which webpack warns.
import { readFileSync } from 'node:fs';
import { deflateAsync } from '@gfx/zopfli';

/** @type {(count: number) => number[]} */
const range = (count) => [...Array(count).keys()];

/** The 116 characters that no minifier escapes. */
const ALPHABET = range(127).filter((code) => !'\0\x07\b\t\n\v\f\r\x1b"\\'.includes(String.fromCharCode(code)));

/** @type {(codes: number[]) => string} */
const literalOf = (codes) => JSON.stringify(Buffer.from(codes).toString());

/** @type {(moduleFor: (wasm: Buffer) => string | Promise<string>) => import('esbuild').Plugin} */
const embedding = (moduleFor) => ({
  name: 'embedded wasm',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({ contents: await moduleFor(readFileSync(path)) })),
});

/**
 * For a script tag, which must start quickly. A common byte is one character, and a rare one follows one of the
 * alphabet's last two. That gzips as well as the wasm itself, with nothing to inflate.
 */
export const asCharacters = embedding((wasm) => {
  const counts = range(256).fill(0);
  for (const byte of wasm) counts[byte]++;
  const commonest = range(256).sort((a, b) => counts[b] - counts[a]);
  const [singles, prefixes] = [ALPHABET.slice(0, -2), ALPHABET.slice(-2)];
  const words = [[], ...prefixes.map((prefix) => [prefix])].flatMap((start) => singles.map((code) => [...start, code]));
  const wordFor = range(256).map((byte) => words[commonest.indexOf(byte)]);
  const table = range(3 * 128).fill(0);
  for (const [byte, word] of wordFor.entries())
    table[128 * (prefixes.indexOf(word[0]) + 1) + word[word.length - 1]] = byte;
  return `function decode(text, table) {
      const bytes = new Uint8Array(${wasm.length});
      for (let at = 0, end = 0; end < ${wasm.length}; end++) {
        const code = text.charCodeAt(at++);
        bytes[end] = table[code < ${prefixes[0]} ? code : 128 * (code - ${prefixes[0] - 1}) + text.charCodeAt(at++)];
      }
      return bytes;
    }
    export default decode(${literalOf([...wasm].flatMap((byte) => wordFor[byte]))}, new Uint8Array([${table}]));`;
});

/** For bundlers, which warn of large files: deflated, with each six bytes as seven digits of the alphabet. */
export const asDeflated = embedding(async (wasm) => {
  const deflated = await deflateAsync(wasm, { numiterations: 10, blocksplittingmax: 40 });
  const groups = Math.ceil(deflated.length / 6);
  const padded = Buffer.concat([deflated], 6 * groups);
  const base = ALPHABET.length;
  const codes = range(groups).flatMap((group) =>
    range(7).map((place) => ALPHABET[Math.floor(padded.readUIntLE(6 * group, 6) / base ** (6 - place)) % base]),
  );
  return `/*! Includes fflate, copyright Arjun Barrett, under the MIT license. */
    import { inflateSync } from 'fflate';
    function decode(text, digits) {
      const bytes = new DataView(new ArrayBuffer(${padded.length}));
      for (let at = 0, end = 0; end < ${padded.length}; end += 6) {
        let number = 0;
        for (let place = 0; place < 7; place++) number = ${base} * number + digits[text.charCodeAt(at++)];
        bytes.setUint32(end, number, true);
        bytes.setUint16(end + 4, number / 2 ** 32, true);
      }
      return new Uint8Array(bytes.buffer);
    }
    const digits = [${range(127).map((code) => Math.max(ALPHABET.indexOf(code), 0))}];
    export default inflateSync(decode(${literalOf(codes)}, digits), { out: new Uint8Array(${wasm.length}) });`;
});
