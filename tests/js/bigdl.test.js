// Saving and loading BigDL's files.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { nn, tensor } from 'restride';
import { loadModule, saveModule } from 'restride/bigdl';
import {
  attribute,
  attributesOf,
  fieldsOf,
  message,
  moduleOf,
  modulesOf,
  savedFiles,
  textOf,
  valuesOf,
} from './support/bigdl.js';
import { assertTensor } from './support/cases.js';
import { build, examples, fixtures, inputOf, runBothWays, structureOf } from './support/layers.js';
import { sharedPath, skipWithoutShared } from './support/shared.js';

const { int, ints, bool } = attribute;
const namesOf = (layer) => [layer.getName(), layer.hasName(), layer.modules?.map(namesOf)];
const assertLoads = (bytes, spec) => assert.deepEqual(structureOf(loadModule(bytes)), structureOf(build(spec)));

describe('save and load', () => {
  test('every layer survives, with its name', () => {
    const unusual = [
      ['Sequential', []],
      ['Transpose', []],
      ['Reshape', [], false],
      ['Narrow', 1, 2 ** 40, -(2 ** 33)],
      ['tf.StrideSlice', []],
      ['tf.StrideSlice', Array.from({ length: 12 }, (_, i) => [1, -i - 1, Number.MAX_SAFE_INTEGER, -2])],
      ['tf.StridedSlice', { beginMask: 2 ** 31, endMask: 2, ellipsisMask: 4, newAxisMask: 8, shrinkAxisMask: 16 }],
      ['onnx.Reshape', []],
      ['onnx.Reshape', [0, 2 ** 32], { allowZero: true }],
      ['keras.Permute', [1, 2]],
      ['keras.Flatten', []],
      ['keras.Flatten', [null, 3]],
    ];
    for (const spec of [...Object.values(examples).map(({ layer }) => layer), ...unusual]) {
      const layer = new nn.Sequential([build(spec), new nn.Sequential().setName('名前 ✓')]);
      for (const saved of [layer, layer.modules[0]]) {
        const bytes = saveModule(saved);
        const loaded = loadModule(bytes);
        assert.equal(loaded.constructor, saved.constructor);
        assert.deepEqual([structureOf(loaded), namesOf(loaded)], [structureOf(saved), namesOf(saved)]);
        assert.deepEqual(saveModule(loaded), bytes);
      }
    }
  });

  test('an endless bound stays past any end', () => {
    const loaded = loadModule(saveModule(new nn.tf.StrideSlice([[1, -Infinity, Infinity, 2]])));
    assert.deepEqual(loaded.forward([1, 2, 3]).toArray(), [1, 3]);
  });

  test('a source is bytes at any offset, or an ArrayBuffer, and is not kept', () => {
    const bytes = saveModule(new nn.Reshape([2, 3]));
    const padded = Buffer.concat([Buffer.of(9), bytes, Buffer.of(9)]).subarray(1, -1);
    const loaded = [loadModule(padded), loadModule(bytes.slice().buffer)];
    padded.fill(0);
    assert.deepEqual(
      loaded.map((layer) => layer.config.size),
      [
        [2, 3],
        [2, 3],
      ],
    );
    for (const other of ['model.bigdl', undefined, [...bytes]]) assert.throws(() => loadModule(other), TypeError);
    assert.throws(() => loadModule(bytes, {}), TypeError);
    assert.throws(() => saveModule({ kind: 'Sum' }), TypeError);
    for (const options of ['path', { dllib: 1 }, { version: 2 }])
      assert.throws(() => saveModule(loaded[0], options), TypeError);
    assert.throws(() => saveModule(loaded[0], {}, 1), TypeError);
  });

  test("a Keras layer is not saved with a shape that it cannot take, or that BigDL's integers cannot hold", () => {
    assert.throws(() => saveModule(new nn.keras.Permute([2, 1], [3])), {
      name: 'RangeError',
      message: /dims \[2, 1\]/,
    });
    assert.throws(() => saveModule(new nn.keras.Flatten([65536, 65536])), {
      name: 'RangeError',
      message: /below 2\^31/,
    });
  });
});

