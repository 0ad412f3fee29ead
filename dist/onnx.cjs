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

// js/onnx/index.ts
var index_exports = {};
__export(index_exports, {
  loadModel: () => loadModel
});
module.exports = __toCommonJS(index_exports);
var import_core9 = require("./core.cjs");

// js/graph/graph.ts
var import_core3 = require("./core.cjs");

// js/graph/errors.ts
var longestName = 300;
var longestList = 20;
function quote(name) {
  return JSON.stringify(name.length > longestName ? `${name.slice(0, longestName)}...` : name);
}
function printList(list) {
  const shown = list.slice(0, longestList).map((entry) => typeof entry === "string" ? quote(entry) : entry);
  return `[${shown.join(", ")}${list.length > longestList ? ", ..." : ""}]`;
}
function nodeLabel(name, op) {
  return `node ${quote(name)} (${quote(op).slice(1, -1)})`;
}
function unsupportedOp(supported) {
  return new TypeError(`its op is not supported; the supported ops are ${[...supported].sort().join(", ")}`);
}
function unsupportedType(name, supported) {
  return new TypeError(`type ${name} is not supported; the supported types are ${supported.join(", ")}`);
}
function missingValue(name) {
  return new SyntaxError(`it reads ${quote(name)}, but the file has no such value`);
}
function within(call, place, work) {
  try {
    return work();
  } catch (error) {
    const Kind = [TypeError, RangeError, SyntaxError].find((kind) => error instanceof kind);
    if (!Kind) throw error;
    const { message } = error;
    const reason = message.startsWith(`${call}: `) ? message.slice(call.length + 2) : message;
    throw new Kind(`${call}: ${place ? `${place}: ` : ""}${reason}`, { cause: error });
  }
}
function checkInputCount(count, fewest, most, Kind = SyntaxError) {
  if (count >= fewest && count <= most) return;
  const expected = fewest === most ? fewest : most === Infinity ? `${fewest} or more` : `${fewest} to ${most}`;
  throw new Kind(`its number of inputs is ${count}, but must be ${expected}`);
}

// js/graph/ops.ts
var import_core = require("./core.cjs");

// js/graph/sizes.ts
var mostBytes = 2 ** 31;
var widthOf = (dtype) => dtype === "bool" ? 1 : Number(dtype.replace(/\D/g, "")) / 8;
function sizeOf(shape) {
  return shape.includes(0) ? 0 : shape.reduce((size, length) => size * length, 1);
}
function checkSize(dtype, size) {
  if (size * widthOf(dtype) > mostBytes) {
    throw new RangeError(`it would make ${size} elements of ${dtype}, but the limit in a graph is ${mostBytes} bytes`);
  }
}

// js/graph/ops.ts
var identity = ([x]) => x;
var isFloat = (dtype) => dtype.startsWith("float");
function fromFront(axis, rank) {
  if (axis < -rank || axis >= rank) throw new RangeError(`axis ${axis} is out of range for rank ${rank}`);
  return axis < 0 ? axis + rank : axis;
}
function distinctAxes(axes, rank) {
  return [...new Set(axes.map((axis) => fromFront(axis, rank)))];
}
function pending(dtype, shape, compute) {
  return { dtype, shape, size: sizeOf(shape), compute };
}
function cast(x, dtype) {
  return x.dtype === dtype ? x : pending(dtype, x.shape, () => (0, import_core.castWrapping)(isFloat(dtype) ? x : (0, import_core.constant)(x), dtype));
}
var graphOps = {
  ...import_core.tensorOps,
  reduce(x, axes, keepDims, average) {
    if (x.size > 0) return import_core.tensorOps.reduce(x, axes, keepDims, average);
    checkSize(x.dtype, sizeOf(x.shape.filter((_, axis) => !axes.includes(axis))));
    return import_core.tensorOps.reduce(x, axes, keepDims, average && isFloat(x.dtype));
  }
};
function concatenate(parts, givenAxis) {
  const shape = [...parts[0].shape];
  const axis = fromFront(givenAxis, shape.length);
  shape[axis] = parts.reduce((length, part) => length + (part.shape[axis] ?? 0), 0);
  return pending(parts[0].dtype, shape, () => (0, import_core.concat)(parts, axis));
}

// js/graph/run.ts
var import_core2 = require("./core.cjs");

// js/graph/budget.ts
var proportion = 16;
var smallBytes = 2 ** 20;
var bytesIn = ({ dtype, size }) => size * widthOf(dtype);
var Budget = class {
  isExceeded = false;
  /** Up to this size is in proportion to the file and the feeds. */
  #allowance;
  #held;
  #largeTotal = 0;
  constructor(fileBytes, feeds) {
    this.#held = feeds.reduce((bytes, feed) => bytes + bytesIn(feed), 0);
    this.#allowance = Math.max(proportion * (fileBytes + this.#held), smallBytes);
  }
  get isInProportion() {
    return this.#held <= this.#allowance;
  }
  hold(result) {
    const bytes = bytesIn(result);
    this.#held += bytes;
    if (bytes > this.#allowance) this.#largeTotal += bytes;
    this.#check("the results that are far larger than the file and the feeds", this.#largeTotal, mostBytes);
    this.#check("the values that are needed at once", this.#held, this.#allowance + mostBytes);
  }
  release(value) {
    this.#held -= bytesIn(value);
  }
  #check(what, bytes, limit) {
    if (bytes <= limit) return;
    this.isExceeded = true;
    throw new RangeError(`${what} add up to ${bytes} bytes, but the limit is ${limit}`);
  }
};

