// Keeps fixtures for `npm test`. One that exists is never replaced: saved files must load for ever.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { saveModule } from 'restride/bigdl';
import { build, examples, fixtures } from '../../tests/js/support/layers.js';

/**
 * Keeps our file of the example `name`, and the result that BigDL gave for it.
 * @type {(name: string, result: import('./peer.js').Result) => void}
 */
export function record(name, { output, gradInput }) {
  const model = new URL(`v1/${name}.model`, fixtures);
  if (!existsSync(model)) writeFileSync(model, saveModule(build(examples[name].layer).setName(name)));
  const file = new URL('answers.json', fixtures);
  const answers = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  // BigDL's gradient of onnx.Reshape is wrong.
  answers[name] ??= name.startsWith('onnx') ? { output } : { output, gradInput };
  const lines = Object.entries(answers).map(([key, answer]) => `  "${key}": ${JSON.stringify(answer)}`);
  writeFileSync(file, `{\n${lines.join(',\n')}\n}\n`);
}