describe('what we write', () => {
  test("has all that BigDL's loader needs", () => {
    const layers = Object.values(examples).map(({ layer }) => build(layer));
    const file = saveModule(new nn.Sequential([new nn.Sequential(), new nn.Sum(), ...layers]).setName('all'));
    const modules = modulesOf(file);
    assert.deepEqual(
      modules.map((bytes) => valuesOf(bytes, 12)[0]),
      modules.map((_, i) => i + 1),
    );
    for (const bytes of modules) {
      const isRoot = bytes === file;
      const { module_tags, module_numerics, global_storage } = attributesOf(bytes);
      const types = Array(textOf(bytes, 7).endsWith('.StridedSlice') ? 2 : 1).fill([7, 'Float']);
      const tags = message([
        [1, 15],
        [15, message([[1, types.length], [2, 4], ...types])],
      ]);
      assert.deepEqual([module_tags, module_numerics], [tags, tags]);
      assert.deepEqual(global_storage, isRoot ? message([[14, message([[1, 'global_storage']])]]) : undefined);
      assert.deepEqual([textOf(bytes, 1), textOf(bytes, 9), valuesOf(bytes, 10)], [isRoot ? 'all' : '', '0.5.0', [1]]);
      assert.match(textOf(bytes, 11), /^[0-9a-f]{1,8}$/);
      assert.ok(fieldsOf(bytes).every(([number]) => number < 15));
    }
  });

  test('has the class names of 2.x with dllib', () => {
    const spec = ['Sequential', [['tf.ReduceMean'], ['keras.Flatten']]];
    const file = saveModule(build(spec), { dllib: true });
    const types = ['nn.Sequential', 'utils.tf.loaders.MeanLoadTF', 'nn.internal.Flatten', 'nn.InferReshape'];
    assert.deepEqual(
      modulesOf(file).map((bytes) => textOf(bytes, 7)),
      types.map((type) => `com.intel.analytics.bigdl.dllib.${type}`),
    );
    assertLoads(file, spec);
  });

  test('has zeros and nulls in full', () => {
    assert.deepEqual(attributesOf(saveModule(new nn.Reshape([1]))).batchMode, int(0));
    assert.deepEqual(attributesOf(saveModule(new nn.InferReshape([1]))).batchMode, bool(false));
    assert.deepEqual(attributesOf(saveModule(new nn.onnx.Reshape())).shape, ints([], -1));
    assert.deepEqual(attributesOf(saveModule(new nn.keras.Flatten())).inputShape, message([[1, 18]]));
  });

  test('gives each Keras layer a labor that does its work', () => {
    const orders = [
      [1, 2, 3],
      [1, 3, 2],
      [2, 1, 3],
      [2, 3, 1],
      [3, 1, 2],
      [3, 2, 1],
    ];
    const specs = [
      ...orders.map((dims) => ['keras.Permute', dims]),
      ['keras.Reshape', [6, 4]],
      ['keras.Reshape', [2, -1]],
      ['keras.Flatten'],
    ];
    const input = inputOf({ shape: [2, 2, 3, 4] });
    for (const spec of specs) {
      const [, labor] = modulesOf(saveModule(build(spec)));
      assert.deepEqual(runBothWays(loadModule(labor), input), runBothWays(build(spec), input));
    }
  });
});

describe('fixtures', () => {
  const answers = JSON.parse(readFileSync(new URL('answers.json', fixtures), 'utf8'));

  function assertAnswers(name, layer) {
    const results = runBothWays(layer, inputOf(examples[name]));
    for (const [key, answer] of Object.entries(answers[name])) {
      assertTensor(tensor(results[key].data, results[key].shape), { dtype: 'float32', ...answer });
    }
  }

  test('the files of format version 1 load, give what BigDL gave for them, and cover every layer', () => {
    const files = savedFiles();
    assert.deepEqual(files.map(([name]) => name).sort(), Object.keys(examples).sort());
    const classes = [nn, nn.tf, nn.keras, nn.onnx]
      .flatMap(Object.values)
      .filter((value) => value.prototype instanceof nn.Layer);
    assert.deepEqual(new Set(files.map(([, bytes]) => loadModule(bytes).constructor)), new Set(classes));
    for (const [name, bytes] of files) {
      assertLoads(bytes, examples[name].layer);
      assert.equal(loadModule(bytes).getName(), name);
      assertAnswers(name, loadModule(bytes));
    }
  });
});