// js/graph/run.ts
var computed = (result) => "compute" in result ? result.compute() : result;
function pass(call, plan, feeds, budget, finish) {
  const values = [...feeds];
  for (const { label, run, slot, reads, frees } of plan.steps) {
    values[slot] = within(call, label, () => {
      const result = run(reads.map((read) => values[read]));
      budget.hold(result);
      return finish(result);
    });
    for (const read of frees) {
      budget.release(values[read]);
      values[read] = void 0;
    }
  }
  return values;
}
function runPlan(call, plan, feeds) {
  const budget = new Budget(plan.fileBytes, feeds);
  let hasStandIns = false;
  try {
    const values = pass(call, plan, feeds, budget, (result) => {
      if (budget.isInProportion || !("compute" in result)) return computed(result);
      hasStandIns = true;
      return (0, import_core2.zeros)([], result.dtype).broadcastTo(result.shape);
    });
    if (!hasStandIns) return values;
  } catch (error) {
    if (budget.isExceeded || !hasStandIns) throw error;
  }
  return pass(call, plan, feeds, new Budget(plan.fileBytes, feeds), computed);
}

// js/graph/graph.ts
var showShape = (shape) => `[${shape.map((size) => size < 0 ? "?" : size).join(", ")}]`;
function checkShape(t, expected) {
  if (t.rank === expected.length && expected.every((size, axis) => size < 0 || size === t.shape[axis])) return t;
  throw new RangeError(`its shape is ${showShape(t.shape)}, but must be ${showShape(expected)}`);
}
function gradientOf(call, y, source) {
  if (!isFloat(y.dtype)) throw new TypeError(`only floats have one, but the output is ${y.dtype}`);
  const dy = (0, import_core3.operand)(call, source, y.dtype);
  return ArrayBuffer.isView(source) && dy.size === y.size ? dy.reshape(y.shape) : checkShape(dy, y.shape);
}
function endToEnd(tensors, dtype) {
  const converted = tensors.map((t) => t.dtype === dtype ? t : t.cast(dtype));
  return converted.length === 1 ? converted[0] : (0, import_core3.concat)(converted.map((t) => t.reshape([t.size])));
}
var Graph = class {
  /** The names of the values to feed. */
  inputs;
  /** The names of the values that `forward` gives. */
  outputs;
  #plan;
  /** @internal */
  constructor(plan) {
    this.#plan = plan;
    this.inputs = Object.freeze(plan.inputs.map(({ name }) => name));
    this.outputs = Object.freeze(plan.outputs.map(({ name }) => name));
  }
  forward(feeds, ...extra) {
    const call = "forward";
    (0, import_core3.noMore)(call, extra);
    const values = runPlan(call, this.#plan, this.#feed(call, feeds).tensors);
    const results = this.#plan.outputs.map(({ name, slot, isStored }) => [
      name,
      isStored ? within(call, `output ${quote(name)}`, () => values[slot].clone()) : values[slot]
    ]);
    return Object.fromEntries(results);
  }
  backward(feeds, gradients, ...extra) {
    const call = "backward";
    (0, import_core3.noMore)(call, extra);
    const { names: names2, tensors } = this.#feed(call, feeds);
    const given = [...this.#match(call, "gradients", gradients, this.#plan.outputs)];
    const traced = [...tensors.keys()].filter((slot) => isFloat(tensors[slot].dtype));
    if (traced.length === 0) return {};
    let dy;
    const { pullback } = (0, import_core3.vjp)(
      (...xs) => {
        for (const [i, slot] of traced.entries()) tensors[slot] = xs[i];
        const values = runPlan(call, this.#plan, tensors);
        if (given.length === 0) return (0, import_core3.zeros)([]);
        const ys = given.map(([slot]) => values[slot]);
        const dys = given.map(
          ([, { name, source }], i) => within(call, `the gradient of ${quote(name)}`, () => gradientOf(call, ys[i], source))
        );
        const dtype = ys.every((y) => y.dtype === ys[0].dtype) ? ys[0].dtype : "float64";
        dy = endToEnd(dys, dtype);
        return endToEnd(ys, dtype);
      },
      traced.map((slot) => tensors[slot])
    );
    return Object.fromEntries(pullback(dy).map((dx, i) => [names2[traced[i]], dx]));
  }
  /** Pairs the entries of `record` with the slots of the ports that they name. */
  #match(call, what, record, ports) {
    const names2 = ports.map(({ name }) => name);
    const prototype = typeof record === "object" && record !== null ? Object.getPrototypeOf(record) : void 0;
    if (prototype === void 0 || prototype !== null && Object.getPrototypeOf(prototype) !== null) {
      const expected = `a plain object with tensors under ${printList(names2)}`;
      throw new TypeError(`${call}: ${what} must be ${expected}, but got ${(0, import_core3.show)(record)}`);
    }
    const { canonicalName } = this.#plan;
    const slots = new Map(ports.map(({ name, slot }) => [canonicalName(name), slot]));
    const matched = /* @__PURE__ */ new Map();
    for (const [name, source] of Object.entries(record)) {
      if (source === void 0) continue;
      const slot = slots.get(canonicalName(name));
      if (slot === void 0) {
        throw new RangeError(`${call}: ${what} has ${quote(name)}, but the names to use are ${printList(names2)}`);
      }
      const earlier = matched.get(slot);
      if (earlier) {
        throw new RangeError(`${call}: ${what} has ${quote(earlier.name)} and ${quote(name)}, which are one value`);
      }
      matched.set(slot, { name, source });
    }
    return matched;
  }
  /** A checked tensor for each input, and the name that the caller knows it by. */
  #feed(call, feeds) {
    const given = this.#match(call, "feeds", feeds, this.#plan.inputs);
    const names2 = [];
    const tensors = this.#plan.inputs.map(({ name, slot, dtype, shape, isChosen, isIndex }) => {
      const feed = given.get(slot);
      if (!feed) throw new TypeError(`${call}: feeds lacks ${quote(name)}; the inputs are ${printList(this.inputs)}`);
      names2.push(isChosen ? name : feed.name);
      return within(call, `input ${quote(feed.name)}`, () => {
        const t = (0, import_core3.operand)(call, feed.source, dtype ?? (isIndex ? "int64" : void 0));
        if (dtype && t.dtype !== dtype) throw new TypeError(`it is ${t.dtype}, but must be ${dtype}; see cast()`);
        return shape ? checkShape(t, shape) : t;
      });
    });
    return { names: names2, tensors };
  }
};

