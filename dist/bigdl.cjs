"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// js/formats/bigdl/index.ts
var index_exports = {};
__export(index_exports, {
  loadModule: () => loadModule,
  saveModule: () => saveModule
});
module.exports = __toCommonJS(index_exports);

// js/formats/bigdl/load.ts
var import_core3 = require("./core.cjs");

// js/formats/protobuf/binary.ts
var import_protobuf2 = require("@bufbuild/protobuf");

// js/formats/protobuf/limits.ts
var limits = {
  /** Protobuf's own limit. */
  binaryBytes: 2 ** 31 - 1,
  textBytes: 1e8,
  nesting: 100,
  /** Messages or strings in one list or map, such as a graph's nodes. */
  listEntries: 5e5,
  /** Fields in all, but for the numbers in lists. */
  entries: 2 ** 22,
  /** Numbers in repeated fields, in all. Raw bytes, which hold most weights, do not count. */
  numbers: 2 ** 25
};
var PastLimit = class extends Error {
  constructor(what, limit) {
    super(what);
    this.what = what;
    this.limit = limit;
  }
  what;
  limit;
};
function pastLimit(call3, what, limit) {
  return new RangeError(`${call3}: the file has more ${what} than the limit of ${limit}`);
}
function checkLimit(call3, what, count, limit) {
  if (count > limit) throw pastLimit(call3, what, limit);
}

// js/formats/protobuf/errors.ts
var longestReason = 200;
var tooDeep = /recursion (limit|depth) of \d+ reached/;
function malformed(call3, name, reason) {
  const brief = reason.length > longestReason ? `${reason.slice(0, longestReason)}...` : reason;
  return new SyntaxError(`${call3}: the file is not a valid ${name}: ${brief}`);
}
function parsing(call3, name, parse) {
  try {
    return parse();
  } catch (error) {
    if (error instanceof PastLimit) throw pastLimit(call3, error.what, error.limit);
    const reason = error instanceof Error ? error.message : String(error);
    if (tooDeep.test(reason)) throw pastLimit(call3, "levels of nesting", limits.nesting);
    throw malformed(call3, name, reason);
  }
}

// js/formats/protobuf/survey.ts
var import_protobuf = require("@bufbuild/protobuf");
var import_wire = require("@bufbuild/protobuf/wire");
function encodingOf(field) {
  const scalar = field.fieldKind === "map" ? void 0 : field.scalar;
  if (scalar === import_protobuf.ScalarType.FLOAT) return [import_wire.WireType.Bit32, 4];
  if (scalar === import_protobuf.ScalarType.DOUBLE) return [import_wire.WireType.Bit64, 8];
  const hasLength = field.fieldKind === "map" || field.message || scalar === import_protobuf.ScalarType.STRING;
  return [hasLength || scalar === import_protobuf.ScalarType.BYTES ? import_wire.WireType.LengthDelimited : import_wire.WireType.Varint, 1];
}
var knownContents = /* @__PURE__ */ new WeakMap();
function contentsOf(message) {
  let contents = knownContents.get(message);
  if (contents) return contents;
  contents = /* @__PURE__ */ new Map();
  knownContents.set(message, contents);
  for (const field of message.fields) {
    const [wireType, width] = encodingOf(field);
    const name = `${message.name}.${field.name}`;
    let inner = field.message && contentsOf(field.message);
    if (field.fieldKind === "map" && (inner || field.scalar === import_protobuf.ScalarType.BYTES)) {
      const part = { name, wireType, width, isList: false };
      inner = (/* @__PURE__ */ new Map()).set(1, part).set(2, { ...part, inner });
    }
    contents.set(field.number, { name, wireType, width, isList: field.fieldKind === "list", inner });
  }
  return contents;
}
function survey(call3, schema, bytes) {
  const reader = new import_wire.BinaryReader(bytes);
  const readField = () => {
    const [number, wireType] = reader.tag();
    if (wireType === import_wire.WireType.StartGroup || wireType === import_wire.WireType.EndGroup) return [number, wireType, 0];
    if (wireType !== import_wire.WireType.LengthDelimited) return [number, wireType, reader.skip(wireType).length];
    const length = reader.uint32();
    reader.pos += length;
    return [number, wireType, length];
  };
  let entries = 0;
  let numbers = 0;
  let level = [{ contents: contentsOf(schema.binary), start: 0, end: bytes.length }];
  for (let depth = 0; level.length > 0; depth++) {
    checkLimit(call3, "levels of nesting", depth, limits.nesting);
    const nextLevel = [];
    for (const { contents, start, end } of level) {
      const counts = [];
      let openGroups = 0;
      for (reader.pos = start; reader.pos < end; ) {
        const [number, wireType, length] = parsing(call3, schema.name, readField);
        if (reader.pos > end) throw malformed(call3, schema.name, "it is cut short, or a length in it is wrong");
        const field = openGroups === 0 ? contents.get(number) : void 0;
        if (wireType === import_wire.WireType.StartGroup) checkLimit(call3, "levels of nesting", ++openGroups, limits.nesting);
        if (wireType === import_wire.WireType.EndGroup && --openGroups < 0) break;
        if (field?.wireType === import_wire.WireType.LengthDelimited && wireType === field.wireType) {
          counts[number] = (counts[number] ?? 0) + 1;
          if (counts[number] > limits.listEntries) checkLimit(call3, field.name, counts[number], limits.listEntries);
          if (field.inner) nextLevel.push({ contents: field.inner, start: reader.pos - length, end: reader.pos });
          entries++;
        } else if (field?.isList && wireType === import_wire.WireType.LengthDelimited) {
          numbers += length / field.width;
        } else if (field && wireType !== field.wireType) {
          throw malformed(call3, schema.name, `${field.name} holds another kind of value`);
        } else if (field?.isList) {
          numbers++;
        } else {
          entries++;
        }
        checkLimit(call3, "fields", entries, limits.entries);
        checkLimit(call3, "numbers in lists", numbers, limits.numbers);
      }
      if (openGroups !== 0) throw malformed(call3, schema.name, "its fields do not nest; is it another kind of file?");
    }
    level = nextLevel;
  }
}

