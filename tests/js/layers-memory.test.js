// Once layers are dropped, nothing holds their arrays.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { nn } from 'restride';
import { loadModule, saveModule } from 'restride/bigdl';
import { build, counting, examples, inputOf } from './support/layers.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

async function countAlive(references) {
  // A WeakRef keeps its target until the end of the task that touched it.
  await setImmediate();
  collectGarbage();
  return references.filter((reference) => reference.deref()).length;
}

/** Runs `layer` both ways, and once wrongly. Gives weak references to every buffer that went in or came out. */
function exercise(layer, example) {
  const input = inputOf(example);
  const output = layer.forward(input);
  const gradOutput = counting(output.shape);
  const gradInput = layer.backward(input, gradOutput);
  assert.throws(() => layer.backward(input, counting([output.size + 1])), RangeError);
  return [input, output, gradOutput, gradInput].flat().map((t) => new WeakRef(t.data().buffer));
}

test('dropped layers hold no arrays', async () => {
  const all = Object.values(examples);
  const models = all.map(({ layer }) => new nn.Sequential([build(layer)]));
  const references = all.flatMap((example, i) => exercise(models[i], example));
  // While they live, they hold `output` and `gradInput`.
  assert.ok((await countAlive(references)) >= 2 * all.length);
  models.length = 0;
  assert.equal(await countAlive(references), 0);
});

test('a loaded layer does not hold its file', async () => {
  const load = ({ layer }) => {
    const file = saveModule(build(layer));
    return { layer: loadModule(file), file: new WeakRef(file.buffer) };
  };
  const loaded = Object.values(examples).map(load);
  assert.equal(await countAlive(loaded.map(({ file }) => file)), 0);
  assert.ok(loaded.every(({ layer }) => layer instanceof nn.Layer));
});
