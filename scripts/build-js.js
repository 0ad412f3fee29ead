// Bundles js/ into dist/, which is committed so that installing from git needs no build.
//
//   name.js           ES modules, for bundlers and browsers
//   name.cjs, .mjs    for Node, where import only wraps require so that both give the same classes
//   restride.min.js   for a script tag
//   types/            declarations, as CommonJS, with name.d.mts wrapping them in the same way
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { bin, installPackages, root } from './shell.js';

installPackages();
await import('./generate-ops.js');
const { build } = await import('esbuild');
const { asCharacters, asDeflated } = await import('./embed-wasm.js');

const dist = resolve(root, process.argv[2] ?? 'dist');
const entries = { index: 'index', tf: 'formats/tf/index', onnx: 'formats/onnx/index', bigdl: 'formats/bigdl/index' };
const PROTOBUF_NOTICE =
  '/*! Includes @bufbuild/protobuf, copyright Buf Technologies and Google, under Apache-2.0 and BSD-3-Clause. */';

/** @type {(source: string, file: string, options: import('esbuild').BuildOptions) => ReturnType<typeof build>} */
const bundle = (source, file, options) =>
  build({
    absWorkingDir: root,
    entryPoints: [`js/${source}.ts`],
    outfile: join(dist, file),
    bundle: true,
    target: 'es2022',
    loader: { '.wasm': 'binary' },
    metafile: true,
    logLevel: 'warning',
    ...options,
  });

/** @type {(path: string) => import('esbuild').Plugin} */
const sharedCore = (path) => ({
  name: 'shared core',
  setup: (bundler) => bundler.onResolve({ filter: /\/core\.js$/ }, () => ({ path, external: true })),
});

/**
 * esbuild fills a namespace such as `nn` by a statement, which no bundler dares to drop, and which keeps all that it
 * names. As a pure expression, it goes when nothing imports it.
 * @type {(code: string) => string}
 */
const withPureNamespaces = (code) =>
  code.replace(
    /^var (\w+) = \{\};\n__export\(\1, (\{.*?^\})\);/gms,
    'var $1 = /* @__PURE__ */ ((target, all) => (__export(target, all), target))({}, $2);',
  );

/**
 * A string that is continued over many lines takes milliseconds longer to parse.
 * @type {(code: string) => string}
 */
const withWasmOnOneLine = (code) =>
  code.replace(/"[A-Za-z0-9+/=\\\n]{100000,}"/, (literal) => `\n${literal.replaceAll('\\\n', '')}\n`);

/** @type {(file: string, change: (code: string) => string) => void} */
const rewrite = (file, change) => writeFileSync(join(dist, file), change(readFileSync(join(dist, file), 'utf8')));

mkdirSync(dist, { recursive: true });
await bundle('core', 'core.js', { format: 'esm', plugins: [asDeflated] });
rewrite('core.js', withPureNamespaces);
// Parsing is much of Node's start-up. Names stay for stack traces, and lines short since a crash prints one.
await bundle('core', 'core.cjs', {
  format: 'cjs',
  platform: 'node',
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 500,
});
rewrite('core.cjs', withWasmOnOneLine);
await bundle('script', 'restride.min.js', {
  format: 'iife',
  globalName: 'restride',
  minify: true,
  plugins: [asCharacters],
});

for (const [name, source] of Object.entries(entries)) {
  const { metafile } = await bundle(source, `${name}.js`, {
    format: 'esm',
    banner: name === 'index' ? {} : { js: PROTOBUF_NOTICE },
    plugins: [sharedCore('./core.js')],
  });
  const names = Object.values(metafile?.outputs ?? {})[0].exports.join(', ');
  if (name === 'index') {
    // Node scans this for its exports with cold code, which takes milliseconds even over a bundler's few helpers.
    const exported = `Object.defineProperty({ ${names} }, '__esModule', { value: true })`;
    writeFileSync(
      join(dist, 'index.cjs'),
      `const { ${names} } = require('./core.cjs');\n\nmodule.exports = ${exported};\n`,
    );
  } else {
    await bundle(source, `${name}.cjs`, { format: 'cjs', packages: 'external', plugins: [sharedCore('./core.cjs')] });
  }
  writeFileSync(
    join(dist, `${name}.mjs`),
    `import entry from './${name}.cjs';\n\nexport const { ${names} } = entry;\n`,
  );
  writeFileSync(join(dist, `${name}.d.mts`), `export * from './types/js/${source}.js';\n`);
}

const types = join(dist, 'types');
rmSync(types, { recursive: true, force: true });
mkdirSync(types);
// Before tsc, which writes the declarations even when a type error ends the build.
writeFileSync(join(types, 'package.json'), '{ "type": "commonjs" }\n');
bin('tsc', ['--emitDeclarationOnly', '--outDir', types]);
