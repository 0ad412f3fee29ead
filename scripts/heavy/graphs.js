// @ts-check
// Checks of the graph loaders that take too long or too much memory for `npm test`: node scripts/heavy/graphs.js
import assert from 'node:assert/strict';
import { loadModel } from 'restride/onnx';
import { loadGraph } from 'restride/tf';
import { binaryTf, message, onnx, tf } from '../../tests/js/support/graphs.js';

const megabyte = 2 ** 20;

/**
 * The fastest of three runs, in milliseconds.
 * @param {() => unknown} work
 */
function time(work) {
  const once = () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  return Math.min(once(), once(), once());
}

/**
 * @param {string} what
 * @param {number} value
 * @param {string} unit
 * @param {number} most
 */
function report(what, value, unit, most) {
  const passes = value <= most;
  console.log(`${passes ? 'ok  ' : 'FAIL'} ${what}: ${value.toFixed(1)} ${unit} (at most ${most})`);
  if (!passes) process.exitCode = 1;
}

function checkCutting() {
  const weights = new Uint8Array(100 * megabyte);
  const size = weights.length / 4;
  /** @param {object} data */
  const tfModel = (data) =>
    binaryTf.graph([
      binaryTf.weights('w', size, data),
      binaryTf.node('h', 'Relu', ['w']),
      binaryTf.node('y', 'Identity', ['h']),
    ]);
  /** @param {object} data */
  const onnxModel = (data) =>
    onnx.model({
      initializers: [{ 1: size, 2: 1, 8: 'w', ...data }],
      nodes: [onnx.node('Relu', 'w', 'h'), onnx.node('Identity', 'h', 'y')],
    });
  // All are built first, so that no garbage is freed during a measurement.
  const files = /** @type {const} */ ([
    ['tensor_content', loadGraph, tfModel({ 4: weights })],
    ['float_val in a SavedModel', loadGraph, message({ 1: 1, 2: { 2: tfModel({ 5: weights }) } })],
    ['raw_data', loadModel, onnxModel({ 9: weights })],
    ['float_data', loadModel, onnxModel({ 4: weights })],
  ]);
  for (const [form, load, bytes] of files) {
    const cut = () => load(bytes, { inputs: ['h'], outputs: ['y'] });
    const before = process.memoryUsage();
    cut();
    const after = process.memoryUsage();
    const growth = Math.max(after.heapUsed - before.heapUsed, after.arrayBuffers - before.arrayBuffers, 0);
    report(`${load.name}, a piece of 100 MB of ${form}`, growth / megabyte, 'MB', 2);
    report('  and its time', time(cut), 'ms', 5);
  }
}

function checkScalingWithNodes() {
  const v0 = [[1, 2]];
  for (const [load, chain] of /** @type {const} */ ([
    [loadGraph, binaryTf.chain],
    [loadModel, onnx.chain],
  ])) {
    const [small, large] = [20_000, 200_000].map((length) => {
      const bytes = chain(length);
      const graph = load(bytes);
      return {
        load: time(() => load(bytes)),
        forward: time(() => graph.forward({ v0 })),
        backward: time(() => graph.backward({ v0 }, { [`v${length}`]: v0 })),
      };
    });
    for (const stage of /** @type {const} */ (['load', 'forward', 'backward'])) {
      const what = `${load.name}, ${stage} of 200,000 nodes (${large[stage].toFixed(0)} ms) over 20,000`;
      report(what, large[stage] / small[stage], 'times', 20);
    }
  }
}

function checkScalingWithWeights() {
  /** @param {Uint8Array} weights */
  const tfModel = (weights) => binaryTf.graph([binaryTf.weights('y', weights.length / 4, { 4: weights })]);
  /** @param {Uint8Array} weights */
  const onnxModel = (weights) => onnx.model({ initializers: [{ 1: weights.length / 4, 2: 1, 8: 'y', 9: weights }] });
  for (const [load, write] of /** @type {const} */ ([
    [loadGraph, tfModel],
    [loadModel, onnxModel],
  ])) {
    const [small, large] = [40, 400].map((size) => {
      const bytes = write(new Uint8Array(size * megabyte));
      return time(() => load(bytes));
    });
    report(`${load.name}, load of a 400 MB constant (${large.toFixed(0)} ms) over 40 MB`, large / small, 'times', 20);
  }
}

function checkRefusals() {
  const manyNodes = Buffer.alloc(100 * megabyte, Buffer.of(0x0a, 0));
  const manyOnnxNodes = message({ 7: manyNodes });
  const manyTextNodes = Buffer.alloc(90_000_000, 'node{}').toString();
  const longText = Buffer.alloc(200 * megabyte, ' ');
  const one = tf.constant('one', 'DT_FLOAT', [], { floatVal: [1] });
  const fill = tf.graph(one, tf.integers('dims', [2 ** 25, 2 ** 25]), tf.node('y', 'Fill', ['dims', 'one']));
  for (const [what, work] of Object.entries({
    'a file of 2 GB': () => loadModel(new Uint8Array(2 ** 31)),
    'text of 200 MB': () => loadGraph(longText),
    '52 million TensorFlow nodes': () => loadGraph(manyNodes),
    '52 million ONNX nodes': () => loadModel(manyOnnxNodes),
    '15 million nodes as text': () => loadGraph(manyTextNodes),
    'calls that spell out to 2^60 nodes': () => loadGraph(tf.doublingCalls(60)),
    'a value that doubles 50 times': () => loadModel(onnx.doubling(50)).forward({ v0: [1] }),
    'a Fill of 2^50 elements': () => loadGraph(fill).forward({}),
  })) {
    report(
      `refusing ${what}`,
      time(() => assert.throws(work, RangeError)),
      'ms',
      200,
    );
  }
}

checkCutting();
checkScalingWithNodes();
checkScalingWithWeights();
checkRefusals();