describe('what we read', () => {
  test('every package that the layers have lived in', () => {
    const zoo = 'com.intel.analytics.zoo.pipeline.api.keras';
    for (const [layers, model] of [
      ['nn.keras', 'nn.keras'],
      ['dllib.nn.internal', 'dllib.nn.internal'],
      ['dllib.keras.layers', 'dllib.keras'],
      ['dllib.keras.layers', 'dllib.keras.models'],
      [`${zoo}.layers`, `${zoo}.models`],
    ]) {
      const permute = moduleOf(`${layers}.Permute`, { dims: ints([2, 1]) }, [moduleOf('nn.Labor')]);
      const file = moduleOf(`${model}.Sequential`, {}, [moduleOf('dllib.nn.Sequential', {}, [permute])], [[1, 'top']]);
      assertLoads(file, ['Sequential', [['keras.Permute', [2, 1]]]]);
      assert.equal(loadModule(file).getName(), 'top');
    }
    assertLoads(moduleOf('dllib.utils.tf.loaders.MeanLoadTF', { squeeze: bool(false) }), [
      'tf.ReduceMean',
      { keepDims: true },
    ]);
  });

  test("tf.Mean's wrapper", () => {
    const mean = moduleOf('nn.Mean', { dimension: int(-2) });
    assertLoads(moduleOf('nn.tf.TensorModuleWrapper', { module: attribute.module(mean) }), ['Mean', -2]);
  });

  test('defaults for missing attributes, and nothing from unknown fields or repeated ids', () => {
    const more = [
      [12, 7],
      [3, Uint8Array.of(255)],
      [99, 1],
    ];
    const sum = moduleOf('nn.Sum', { ['__proto__']: int(1), other: Uint8Array.of(255) }, [], more);
    assertLoads(moduleOf('nn.Sequential', {}, [sum, sum]), ['Sequential', [['Sum'], ['Sum']]]);
  });

  test('an unsupported layer is refused with its type, its name and the list', () => {
    for (const type of ['nn.Linear', 'nn.mkldnn.Sequential', 'nn.keras.Dense', 'com.example.nn.Sum', 'constructor']) {
      const file = moduleOf('nn.Sequential', {}, [moduleOf('nn.Sum'), moduleOf(type, {}, [], [[1, 'fc1']])]);
      assert.throws(() => loadModule(file), {
        name: 'TypeError',
        message: new RegExp(`^loadModule: .*${type}.*fc1.*nn.Narrow, .*nn.tf.StrideSlice`),
      });
    }
  });

  test('a malformed module is a SyntaxError that says what is wrong', () => {
    for (const [file, words] of [
      [new Uint8Array(), /no type/],
      [new TextEncoder().encode('{"moduleType": "nn.Sum"}'), /not a valid BigDLModule/],
      [moduleOf('nn.Narrow', { dimension: int(1) }), /Narrow.*offset is missing/],
      [moduleOf('nn.Sum', { dimension: bool(true) }), /dimension .*INT32/],
      [moduleOf('nn.Sum', { dimension: Uint8Array.of(255) }), /not a valid/],
      [moduleOf('nn.Reshape', { size: ints([1, 2], 3) }), /claims 3 values, but has 2/],
      [moduleOf('nn.Reshape', { size: ints([], -1) }), /size is missing/],
      [moduleOf('nn.Reshape', { size: ints([1]), batchMode: int(3) }), /batchMode is 3/],
      [moduleOf('nn.keras.Permute', { dims: ints([2, 2]) }), /dims \[2, 2\]/],
      [moduleOf('nn.tf.StrideSlice', { sliceLen: int(2 ** 31 - 1), spec_0: ints([1, 1, 2, 1]) }), /spec_1 is missing/],
      [moduleOf('nn.tf.StrideSlice', { sliceLen: int(1), spec_0: ints([1, 1, 2]) }), /\[1, 1, 2\]/],
      [
        moduleOf('nn.keras.Permute', { dims: ints([2, 1]), inputShape: attribute.shape([3]) }),
        /dims \[2, 1\].*\[-1, 3\]/,
      ],
      [moduleOf('nn.Transpose', { size: int(-1) }), /size is -1/],
      [moduleOf('nn.keras.Sequential', {}, [moduleOf('nn.Sum')]), /one nn.Sequential/],
      [moduleOf('nn.tf.TensorModuleWrapper'), /module is missing/],
    ]) {
      assert.throws(() => loadModule(file), {
        name: 'SyntaxError',
        message: new RegExp(`^loadModule: .*${words.source}`),
      });
    }
  });

  test('a file that is cut anywhere is refused, or has lost nothing that matters', () => {
    for (const [name, bytes] of savedFiles()) {
      let refused = 0;
      for (let length = 0; length < bytes.length; length++) {
        let loaded;
        try {
          loaded = loadModule(bytes.subarray(0, length));
        } catch (error) {
          assert.equal(error.name, 'SyntaxError', error.message);
          refused++;
          continue;
        }
        assert.deepEqual(structureOf(loaded), structureOf(build(examples[name].layer)), `${name} at ${length}`);
      }
      assert.ok(refused > bytes.length - 15);
    }
  });
});

