// Each of these would exhaust memory, or run for days, if it were not refused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { concat, tensor, vjp, zeros } from 'restride';
import { refuses } from './support/refuses.js';

const vast = tensor(1).broadcastTo([2 ** 25, 2 ** 25]);

test('shapes that are too large', () => {
  refuses(() => zeros([2 ** 40]), RangeError, /too large.*limit is 17179869184/);
  for (const shape of [[2 ** 32, 2 ** 32], [2 ** 62, 4], [Infinity], [2n ** 64n], Array(16).fill(2 ** 40)]) {
    refuses(() => zeros(shape), RangeError, /too large/);
    refuses(() => zeros([0]).reshape([...shape.slice(-15), 2 ** 20]), RangeError, /too large|16/);
  }
  refuses(() => zeros([1]).pad([[2 ** 53, 2 ** 53]]), RangeError, /too large/);
  refuses(() => concat(Array(1000).fill(tensor(1).broadcastTo([2 ** 31]))), RangeError, /too large/);
});

test('more than 16 axes', () => {
  refuses(() => zeros(Array(17).fill(1)), RangeError, /17.*16/);
  refuses(() => zeros(new Uint8Array(1e6)), RangeError, /16 axes/);
  refuses(() => zeros(Array(16).fill(1)).slice('None'), RangeError, /17 axes.*16/);
  refuses(() => zeros([1]).slice(...Array(10_000).fill(null)), RangeError, /too many/);
});

test('a broadcast to 2^50 elements is a view, but cannot be visited', () => {
  assert.equal(vast.slice('-1, -1').item(), 1);
  const calls = ['clone', 'data', 'toArray', 'mean', 'sum', 'max', 'l2Normalize'];
  for (const name of calls) refuses(() => vast[name](), RangeError, /limit/);
  refuses(() => vjp((x) => x.broadcastTo(vast.shape), tensor(1)).pullback(), RangeError, /limit/);
});

test('an index past int32', () => {
  refuses(
    () =>
      tensor(1)
        .broadcastTo([2 ** 31 + 1])
        .argmax(),
    RangeError,
    /int32/,
  );
});

test('nested arrays that are too many or too deep', () => {
  refuses(() => zeros([2 ** 30, 2 ** 30, 0]).toArray(), RangeError, /too large for nested arrays/);
  const itself = [];
  itself.push(itself);
  refuses(() => tensor(itself), RangeError, /contains itself/);
  const later = [1];
  later.push(later);
  refuses(() => tensor(later), RangeError, /ragged/);
  const repeated = (entry) => Array(2 ** 16).fill(entry);
  refuses(() => tensor(repeated(repeated(repeated([])))), RangeError, /too large/);
  refuses(() => tensor(Array(2 ** 32 - 1)), RangeError, /too large/);
});

test('a slice string of more than 1024 bytes', () => {
  assert.deepEqual(zeros([3]).slice(`1:${' '.repeat(1022)}`).shape, [2]);
  for (const text of [' '.repeat(1025), '…'.repeat(400), '1'.repeat(1e8)]) {
    refuses(() => zeros([3]).slice(text, text), RangeError, /too long.*1024/);
  }
});

test('an allocation that fails is a RangeError, and the next call works', () => {
  // Within restride's limit, but past that of a typed array on Node 20.
  const length = 2 ** 33;
  try {
    assert.equal(zeros([length], 'uint8').size, length);
  } catch (error) {
    assert.ok(error instanceof RangeError && /^zeros: .*too large/.test(error.message), `${error}`);
  }
  assert.equal(tensor([1, 3]).mean().item(), 2);
});

test("running out of JavaScript's stack inside a call leaves the module working", () => {
  const t = tensor(new Float32Array(600).fill(2), [20, 30]).transpose();
  const dive = () => {
    try {
      dive();
    } catch {
      t.mean(1);
    }
  };
  for (let i = 0; i < 20; i++) dive();
  assert.equal(t.mean().item(), 2);
});