// js/graph/plan.ts
var import_core5 = require("./core.cjs");

// js/protobuf/binary.ts
var import_protobuf2 = require("@bufbuild/protobuf");

// js/protobuf/limits.ts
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
function pastLimit(call, what, limit) {
  return new RangeError(`${call}: the file has more ${what} than the limit of ${limit}`);
}
function checkLimit(call, what, count, limit) {
  if (count > limit) throw pastLimit(call, what, limit);
}

// js/protobuf/errors.ts
var longestReason = 200;
var tooDeep = /recursion (limit|depth) of \d+ reached/;
function malformed(call, name, reason) {
  const brief = reason.length > longestReason ? `${reason.slice(0, longestReason)}...` : reason;
  return new SyntaxError(`${call}: the file is not a valid ${name}: ${brief}`);
}
function parsing(call, name, parse) {
  try {
    return parse();
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    if (tooDeep.test(reason)) throw pastLimit(call, "levels of nesting", limits.nesting);
    throw malformed(call, name, reason);
  }
}

// js/protobuf/survey.ts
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
function survey(call, schema, bytes) {
  checkLimit(call, "bytes", bytes.length, limits.binaryBytes);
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
    checkLimit(call, "levels of nesting", depth, limits.nesting);
    const nextLevel = [];
    for (const { contents, start, end } of level) {
      const counts = [];
      let openGroups = 0;
      for (reader.pos = start; reader.pos < end; ) {
        const [number, wireType, length] = parsing(call, schema.name, readField);
        if (reader.pos > end) throw malformed(call, schema.name, "it is cut short, or a length in it is wrong");
        const field = openGroups === 0 ? contents.get(number) : void 0;
        if (wireType === import_wire.WireType.StartGroup) checkLimit(call, "levels of nesting", ++openGroups, limits.nesting);
        if (wireType === import_wire.WireType.EndGroup && --openGroups < 0) break;
        if (field?.wireType === import_wire.WireType.LengthDelimited && wireType === field.wireType) {
          counts[number] = (counts[number] ?? 0) + 1;
          if (counts[number] > limits.listEntries) checkLimit(call, field.name, counts[number], limits.listEntries);
          if (field.inner) nextLevel.push({ contents: field.inner, start: reader.pos - length, end: reader.pos });
          entries++;
        } else if (field?.isList && wireType === import_wire.WireType.LengthDelimited) {
          numbers += length / field.width;
        } else if (field && wireType !== field.wireType) {
          throw malformed(call, schema.name, `${field.name} holds another kind of value`);
        } else if (field?.isList) {
          numbers++;
        } else {
          entries++;
        }
        checkLimit(call, "fields", entries, limits.entries);
        checkLimit(call, "numbers in lists", numbers, limits.numbers);
      }
      if (openGroups !== 0) throw malformed(call, schema.name, "its fields do not nest; is it another kind of file?");
    }
    level = nextLevel;
  }
}

// js/protobuf/binary.ts
function decode(call, schema, bytes) {
  survey(call, schema, bytes);
  const options2 = { readUnknownFields: false, recursionLimit: limits.nesting + 1 };
  return parsing(call, schema.name, () => (0, import_protobuf2.fromBinary)(schema.binary, bytes, options2));
}
function open(call, schema, field) {
  if (field instanceof Uint8Array) return decode(call, schema, field);
  return field ?? (0, import_protobuf2.create)(schema.binary);
}

