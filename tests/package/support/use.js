// Runs inside a project that has installed restride, and uses it by `import` and `require` at once.
// Its argument is an ONNX model in base64, from three floats `x` to `y`.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';

let instances = 0;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    instances++;
    return new Instance(...args);
  },
});

async function loadAll(load) {
  const [core, tf, onnx, bigdl] = await Promise.all(
    ['', '/tf', '/onnx', '/bigdl'].map((path) => load(`restride${path}`)),
  );
  return { ...core, ...tf, ...onnx, ...bigdl };
}

const required = await loadAll(createRequire(import.meta.url));
const imported = await loadAll((name) => import(name));
assert.deepEqual(Object.keys(imported).sort(), Object.keys(required).sort());
for (const name of Object.keys(imported)) assert.equal(imported[name], required[name], name);
assert.equal(instances, 1);

const { Tensor, nn, tensor, vjp } = imported;
const x = tensor(Float32Array.of(1, 2, 3, 4, 5, 6), [2, 3]);
const { value, pullback } = vjp((t) => t.slice(':, :0:-1').permute([1, 0]).mean(1), x);
assert.deepEqual(value.data(), Float32Array.of(4.5, 3.5));
assert.deepEqual(pullback().data(), Float32Array.of(0, 0.5, 0.5, 0, 0.5, 0.5));

const mean = required.loadNode('op: "Mean"');
assert(mean instanceof nn.tf.ReduceMean);
assert(required.loadModule(required.saveModule(mean)) instanceof nn.tf.ReduceMean);
const graph = required.loadModel(Buffer.from(process.argv[2], 'base64'));
assert(graph.forward({ x: Float32Array.of(1, 2, 3) }).y instanceof Tensor);

console.log(Object.keys(imported).sort().join(' '));
