// Node starts a fifth sooner from one ES module than from one that wraps CommonJS, so `import` and `require` each get
// the whole core. A program must still have one Tensor class and one module: whichever file runs first leaves its core
// under a symbol that only this build has, and the others take it from there.
import { createHash } from 'node:crypto';

/**
 * A string that is continued over many lines takes milliseconds longer to parse.
 * @type {(code: string) => string}
 */
const withWasmOnOneLine = (code) =>
  code.replace(/"[A-Za-z0-9+/=\\\n]{100000,}"/, (literal) => `\n${literal.replaceAll('\\\n', '')}\n`);

/**
 * `bundle` is a script that defines `var core`, and `names` are what the package exports of it.
 * @type {(bundle: string, names: string) => Record<string, string>} the code of each file
 */
export function nodeFiles(bundle, names) {
  const key = `Symbol.for('restride ${createHash('sha256').update(bundle).digest('hex').slice(0, 16)}')`;
  const start = withWasmOnOneLine(bundle).replace('var core=', `const core=globalThis[${key}]??`);
  const core = `${start}Reflect.defineProperty(globalThis, ${key}, { value: core, configurable: true });\n`;
  const exported = `Object.defineProperty({ ${names} }, '__esModule', { value: true })`;
  return {
    'index.mjs': `${core}export const { ${names} } = core;\n`,
    'core.cjs': `${core}module.exports = core;\n`,
    // Saves reading the core a second time.
    'shared.cjs': `module.exports = globalThis[${key}] ?? require('./core.cjs');\n`,
    'index.cjs': `const { ${names} } = require('./shared.cjs');\n\nmodule.exports = ${exported};\n`,
  };
}