// js/formats/protobuf/binary.ts
function decodeTrusted(call3, schema, bytes) {
  const options2 = { readUnknownFields: false, recursionLimit: limits.nesting + 1 };
  return parsing(call3, schema.name, () => (0, import_protobuf2.fromBinary)(schema.binary, bytes, options2));
}
function decode(call3, schema, bytes) {
  checkLimit(call3, "bytes", bytes.length, limits.binaryBytes);
  survey(call3, schema, bytes);
  return decodeTrusted(call3, schema, bytes);
}
function open(call3, schema, field) {
  if (field instanceof Uint8Array) return decode(call3, schema, field);
  return field ?? (0, import_protobuf2.create)(schema.binary);
}
function encode(schema, message) {
  return (0, import_protobuf2.toBinary)(schema.binary, (0, import_protobuf2.create)(schema.binary, message));
}

// js/formats/protobuf/schema.ts
var import_protobuf3 = require("@bufbuild/protobuf");
var import_wkt = require("@bufbuild/protobuf/wkt");
var scalarTypes = {
  bool: import_wkt.FieldDescriptorProto_Type.BOOL,
  bytes: import_wkt.FieldDescriptorProto_Type.BYTES,
  double: import_wkt.FieldDescriptorProto_Type.DOUBLE,
  float: import_wkt.FieldDescriptorProto_Type.FLOAT,
  int32: import_wkt.FieldDescriptorProto_Type.INT32,
  int64: import_wkt.FieldDescriptorProto_Type.INT64,
  string: import_wkt.FieldDescriptorProto_Type.STRING,
  uint32: import_wkt.FieldDescriptorProto_Type.UINT32,
  uint64: import_wkt.FieldDescriptorProto_Type.UINT64
};
var snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
function compile(declarations, enums, form) {
  const typeOf = (declared) => {
    const name = form === "binary" && declared.startsWith("lazy ") ? "bytes" : declared.replace("lazy ", "");
    const scalar = scalarTypes[name];
    return scalar ? { type: scalar } : { type: name in enums ? import_wkt.FieldDescriptorProto_Type.ENUM : import_wkt.FieldDescriptorProto_Type.MESSAGE, typeName: `.${name}` };
  };
  const describeField = (key, number, declared) => ({
    name: snakeCase(key),
    jsonName: key,
    number,
    label: declared.endsWith("[]") ? import_wkt.FieldDescriptorProto_Label.REPEATED : import_wkt.FieldDescriptorProto_Label.OPTIONAL,
    proto3Optional: /\?$|^lazy \w+$/.test(declared),
    ...typeOf(declared.replace(/\[\]$|\?$/, ""))
  });
  const describeMessage = ([name, fields]) => {
    const message = { name, field: [], nestedType: [], reservedName: [] };
    for (const [key, field] of Object.entries(fields)) {
      if (field === "unused" || form === "eager" && field[1].includes("lazy ")) {
        message.reservedName.push(snakeCase(key));
      } else if (field[1].startsWith("map ")) {
        const pair = [describeField("key", 1, "string"), describeField("value", 2, field[1].slice("map ".length))];
        message.nestedType.push({ name: `${key}Entry`, field: pair, options: { mapEntry: true } });
        message.field.push(describeField(key, field[0], `${name}.${key}Entry[]`));
      } else {
        message.field.push(describeField(key, ...field));
      }
    }
    return message;
  };
  const file = (0, import_protobuf3.create)(import_wkt.FileDescriptorProtoSchema, {
    name: "restride.proto",
    syntax: "proto3",
    messageType: Object.entries(declarations).map(describeMessage),
    enumType: Object.entries(enums).map(([name, values]) => ({
      name,
      value: Object.entries(values).map(([name2, number]) => ({ name: name2, number }))
    }))
  });
  return (0, import_protobuf3.createFileRegistry)(file, () => void 0);
}
function defineMessages(declarations, enums = {}) {
  const registries = {};
  const describe2 = (name, form) => {
    registries[form] ??= compile(declarations, enums, form);
    return registries[form].getMessage(name);
  };
  const schemaOf = (name) => ({
    name,
    get binary() {
      return describe2(name, "binary");
    },
    get whole() {
      return describe2(name, "whole");
    },
    get eager() {
      return describe2(name, "eager");
    }
  });
  return Object.fromEntries(Object.keys(declarations).map((name) => [name, schemaOf(name)]));
}

