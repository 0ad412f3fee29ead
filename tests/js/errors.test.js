import assert from 'node:assert/strict';
import { test } from 'node:test';
import { concat, stack, tensor, vjp, zeros } from 'restride';
import { refuses } from './support/refuses.js';

const t = zeros([2, 3, 4]);

test('an error names the call, the bad value and what would have been right', () => {
  refuses(() => t.permute([1, 0]), RangeError, /^permute: axes \[1, 0\] name 2 axes, but shape \[2, 3, 4\] has 3$/);
  refuses(() => t.mean(3), RangeError, /^mean: axis 3 is out of range.*use -3 to 2$/);
  refuses(() => t.slice(2), RangeError, /^slice: index 2 is out of range for axis 0.*use -2 to 1$/);
  refuses(() => t.slice([0.5, 1]), RangeError, /^slice: .*integer, not 0.5$/);
  refuses(() => t.slice('1:x'), SyntaxError, /^slice: cannot read '1:x'/);
  refuses(() => t.slice({}), TypeError, /^slice: each argument is/);
  refuses(() => t.slice([0, 1, 1, 1]), RangeError, /\[start, stop, step\]/);
  refuses(() => t.reshape(5, -1), RangeError, /^reshape: .*24 elements/);
  refuses(() => t.squeeze(0), RangeError, /^squeeze: .*size 2/);
  refuses(() => t.pad([1, 1, 1]), TypeError, /\[before, after\]/);
  refuses(() => t.stridedSlice({ begin: [0] }), TypeError, /^stridedSlice: end must be a list/);
  refuses(() => t.l2Normalize(-1, { epsilon: -1 }), RangeError, /epsilon/);
  refuses(() => zeros([-1]), RangeError, /^zeros: .*-1/);
});

test('an error says Infinity where that was given', () => {
  const x = zeros([2, 3]);
  refuses(() => zeros([Infinity]), RangeError, /^zeros: shape \[Infinity\] is too large/);
  refuses(() => x.slice(-Infinity), RangeError, /^slice: index -Infinity is out of range/);
  refuses(() => x.reshape(-Infinity), RangeError, /^reshape: shape \[-Infinity\] has the size -Infinity,/);
  refuses(() => x.topk(Infinity), RangeError, /^topk: k is Infinity,/);
  refuses(() => x.mean(2 ** 62), RangeError, /^mean: axis 4611686018427387904 is out of range/);
});

test('a wrong option is never ignored, and the error shows the right spelling', () => {
  refuses(() => t.mean(1, { keepdims: true }), TypeError, /no option 'keepdims'; write keepDims/);
  refuses(() => t.mean(1, true), TypeError, /options must be an object, \{keepDims/);
  refuses(() => t.mean({ keepDims: true }), TypeError, /axes must be an integer or a list/);
  refuses(() => t.max(1, { keepDims: 1 }), TypeError, /true or false/);
  refuses(() => t.clone(new Float32Array(24)), TypeError, /\{out\}/);
  refuses(() => t.stridedSlice({ begin: [], end: [], begin_mask: 0 }), TypeError, /write beginMask/);
  refuses(() => t.reshape([24], true), TypeError, /\{copy\}/);
  refuses(() => t.set(1, { out: t }), TypeError, /no option 'out'/);
});

test('every call refuses an extra argument, and takes undefined as left out', () => {
  const calls = {
    data: [undefined],
    toArray: [],
    squeeze: [null],
    unsqueeze: [0],
    broadcastTo: [[2, 3, 4]],
    permute: [[0, 1, 2]],
    transpose: [[0, 1, 2]],
    reshape: [[24], {}],
    stridedSlice: [{ begin: [], end: [] }],
    contiguous: [{}],
    clone: [{}],
    mean: [0, {}],
    sum: [0, {}],
    max: [0, {}],
    min: [0, {}],
    argmax: [0, {}],
    argmin: [0, {}],
    l2Normalize: [0, {}],
    cast: ['int8', {}],
    set: [0, {}],
    pad: [Array(3).fill([0, 0]), {}],
  };
  const cases = [
    ...Object.entries(calls).map(([name, args]) => [name, t[name].bind(t), args]),
    ['tensor', tensor, [[1], [1], 'int8']],
    ['zeros', zeros, [[1], 'int8']],
    ['concat', concat, [[t], 0, {}]],
    ['stack', stack, [[t], 0, {}]],
    ['vjp', vjp, [(x) => x, t]],
  ];
  for (const [name, call, args] of cases) {
    assert.ok(call(...args, undefined));
    refuses(() => call(...args, 1), TypeError, new RegExp(`^${name}: `));
  }
  assert.deepEqual(t.mean(undefined, { keepDims: undefined, out: undefined }).shape, []);
});

test('100,000 calls that throw leave the module working', () => {
  const calls = [() => t.permute(0, 0, 1), () => t.slice('::0'), () => t.slice('a'), () => t.mean(0, { out: t })];
  let thrown = 0;
  for (let i = 0; i < 100_000; i++) {
    try {
      calls[i % calls.length]();
    } catch (error) {
      thrown += error instanceof RangeError || error instanceof SyntaxError ? 1 : 0;
    }
  }
  assert.equal(thrown, 100_000);
  assert.deepEqual(
    tensor([
      [1, 2],
      [3, 5],
    ])
      .mean(0)
      .toArray(),
    [2, 3.5],
  );
});
