// The examples of docs/browsers.md, so that the tests run what the page says.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { visit } from './site.js';

export const manual = readFileSync(new URL('../../../docs/browsers.md', import.meta.url), 'utf8');

/** `{path: text}` for each block of code whose first line is a comment that names its file. */
export const exampleFiles = Object.fromEntries(
  Array.from(manual.matchAll(/^```\w+\n(?:<!--|\/\/) (\S+).*\n([^`]*)^```/gm), ([, path, text]) => [path, text]),
);

/** What each example shows: the means of the columns of [[1, 2, 3], [4, 5, 6]], last first. */
export const EXAMPLE_OUTPUT = '4.5,3.5,2.5';

/** The strictest policy that the library runs under, as a header. */
export const POLICY = Object.fromEntries([manual.match(/^(Content-Security-Policy): (.*)/m).slice(1)]);

export const pageWith = (script) => `<!doctype html><output></output><script type="module" src="${script}"></script>`;

/** One more example, through every entry point. `pathOf('tf')` is what to import for one, and `pathOf()` for the core. */
export const loadersExample = (pathOf) => `import { nn, Tensor, tensor } from '${pathOf()}';

Promise.all([import('${pathOf('tf')}'), import('${pathOf('bigdl')}'), import('${pathOf('onnx')}')]).then(([tf, bigdl, onnx]) => {
  const layer = bigdl.loadModule(bigdl.saveModule(tf.loadNode('op: "Mean"')));
  const means = layer.forward([tensor([[3, 2, 1], [6, 5, 4]]), Int32Array.of(0)]);
  const checks = [
    layer instanceof nn.tf.ReduceMean,
    means instanceof Tensor,
    typeof onnx.loadModel === 'function',
    // A minifier renames classes.
    String(new nn.Narrow(1, 1)).includes('Narrow'),
  ];
  document.querySelector('output').value = checks.every(Boolean) ? means.toArray() : checks;
});`;

/** Each of the project's `pages` must show the output. `options` are those of `visit`. */
export async function assertExamplesWork(browser, project, pages, options) {
  const outputs = await visit(browser, project, `outputs.html?${pages.join(',')}`, options);
  assert.deepEqual(outputs, Object.fromEntries(pages.map((page) => [page, EXAMPLE_OUTPUT])));
}