// js/formats/protobuf/source.ts
var import_core = require("./core.cjs");
var tagOf = (value) => Object.prototype.toString.call(value).slice("[object ".length, -1);
function isBytes(source) {
  return ["Uint8Array", "ArrayBuffer", "SharedArrayBuffer"].includes(tagOf(source));
}
function bytesOf(call3, source) {
  if (!isBytes(source)) {
    throw new TypeError(
      `${call3}: expected the file's bytes as a Uint8Array or an ArrayBuffer, but got ${(0, import_core.show)(source)}`
    );
  }
  try {
    return ArrayBuffer.isView(source) ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength) : new Uint8Array(source);
  } catch {
    throw new TypeError(`${call3}: the file's buffer is detached`);
  }
}

// js/formats/bigdl/messages.ts
var messages = defineMessages({
  BigDLModule: {
    name: [1, "string"],
    subModules: [2, "lazy BigDLModule[]"],
    moduleType: [7, "string"],
    attr: [8, "map lazy AttrValue"],
    version: [9, "string"],
    train: [10, "bool"],
    namePostfix: [11, "string"],
    id: [12, "int32"],
    inputShape: [13, "lazy Shape"],
    outputShape: [14, "lazy Shape"]
  },
  AttrValue: {
    dataType: [1, "int32"],
    int32Value: [3, "int32?"],
    int64Value: [4, "int64?"],
    stringValue: [7, "string?"],
    boolValue: [8, "bool?"],
    bigDLModuleValue: [13, "lazy BigDLModule"],
    nameAttrListValue: [14, "NameAttrList"],
    arrayValue: [15, "ArrayValue"],
    shape: [18, "Shape"]
  },
  ArrayValue: {
    size: [1, "int32"],
    datatype: [2, "int32"],
    i32: [3, "int32[]"],
    i64: [4, "int64[]"],
    str: [7, "string[]"]
  },
  Shape: { shapeType: [1, "int32"], ssize: [2, "int32"], shapeValue: [3, "int32[]"] },
  NameAttrList: { name: [1, "string"] }
});
var DataType = { INT32: 0, INT64: 1, STRING: 4, BOOL: 5, MODULE: 13, ARRAY_VALUE: 15, SHAPE: 18 };