// js/protobuf/schema.ts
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
function compile(declarations, enums, keepLazy) {
  const typeOf2 = (declared) => {
    const name = keepLazy && declared.startsWith("lazy ") ? "bytes" : declared.replace("lazy ", "");
    const scalar = scalarTypes[name];
    return scalar ? { type: scalar } : { type: name in enums ? import_wkt.FieldDescriptorProto_Type.ENUM : import_wkt.FieldDescriptorProto_Type.MESSAGE, typeName: `.${name}` };
  };
  const describeField = (key, number, declared) => ({
    name: snakeCase(key),
    jsonName: key,
    number,
    label: declared.endsWith("[]") ? import_wkt.FieldDescriptorProto_Label.REPEATED : import_wkt.FieldDescriptorProto_Label.OPTIONAL,
    proto3Optional: /\?$|^lazy \w+$/.test(declared),
    ...typeOf2(declared.replace(/\[\]$|\?$/, ""))
  });
  const describeMessage = ([name, fields]) => {
    const message = { name, field: [], nestedType: [], reservedName: [] };
    for (const [key, field] of Object.entries(fields)) {
      if (field === "unused") {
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
  const binary = compile(declarations, enums, true);
  const textual = compile(declarations, enums, false);
  const schemaOf = (name) => ({ name, binary: binary.getMessage(name), textual: textual.getMessage(name) });
  return Object.fromEntries(Object.keys(declarations).map((name) => [name, schemaOf(name)]));
}

// js/protobuf/source.ts
var import_core4 = require("./core.cjs");
var tagOf = (value) => Object.prototype.toString.call(value).slice("[object ".length, -1);
function isBytes(source) {
  return ["Uint8Array", "ArrayBuffer", "SharedArrayBuffer"].includes(tagOf(source));
}
function bytesOf(call, source) {
  if (!isBytes(source)) {
    throw new TypeError(
      `${call}: expected the file's bytes as a Uint8Array or an ArrayBuffer, but got ${(0, import_core4.show)(source)}`
    );
  }
  try {
    return ArrayBuffer.isView(source) ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength) : new Uint8Array(source);
  } catch {
    throw new TypeError(`${call}: the file's buffer is detached`);
  }
}

// js/graph/plan.ts
function namesIn(call, what, given) {
  if (given === void 0) return void 0;
  if (Array.isArray(given) && given.length <= limits.listEntries) {
    const names2 = Array.from(given);
    if (names2.every((name) => typeof name === "string")) return names2;
  }
  throw new TypeError(`${call}: ${what} must be an array of names, such as ['x'], but got ${(0, import_core5.show)(given)}`);
}
function graphOptions(call, given) {
  const { inputs, outputs } = (0, import_core5.options)(call, given, ["inputs", "outputs"]);
  return { inputs: namesIn(call, "inputs", inputs), outputs: namesIn(call, "outputs", outputs) };
}
function walk(call, outputs, fed) {
  const visited = /* @__PURE__ */ new Map();
  const onPath = /* @__PURE__ */ new Map();
  const pending2 = outputs.map((value) => ({ value, isLeaving: false })).reverse();
  for (let next = pending2.pop(); next; next = pending2.pop()) {
    const { value, isLeaving } = next;
    if (isLeaving) {
      visited.set(value, onPath.get(value));
      onPath.delete(value);
    } else if (onPath.has(value)) {
      throw new SyntaxError(`${call}: the graph has a cycle: ${quote(value.name)} depends on itself`);
    } else if (!visited.has(value)) {
      const node = fed.has(value) ? void 0 : value.producer();
      onPath.set(value, node);
      pending2.push({ value, isLeaving: true });
      for (const input of [...node?.inputs ?? []].reverse()) {
        if (input) pending2.push({ value: input, isLeaving: false });
      }
    }
  }
  return visited;
}
function markLastReads(steps, outputs) {
  const readLater = new Set(outputs.map(({ slot }) => slot));
  for (const step of [...steps].reverse()) {
    for (const slot of step.reads) {
      if (slot >= 0 && !readLater.has(slot)) step.frees.push(slot);
      readLater.add(slot);
    }
  }
}
function cut(call, model, chosen) {
  const find = (what, name) => {
    const value = model.find(name);
    if (value) return value;
    const meant = model.outputsOfNode?.(name);
    const hint = meant ? `the node of that name gives ${printList(meant)}` : `its outputs are ${printList(model.ends().outputs)}`;
    throw new RangeError(`${call}: ${what} has ${quote(name)}, but the model has no such value; ${hint}`);
  };
  const whole = chosen.outputs ? void 0 : model.ends();
  const outputNames = [...new Set(chosen.outputs ?? whole?.outputs)];
  if (outputNames.length === 0) throw new RangeError(`${call}: outputs is empty, but must name at least one value`);
  const outputValues = outputNames.map((name) => find("outputs", name));
  const fed = new Set(chosen.inputs?.map((name) => find("inputs", name)));
  if (chosen.inputs && fed.size < chosen.inputs.length) {
    throw new RangeError(`${call}: inputs ${printList(chosen.inputs)} names a value twice`);
  }
  const nodes = walk(call, outputValues, fed);
  const expected = new Set(whole?.inputs);
  const inputValues = chosen.inputs ? fed : new Set(model.unstored.filter((v) => nodes.has(v) || expected.has(v)));
  const inputs = [...inputValues].map((value, slot) => ({
    name: chosen.inputs?.[slot] ?? value.name,
    slot,
    isChosen: chosen.inputs !== void 0,
    ...within(call, `input ${quote(value.name)}`, () => value.declaration())
  }));
  const slots = new Map([...inputValues].map((value, slot) => [value, slot]));
  const slotOf = (value) => slots.get(value) ?? -1;
  const stored = /* @__PURE__ */ new Set();
  const steps = [];
  for (const [value, node] of nodes) {
    if (inputValues.has(value)) continue;
    if (!node) {
      const listed = printList(inputs.map(({ name }) => name));
      throw new RangeError(`${call}: the outputs depend on ${quote(value.name)}; add it to inputs ${listed}`);
    }
    const slot = slots.size;
    const reads = node.inputs.map(slotOf);
    slots.set(value, slot);
    steps.push({ label: node.label, run: node.run, slot, reads, frees: [] });
    if (node.isStored || stored.has(reads[0])) stored.add(slot);
    for (const [i, read] of reads.entries()) {
      const [input, type] = [inputs[read], node.inputTypes?.[i]];
      if (!input) continue;
      if (type === "index") input.isIndex = true;
      else input.dtype ??= type;
    }
  }
  const outputs = outputValues.map(slotOf).map((slot, i) => ({ name: outputNames[i], slot, isStored: stored.has(slot) }));
  markLastReads(steps, outputs);
  return { fileBytes: model.fileBytes, canonicalName: model.canonicalName, inputs, outputs, steps };
}

// js/graph/constants.ts
var import_core6 = require("./core.cjs");
function storedShape(sizes) {
  const negative = sizes.find((size) => size < 0n);
  if (negative !== void 0) {
    throw new SyntaxError(`a stored tensor has the size ${negative}, but must have 0 or more`);
  }
  return sizes.map(Number);
}
function wrongCount(dtype, shape, count) {
  return new SyntaxError(`a stored tensor claims ${sizeOf(shape)} elements of ${dtype}, but holds ${count}`);
}
function fromBytes(dtype, shape, bytes) {
  const count = bytes.length / widthOf(dtype);
  if (count !== sizeOf(shape)) throw wrongCount(dtype, shape, count);
  return (0, import_core6.tensor)(bytes.slice().buffer, shape, dtype);
}
function fromList(dtype, shape, list) {
  if (list.length !== sizeOf(shape)) throw wrongCount(dtype, shape, list.length);
  const data = (0, import_core6.zeros)([list.length], dtype === "float16" ? "uint16" : dtype).data();
  data.set(list);
  return (0, import_core6.tensor)(data, shape, dtype);
}
function giving(value) {
  return () => value;
}

// js/onnx/messages.ts
var messages = defineMessages({
  ModelProto: { irVersion: [1, "int64"], graph: [7, "GraphProto"], opsetImport: [8, "OperatorSetIdProto[]"] },
  OperatorSetIdProto: { domain: [1, "string"], version: [2, "int64"] },
  GraphProto: {
    node: [1, "NodeProto[]"],
    initializer: [5, "lazy TensorProto[]"],
    input: [11, "ValueInfoProto[]"],
    output: [12, "ValueInfoProto[]"],
    valueInfo: [13, "ValueInfoProto[]"],
    sparseInitializer: [15, "SparseTensorProto[]"]
  },
  NodeProto: {
    input: [1, "string[]"],
    output: [2, "string[]"],
    name: [3, "string"],
    opType: [4, "string"],
    attribute: [5, "lazy AttributeProto[]"],
    domain: [7, "string"]
  },
  AttributeProto: {
    name: [1, "string"],
    f: [2, "float"],
    i: [3, "int64"],
    t: [5, "TensorProto"],
    floats: [7, "float[]"],
    ints: [8, "int64[]"],
    type: [20, "int32"]
  },
  TensorProto: {
    dims: [1, "int64[]"],
    dataType: [2, "int32"],
    floatData: [4, "float[]"],
    int32Data: [5, "int32[]"],
    int64Data: [7, "int64[]"],
    name: [8, "string"],
    rawData: [9, "bytes"],
    doubleData: [10, "double[]"],
    uint64Data: [11, "uint64[]"],
    externalData: [13, "StringStringEntryProto[]"],
    dataLocation: [14, "int32"]
  },
  // A TensorProto with its data left undecoded.
  TensorHeader: { dims: [1, "int64[]"], dataType: [2, "int32"], name: [8, "string"] },
  SparseTensorProto: { values: [1, "TensorHeader"] },
  StringStringEntryProto: { key: [1, "string"], value: [2, "string"] },
  ValueInfoProto: { name: [1, "string"], type: [2, "lazy TypeProto"] },
  TypeProto: {
    tensorType: [1, "TensorType"],
    sequenceType: [4, "bytes?"],
    mapType: [5, "bytes?"],
    sparseTensorType: [8, "bytes?"],
    optionalType: [9, "bytes?"]
  },
  TensorType: { elemType: [1, "int32"], shape: [2, "TensorShapeProto"] },
  TensorShapeProto: { dim: [1, "Dimension[]"] },
  Dimension: { dimValue: [1, "int64?"] }
});

// js/onnx/ops.ts
var import_core8 = require("./core.cjs");

// js/onnx/attributes.ts
var attributeTypes = { f: 1, i: 2, t: 4, floats: 6, ints: 7 };
var Attributes = class {
  #byName;
  constructor(call, node) {
    const attributes = node.attribute.map((attribute) => open(call, messages.AttributeProto, attribute));
    this.#byName = new Map(attributes.map((attribute) => [attribute.name, attribute]));
  }
  get names() {
    return [...this.#byName.keys()];
  }
  /** The attribute `name`, which must be of the given kind if it is there at all. */
  find(name, kind) {
    const attribute = this.#byName.get(name);
    if (attribute?.type && attribute.type !== attributeTypes[kind]) {
      throw new SyntaxError(`its attribute ${name} must have the field "${kind}"`);
    }
    return attribute?.[kind];
  }
  /** Without a fallback, the attribute is required. */
  integer(name, fallback) {
    const value = this.find(name, "i") ?? fallback;
    if (value === void 0) throw new SyntaxError(`it lacks the attribute ${name}`);
    return Number(value);
  }
  integers(name) {
    return this.find(name, "ints")?.map(Number);
  }
};

// js/onnx/gather.ts
var import_core7 = require("./core.cjs");
var mostIndices = 2 ** 22;
var runsInBatch = 1024;
function positionsIn(indices2, length) {
  const given = indices2.cast("float64").data();
  return given.map((index) => {
    if (index < -length || index >= length) throw new RangeError(`index ${index} is out of range for size ${length}`);
    return index < 0 ? index + length : index;
  });
}
function* runsIn(positions) {
  for (let first = 0, last = 0; first < positions.length; first = ++last) {
    const step = positions[first + 1] - positions[first] || 1;
    while (positions[last + 1] === positions[last] + step) last++;
    const stop = positions[last] + Math.sign(step);
    yield [positions[first], stop < 0 ? null : stop, step];
  }
}
function take(data, indices2, axis) {
  const wholeAxes = new Array(axis).fill(null);
  const join = (parts) => parts.length === 1 ? parts[0] : (0, import_core7.concat)(parts, axis);
  const batches = [];
  let batch = [];
  for (const run of runsIn(positionsIn(indices2, data.shape[axis]))) {
    if (batch.length === runsInBatch) {
      batches.push(join(batch));
      batch = [];
    }
    batch.push(data.slice(...wholeAxes, run));
  }
  batches.push(batch.length > 0 ? join(batch) : data.slice(...wholeAxes, [0, 0]));
  return join(batches);
}
function gather(data, indices2, givenAxis) {
  if (!/int/.test(indices2.dtype)) throw new TypeError(`its indices are ${indices2.dtype}, but must be integers`);
  if (indices2.size > mostIndices) {
    throw new RangeError(`it has ${indices2.size} indices, but the limit is ${mostIndices}`);
  }
  const axis = fromFront(givenAxis, data.rank);
  const shape = [...data.shape.slice(0, axis), ...indices2.shape, ...data.shape.slice(axis + 1)];
  return pending(data.dtype, shape, () => take(data, indices2, axis).reshape(shape));
}

// js/onnx/tensors.ts
var names = `UNDEFINED FLOAT UINT8 INT8 UINT16 INT16 INT32 INT64 STRING BOOL FLOAT16 DOUBLE UINT32 UINT64 COMPLEX64
  COMPLEX128 BFLOAT16 FLOAT8E4M3FN FLOAT8E4M3FNUZ FLOAT8E5M2 FLOAT8E5M2FNUZ UINT4 INT4 FLOAT4E2M1 FLOAT8E8M0 UINT2 INT2
  FLOAT6E2M3 FLOAT6E3M2`.split(/\s+/);
var types = {
  FLOAT16: ["float16", "int32Data"],
  FLOAT: ["float32", "floatData"],
  DOUBLE: ["float64", "doubleData"],
  INT8: ["int8", "int32Data"],
  INT16: ["int16", "int32Data"],
  INT32: ["int32", "int32Data"],
  INT64: ["int64", "int64Data"],
  UINT8: ["uint8", "int32Data"],
  UINT16: ["uint16", "int32Data"],
  UINT32: ["uint32", "uint64Data"],
  UINT64: ["uint64", "uint64Data"],
  BOOL: ["bool", "int32Data"]
};
function typeOf(dataType) {
  const name = names[dataType] ?? dataType;
  if (name in types) return types[name];
  throw unsupportedType(name, Object.keys(types));
}
var dtypeOf = (dataType) => typeOf(dataType)[0];
var external = 1;
function storedTensor(stored) {
  if (stored.dataLocation === external) {
    const file = stored.externalData.find(({ key }) => key === "location")?.value ?? "";
    const remedy = "save the model as one file, or name the tensor in inputs and feed it";
    throw new TypeError(`its data is in the external file ${quote(file)}, which is not supported; ${remedy}`);
  }
  const [dtype, field] = typeOf(stored.dataType);
  const shape = storedShape(stored.dims);
  if (stored.rawData.length > 0) return fromBytes(dtype, shape, stored.rawData);
  return fromList(dtype, shape, dtype === "uint32" ? stored.uint64Data.map(Number) : stored[field]);
}

// js/onnx/ops.ts
var Operands = class extends Attributes {
  constructor(call, node) {
    super(call, node);
    this.node = node;
  }
  node;
  /** The list `name`, from input `position` or from the attribute that it once was. */
  optionalList(name, position) {
    const { opType, input } = this.node;
    if (input[position]) return (inputs) => (0, import_core8.indices)(opType, name, inputs[position]);
    const list = this.integers(name);
    return () => list;
  }
  list(name, position) {
    if (!this.node.input[position] && !this.integers(name)) throw new SyntaxError(`it lacks ${name}`);
    return this.optionalList(name, position);
  }
};
function constantOf(operands) {
  const stored = operands.find("value", "t");
  if (stored) return storedTensor(stored);
  for (const [dtype, one, many] of [
    ["float32", operands.find("value_float", "f"), operands.find("value_floats", "floats")],
    ["int64", operands.find("value_int", "i"), operands.find("value_ints", "ints")]
  ]) {
    if (one !== void 0) return fromList(dtype, [], [one]);
    if (many) return fromList(dtype, [many.length], many);
  }
  if (operands.names.every((name) => name === "value")) throw new SyntaxError("it lacks a value");
  const supported = "value, value_float, value_floats, value_int and value_ints";
  throw new TypeError(`it has ${printList(operands.names)}, but the supported attributes are ${supported}`);
}
function eachOnce(axes, rank) {
  const counted = axes.map((axis) => fromFront(axis, rank));
  if (new Set(counted).size < axes.length) throw new RangeError(`axes ${printList(axes)} name an axis twice`);
  return counted;
}
function slice(x, starts, ends, axes = [...starts.keys()], steps = starts.map(() => 1)) {
  const lengths = [starts, ends, axes, steps].map(({ length }) => length);
  if (new Set(lengths).size > 1) {
    throw new RangeError(`starts, ends, axes and steps have ${lengths.join(", ")} entries, but must have as many`);
  }
  const ranges = new Array(x.rank).fill(null);
  for (const [i, axis] of eachOnce(axes, x.rank).entries()) {
    ranges[axis] = [Math.max(starts[i], -x.shape[axis]), ends[i], steps[i]];
  }
  return x.slice(...ranges);
}
function reduction(average) {
  return {
    inputs: [1, 2],
    prepare(operands) {
      const axesOf = operands.optionalList("axes", 1);
      const keepDims = operands.integer("keepdims", 1) !== 0;
      const noneMeansNone = operands.integer("noop_with_empty_axes", 0) !== 0;
      return (inputs) => {
        const [x] = inputs;
        const axes = axesOf(inputs) ?? [];
        if (axes.length === 0 && noneMeansNone) return x;
        const reduced = axes.length > 0 ? distinctAxes(axes, x.rank) : [...x.shape.keys()];
        return graphOps.reduce(x, reduced, keepDims, average);
      };
    }
  };
}
function globalAveragePool([x]) {
  if (x.rank < 2) throw new RangeError(`its input has rank ${x.rank}, but must have a batch and a channel axis`);
  return graphOps.reduce(x, [...x.shape.keys()].slice(2), true, true);
}
function flatten(x, axis) {
  const split = axis === x.rank ? axis : fromFront(axis, x.rank);
  return x.reshape([sizeOf(x.shape.slice(0, split)), sizeOf(x.shape.slice(split))]);
}
function squeeze(x, axes) {
  return x.squeeze(axes.length > 0 ? distinctAxes(axes, x.rank) : void 0);
}
function unsqueeze(x, axes) {
  const ascending = eachOnce(axes, x.rank + axes.length).sort((a, b) => a - b);
  return ascending.reduce((result, axis) => result.unsqueeze(axis), x);
}
var ops = {
  Constant: { inputs: [0, 0], isStored: true, prepare: (operands) => giving(constantOf(operands)) },
  Identity: { inputs: [1, 1], prepare: () => identity },
  Slice: {
    inputs: [1, 5],
    prepare(operands) {
      const starts = operands.list("starts", 1);
      const ends = operands.list("ends", 2);
      const axes = operands.optionalList("axes", 3);
      const steps = operands.optionalList("steps", 4);
      return (inputs) => slice(inputs[0], starts(inputs), ends(inputs), axes(inputs), steps(inputs));
    }
  },
  Transpose: {
    inputs: [1, 1],
    prepare(operands) {
      const perm = operands.integers("perm");
      return ([x]) => perm ? x.permute(perm) : x.transpose();
    }
  },
  ReduceMean: reduction(true),
  ReduceSum: reduction(false),
  GlobalAveragePool: { inputs: [1, 1], prepare: () => globalAveragePool },
  Reshape: {
    inputs: [2, 2],
    prepare(operands) {
      const zeroCopies = operands.integer("allowzero", 0) === 0;
      return ([x, shapeInput]) => {
        const shape = (0, import_core8.indices)("Reshape", "shape", shapeInput);
        const copiedAxes = shape.reduce(
          (bits, size, axis) => zeroCopies && size === 0 ? bits | 1 << axis : bits,
          0
        );
        return (0, import_core8.reshapeCopying)(x, shape, copiedAxes);
      };
    }
  },
  Flatten: {
    inputs: [1, 1],
    prepare(operands) {
      const axis = operands.integer("axis", 1);
      return ([x]) => flatten(x, axis);
    }
  },
  Squeeze: {
    inputs: [1, 2],
    prepare(operands) {
      const axes = operands.optionalList("axes", 1);
      return (inputs) => squeeze(inputs[0], axes(inputs) ?? []);
    }
  },
  Unsqueeze: {
    inputs: [1, 2],
    prepare(operands) {
      const axes = operands.list("axes", 1);
      return (inputs) => unsqueeze(inputs[0], axes(inputs));
    }
  },
  Shape: {
    inputs: [1, 1],
    prepare(operands) {
      const start = operands.integer("start", 0);
      const end = operands.integer("end", Infinity);
      return ([x]) => (0, import_core8.tensor)(BigInt64Array.from(x.shape.slice(start, end), BigInt));
    }
  },
  Gather: {
    inputs: [2, 2],
    prepare(operands) {
      const axis = operands.integer("axis", 0);
      return ([data, positions]) => gather(data, positions, axis);
    }
  },
  Concat: {
    inputs: [1, Infinity],
    prepare(operands) {
      const axis = operands.integer("axis");
      return (parts) => concatenate(parts, axis);
    }
  },
  Cast: {
    inputs: [1, 1],
    prepare(operands) {
      const dtype = dtypeOf(operands.integer("to"));
      return ([x]) => cast(x, dtype);
    }
  }
};
var isStandard = (domain) => domain === "" || domain === "ai.onnx";
var opOf = ({ domain, opType }) => isStandard(domain) ? opType : `${domain}.${opType}`;
function prepareOp(call, node) {
  const name = opOf(node);
  if (!Object.hasOwn(ops, name)) throw unsupportedOp(Object.keys(ops));
  const { inputs, isStored, prepare } = ops[name];
  const [fewest, most] = inputs;
  const isVariadic = most === Infinity;
  checkInputCount(node.input.length, fewest, most);
  const omitted = node.input.slice(0, isVariadic ? most : fewest).indexOf("");
  if (omitted >= 0) throw new SyntaxError(`its input ${omitted} is omitted, but is not optional`);
  if (node.output.length !== 1) throw new SyntaxError(`it has ${node.output.length} outputs, but must have 1`);
  const inputTypes = node.input.map((_, i) => i > 0 && !isVariadic ? "index" : void 0);
  return { run: prepare(new Operands(call, node)), isStored, inputTypes };
}

// js/onnx/model.ts
var oldestOpset = 7;
function graphIn(call, bytes) {
  const { graph, opsetImport } = decode(call, messages.ModelProto, bytes);
  if (!graph) throw malformed(call, "ModelProto", "it has no graph");
  if (opsetImport.length === 0) throw malformed(call, "ModelProto", "it names no opset, so it may be cut short");
  const opset = opsetImport.find(({ domain }) => isStandard(domain))?.version;
  if (opset !== void 0 && opset < oldestOpset) {
    throw new TypeError(`${call}: opset ${opset} is not supported; convert the model to ${oldestOpset} or later`);
  }
  return graph;
}
function declarationOf(call, info) {
  const { tensorType, sequenceType, mapType, sparseTensorType, optionalType } = open(
    call,
    messages.TypeProto,
    info?.type
  );
  if (sequenceType || mapType || sparseTensorType || optionalType) {
    throw new TypeError("it is a sequence, a map, an optional or sparse, but only dense tensors are supported");
  }
  return {
    dtype: tensorType?.elemType ? dtypeOf(tensorType.elemType) : void 0,
    shape: tensorType?.shape?.dim.map(({ dimValue }) => Number(dimValue ?? -1))
  };
}
var asWritten = (name) => name;
function modelOf(call, bytes) {
  const graph = graphIn(call, bytes);
  const infos = new Map([...graph.valueInfo, ...graph.output, ...graph.input].map((info) => [info.name, info]));
  const values = /* @__PURE__ */ new Map();
  const define = (name, producer, storedType) => {
    if (values.has(name)) throw malformed(call, "ModelProto", `two values have the name ${quote(name)}`);
    const declaration = () => {
      const { dtype, shape } = declarationOf(call, infos.get(name));
      return { dtype: storedType ? dtypeOf(storedType) : dtype, shape };
    };
    const value = { name, producer, declaration };
    values.set(name, value);
    return value;
  };
  const read = (name) => {
    const value = values.get(name);
    if (!value) throw missingValue(name);
    return value;
  };
  const producerOf = (node) => {
    const label = nodeLabel(node.name || node.output[0], opOf(node));
    return within(call, label, () => ({
      label,
      ...prepareOp(call, node),
      inputs: node.input.map((name) => name ? read(name) : void 0)
    }));
  };
  for (const initializer of graph.initializer) {
    const { name, dataType } = open(call, messages.TensorHeader, initializer);
    const label = `initializer ${quote(name)}`;
    const load = () => giving(storedTensor(open(call, messages.TensorProto, initializer)));
    define(name, () => ({ label, inputs: [], run: within(call, label, load), isStored: true }), dataType);
  }
  for (const { values: sparse } of graph.sparseInitializer) {
    const name = sparse?.name ?? "";
    define(name, () => {
      throw new TypeError(`${call}: initializer ${quote(name)} is sparse, but only dense tensors are supported`);
    });
  }
  const unstored = graph.input.filter(({ name }) => !values.has(name)).map(({ name }) => define(name, () => void 0));
  for (const node of graph.node) {
    for (const name of node.output) if (name) define(name, () => producerOf(node));
  }
  const ends = () => {
    const outputs = graph.output.map(({ name }) => within(call, "the graph's outputs", () => read(name).name));
    if (outputs.length === 0) throw malformed(call, "ModelProto", "its graph has no outputs");
    return { inputs: unstored, outputs };
  };
  return {
    fileBytes: bytes.length,
    canonicalName: asWritten,
    find: (name) => values.get(name),
    outputsOfNode: (name) => graph.node.find((node) => name && node.name === name)?.output,
    unstored,
    ends
  };
}

// js/onnx/index.ts
function loadModel(bytes, options2, ...extra) {
  const call = "loadModel";
  (0, import_core9.noMore)(call, extra);
  const piece = graphOptions(call, options2);
  return new Graph(cut(call, modelOf(call, bytesOf(call, bytes)), piece));
}
