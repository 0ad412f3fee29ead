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

// js/tf/index.ts
var index_exports = {};
__export(index_exports, {
  loadGraph: () => loadGraph,
  loadNode: () => loadNode
});
module.exports = __toCommonJS(index_exports);
var import_core11 = require("./core.cjs");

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

// js/graph/graph.ts
var import_core3 = require("./core.cjs");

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
function pack(parts, axis) {
  const shape = [...parts[0].shape];
  shape.splice(fromFront(axis, shape.length + 1), 0, parts.length);
  return pending(parts[0].dtype, shape, () => (0, import_core.stack)(parts, axis));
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
      const result = run(reads.map((read2) => values[read2]));
      budget.hold(result);
      return finish(result);
    });
    for (const read2 of frees) {
      budget.release(values[read2]);
      values[read2] = void 0;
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
    const { canonicalName: canonicalName2 } = this.#plan;
    const slots = new Map(ports.map(({ name, slot }) => [canonicalName2(name), slot]));
    const matched = /* @__PURE__ */ new Map();
    for (const [name, source] of Object.entries(record)) {
      if (source === void 0) continue;
      const slot = slots.get(canonicalName2(name));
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
  const typeOf = (declared) => {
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
    ...typeOf(declared.replace(/\[\]$|\?$/, ""))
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
    for (const [i, read2] of reads.entries()) {
      const [input, type] = [inputs[read2], node.inputTypes?.[i]];
      if (!input) continue;
      if (type === "index") input.isIndex = true;
      else input.dtype ??= type;
    }
  }
  const outputs = outputValues.map(slotOf).map((slot, i) => ({ name: outputNames[i], slot, isStored: stored.has(slot) }));
  markLastReads(steps, outputs);
  return { fileBytes: model.fileBytes, canonicalName: model.canonicalName, inputs, outputs, steps };
}

// js/protobuf/textual.ts
var import_protobuf5 = require("@bufbuild/protobuf");
var import_txtpb = require("@bufbuild/protobuf/txtpb");
var import_core6 = require("./core.cjs");
var isControl = (byte) => byte < 9 || byte > 13 && byte < 32;
var isBinary = (bytes) => bytes.subarray(0, 2 ** 16).some(isControl);
var isPath = (text) => /^[^{<"#\n]{1,1000}\.(pb|pbtxt|json)$/.test(text);
function checkMessageCount(call, text) {
  let count = 0;
  for (const bracket of "{<[") {
    for (let at = text.indexOf(bracket); at >= 0; at = text.indexOf(bracket, at + 1)) {
      checkLimit(call, "opening brackets", ++count, limits.entries);
    }
  }
}
function textDocument(call, text) {
  checkLimit(call, "bytes of text", text.length, limits.textBytes);
  checkMessageCount(call, text);
  const trimmed = text.trimStart();
  const size = text.length;
  if (!trimmed.startsWith("{")) return { size, text: trimmed };
  return { size, json: parsing(call, "JSON text", () => JSON.parse(trimmed)) };
}
function documentOf(call, source) {
  if (typeof source === "string") {
    if (isPath(source)) throw new SyntaxError(`${call}: ${(0, import_core6.show)(source)} is a file's name, but must be its contents`);
    return textDocument(call, source);
  }
  if (isBytes(source)) {
    const bytes = bytesOf(call, source);
    if (["255,254", "254,255"].includes(bytes.subarray(0, 2).join())) {
      throw new SyntaxError(`${call}: the file is UTF-16 text, but must be saved as UTF-8`);
    }
    if (isBinary(bytes)) return { size: bytes.length, binary: bytes };
    checkLimit(call, "bytes of text", bytes.length, limits.textBytes);
    return textDocument(call, new TextDecoder().decode(bytes.slice()));
  }
  if (tagOf(source) === "Object") return { size: 0, json: source };
  const expected = "a file's contents as a Uint8Array, an ArrayBuffer, a string or parsed JSON";
  throw new TypeError(`${call}: expected ${expected}, but got ${(0, import_core6.show)(source)}`);
}
function read(call, schema, document) {
  if ("binary" in document) return decode(call, schema, document.binary);
  const recursionLimit = limits.nesting + 1;
  return parsing(
    call,
    schema.name,
    () => "text" in document ? (0, import_txtpb.fromText)(schema.textual, document.text, { recursionLimit }) : (0, import_protobuf5.fromJson)(schema.textual, document.json, { recursionLimit, ignoreUnknownFields: true })
  );
}

// js/tf/dtypes.ts
var names = `INVALID FLOAT DOUBLE INT32 UINT8 INT16 INT8 STRING COMPLEX64 INT64 BOOL QINT8 QUINT8 QINT32 BFLOAT16
  QINT16 QUINT16 UINT16 COMPLEX128 HALF RESOURCE VARIANT UINT32 UINT64 FLOAT8_E5M2 FLOAT8_E4M3FN FLOAT8_E4M3FNUZ
  FLOAT8_E4M3B11FNUZ FLOAT8_E5M2FNUZ INT4 UINT4 INT2 UINT2 FLOAT4_E2M1FN`.split(/\s+/).map((name) => `DT_${name}`);
var referenceOffset = 100;
var DataType = Object.fromEntries(
  names.flatMap((name, number) => [
    [name, number],
    [`${name}_REF`, number + referenceOffset]
  ])
);
var dtypes = {
  DT_HALF: "float16",
  DT_FLOAT: "float32",
  DT_DOUBLE: "float64",
  DT_INT8: "int8",
  DT_INT16: "int16",
  DT_INT32: "int32",
  DT_INT64: "int64",
  DT_UINT8: "uint8",
  DT_UINT16: "uint16",
  DT_UINT32: "uint32",
  DT_UINT64: "uint64",
  DT_BOOL: "bool"
};
function dtypeOf(dataType) {
  const name = names[dataType > referenceOffset ? dataType - referenceOffset : dataType] ?? dataType;
  const dtype = dtypes[name];
  if (dtype) return dtype;
  throw unsupportedType(name, Object.keys(dtypes));
}

// js/tf/messages.ts
var messages = defineMessages(
  {
    SavedModel: { savedModelSchemaVersion: [1, "int64"], metaGraphs: [2, "MetaGraphDef[]"] },
    MetaGraphDef: {
      metaInfoDef: [1, "MetaInfoDef"],
      graphDef: [2, "lazy GraphDef"],
      signatureDef: [5, "map SignatureDef"],
      saverDef: "unused",
      collectionDef: "unused",
      assetFileDef: "unused",
      objectGraphDef: "unused"
    },
    MetaInfoDef: {
      tags: [4, "string[]"],
      metaGraphVersion: "unused",
      strippedOpList: "unused",
      anyInfo: "unused",
      tensorflowVersion: "unused",
      tensorflowGitVersion: "unused",
      strippedDefaultAttrs: "unused",
      functionAliases: "unused"
    },
    SignatureDef: {
      inputs: [1, "map TensorInfo"],
      outputs: [2, "map TensorInfo"],
      methodName: "unused",
      defaults: "unused"
    },
    TensorInfo: {
      name: [1, "string"],
      dtype: "unused",
      tensorShape: "unused",
      cooSparse: "unused",
      compositeTensor: "unused"
    },
    GraphDef: {
      node: [1, "NodeDef[]"],
      library: [2, "lazy FunctionDefLibrary"],
      versions: [4, "VersionDef"],
      version: "unused",
      debugInfo: "unused"
    },
    VersionDef: { producer: [1, "int32"], minConsumer: "unused", badConsumers: "unused" },
    FunctionDefLibrary: { function: [1, "FunctionDef[]"], gradient: "unused", registeredGradients: "unused" },
    FunctionDef: {
      signature: [1, "OpDef"],
      nodeDef: [3, "NodeDef[]"],
      ret: [4, "map string"],
      attr: "unused",
      argAttr: "unused",
      resourceArgUniqueId: "unused",
      controlRet: "unused"
    },
    OpDef: {
      name: [1, "string"],
      inputArg: [2, "ArgDef[]"],
      outputArg: [3, "ArgDef[]"],
      controlOutput: "unused",
      attr: "unused",
      deprecation: "unused",
      summary: "unused",
      description: "unused",
      isCommutative: "unused",
      isAggregate: "unused",
      isStateful: "unused",
      allowsUninitializedInput: "unused",
      isDistributedCommunication: "unused"
    },
    ArgDef: {
      name: [1, "string"],
      description: "unused",
      type: "unused",
      typeAttr: "unused",
      numberAttr: "unused",
      typeListAttr: "unused",
      handleData: "unused",
      isRef: "unused",
      experimentalFullType: "unused"
    },
    NodeDef: {
      name: [1, "string"],
      op: [2, "string"],
      input: [3, "string[]"],
      attr: [5, "map lazy AttrValue"],
      device: "unused",
      experimentalDebugInfo: "unused",
      experimentalType: "unused"
    },
    AttrValue: {
      list: [1, "ListValue"],
      i: [3, "int64?"],
      b: [5, "bool?"],
      type: [6, "DataType?"],
      shape: [7, "TensorShapeProto"],
      tensor: [8, "TensorProto"],
      func: [10, "NameAttrList"],
      s: "unused",
      f: "unused",
      placeholder: "unused"
    },
    ListValue: {
      i: [3, "int64[]"],
      shape: [7, "TensorShapeProto[]"],
      s: "unused",
      f: "unused",
      b: "unused",
      type: "unused",
      tensor: "unused",
      func: "unused"
    },
    NameAttrList: { name: [1, "string"], attr: "unused" },
    TensorShapeProto: { dim: [2, "Dim[]"], unknownRank: [3, "bool"] },
    Dim: { size: [1, "int64"], name: "unused" },
    TensorProto: {
      dtype: [1, "DataType"],
      tensorShape: [2, "TensorShapeProto"],
      tensorContent: [4, "bytes"],
      floatVal: [5, "float[]"],
      doubleVal: [6, "double[]"],
      intVal: [7, "int32[]"],
      int64Val: [10, "int64[]"],
      boolVal: [11, "bool[]"],
      halfVal: [13, "int32[]"],
      uint32Val: [16, "uint32[]"],
      uint64Val: [17, "uint64[]"],
      versionNumber: "unused",
      stringVal: "unused",
      scomplexVal: "unused",
      dcomplexVal: "unused",
      resourceHandleVal: "unused",
      variantVal: "unused",
      float8Val: "unused"
    }
  },
  { DataType }
);

// js/tf/attributes.ts
var Attributes = class {
  constructor(call, node) {
    this.call = call;
    this.node = node;
  }
  call;
  node;
  /** The attribute `name`, which must be of the given kind if it is there at all. */
  find(name, kind) {
    if (!Object.hasOwn(this.node.attr, name)) return void 0;
    const value = open(this.call, messages.AttrValue, this.node.attr[name])[kind];
    if (value === void 0) throw new SyntaxError(`its attribute ${name} must have the field "${kind}"`);
    return value;
  }
  require(name, kind) {
    const value = this.find(name, kind);
    if (value === void 0) throw new SyntaxError(`it lacks the attribute ${name}`);
    return value;
  }
  integer(name) {
    return Number(this.find(name, "i") ?? 0);
  }
  flag(name) {
    return this.find(name, "b") ?? false;
  }
  dtype(name) {
    const type = this.find(name, "type");
    return type === void 0 ? void 0 : dtypeOf(type);
  }
};

// js/tf/layers.ts
var import_core10 = require("./core.cjs");

// js/tf/linear-ops.ts
function masksOf(attributes) {
  return {
    beginMask: attributes.integer("begin_mask"),
    endMask: attributes.integer("end_mask"),
    ellipsisMask: attributes.integer("ellipsis_mask"),
    newAxisMask: attributes.integer("new_axis_mask"),
    shrinkAxisMask: attributes.integer("shrink_axis_mask")
  };
}
function onlyEntry(what, list) {
  if (list.length !== 1) throw new RangeError(`${what} is ${printList(list)}, but must be one number`);
  return list[0];
}
var keep = (_, x) => x;
var transpose = (ops2, x, [perm]) => ops2.permute(x, perm);
var reshape = (ops2, x, [shape]) => {
  const given = ops2.shape(x);
  if (!shape.includes(0) || !given.includes(0)) return ops2.reshape(x, shape);
  const product = (sizes) => sizeOf(sizes.filter((size) => size > 0));
  const unknown = shape.indexOf(-1);
  return ops2.reshape(
    x,
    shape.map((size, axis) => axis === unknown ? Math.floor(product(given) / product(shape)) : size)
  );
};
var slice = (ops2, x, [begin, size]) => {
  const shape = ops2.shape(x);
  const fits = (length, axis) => begin[axis] >= 0 && size[axis] >= -1 && (length < 0 || begin[axis] + Math.max(size[axis], 0) <= length);
  if (begin.length !== shape.length || size.length !== shape.length || !shape.every(fits)) {
    throw new RangeError(`begin ${printList(begin)} and size ${printList(size)} must lie in shape ${printList(shape)}`);
  }
  const end = size.map((length, axis) => length < 0 ? Number.MAX_SAFE_INTEGER : begin[axis] + length);
  const sliced = ops2.stridedSlice(x, { begin, end, strides: begin.map(() => 1) });
  const sizes = ops2.shape(sliced).map((length, axis) => length < 0 ? size[axis] : length);
  return ops2.reshape(sliced, sizes);
};
var expandDims = (ops2, x, [dim]) => {
  const shape = [...ops2.shape(x)];
  shape.splice(fromFront(onlyEntry("dim", dim), shape.length + 1), 0, 1);
  return ops2.reshape(x, shape);
};
function squeezing(given) {
  return (ops2, x) => {
    const shape = ops2.shape(x);
    const axes = distinctAxes(given, shape.length);
    if (axes.some((axis) => Math.abs(shape[axis]) !== 1)) {
      throw new RangeError(`squeeze_dims ${printList(given)} must name axes of size 1 in shape ${printList(shape)}`);
    }
    const kept = shape.filter((size, axis) => axes.length > 0 ? !axes.includes(axis) : size !== 1);
    return ops2.reshape(x, kept);
  };
}
function reduction(average) {
  return {
    type: "T",
    lists: { axes: "Tidx" },
    prepare(attributes) {
      const keepDims = attributes.flag("keep_dims");
      return (ops2, x, [axes]) => axes.length > 0 ? ops2.reduce(x, distinctAxes(axes, ops2.shape(x).length), keepDims, average) : x;
    }
  };
}
var linearOps = {
  // In a graph a Placeholder is fed instead. As a layer, it passes its feed on.
  Placeholder: { type: "dtype", lists: {}, prepare: () => keep },
  PlaceholderWithDefault: { type: "dtype", lists: {}, prepare: () => keep },
  Identity: { type: "T", lists: {}, prepare: () => keep },
  StridedSlice: {
    type: "T",
    lists: { begin: "Index", end: "Index", strides: "Index" },
    prepare(attributes) {
      const masks = masksOf(attributes);
      return (ops2, x, [begin, end, strides]) => ops2.stridedSlice(x, { begin, end, strides, ...masks });
    }
  },
  Slice: { type: "T", lists: { begin: "Index", size: "Index" }, prepare: () => slice },
  Mean: reduction(true),
  Sum: reduction(false),
  Transpose: { type: "T", lists: { perm: "Tperm" }, prepare: () => transpose },
  Reshape: { type: "T", lists: { shape: "Tshape" }, prepare: () => reshape },
  Squeeze: {
    type: "T",
    lists: {},
    prepare: (attributes) => squeezing(attributes.find("squeeze_dims", "list")?.i.map(Number) ?? [])
  },
  ExpandDims: { type: "T", lists: { dim: "Tdim" }, prepare: () => expandDims }
};

// js/tf/ops.ts
var import_core9 = require("./core.cjs");

// js/tf/constants.ts
var import_core8 = require("./core.cjs");

// js/graph/constants.ts
var import_core7 = require("./core.cjs");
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
  return (0, import_core7.tensor)(bytes.slice().buffer, shape, dtype);
}
function fromList(dtype, shape, list) {
  if (list.length !== sizeOf(shape)) throw wrongCount(dtype, shape, list.length);
  const data = (0, import_core7.zeros)([list.length], dtype === "float16" ? "uint16" : dtype).data();
  data.set(list);
  return (0, import_core7.tensor)(data, shape, dtype);
}
function giving(value) {
  return () => value;
}

// js/tf/constants.ts
var listFields = {
  float16: "halfVal",
  float32: "floatVal",
  float64: "doubleVal",
  int8: "intVal",
  int16: "intVal",
  int32: "intVal",
  int64: "int64Val",
  uint8: "intVal",
  uint16: "intVal",
  uint32: "uint32Val",
  uint64: "uint64Val",
  bool: "boolVal"
};
function repeatingLast(listed, shape) {
  const rest = listed.slice(-1).broadcastTo([sizeOf(shape) - listed.size]);
  return () => pending(listed.dtype, shape, () => (0, import_core8.concat)([listed, rest]).reshape(shape));
}
function storedValue(stored) {
  const dtype = dtypeOf(stored.dtype);
  if (stored.tensorShape?.unknownRank) throw new SyntaxError("a stored tensor has an unknown rank");
  const shape = storedShape(stored.tensorShape?.dim.map(({ size: size2 }) => size2) ?? []);
  if (stored.tensorContent.length > 0) return giving(fromBytes(dtype, shape, stored.tensorContent));
  const list = stored[listFields[dtype]];
  const size = sizeOf(shape);
  checkSize(dtype, size);
  if (list.length > size) throw wrongCount(dtype, shape, list.length);
  if (list.length === size) return giving(fromList(dtype, shape, list));
  if (list.length === 0) return giving((0, import_core8.zeros)([], dtype).broadcastTo(shape));
  const listed = fromList(dtype, [list.length], list);
  return list.length === 1 ? giving(listed.reshape([]).broadcastTo(shape)) : repeatingLast(listed, shape);
}

// js/tf/ops.ts
function onTensors(op, { type, lists, prepare }) {
  const names2 = Object.keys(lists);
  return {
    inputs: [type, ...Object.values(lists)],
    prepare(attributes) {
      const transform = prepare(attributes);
      return ([x, ...rest]) => {
        const values = names2.map((name, i) => (0, import_core9.indices)(op, name, rest[i]));
        return transform(graphOps, x, values);
      };
    }
  };
}
function concatV2(inputs) {
  return concatenate(inputs.slice(0, -1), onlyEntry("axis", (0, import_core9.indices)("ConcatV2", "axis", inputs.at(-1))));
}
function fill([dims, value]) {
  const shape = (0, import_core9.indices)("Fill", "dims", dims);
  checkSize(value.dtype, sizeOf(shape));
  return value.reshape([]).broadcastTo(shape);
}
function castTo(dtype, truncates) {
  return ([x]) => {
    if (truncates && isFloat(x.dtype) && isFloat(dtype) && dtype < x.dtype) {
      throw new TypeError("Truncate is not supported; a cast to a narrower float rounds to the nearest");
    }
    return cast(x, dtype);
  };
}
var ops = {
  ...Object.fromEntries(Object.entries(linearOps).map(([name, op]) => [name, onTensors(name, op)])),
  Const: { inputs: [], isStored: true, prepare: (attributes) => storedValue(attributes.require("value", "tensor")) },
  Shape: {
    inputs: ["T"],
    prepare(attributes) {
      const dtype = attributes.dtype("out_type") ?? "int32";
      return ([x]) => (0, import_core9.tensor)(x.shape, [x.rank], dtype);
    }
  },
  Pack: {
    inputs: ["T"],
    isVariadic: true,
    prepare(attributes) {
      const axis = attributes.integer("axis");
      return (parts) => pack(parts, axis);
    }
  },
  ConcatV2: { inputs: ["T", "Tidx"], isVariadic: true, prepare: () => concatV2 },
  Cast: {
    inputs: ["SrcT"],
    prepare: (attributes) => castTo(dtypeOf(attributes.require("DstT", "type")), attributes.flag("Truncate"))
  },
  Fill: { inputs: ["index_type", "T"], isStored: true, prepare: () => fill }
};
var dataAttributes = ["T", "SrcT", "dtype"];
var isSupported = (op) => Object.hasOwn(ops, op);
function repeatingFirst(types, isVariadic) {
  return (count, Kind) => {
    checkInputCount(count, types.length, isVariadic ? Infinity : types.length, Kind);
    return [...new Array(count - types.length).fill(types[0]), ...types];
  };
}
function prepareOp(name, attributes) {
  if (!isSupported(name)) throw unsupportedOp(Object.keys(ops));
  const { inputs, isVariadic, isStored, prepare } = ops[name];
  const types = inputs.map((type) => attributes.dtype(type) ?? (dataAttributes.includes(type) ? void 0 : "index"));
  return { run: prepare(attributes), isStored, inputTypes: repeatingFirst(types, isVariadic) };
}

// js/tf/layers.ts
var LinearNode = class extends import_core10.nn.Layer {
  #lists;
  #transform;
  constructor(op, attributes) {
    super(`tf.ops.${op}`, {}, []);
    this.#lists = Object.keys(linearOps[op].lists);
    this.#transform = linearOps[op].prepare(attributes);
  }
  get indexNames() {
    return this.#lists;
  }
  transform(ops2, x, lists) {
    if (lists.length < this.#lists.length) throw this.wrongTable();
    return within(this.label, void 0, () => this.#transform(ops2, x, lists));
  }
  run(input) {
    return super.run(this.#isWrapped(input) ? input[0] : input);
  }
  differentiate(input, gradOutput) {
    if (!this.#isWrapped(input)) return super.differentiate(input, gradOutput);
    return [super.differentiate(input[0], gradOutput)];
  }
  /** A node with one input takes it bare, or in an array. */
  #isWrapped(input) {
    return this.#lists.length === 0 && Array.isArray(input) && input.length === 1;
  }
};
var GeneralNode = class extends import_core10.nn.Layer {
  #op;
  constructor(name, op) {
    super(`tf.ops.${name}`, {}, []);
    this.#op = op;
  }
  transform() {
    throw new TypeError(`${this.label}: this op has no computeOutputShape, and no backward inside a Sequential`);
  }
  run(input) {
    return within(this.label, void 0, () => {
      const y = computed(this.#op.run(this.#tensorsIn(input)));
      return this.#op.isStored ? y.clone() : y;
    });
  }
  differentiate(input, gradOutput) {
    const gradients = within(this.label, void 0, () => {
      const xs = this.#tensorsIn(input);
      const floats = xs.filter((x) => isFloat(x.dtype));
      if (floats.length === 0) return xs.map((x) => (0, import_core10.zeros)(x.shape, x.dtype));
      const { value, pullback } = (0, import_core10.vjp)(
        (...traced) => computed(this.#op.run(inPlaceOfFloats(xs, traced))),
        floats
      );
      const dy = (0, import_core10.operand)(this.label, gradOutput, value.dtype).reshape(value.shape);
      const none = xs.map((x) => (0, import_core10.zeros)(x.shape, x.dtype));
      return isFloat(value.dtype) ? inPlaceOfFloats(none, pullback(dy)) : none;
    });
    return Array.isArray(input) ? gradients : gradients[0];
  }
  #tensorsIn(input) {
    const sources = Array.isArray(input) ? input : input === void 0 ? [] : [input];
    const types = this.#op.inputTypes(sources.length, TypeError);
    return types.map((type, i) => (0, import_core10.operand)(this.label, sources[i], type === "index" ? "int32" : type));
  }
};
function inPlaceOfFloats(tensors, replacements) {
  let next = 0;
  return tensors.map((t) => isFloat(t.dtype) ? replacements[next++] : t);
}
function layerOf(op, attributes) {
  const prepared = prepareOp(op, attributes);
  if (op === "StridedSlice") return new import_core10.nn.tf.StridedSlice({ ...masksOf(attributes), startFromZero: true });
  if (op === "Mean") return new import_core10.nn.tf.ReduceMean({ keepDims: attributes.flag("keep_dims") });
  if (op === "Reshape") return new import_core10.nn.onnx.Reshape(void 0, { allowZero: true });
  return op in linearOps ? new LinearNode(op, attributes) : new GeneralNode(op, prepared);
}

// js/tf/library.ts
var isCall = ({ op }) => op === "PartitionedCall" || op === "StatefulPartitionedCall";
var Library = class {
  constructor(call, graph) {
    this.call = call;
    this.graph = graph;
  }
  call;
  graph;
  #functions;
  #indexes = /* @__PURE__ */ new Map();
  #prepared = /* @__PURE__ */ new Map();
  #extents = /* @__PURE__ */ new Map();
  calledBy(node) {
    this.#measure(this.graph.node, 0);
    const name = new Attributes(this.call, node).require("f", "func").name;
    const found = this.#function(name);
    if (!found) throw new SyntaxError(`it calls ${quote(name)}, but the file has no such function`);
    return found;
  }
  nodesByName(nodes) {
    let index = this.#indexes.get(nodes);
    if (index) return index;
    index = /* @__PURE__ */ new Map();
    for (const node of nodes) {
      if (index.has(node.name)) throw new SyntaxError(`${this.call}: two nodes have the name ${quote(node.name)}`);
      index.set(node.name, node);
    }
    this.#indexes.set(nodes, index);
    return index;
  }
  prepare(node) {
    const prepared = this.#prepared.get(node) ?? prepareOp(node.op, new Attributes(this.call, node));
    this.#prepared.set(node, prepared);
    return prepared;
  }
  #function(name) {
    this.#functions ??= new Map(
      open(this.call, messages.FunctionDefLibrary, this.graph.library).function.map((f) => [f.signature?.name, f])
    );
    return this.#functions.get(name);
  }
  /** Applies the limits to `nodes`, which are `depth` calls deep. */
  #measure(nodes, depth) {
    const known = this.#extents.get(nodes);
    checkLimit(this.call, "levels of nested calls", depth + (known?.levels ?? 0), limits.nesting);
    if (known) return known;
    const extent = { nodes: nodes.length, inputs: 0, levels: 0 };
    for (const node of nodes) {
      extent.inputs += node.input.length;
      const body = isCall(node) && this.#function(new Attributes(this.call, node).find("f", "func")?.name);
      if (!body) continue;
      const inner = this.#measure(body.nodeDef, depth + 1);
      extent.nodes += inner.nodes;
      extent.inputs += inner.inputs;
      extent.levels = Math.max(extent.levels, inner.levels + 1);
    }
    checkLimit(this.call, "nodes, with its calls spelled out,", extent.nodes, limits.listEntries);
    checkLimit(this.call, "inputs of nodes, with its calls spelled out,", extent.inputs, limits.entries);
    this.#extents.set(nodes, extent);
    return extent;
  }
};

// js/tf/scope.ts
function splitName(name) {
  const match = /^([^:]*)(?::[A-Za-z_]\w*)?:(\d+)$/.exec(name);
  return match ? [match[1], Number(match[2])] : [name, 0];
}
function canonicalName(name) {
  const [node, index] = splitName(name);
  return index === 0 ? node : `${node}:${index}`;
}
var isControl2 = (input) => input.startsWith("^");
var Scope = class _Scope {
  constructor(library, body) {
    this.library = library;
    this.body = body;
    this.#nodes = library.nodesByName(body?.nodeDef ?? library.graph.node);
  }
  library;
  body;
  #nodes;
  #values = /* @__PURE__ */ new Map();
  #calls = /* @__PURE__ */ new Map();
  static of(call, graph) {
    return new _Scope(new Library(call, graph));
  }
  find(spelling) {
    const name = canonicalName(spelling);
    const known = this.#values.get(name);
    if (known) return known;
    const [nodeName, index] = splitName(name);
    const node = this.#nodes.get(nodeName);
    if (!node || index > 0 && isSupported(node.op)) return void 0;
    const value = {
      name,
      declaration: () => this.#declaration(node, index),
      producer: () => node.op === "Placeholder" && !this.body ? void 0 : this.#producer(node, index)
    };
    this.#values.set(name, value);
    return value;
  }
  #declaration(node, index) {
    const attributes = new Attributes(this.library.call, node);
    const isPlaceholder = node.op.startsWith("Placeholder");
    const dtype = isPlaceholder || node.op === "Const" ? attributes.dtype("dtype") : void 0;
    const shape = isPlaceholder ? attributes.find("shape", "shape") : attributes.find("_output_shapes", "list")?.shape[index];
    const isOld = (this.library.graph.versions?.producer ?? 0) <= 21;
    if (!shape || shape.unknownRank || isPlaceholder && isOld && shape.dim.length === 0) return { dtype };
    return { dtype, shape: shape.dim.map(({ size }) => Number(size)) };
  }
  #read(name) {
    const value = this.find(name);
    if (!value) throw missingValue(name);
    return value;
  }
  #inputsOf(node) {
    return node.input.filter((name) => !isControl2(name)).map((name) => this.#read(name));
  }
  #producer(node, index) {
    const place = this.body ? ` in function ${quote(this.body.signature?.name ?? "")}` : "";
    const label = nodeLabel(node.name, node.op) + place;
    return within(this.library.call, label, () => {
      if (isCall(node)) return { label, inputs: [this.#enter(node).#result(index)], run: identity };
      const { run, isStored, inputTypes } = this.library.prepare(node);
      const inputs = this.#inputsOf(node);
      return { label, inputs, run, isStored, inputTypes: inputTypes(inputs.length, SyntaxError) };
    });
  }
  /** The scope of the function that `node` calls, where each parameter is the value that is passed for it. */
  #enter(node) {
    let scope = this.#calls.get(node);
    if (scope) return scope;
    const body = this.library.calledBy(node);
    const parameters = body.signature?.inputArg ?? [];
    const passed = this.#inputsOf(node);
    checkInputCount(passed.length, parameters.length, parameters.length);
    scope = new _Scope(this.library, body);
    for (const [i, { name }] of parameters.entries()) scope.#values.set(name, passed[i]);
    this.#calls.set(node, scope);
    return scope;
  }
  #result(index) {
    const name = this.body?.signature?.outputArg[index]?.name;
    const returned = name === void 0 ? void 0 : this.body?.ret[name];
    if (typeof returned !== "string") throw new SyntaxError(`its function has no result ${index}`);
    return this.#read(returned);
  }
};

