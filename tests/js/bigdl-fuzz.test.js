// Mutated files go through the loader. RESTRIDE_FUZZ_SECONDS makes the run last that long.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadModule, saveModule } from 'restride/bigdl';
import { attribute, fieldsOf, message, moduleOf, savedFiles } from './support/bigdl.js';
import { examples, inputOf, structureOf } from './support/layers.js';

const seconds = Number(process.env.RESTRIDE_FUZZ_SECONDS ?? 0);
// Each fixture, also inside the two containers that only BigDL writes.
const seeds = savedFiles().flatMap(([name, bytes]) => [
  [name, bytes],
  [name, moduleOf('nn.keras.Sequential', {}, [moduleOf('nn.Sequential', {}, [bytes])])],
  [name, moduleOf('nn.tf.TensorModuleWrapper', { module: attribute.module(bytes) })],
]);

let state = 1;
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}
const oneOf = (list) => list[below(list.length)];

function changeBytes(bytes) {
  const at = below(bytes.length);
  const inserted = Uint8Array.from({ length: below(3) }, () => oneOf([0, 1, 127, 128, 255, below(256)]));
  return Buffer.concat([
    bytes.subarray(0, at),
    inserted,
    bytes.subarray(at + oneOf([inserted.length, inserted.length, below(9), bytes.length])),
  ]);
}

/** Changes one field at some depth, and keeps the lengths around it right, so that the file gets past the decoder. */
function changeField(bytes) {
  let fields;
  try {
    fields = fieldsOf(bytes);
  } catch {
    return changeBytes(bytes);
  }
  const at = below(fields.length);
  const [number, value] = fields[at] ?? [1, 0];
  if (typeof value !== 'number' && below(6)) fields[at] = [number, changeField(value)];
  else if (below(3))
    fields[at] = [
      number,
      typeof value === 'number'
        ? oneOf([-1, 0, 1, 2, 3, 5, 15, 18, 2 ** 31 - 1, -(2 ** 31), 2 ** 53])
        : oneOf(seeds)[1],
    ];
  else fields.splice(at, below(2), ...oneOf([[], [oneOf(fields) ?? [1, 0]], [[1 + below(18), value]]]));
  return message(fields);
}

/** The result, or undefined after an error that is ours: of one of `kinds`, and opening with `opening`. */
function attempt(work, kinds, opening) {
  try {
    return work();
  } catch (error) {
    if (
      !kinds.includes(error.constructor) ||
      !opening.test(error.message) ||
      /Cannot read|not a function|not iterable/.test(error.message)
    )
      throw error;
  }
}

function run(layer, input) {
  const output = layer.forward(input);
  // An empty Sequential hands a Table through, so the output is the one gradient that always fits.
  return layer.backward(input, output);
}

test('a mutated file is refused clearly, or gives a layer that runs and saves', (t) => {
  const end = Date.now() + seconds * 1000;
  const counts = { files: 0, loaded: 0, ran: 0 };
  for (; counts.files < 3000 || Date.now() < end; counts.files++) {
    let [name, bytes] = oneOf(seeds);
    for (let n = 1 + below(3); n > 0; n--) bytes = below(4) ? changeField(bytes) : changeBytes(bytes);
    try {
      const layer = attempt(() => loadModule(bytes), [SyntaxError, TypeError, RangeError], /^loadModule: /);
      if (!layer) continue;
      counts.loaded++;
      if (attempt(() => run(layer, inputOf(examples[name])), [TypeError, RangeError], /^\w+\[/)) counts.ran++;
      assert.deepEqual(structureOf(loadModule(saveModule(layer))), structureOf(layer));
    } catch (cause) {
      throw new Error(`${cause}\nfile: ${Buffer.from(bytes).toString('base64')}`, { cause });
    }
  }
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts.ran > counts.files / 10 && counts.loaded < counts.files * 0.9);
});
