// Opens each page that the query lists in a frame, and reports what it puts in its <output>.
import { report } from '../support/report.js';

const PATIENCE = 90_000;

async function outputOf(path) {
  const frame = Object.assign(document.createElement('iframe'), { src: `/${path}` });
  document.body.append(frame);
  for (let waited = 0; waited < PATIENCE; waited += 50) {
    const output = frame.contentDocument?.querySelector('output')?.value;
    if (output) return output;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return 'nothing';
}

report(async () => {
  const outputs = {};
  for (const path of location.search.slice(1).split(',')) outputs[path] = await outputOf(path);
  return outputs;
});