// js/tf/model.ts
function isSavedModel(document) {
  if ("binary" in document) return document.binary[0] === 8;
  if ("text" in document) return /^[ \t]*(saved_model_schema_version|meta_graphs)\b/m.test(document.text);
  return "metaGraphs" in document.json || "meta_graphs" in document.json;
}
function checkNodeCount(call, document) {
  const check = (count) => checkLimit(call, "nodes", count, limits.listEntries);
  if ("json" in document && "node" in document.json && Array.isArray(document.json.node)) {
    check(document.json.node.length);
  } else if ("text" in document) {
    const opening = /\bnode[\s:]*[{<]/g;
    for (let count = 1; opening.test(document.text); count++) check(count);
  }
}
function graphIn(call, document) {
  if (!isSavedModel(document)) {
    const graph = read(call, messages.GraphDef, document);
    if (graph.node.length > 0 || !(graph.library instanceof Uint8Array)) return { graph };
  }
  const { metaGraphs } = read(call, messages.SavedModel, document);
  const served = metaGraphs.find(({ metaInfoDef }) => metaInfoDef?.tags.includes("serve")) ?? metaGraphs.at(0);
  const signatures = served?.signatureDef ?? {};
  const [first] = Object.keys(signatures).filter((name) => !name.startsWith("__")).sort();
  return {
    graph: open(call, messages.GraphDef, served?.graphDef),
    signature: signatures.serving_default ?? signatures[first]
  };
}
var nodeOf = (input) => splitName(isControl2(input) ? input.slice(1) : input)[0];
function unreadNodes(nodes) {
  const readBy = (readers) => new Set(readers.flatMap(({ input }) => input.map(nodeOf)));
  const awaited = readBy(nodes);
  const read2 = readBy(nodes.filter(({ name, op }) => op !== "NoOp" || awaited.has(name)));
  return nodes.filter(({ name, op }) => op !== "NoOp" && !read2.has(name)).map(({ name }) => name);
}
function valuesIn(call, side, scope, nodes) {
  const values = Object.values(side).map(({ name }) => {
    const value = scope.find(name);
    if (!value) throw malformed(call, "SavedModel", `its signature has ${quote(name)}, but its graph does not`);
    return value;
  });
  const positions = new Map(nodes.map(({ name }, position) => [name, position]));
  const placed = [...new Set(values)].map((value) => {
    const [node, index] = splitName(value.name);
    return { value, position: positions.get(node) ?? 0, index };
  });
  return placed.sort((a, b) => a.position - b.position || a.index - b.index).map(({ value }) => value);
}
function modelOf(call, document) {
  checkNodeCount(call, document);
  const { graph, signature } = graphIn(call, document);
  const nodes = graph.node;
  const notAGraph = (reason) => malformed(call, "GraphDef or SavedModel", reason);
  checkLimit(call, "nodes", nodes.length, limits.listEntries);
  const inputCount = nodes.reduce((count, { input }) => count + input.length, 0);
  checkLimit(call, "inputs of nodes", inputCount, limits.entries);
  if (nodes.length === 0) throw notAGraph("it has no nodes");
  const unnamed = nodes.find(({ name, op }) => !op || !/^[^:^][^:]*$/.test(name));
  if (unnamed) throw notAGraph(`a node has the name ${quote(unnamed.name)} and the op ${quote(unnamed.op)}`);
  const scope = Scope.of(call, graph);
  const unstored = nodes.flatMap(({ name, op }) => op === "Placeholder" && scope.find(name) || []);
  const ends = () => {
    if (signature && Object.keys(signature.outputs).length > 0) {
      const outputs2 = valuesIn(call, signature.outputs, scope, nodes).map(({ name }) => name);
      return { inputs: valuesIn(call, signature.inputs, scope, nodes), outputs: outputs2 };
    }
    const outputs = unreadNodes(nodes);
    if (outputs.length === 0) throw notAGraph("it has no value that nothing reads, so it has a cycle or no values");
    return { inputs: unstored, outputs };
  };
  return { fileBytes: document.size, canonicalName, find: (name) => scope.find(name), unstored, ends };
}

// js/tf/index.ts
function loadNode(nodeDef, ...extra) {
  const call = "loadNode";
  (0, import_core11.noMore)(call, extra);
  const node = read(call, messages.NodeDef, documentOf(call, nodeDef));
  if (!node.op) throw malformed(call, "NodeDef", "it has no op; for a whole graph, use loadGraph");
  const layer = within(call, nodeLabel(node.name, node.op), () => layerOf(node.op, new Attributes(call, node)));
  return node.name ? layer.setName(node.name) : layer;
}
function loadGraph(graphDef, options2, ...extra) {
  const call = "loadGraph";
  (0, import_core11.noMore)(call, extra);
  const piece = graphOptions(call, options2);
  return new Graph(cut(call, modelOf(call, documentOf(call, graphDef)), piece));
}