// js/formats/bigdl/attributes.ts
var isInt32 = (value) => (value | 0) === value;
var largestInt64 = 2 ** 63 - 1024;
var toInt64 = (value) => BigInt(Math.max(-largestInt64, Math.min(value, largestInt64)));
function shapeMessage(sizes) {
  if (!sizes.every(isInt32)) {
    throw new RangeError(`saveModule: a Keras layer's shape [${sizes.join(", ")}] must have sizes below 2^31`);
  }
  return { ssize: sizes.length, shapeValue: [...sizes] };
}
var array = (arrayValue) => ({ dataType: DataType.ARRAY_VALUE, arrayValue });
var write = {
  int: (value) => isInt32(value) ? { int32Value: value } : { dataType: DataType.INT64, int64Value: toInt64(value) },
  bool: (boolValue) => ({ dataType: DataType.BOOL, boolValue }),
  string: (stringValue) => ({ dataType: DataType.STRING, stringValue }),
  strings: (str) => array({ size: str.length, datatype: DataType.STRING, str }),
  ints(values) {
    if (!values) return array({ size: -1 });
    if (values.every(isInt32)) return array({ size: values.length, i32: [...values] });
    return array({ size: values.length, datatype: DataType.INT64, i64: values.map(toInt64) });
  },
  shape: (sizes) => ({ dataType: DataType.SHAPE, shape: sizes && shapeMessage(sizes) }),
  /** Lists as `prefix_0`, `prefix_1`, ..., and their count. */
  rows: (countKey, prefix, rows) => ({
    [countKey]: write.int(rows.length),
    ...Object.fromEntries(rows.map((row, i) => [`${prefix}_${i}`, write.ints(row)]))
  })
};
var AttributeReader = class {
  #module;
  constructor(module2) {
    this.#module = module2;
  }
  has(key) {
    return Object.hasOwn(this.#module.attr, key);
  }
  int(key) {
    const value = this.#open(key, "INT32", "INT64");
    return value && Number((value.dataType === DataType.INT64 ? value.int64Value : value.int32Value) ?? 0);
  }
  bool(key) {
    const value = this.#open(key, "BOOL");
    return value && (value.boolValue ?? false);
  }
  ints(key) {
    const list2 = this.#open(key, "ARRAY_VALUE")?.arrayValue;
    if (!list2 || list2.size === -1) return void 0;
    if (list2.datatype !== DataType.INT32 && list2.datatype !== DataType.INT64) throw bad(key, "must hold integers");
    return counted(key, list2.size, list2.datatype === DataType.INT64 ? list2.i64.map(Number) : list2.i32);
  }
  /** A Keras layer's inputShape. */
  shape(key) {
    const shape = this.#open(key, "SHAPE")?.shape;
    if (!shape) return void 0;
    if (!shape.ssize) return openSmall(messages.Shape, this.#module.inputShape).ssize === 1 ? [] : void 0;
    if (shape.shapeType) throw bad(key, "must be a single shape");
    return counted(key, shape.ssize, shape.shapeValue);
  }
  module(key) {
    return needed(key, this.#open(key, "MODULE")?.bigDLModuleValue);
  }
  rows(countKey, prefix) {
    const count = needed(countKey, this.int(countKey));
    if (count < 0) throw bad(countKey, `is ${count}, but must be a count`);
    const rows = [];
    while (rows.length < count) {
      const key = `${prefix}_${rows.length}`;
      rows.push(needed(key, this.ints(key)));
    }
    return rows;
  }
  #open(key, ...types) {
    if (!this.has(key)) {
      if (!this.#module.version) throw bad(key, "is missing, and so is the version: the file is cut short");
      return void 0;
    }
    const value = (types[0] === "MODULE" ? openAny : openSmall)(messages.AttrValue, this.#module.attr[key]);
    if (types.some((type) => DataType[type] === value.dataType)) return value;
    throw bad(key, `has data type ${value.dataType}, but must be ${types[0]}`);
  }
};
var openAny = (schema, field) => open("loadModule", schema, field);
function openSmall(schema, field) {
  if (field instanceof Uint8Array) checkLimit("loadModule", "bytes in an attribute", field.length, 4096);
  return openAny(schema, field);
}
var bad = (key, fault) => new SyntaxError(`attribute ${key} ${fault}`);
function needed(key, value) {
  if (value === void 0) throw bad(key, "is missing");
  return value;
}
function counted(key, count, values) {
  if (values.length !== count) throw bad(key, `claims ${count} values, but has ${values.length}`);
  return values;
}

// js/formats/bigdl/budget.ts
var mostModules = 1e5;
var mostAttributes = 1e6;
var Budget = class {
  #call;
  #modules = 1;
  #attributes = 0;
  constructor(call3) {
    this.#call = call3;
  }
  /** Admits a module, before any of the modules inside it is looked at. The root has depth 1. */
  admit(depth, attributes, subModules) {
    this.#modules += subModules;
    this.#attributes += attributes;
    checkLimit(this.#call, "levels of modules", depth, limits.nesting);
    checkLimit(this.#call, "modules", this.#modules, mostModules);
    checkLimit(this.#call, "attributes in a module", attributes, limits.listEntries);
    checkLimit(this.#call, "attributes", this.#attributes, mostAttributes);
  }
};

// js/formats/bigdl/layers.ts
var import_core2 = require("./core.cjs");
var format = (_, definition) => definition;
var masks = ["beginMask", "endMask", "ellipsisMask", "newAxisMask", "shrinkAxisMask"];
var batchModes = [void 0, false, true];
function swapsFor(dims) {
  const order = dims.map((_, i) => i + 1);
  return dims.flatMap((dim, place) => {
    const from = order.indexOf(dim);
    [order[place], order[from]] = [dim, order[place]];
    return from === place ? [] : [[place + 2, from + 2]];
  });
}
var saveReduction = ({ dimension, nInputDims, squeeze }) => ({
  dimension: write.int(dimension),
  nInputDims: write.int(nInputDims),
  squeeze: write.bool(squeeze)
});
var list = (read, key) => needed(key, read.ints(key));
var formats = {
  Transpose: format(import_core2.nn.Transpose, {
    type: "nn.Transpose",
    save: ({ permutations }) => write.rows("size", "permutation", permutations),
    load: (read) => new import_core2.nn.Transpose(read.rows("size", "permutation"))
  }),
  Narrow: format(import_core2.nn.Narrow, {
    type: "nn.Narrow",
    save: ({ dimension, offset, length }) => ({
      dimension: write.int(dimension),
      offset: write.int(offset),
      length: write.int(length)
    }),
    load: (read) => new import_core2.nn.Narrow(
      needed("dimension", read.int("dimension")),
      needed("offset", read.int("offset")),
      read.int("length")
    )
  }),
  Mean: format(import_core2.nn.Mean, {
    type: "nn.Mean",
    save: saveReduction,
    load: (read) => new import_core2.nn.Mean(read.int("dimension"), read.int("nInputDims"), read.bool("squeeze"))
  }),
  Sum: format(import_core2.nn.Sum, {
    type: "nn.Sum",
    save: (config) => ({ ...saveReduction(config), sizeAverage: write.bool(config.sizeAverage) }),
    load: (read) => new import_core2.nn.Sum(read.int("dimension"), read.int("nInputDims"), read.bool("sizeAverage"), read.bool("squeeze"))
  }),
  Reshape: format(import_core2.nn.Reshape, {
    type: "nn.Reshape",
    save: ({ size, batchMode }) => ({ size: write.ints(size), batchMode: write.int(batchModes.indexOf(batchMode)) }),
    load(read) {
      const mode = read.int("batchMode") ?? 0;
      if (!(mode in batchModes)) throw new RangeError(`attribute batchMode is ${mode}, but must be 0, 1 or 2`);
      return new import_core2.nn.Reshape(list(read, "size"), batchModes[mode]);
    }
  }),
  InferReshape: format(import_core2.nn.InferReshape, {
    type: "nn.InferReshape",
    save: ({ size, batchMode }) => ({ size: write.ints(size), batchMode: write.bool(batchMode) }),
    load: (read) => new import_core2.nn.InferReshape(list(read, "size"), read.bool("batchMode"))
  }),
  "tf.StrideSlice": format(import_core2.nn.tf.StrideSlice, {
    type: "nn.tf.StrideSlice",
    save: ({ sliceSpecs }) => write.rows("sliceLen", "spec", sliceSpecs),
    load: (read) => new import_core2.nn.tf.StrideSlice(read.rows("sliceLen", "spec"))
  }),
  "tf.StridedSlice": format(import_core2.nn.tf.StridedSlice, {
    type: "nn.tf.StridedSlice",
    typeParameters: 2,
    save: (config) => ({
      ...Object.fromEntries(masks.map((mask) => [mask, write.int(config[mask])])),
      startFromZero: write.bool(config.startFromZero)
    }),
    load: (read) => new import_core2.nn.tf.StridedSlice({
      ...Object.fromEntries(masks.map((mask) => [mask, read.int(mask)])),
      startFromZero: read.bool("startFromZero")
    })
  }),
  "tf.ReduceMean": format(import_core2.nn.tf.ReduceMean, {
    type: "utils.tf.loaders.MeanLoadTF",
    save: ({ keepDims }) => ({ dataType: write.string("Float"), squeeze: write.bool(!keepDims) }),
    load: (read) => new import_core2.nn.tf.ReduceMean({ keepDims: read.bool("squeeze") === false })
  }),
  "onnx.Reshape": format(import_core2.nn.onnx.Reshape, {
    type: "nn.onnx.Reshape",
    // BigDL has no allowZero, and ignores it. It goes first, so that a file that has the shape is not cut before it.
    save: ({ shape, allowZero }) => ({ ...allowZero && { allowZero: write.bool(true) }, shape: write.ints(shape) }),
    load: (read) => new import_core2.nn.onnx.Reshape(read.ints("shape"), { allowZero: read.has("allowZero") && read.bool("allowZero") })
  }),
  "keras.Permute": format(import_core2.nn.keras.Permute, {
    type: "nn.keras.Permute",
    save: ({ dims, inputShape }) => ({ dims: write.ints(dims), inputShape: write.shape(inputShape) }),
    load: (read) => new import_core2.nn.keras.Permute(list(read, "dims"), read.shape("inputShape")),
    labor: ({ dims }) => new import_core2.nn.Transpose(swapsFor(dims))
  }),
  "keras.Reshape": format(import_core2.nn.keras.Reshape, {
    type: "nn.keras.Reshape",
    save: ({ targetShape, inputShape }) => ({
      targetShape: write.ints(targetShape),
      inputShape: write.shape(inputShape)
    }),
    load: (read) => new import_core2.nn.keras.Reshape(list(read, "targetShape"), read.shape("inputShape")),
    labor: ({ targetShape }) => new (targetShape.includes(-1) ? import_core2.nn.InferReshape : import_core2.nn.Reshape)(targetShape, true)
  }),
  "keras.Flatten": format(import_core2.nn.keras.Flatten, {
    type: "nn.keras.Flatten",
    save: ({ inputShape }) => ({ inputShape: write.shape(inputShape) }),
    load: (read) => new import_core2.nn.keras.Flatten(read.shape("inputShape")),
    labor: () => new import_core2.nn.InferReshape([-1], true)
  })
};

// js/formats/bigdl/packages.ts
function plainType(moduleType) {
  const zoo = /^com\.intel\.analytics\.zoo\.pipeline\.api\.keras\.(?:layers|models)\.(\w+)$/.exec(moduleType);
  if (zoo) return `nn.keras.${zoo[1]}`;
  const [, type = ""] = /^com\.intel\.analytics\.bigdl\.(?:dllib\.)?(.*)$/.exec(moduleType) ?? [];
  return type.replace(/^(?:nn\.internal|keras\.layers|keras\.models|keras)\./, "nn.keras.");
}
var fullType = (type, dllib) => `com.intel.analytics.bigdl.${dllib ? `dllib.${type.replace("nn.keras.", "nn.internal.")}` : type}`;

// js/formats/bigdl/load.ts
var call = "loadModule";
var formatsByType = new Map(Object.values(formats).map((format2) => [format2.type, format2]));
var containers = ["nn.Sequential", "nn.keras.Sequential", "nn.tf.TensorModuleWrapper"];
var quote = (text) => JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}...` : text);
var describe = ({ moduleType, name, namePostfix }) => `${quote(moduleType)} (module ${quote(name || moduleType.slice(moduleType.lastIndexOf(".") + 1) + namePostfix)})`;
var invalid = (reason) => malformed(call, messages.BigDLModule.name, reason);
function fromAttributes(module2, build2) {
  try {
    return build2(new AttributeReader(module2));
  } catch (error) {
    const { message } = error;
    throw message.startsWith(call) ? error : new SyntaxError(`${call}: ${describe(module2)} is malformed: ${message}`);
  }
}
function consistent(layer) {
  if (layer.declaredShape) layer.getOutputShape();
  return layer;
}
function build(module2, load) {
  if (!module2.moduleType) throw invalid("a module has no type, so the file is cut short or of another kind");
  const type = plainType(module2.moduleType);
  const format2 = formatsByType.get(type);
  if (format2) return fromAttributes(module2, (read) => consistent(format2.load(read)));
  if (type === "nn.Sequential") return import_core3.nn.Sequential.unchecked(module2.subModules.map(load));
  if (type === "nn.tf.TensorModuleWrapper") return load(fromAttributes(module2, (read) => read.module("module")));
  if (type === "nn.keras.Sequential") {
    const inner = module2.subModules.length === 1 && load(module2.subModules[0]);
    if (inner instanceof import_core3.nn.Sequential) return import_core3.nn.Sequential.unchecked(inner.modules);
    throw invalid("a Keras Sequential must hold one nn.Sequential");
  }
  const supported = [...containers, ...formatsByType.keys()].sort().join(", ");
  throw new TypeError(`${call}: the layer type ${describe(module2)} is not supported; those that are: ${supported}`);
}
function loadModule(source, ...extra) {
  (0, import_core3.noMore)(call, extra);
  const budget = new Budget(call);
  const load = (stored, depth) => {
    const module2 = open(call, messages.BigDLModule, stored);
    budget.admit(depth, Object.keys(module2.attr).length, module2.subModules.length);
    const layer = build(module2, (inner) => load(inner, depth + 1));
    if (module2.name) layer.setName(module2.name);
    return module2.namePostfix ? layer.setNamePostfix(module2.namePostfix) : layer;
  };
  return load(bytesOf(call, source), 1);
}

// js/formats/bigdl/save.ts
var import_core4 = require("./core.cjs");
var call2 = "saveModule";
var version = "0.5.0";
var encodedShape = (sizes) => encode(messages.Shape, shapeMessage(sizes));
function saveModule(root, given, ...extra) {
  (0, import_core4.noMore)(call2, extra, "layer, {dllib}");
  const { dllib = false } = (0, import_core4.options)(call2, given, ["dllib"]);
  if (typeof dllib !== "boolean") throw new TypeError(`${call2}: dllib must be true or false, not ${(0, import_core4.show)(dllib)}`);
  if (!(root instanceof import_core4.nn.Layer)) throw new TypeError(`${call2}: expected a layer, but got ${(0, import_core4.show)(root)}`);
  const budget = new Budget(call2);
  let lastId = 0;
  const save = (layer, depth) => {
    const isSequential = layer instanceof import_core4.nn.Sequential;
    const format2 = formats[layer.kind];
    if (!isSequential && !format2) throw new TypeError(`${call2}: BigDL has no layer like ${layer.label}`);
    const labor = format2?.labor?.(layer.config).setNamePostfix(layer.getNamePostfix());
    const typeNames = write.strings(Array(format2?.typeParameters ?? 1).fill("Float"));
    const attributes = {
      ...format2?.save(layer.config),
      ...labor && { is_keras_module: write.bool(true) },
      module_tags: typeNames,
      module_numerics: typeNames,
      ...depth === 1 && { global_storage: { nameAttrListValue: { name: "global_storage" } } }
    };
    const entries = Object.entries(attributes);
    const modules = isSequential ? layer.modules : labor ? [labor] : [];
    budget.admit(depth, entries.length, modules.length);
    const inputShape = layer.declaredShape;
    return encode(messages.BigDLModule, {
      name: layer.hasName() ? layer.getName() : "",
      // BigDL takes modules of one id to be one module.
      id: ++lastId,
      subModules: modules.map((inner) => save(inner, depth + 1)),
      moduleType: fullType(format2?.type ?? "nn.Sequential", dllib),
      attr: Object.fromEntries(entries.map(([key, value]) => [key, encode(messages.AttrValue, value)])),
      version,
      train: true,
      namePostfix: layer.getNamePostfix(),
      inputShape: inputShape && encodedShape(inputShape),
      outputShape: inputShape && encodedShape(layer.getOutputShape())
    });
  };
  return save(root, 1);
}