describe('limits', () => {
  const nested = (depth, wrap, inner) =>
    Array(depth - 1)
      .fill()
      .reduce(wrap, inner);
  const tooMany = (what) => ({ name: 'RangeError', message: new RegExp(`more ${what} than the limit`) });

  test('nesting, both ways', () => {
    const layers = (depth) => nested(depth, (inner) => new nn.Sequential([inner]), new nn.Sum());
    assert.equal(
      loadModule(saveModule(layers(100)))
        .forward([1, 2])
        .item(),
      3,
    );
    assert.throws(() => saveModule(layers(101)), tooMany('levels of modules'));
    for (const wrap of [
      (inner) => moduleOf('nn.Sequential', {}, [inner]),
      (inner) => moduleOf('nn.tf.TensorModuleWrapper', { module: attribute.module(inner) }),
    ]) {
      assert.throws(() => loadModule(nested(101, wrap, moduleOf('nn.Sum'))), tooMany('levels of modules'));
    }
  });

  test('modules, counted before they are read', () => {
    const holding = (count) => moduleOf('nn.Sequential', {}, Array(count).fill(new Uint8Array()));
    assert.throws(() => loadModule(holding(99_999)), SyntaxError);
    assert.throws(() => loadModule(holding(100_000)), tooMany('modules'));
  });

  test('the length of a list, before it is decoded', () => {
    const long = Array(5000).fill(1);
    assert.throws(() => loadModule(moduleOf('nn.Reshape', { size: ints(long) })), tooMany('bytes in an attribute'));
    assert.throws(
      () => loadModule(moduleOf('nn.keras.Flatten', { inputShape: attribute.shape(long) })),
      tooMany('bytes in an attribute'),
    );
  });

  test('modules, on saving', () => {
    const model = new nn.Sequential(Array.from({ length: 100_000 }, () => new nn.Sum()));
    assert.throws(() => saveModule(model), tooMany('modules'));
  });

  test('attributes', () => {
    const attributes = Object.fromEntries(Array.from({ length: 101 }, (_, i) => [`a${i}`, new Uint8Array()]));
    const file = moduleOf('nn.Sequential', {}, Array(10_000).fill(moduleOf('nn.Sum', attributes)));
    assert.throws(() => loadModule(file), tooMany('attributes'));
  });
});

describe("files from BigDL's repository", { skip: skipWithoutShared }, () => {
  const read = (name) => readFileSync(sharedPath('samples', 'bigdl', name));
  const cutOut = (name, type) =>
    modulesOf(read(name))
      .filter((bytes) => textOf(bytes, 7) === `com.intel.analytics.bigdl.${type}`)
      .map((bytes) => loadModule(bytes));

  test('each is refused, by the type that we lack', () => {
    assert.throws(() => loadModule(read('bigdl_lenet.model')), { name: 'TypeError', message: /nn\.StaticGraph/ });
    assert.throws(() => loadModule(read('small_seq.model')), { name: 'TypeError', message: /layers\.Dense/ });
    assert.throws(() => loadModule(read('small_model.model')), { name: 'TypeError', message: /models\.Model/ });
    assert.throws(() => loadModule(read('lenet_saved_model.pb')), SyntaxError);
  });

  test('the Keras-style root and its two nn.Sequential load, once Dense gives way to its reshapes', () => {
    const withoutWeights = (bytes) => {
      if (textOf(bytes, 7).endsWith('.Linear')) return [];
      if (textOf(bytes, 7).endsWith('.Dense')) return valuesOf(bytes, 2).flatMap(withoutWeights);
      const keep = ([number, value]) =>
        number === 2 ? withoutWeights(value).map((inner) => [2, inner]) : [[number, value]];
      return [message(fieldsOf(bytes).flatMap(keep))];
    };
    const [file] = withoutWeights(read('small_seq.model'));
    assertLoads(file, [
      'Sequential',
      [
        [
          'Sequential',
          [
            ['InferReshape', [-1, 3]],
            ['InferReshape', [-1, 2, 3]],
          ],
        ],
      ],
    ]);
    assert.deepEqual(loadModule(file).forward(inputOf({ shape: [4, 2, 3] })).shape, [4, 2, 3]);
  });

  test('our layers inside them load', () => {
    assert.deepEqual(
      cutOut('bigdl_lenet.model', 'nn.Reshape').map((layer) => [layer.getName(), layer.config]),
      [
        ['reshape2', { size: [192], batchMode: undefined }],
        ['reshape1', { size: [1, 28, 28], batchMode: undefined }],
      ],
    );
    const sizes = (name) => cutOut(name, 'nn.InferReshape').map((layer) => layer.config.size);
    assert.deepEqual(sizes('small_seq.model'), [
      [-1, 3],
      [-1, 2, 3],
    ]);
    assert.deepEqual(sizes('small_model.model'), [
      [-1, 5],
      [-1, 3, 7],
    ]);
  });
});
