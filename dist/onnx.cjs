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

// js/formats/onnx/index.ts
var index_exports = {};
__export(index_exports, {
  loadModel: () => loadModel
});
module.exports = __toCommonJS(index_exports);
var import_core15 = require("./core.cjs");

// js/formats/graph/graph.ts
var import_core3 = require("./core.cjs");

// js/formats/graph/errors.ts
var longestName = 300;
var longestList = 20;
function quote(name) {
  return JSON.stringify(name.length > longestName ? `${name.slice(0, longestName)}...` : name);
}
function printList(list2) {
  const shown = list2.slice(0, longestList).map((entry) => typeof entry === "string" ? quote(entry) : entry);
  return `[${shown.join(", ")}${list2.length > longestList ? ", ..." : ""}]`;
}
function nodeLabel(name, op, inFunction) {
  const place = inFunction === void 0 ? "" : ` in function ${quote(inFunction)}`;
  return ["node ", quote(name), " (", quote(op).slice(1, -1), ")", place].join("");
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

// js/formats/graph/run.ts
var import_core2 = require("./core.cjs");

// js/formats/graph/sizes.ts
var mostBytes = 2 ** 31;
var isFloat = (dtype) => dtype.startsWith("float");
var widthOf = (dtype) => dtype === "bool" ? 1 : Number(dtype.replace(/\D/g, "")) / 8;
function sizeOf(shape) {
  return shape.includes(0) ? 0 : shape.reduce((size, length) => size * length, 1);
}
function checkSize(dtype, size) {
  if (size * widthOf(dtype) > mostBytes) {
    throw new RangeError(`it would make ${size} elements of ${dtype}, but the limit in a graph is ${mostBytes} bytes`);
  }
}
function checkSizes(what, sizes, least = 0) {
  if (sizes.some((size) => size < least)) {
    throw new RangeError(`${what} is ${printList(sizes)}, but each must be ${least} or more`);
  }
}
function areBroadcastable(a, b) {
  return a.every((size, axis) => size === 1 || [1, size].includes(b[axis + b.length - a.length] ?? 1));
}
function broadcastShape(shapes) {
  return shapes.reduce((a, b) => {
    if (!areBroadcastable(a, b)) throw new RangeError(`shapes ${printList(a)} and ${printList(b)} do not broadcast`);
    const [short, long] = a.length < b.length ? [a, b] : [b, a];
    return long.map((size, axis) => size === 1 ? short[axis + short.length - long.length] ?? 1 : size);
  });
}

// js/formats/graph/budget.ts
var proportion = 16;
var smallBytes = 2 ** 20;
var bytesIn = ({ dtype, size }) => size * widthOf(dtype);
var bytesHeldBy = (result) => Math.max(bytesIn(result), "compute" in result && result.keptBytes || 0);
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
    this.#held += bytesHeldBy(result);
    if (bytes > this.#allowance) this.#largeTotal += bytes;
    this.#check("the results that are far larger than the file and the feeds", this.#largeTotal, mostBytes);
    this.#check("the values that are needed at once", this.#held, this.#allowance + mostBytes);
  }
  /** Notes that a result has been computed, and so keeps nothing else alive. */
  settle(result) {
    this.#held -= bytesHeldBy(result) - bytesIn(result);
  }
  release(value) {
    this.#held -= bytesHeldBy(value);
  }
  #check(what, bytes, limit) {
    if (bytes <= limit) return;
    this.isExceeded = true;
    throw new RangeError(`${what} add up to ${bytes} bytes, but the limit is ${limit}`);
  }
};

// js/formats/graph/formula.ts
var import_core = require("./core.cjs");
var limits = { characters: 4096, levels: 64, tensors: 16 };
var charactersOfLeaf = 4;
var mostRepeated = 8;
var fewestBroadcasts = 16;
var isCall = (text) => /^\w+\(.*\)$/.test(text);
var levelsIn = (text) => /\?|\*\*/.test(text) ? 2 : 1;
var placeholders = /\b[abc]\b/g;
var positionOf = (placeholder) => "abc".indexOf(placeholder);
var Formula = class _Formula {
  dtype;
  shape;
  size;
  #operation;
  #terms;
  #tensors = /* @__PURE__ */ new Set();
  #characters = 0;
  #levels = 0;
  #operations = 0;
  #result;
  constructor(operation, terms) {
    this.dtype = operation.dtype;
    this.shape = broadcastShape(terms.map(({ shape }) => shape));
    this.size = sizeOf(this.shape);
    this.#operation = operation;
    const uses = (operation.text.match(placeholders) ?? []).map(positionOf);
    this.#terms = terms.map((term, i) => this.#admit(term, uses.indexOf(i) !== uses.lastIndexOf(i)));
    while (!this.#measure(uses)) this.#computeLongestTerm();
  }
  get arithmetic() {
    return this.#operation.arithmetic;
  }
  /** The tensor that it only casts, if that is all that it does. */
  get castOf() {
    const [term] = this.#terms;
    return this.#operation.text === "a" && typeof term === "object" && !(term instanceof _Formula) ? term : void 0;
  }
  get keptBytes() {
    let bytes = 0;
    for (const { dtype, size } of this.#tensors) bytes += size * widthOf(dtype);
    return bytes;
  }
  /** Whether it may be a part of several formulas. */
  get isShort() {
    return this.#operations <= mostRepeated;
  }
  /** Whether a gradient is being taken through it. */
  get isTraced() {
    return [...this.#tensors].some(import_core.isTraced);
  }
  compute() {
    this.#result ??= this.#evaluate();
    return this.#result;
  }
  #admit(term, isRepeated) {
    if (term instanceof _Formula && !term.#result && this.#canTakeIn(term) && (term.isShort || !isRepeated)) return term;
    const t = term instanceof _Formula ? term.compute() : term;
    const isNumber = t.size === 1 && this.size > 1 && this.arithmetic === "float32" && !(0, import_core.isTraced)(t);
    return isNumber ? Number(t.item()) : t;
  }
  #canTakeIn(term) {
    const { arithmetic, isModular } = this.#operation;
    const agrees = term.arithmetic ? term.arithmetic === arithmetic : arithmetic !== "uint64";
    const isExact = term.#operation.isExact || isModular === true && arithmetic === "int64";
    return agrees && isExact && term.size * fewestBroadcasts > this.size;
  }
  /** Notes how large the text is, and tells whether it is within the limits. */
  #measure(uses) {
    this.#tensors = /* @__PURE__ */ new Set();
    this.#characters = this.#operation.text.length + "()".length;
    const ownLevels = levelsIn(this.#operation.text);
    this.#levels = ownLevels;
    this.#operations = 1;
    for (const term of uses.map((position) => this.#terms[position])) {
      if (term instanceof _Formula) {
        for (const t of term.#tensors) this.#tensors.add(t);
        this.#characters += term.#characters;
        this.#levels = Math.max(this.#levels, term.#levels + ownLevels);
        this.#operations += term.#operations;
      } else {
        if (typeof term !== "number") this.#tensors.add(term);
        this.#characters += charactersOfLeaf;
      }
    }
    return this.#characters <= limits.characters && this.#levels <= limits.levels && this.#tensors.size <= limits.tensors;
  }
  #computeLongestTerm() {
    const formulas = this.#terms.filter((term) => term instanceof _Formula);
    const longest = formulas.reduce((a, b) => b.#characters > a.#characters ? b : a);
    this.#terms[this.#terms.indexOf(longest)] = longest.compute();
  }
  #spell(names2) {
    return this.#operation.text.replace(placeholders, (placeholder) => {
      const term = this.#terms[positionOf(placeholder)];
      if (term instanceof _Formula) return isCall(term.#operation.text) ? term.#spell(names2) : `(${term.#spell(names2)})`;
      if (Object.is(term, -0)) return "(-0)";
      if (!names2.has(term)) names2.set(term, `x${names2.size}`);
      return names2.get(term);
    });
  }
  #evaluate() {
    const { dtype, arithmetic, shape, castOf } = this;
    const passed = (x) => isFloat(dtype) ? x : (0, import_core.constant)(x);
    if (castOf) return (0, import_core.castWrapping)(passed(castOf), dtype);
    const names2 = /* @__PURE__ */ new Map();
    const text = this.#spell(names2);
    const operands = {};
    for (const [x, name] of names2) operands[name] = typeof x === "number" ? x : passed(x);
    const y = arithmetic?.includes("int") ? (0, import_core.evaluateIntegers)(text, operands, { dtype }) : (0, import_core.evaluate)(text, operands, { dtype, round: false });
    return y.rank === shape.length ? y : y.reshape(shape);
  }
};

// js/formats/graph/run.ts
function finish(result, { formulaReads }) {
  const waits = result instanceof Formula && (formulaReads === 1 || formulaReads > 1 && result.isShort);
  return waits ? result : result.compute();
}
function pass(call, plan, feeds, budget, settle) {
  const values = [...feeds];
  const stored = /* @__PURE__ */ new Set();
  for (const step of plan.steps) {
    const { label, run, slot, reads, frees, traits } = step;
    values[slot] = within(call, label, () => {
      const result = run(reads.map((read) => values[read]));
      budget.hold(result);
      if (!("compute" in result)) {
        if (traits.isStored || stored.has(reads[traits.viewOf ?? 0])) stored.add(slot);
        return result;
      }
      const settled = settle(result, step);
      if (settled !== result) budget.settle(result);
      return settled;
    });
    for (const read of frees) {
      budget.release(values[read]);
      values[read] = void 0;
    }
  }
  return { values, stored };
}
function lastPass(call, plan, feeds) {
  const budget = new Budget(plan.fileBytes, feeds);
  let hasStandIns = false;
  try {
    const slots = pass(call, plan, feeds, budget, (result, step) => {
      if (budget.isInProportion) return finish(result, step);
      hasStandIns = true;
      return (0, import_core2.zeros)([], result.dtype).broadcastTo(result.shape);
    });
    if (!hasStandIns) return slots;
  } catch (error) {
    if (budget.isExceeded || !hasStandIns) throw error;
  }
  return pass(call, plan, feeds, new Budget(plan.fileBytes, feeds), finish);
}
function runPlan(call, plan, feeds) {
  const { values, stored } = lastPass(call, plan, feeds);
  return plan.outputs.map(({ name, slot }) => {
    const y = values[slot];
    return stored.has(slot) ? within(call, `output ${quote(name)}`, () => y.clone()) : y;
  });
}

// js/formats/graph/graph.ts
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
    return Object.fromEntries(this.outputs.map((name, i) => [name, values[i]]));
  }
  backward(feeds, gradients, ...extra) {
    const call = "backward";
    (0, import_core3.noMore)(call, extra);
    const { names: names2, tensors } = this.#feed(call, feeds);
    const given = [...this.#match(call, "gradients", gradients, "outputs")];
    const traced = [...tensors.keys()].filter((slot) => isFloat(tensors[slot].dtype));
    if (traced.length === 0) return {};
    let dy;
    const { pullback } = (0, import_core3.vjp)(
      (...xs) => {
        for (const [i, slot] of traced.entries()) tensors[slot] = xs[i];
        const values = new Map(runPlan(call, this.#plan, tensors).map((y, i) => [this.#plan.outputs[i].slot, y]));
        if (given.length === 0) return (0, import_core3.zeros)([]);
        const ys = given.map(([slot]) => values.get(slot));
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
  #match(call, what, record, side) {
    const names2 = this[side];
    const prototype = typeof record === "object" && record !== null ? Object.getPrototypeOf(record) : void 0;
    if (prototype === void 0 || prototype !== null && Object.getPrototypeOf(prototype) !== null) {
      const expected = `a plain object with tensors under ${printList(names2)}`;
      throw new TypeError(`${call}: ${what} must be ${expected}, but got ${(0, import_core3.show)(record)}`);
    }
    const { canonicalName } = this.#plan;
    const slots = new Map(this.#plan[side].map(({ name, slot }) => [canonicalName(name, side), slot]));
    const matched = /* @__PURE__ */ new Map();
    for (const [name, source] of Object.entries(record)) {
      if (source === void 0) continue;
      const slot = slots.get(canonicalName(name, side));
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
    const given = this.#match(call, "feeds", feeds, "inputs");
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

// js/formats/graph/plan.ts
var import_core7 = require("./core.cjs");

// js/formats/protobuf/binary.ts
var import_protobuf2 = require("@bufbuild/protobuf");

// js/formats/protobuf/limits.ts
var limits2 = {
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
function pastLimit(call, what, limit) {
  return new RangeError(`${call}: the file has more ${what} than the limit of ${limit}`);
}
function checkLimit(call, what, count, limit) {
  if (count > limit) throw pastLimit(call, what, limit);
}

// js/formats/protobuf/errors.ts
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
    if (error instanceof PastLimit) throw pastLimit(call, error.what, error.limit);
    const reason = error instanceof Error ? error.message : String(error);
    if (tooDeep.test(reason)) throw pastLimit(call, "levels of nesting", limits2.nesting);
    throw malformed(call, name, reason);
  }
}

// js/formats/protobuf/survey.ts
var import_protobuf = require("@bufbuild/protobuf");
var import_wire = require("@bufbuild/protobuf/wire");
function encodingOf(field) {
  const scalar2 = field.fieldKind === "map" ? void 0 : field.scalar;
  if (scalar2 === import_protobuf.ScalarType.FLOAT) return [import_wire.WireType.Bit32, 4];
  if (scalar2 === import_protobuf.ScalarType.DOUBLE) return [import_wire.WireType.Bit64, 8];
  const hasLength = field.fieldKind === "map" || field.message || scalar2 === import_protobuf.ScalarType.STRING;
  return [hasLength || scalar2 === import_protobuf.ScalarType.BYTES ? import_wire.WireType.LengthDelimited : import_wire.WireType.Varint, 1];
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
    checkLimit(call, "levels of nesting", depth, limits2.nesting);
    const nextLevel = [];
    for (const { contents, start, end } of level) {
      const counts = [];
      let openGroups = 0;
      for (reader.pos = start; reader.pos < end; ) {
        const [number, wireType, length] = parsing(call, schema.name, readField);
        if (reader.pos > end) throw malformed(call, schema.name, "it is cut short, or a length in it is wrong");
        const field = openGroups === 0 ? contents.get(number) : void 0;
        if (wireType === import_wire.WireType.StartGroup) checkLimit(call, "levels of nesting", ++openGroups, limits2.nesting);
        if (wireType === import_wire.WireType.EndGroup && --openGroups < 0) break;
        if (field?.wireType === import_wire.WireType.LengthDelimited && wireType === field.wireType) {
          counts[number] = (counts[number] ?? 0) + 1;
          if (counts[number] > limits2.listEntries) checkLimit(call, field.name, counts[number], limits2.listEntries);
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
        checkLimit(call, "fields", entries, limits2.entries);
        checkLimit(call, "numbers in lists", numbers, limits2.numbers);
      }
      if (openGroups !== 0) throw malformed(call, schema.name, "its fields do not nest; is it another kind of file?");
    }
    level = nextLevel;
  }
}

// js/formats/protobuf/binary.ts
function decodeTrusted(call, schema, bytes) {
  const options2 = { readUnknownFields: false, recursionLimit: limits2.nesting + 1 };
  return parsing(call, schema.name, () => (0, import_protobuf2.fromBinary)(schema.binary, bytes, options2));
}
function decode(call, schema, bytes) {
  checkLimit(call, "bytes", bytes.length, limits2.binaryBytes);
  survey(call, schema, bytes);
  return decodeTrusted(call, schema, bytes);
}
function open(call, schema, field) {
  if (field instanceof Uint8Array) return decode(call, schema, field);
  return field ?? (0, import_protobuf2.create)(schema.binary);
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
  const typeOf2 = (declared) => {
    const name = form === "binary" && declared.startsWith("lazy ") ? "bytes" : declared.replace("lazy ", "");
    const scalar2 = scalarTypes[name];
    return scalar2 ? { type: scalar2 } : { type: name in enums ? import_wkt.FieldDescriptorProto_Type.ENUM : import_wkt.FieldDescriptorProto_Type.MESSAGE, typeName: `.${name}` };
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
  const describe = (name, form) => {
    registries[form] ??= compile(declarations, enums, form);
    return registries[form].getMessage(name);
  };
  const schemaOf = (name) => ({
    name,
    get binary() {
      return describe(name, "binary");
    },
    get whole() {
      return describe(name, "whole");
    },
    get eager() {
      return describe(name, "eager");
    }
  });
  return Object.fromEntries(Object.keys(declarations).map((name) => [name, schemaOf(name)]));
}

// js/formats/protobuf/source.ts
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

// js/formats/graph/ops/reducing.ts
var import_core6 = require("./core.cjs");

// js/formats/graph/ops/common.ts
var identity = ([x]) => x;
function pending(dtype, shape, compute) {
  return { dtype, shape, size: sizeOf(shape), compute };
}
var computed = (result) => "compute" in result ? result.compute() : result;
function chosen(attribute, name, table) {
  if (Object.hasOwn(table, name)) return table[name];
  throw new TypeError(`its ${attribute} ${quote(name)} is not supported, but ${printList(Object.keys(table))} are`);
}
function fromFront(axis, rank) {
  if (axis < -rank || axis >= rank) throw new RangeError(`axis ${axis} is out of range for rank ${rank}`);
  return axis < 0 ? axis + rank : axis;
}
function distinctAxes(axes, rank) {
  return [...new Set(axes.map((axis) => fromFront(axis, rank)))];
}
function eachOnce(axes, rank) {
  const counted = axes.map((axis) => fromFront(axis, rank));
  if (new Set(counted).size < axes.length) throw new RangeError(`axes ${printList(axes)} name an axis twice`);
  return counted;
}
function onlyEntry(what, list2) {
  if (list2.length !== 1) throw new RangeError(`${what} is ${printList(list2)}, but must be one number`);
  return list2[0];
}
function checkLength(what, list2, length) {
  if (list2.length !== length) throw new RangeError(`${what} has ${list2.length} entries, but must have ${length}`);
}
function checkRank(what, { shape }, rank) {
  if (shape.length === rank) return;
  throw new RangeError(`${what} has shape ${printList(shape)}, but must have rank ${rank}`);
}
function scalar(what, x) {
  if (x.size !== 1) throw new RangeError(`${what} has shape ${printList(x.shape)}, but must be one number`);
  return x.rank === 0 ? x : x.reshape([]);
}
function replacing(shape, axis, ...sizes) {
  return [...shape.slice(0, axis), ...sizes, ...shape.slice(axis + 1)];
}
function sliceAlong(x, axis, index) {
  return x.slice(...new Array(axis).fill(null), index);
}
function reverse(x, axes) {
  return x.slice(...x.shape.map((_, axis) => [null, null, axes.includes(axis) ? -1 : 1]));
}

// js/formats/graph/ops/elementwise.ts
var import_core5 = require("./core.cjs");
var fitsFloat32 = (dtype) => dtype === "float32" || widthOf(dtype) <= 2;
function arithmeticFor(dtype) {
  if (isFloat(dtype)) return dtype === "float64" ? dtype : "float32";
  return dtype === "uint64" ? dtype : "int64";
}
var kinds = {
  anything: () => true,
  numbers: (dtype) => dtype !== "bool",
  floats: isFloat,
  bool: (dtype) => dtype === "bool"
};
function dtypeOfAll(terms, kind) {
  const [{ dtype }] = terms;
  const other = terms.find((term) => term.dtype !== dtype);
  if (other) throw new TypeError(`its inputs are ${dtype} and ${other.dtype}, but must have one dtype`);
  if (!kinds[kind](dtype)) throw new TypeError(`it takes ${kind}, but got ${dtype}`);
  return dtype;
}
function computing(text, kind, isModular) {
  return (terms) => {
    const dtype = dtypeOfAll(terms, kind);
    const arithmetic = arithmeticFor(dtype);
    return new Formula({ text, dtype, arithmetic, isExact: dtype === arithmetic, isModular }, terms);
  };
}
function choice(text, among, dtype, terms) {
  const joined = terms.map(
    (term) => term instanceof Formula && term.arithmetic !== "uint64" ? term.arithmetic : void 0
  );
  const arithmetic = fitsFloat32(among) && !isFloat(among) ? joined.find(Boolean) : arithmeticFor(among);
  return new Formula({ text, dtype, arithmetic, isExact: true }, terms);
}
function picking(text) {
  return (terms) => {
    const dtype = dtypeOfAll(terms, "numbers");
    return choice(text, dtype, dtype, terms);
  };
}
function comparing(text, kind) {
  return (terms) => choice(text, dtypeOfAll(terms, kind), "bool", terms);
}
function rounding(text) {
  const ofFloats = computing(text, "floats");
  return (terms) => isFloat(dtypeOfAll(terms, "numbers")) ? ofFloats(terms) : terms[0];
}
var where = (terms) => {
  if (terms[0].dtype !== "bool") throw new TypeError(`its condition is ${terms[0].dtype}, but must be bool`);
  const dtype = dtypeOfAll(terms.slice(1), "anything");
  return choice("a ? b : c", dtype, dtype, terms);
};
var powerOfAlike = computing("a ** b", "numbers");
var power = ([base, exponent]) => {
  if (base.dtype === exponent.dtype) return powerOfAlike([base, exponent]);
  const dtype = dtypeOfAll([base], "numbers");
  return pending(dtype, broadcastShape([base.shape, exponent.shape]), () => {
    const [a, b] = [computed(base), computed(exponent)];
    if (isFloat(dtype)) return (0, import_core5.evaluate)("a ** b", { a, b }, { dtype });
    if (!isFloat(b.dtype)) return (0, import_core5.evaluateIntegers)("a ** b", { a, b }, { dtype });
    return (0, import_core5.evaluate)("a ** b", { a, b: (0, import_core5.constant)(b) }, { dtype, round: false });
  });
};
var elementwise = {
  add: computing("a + b", "numbers", true),
  subtract: computing("a - b", "numbers", true),
  multiply: computing("a * b", "numbers", true),
  divide: computing("a / b", "numbers"),
  power,
  negate: computing("-a", "numbers", true),
  square: computing("a * a", "numbers", true),
  abs: computing("abs(a)", "numbers"),
  sqrt: computing("sqrt(a)", "floats"),
  exp: computing("exp(a)", "floats"),
  log: computing("log(a)", "floats"),
  tanh: computing("tanh(a)", "floats"),
  sigmoid: computing("sigmoid(a)", "floats"),
  floor: rounding("floor(a)"),
  ceil: rounding("ceil(a)"),
  round: rounding("round(a)"),
  min: picking("min(a, b)"),
  max: picking("max(a, b)"),
  clamp: picking("clamp(a, b, c)"),
  where,
  equal: comparing("a == b", "anything"),
  less: comparing("a < b", "numbers"),
  greater: comparing("a > b", "numbers"),
  lessOrEqual: comparing("a <= b", "numbers"),
  greaterOrEqual: comparing("a >= b", "numbers"),
  not: comparing("!a", "bool"),
  and: comparing("a && b", "bool"),
  or: comparing("a || b", "bool")
};
function folding(op) {
  return (terms) => {
    if (terms.length <= 2) return terms.length === 1 ? terms[0] : op(terms);
    const fold = () => computed(terms.reduce((result, term) => op([result, term])));
    return pending(dtypeOfAll(terms, "numbers"), broadcastShape(terms.map(({ shape }) => shape)), fold);
  };
}
function cast(x, dtype) {
  if (x.dtype === dtype) return x;
  const isInFloat32 = fitsFloat32(x.dtype) && fitsFloat32(dtype) && (isFloat(x.dtype) || isFloat(dtype));
  if (isInFloat32 && dtype === "bool") return choice("a != 0", x.dtype, dtype, [x]);
  if (isInFloat32) return new Formula({ text: "a", dtype, arithmetic: "float32", isExact: dtype === "float32" }, [x]);
  return pending(dtype, x.shape, () => (0, import_core5.castWrapping)(isFloat(dtype) ? computed(x) : (0, import_core5.constant)(computed(x)), dtype));
}

// js/formats/graph/ops/reducing.ts
function reducedShape(shape, axes, keepDims) {
  return shape.flatMap((size, axis) => axes.includes(axis) ? keepDims ? [1] : [] : [size]);
}
var graphOps = {
  ...import_core6.tensorOps,
  reduce(x, axes, keepDims, average) {
    if (x.size > 0) return import_core6.tensorOps.reduce(x, axes, keepDims, average);
    checkSize(x.dtype, sizeOf(reducedShape(x.shape, axes, false)));
    return import_core6.tensorOps.reduce(x, axes, keepDims, average && isFloat(x.dtype));
  }
};
function endsOf(dtype) {
  if (dtype === "bool") return [0, 1];
  if (isFloat(dtype)) return [-Infinity, Infinity];
  const count = 1n << BigInt(8 * widthOf(dtype));
  return dtype.startsWith("u") ? [0n, count - 1n] : [-count / 2n, count / 2n - 1n];
}
function extreme(which, x, axes, keepDims) {
  const shape = reducedShape(x.shape, axes, keepDims);
  return pending(x.dtype, shape, () => {
    if (x.size > 0) return x[which](axes, { keepDims });
    const end = endsOf(x.dtype)[which === "max" ? 0 : 1];
    return (0, import_core6.tensor)(end, x.dtype).broadcastTo(shape).clone();
  });
}
function argExtreme(which, x, givenAxis, options2) {
  const { dtype, keepDims = false, takesLast } = options2;
  const axis = fromFront(givenAxis, x.rank);
  const firstIn = (t) => (0, import_core6.constant)(t)[`arg${which}`](axis, { keepDims, dtype });
  return pending(dtype, reducedShape(x.shape, [axis], keepDims), () => {
    if (!takesLast) return firstIn(x);
    const last = (0, import_core6.tensor)(x.shape[axis] - 1, "int64");
    return (0, import_core6.evaluateIntegers)("last - index", { last, index: firstIn(reverse(x, [axis])) }, { dtype });
  });
}
function softmax(which, x, axis) {
  fromFront(axis, x.rank);
  return pending(dtypeOfAll([x], "floats"), x.shape, () => x[which](axis));
}
function topK(x, k, givenAxis, largest, indexType) {
  const axis = fromFront(givenAxis, x.rank);
  if (k < 0 || k > x.shape[axis]) throw new RangeError(`k is ${k}, but must be 0 to ${x.shape[axis]}`);
  const shape = replacing(x.shape, axis, k);
  let best;
  const found = () => {
    best ??= x.topk(k, { axis, largest });
    return best;
  };
  const outputs = [
    pending(x.dtype, shape, () => found().values),
    pending(indexType, shape, () => (0, import_core6.constant)(found().indices).cast(indexType))
  ];
  return { dtype: x.dtype, size: x.size, at: (index) => outputs[index] };
}
function cumsum(x, givenAxis, isExclusive, isReversed) {
  const axis = fromFront(givenAxis, x.rank);
  const turned = (t) => isReversed ? reverse(t, [axis]) : t;
  const shifted = (t) => t.pad(t.shape.map((size, i) => i === axis && size > 0 ? [1, -1] : [0, 0]));
  return pending(dtypeOfAll([x], "numbers"), x.shape, () => {
    const terms = isExclusive ? shifted(turned(x)) : turned(x);
    return turned(isFloat(x.dtype) ? terms.cumsum(axis) : (0, import_core6.cumsumWrapping)(terms, axis));
  });
}

// js/formats/graph/softmax.ts
function fused(nodes, last) {
  const inputsOf = (role, value) => {
    const node = nodes.get(value);
    return node && node.traits.role === role ? node.inputs : [];
  };
  const axisOf = (reduction2) => {
    const { run, inputs } = nodes.get(reduction2);
    const stored = nodes.get(inputs[1]);
    const given = stored?.traits.isStored && stored.inputs.length === 0 ? stored.run([]) : void 0;
    if (inputs[1] && (given?.size !== 1 || isFloat(given.dtype))) return void 0;
    const axes = run.keptAxes?.([void 0, given]);
    return axes?.length === 1 ? axes[0] : void 0;
  };
  const [dividend, divisor] = inputsOf("divide", last);
  const [minuend, subtrahend] = inputsOf("subtract", last);
  const sum = divisor ?? inputsOf("log", subtrahend)[0];
  const [powers] = inputsOf("sum", sum);
  const [shifted] = inputsOf("exp", powers);
  const [x, max] = inputsOf("subtract", shifted);
  if (!x || inputsOf("max", max)[0] !== x || (divisor ? dividend !== powers : minuend !== shifted)) return void 0;
  const axis = axisOf(sum);
  if (axis === void 0 || axis !== axisOf(max)) return void 0;
  const { label } = nodes.get(last);
  return { label, inputs: [x], run: ([t]) => softmax(divisor ? "softmax" : "logSoftmax", t, axis), traits: {} };
}
function fuseSoftmaxes(nodes) {
  let hasAny = false;
  for (const value of nodes.keys()) {
    const node = nodes.get(value)?.traits.role && fused(nodes, value);
    if (!node) continue;
    nodes.set(value, node);
    hasAny = true;
  }
  return hasAny;
}

// js/formats/graph/plan.ts
function namesIn(call, what, given) {
  if (given === void 0) return void 0;
  if (Array.isArray(given) && given.length <= limits2.listEntries) {
    const names2 = Array.from(given);
    if (names2.every((name) => typeof name === "string")) return names2;
  }
  throw new TypeError(`${call}: ${what} must be an array of names, such as ['x'], but got ${(0, import_core7.show)(given)}`);
}
function graphOptions(call, { inputs, outputs }) {
  return { inputs: namesIn(call, "inputs", inputs), outputs: namesIn(call, "outputs", outputs) };
}
function walk(call, outputs, nodeOf) {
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
      const node = nodeOf(value);
      onPath.set(value, node);
      pending2.push({ value, isLeaving: true });
      for (const input of [...node?.inputs ?? []].reverse()) {
        if (input) pending2.push({ value: input, isLeaving: false });
      }
    }
  }
  return visited;
}
function markReads(steps, outputs, slotCount) {
  const laterReads = new Float64Array(slotCount);
  for (const { slot } of outputs) laterReads[slot] = Infinity;
  for (const step of [...steps].reverse()) {
    step.formulaReads = laterReads[step.slot] < Infinity ? laterReads[step.slot] : 0;
    const frees = [];
    for (const slot of step.reads) {
      if (slot < 0) continue;
      if (laterReads[slot] === 0) frees.push(slot);
      laterReads[slot] += step.traits.takesFormulas ? 1 : Infinity;
    }
    step.frees = frees.slice();
  }
}
function cut(call, model, chosen2) {
  const find = (side, name) => {
    const value = model.find(model.canonicalName(name, side));
    if (value) return value;
    const meant = model.outputsOfNode?.(name);
    const hint = meant ? `the node of that name gives ${printList(meant)}` : `its outputs are ${printList(model.ends().outputs)}`;
    throw new RangeError(`${call}: ${side} has ${quote(name)}, but the model has no such value; ${hint}`);
  };
  const whole = chosen2.outputs ? void 0 : model.ends();
  const outputNames = [...new Set(chosen2.outputs ?? whole?.outputs)];
  if (outputNames.length === 0) throw new RangeError(`${call}: outputs is empty, but must name at least one value`);
  const outputValues = outputNames.map((name) => find("outputs", name));
  const fed = new Set(chosen2.inputs?.map((name) => find("inputs", name)) ?? model.fed);
  if (chosen2.inputs && fed.size < chosen2.inputs.length) {
    throw new RangeError(`${call}: inputs ${printList(chosen2.inputs)} names a value twice`);
  }
  let nodes = walk(call, outputValues, (value) => fed.has(value) ? void 0 : value.producer());
  if (fuseSoftmaxes(nodes)) nodes = walk(call, outputValues, nodes.get.bind(nodes));
  const expected = new Set(whole?.inputs);
  const inputValues = chosen2.inputs ? fed : new Set(model.fed.filter((v) => nodes.has(v) || expected.has(v)));
  const inputs = [...inputValues].map((value, slot) => ({
    name: chosen2.inputs?.[slot] ?? value.name,
    slot,
    isChosen: chosen2.inputs !== void 0,
    ...within(call, `input ${quote(value.name)}`, () => value.declaration())
  }));
  const slots = new Map([...inputValues].map((value, slot) => [value, slot]));
  const slotOf = (value) => slots.get(value) ?? -1;
  const steps = [];
  for (const [value, node] of nodes) {
    nodes.delete(value);
    if (inputValues.has(value)) continue;
    if (!node) {
      const listed = printList(inputs.map(({ name }) => name));
      throw new RangeError(`${call}: the outputs depend on ${quote(value.name)}; add it to inputs ${listed}`);
    }
    const slot = slots.size;
    const reads = node.inputs.map(slotOf);
    slots.set(value, slot);
    steps.push({ label: node.label, run: node.run, traits: node.traits, slot, reads, frees: reads, formulaReads: 0 });
    for (const [i, read] of reads.entries()) {
      const [input, type] = [inputs[read], node.inputTypes?.[i]];
      if (!input) continue;
      if (type === "index") input.isIndex = true;
      else input.dtype ??= type;
    }
  }
  const outputs = outputValues.map((value, i) => ({ name: outputNames[i], slot: slotOf(value) }));
  markReads(steps, outputs, slots.size);
  return { fileBytes: model.fileBytes, canonicalName: model.canonicalName, inputs, outputs, steps };
}

// js/formats/graph/constants.ts
var import_core8 = require("./core.cjs");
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
  return (0, import_core8.tensor)(bytes.slice().buffer, shape, dtype);
}
function fromList(dtype, shape, list2) {
  if (list2.length !== sizeOf(shape)) throw wrongCount(dtype, shape, list2.length);
  const data = (0, import_core8.zeros)([list2.length], dtype === "float16" ? "uint16" : dtype).data();
  data.set(list2);
  return (0, import_core8.tensor)(data, shape, dtype);
}
function giving(value) {
  return () => value;
}

// js/formats/graph/calls.ts
function checkCalls(call, graph, describe) {
  const extents = /* @__PURE__ */ new Map();
  const measure = (nodes, depth) => {
    const known = extents.get(nodes);
    checkLimit(call, "levels of nested calls", depth + (known?.levels ?? 0), limits2.nesting);
    if (known) return known;
    const extent = { nodes: nodes.length, inputs: 0, levels: 0 };
    for (const node of nodes) {
      const { inputs, body } = describe(node);
      extent.inputs += inputs;
      if (!body) continue;
      const inner = measure(body, depth + 1);
      extent.nodes += inner.nodes;
      extent.inputs += inner.inputs;
      extent.levels = Math.max(extent.levels, inner.levels + 1);
    }
    checkLimit(call, "nodes, with its calls spelled out,", extent.nodes, limits2.listEntries);
    checkLimit(call, "inputs of nodes, with its calls spelled out,", extent.inputs, limits2.entries);
    extents.set(nodes, extent);
    return extent;
  };
  measure(graph, 0);
}

// js/formats/graph/memoized.ts
function memoized(derive) {
  const known = /* @__PURE__ */ new WeakMap();
  return (key) => {
    if (!known.has(key)) known.set(key, derive(key));
    return known.get(key);
  };
}

// js/formats/onnx/messages.ts
var messages = defineMessages({
  ModelProto: {
    irVersion: [1, "int64"],
    graph: [7, "GraphProto"],
    opsetImport: [8, "OperatorSetIdProto[]"],
    functions: [25, "lazy FunctionProto[]"]
  },
  FunctionProto: {
    name: [1, "string"],
    input: [4, "string[]"],
    output: [5, "string[]"],
    node: [7, "NodeProto[]"],
    opsetImport: [9, "OperatorSetIdProto[]"],
    domain: [10, "string"],
    attributeProto: [11, "lazy AttributeProto[]"],
    overload: [13, "string"]
  },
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
    domain: [7, "string"],
    overload: [8, "string"]
  },
  AttributeProto: {
    name: [1, "string"],
    f: [2, "float"],
    i: [3, "int64"],
    s: [4, "bytes"],
    t: [5, "TensorProto"],
    floats: [7, "float[]"],
    ints: [8, "int64[]"],
    type: [20, "int32"],
    refAttrName: [21, "string"]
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

// js/formats/onnx/attributes.ts
var attributeTypes = { f: 1, i: 2, s: 3, t: 4, floats: 6, ints: 7 };
var longestText = 100;
var numbersIn = memoized((list2) => list2.map(Number));
function decodeAttributes(call, list2) {
  const attributes = list2.map((attribute) => open(call, messages.AttributeProto, attribute));
  return new Map(attributes.map((attribute) => [attribute.name, attribute]));
}
var Attributes = class {
  constructor(byName, outer) {
    this.byName = byName;
    this.outer = outer;
  }
  byName;
  outer;
  get names() {
    return [...this.byName.keys()].filter((name) => this.resolve(name));
  }
  /** The attribute `name`, or the one that it refers to. */
  resolve(name) {
    const attribute = this.byName.get(name);
    if (!attribute?.refAttrName) return attribute;
    if (!this.outer) throw new SyntaxError(`its attribute ${name} refers to a function's, but it is in no function`);
    return this.outer(attribute.refAttrName);
  }
  /** The attribute `name`, which must be of the given kind if it is there at all. */
  find(name, kind) {
    const attribute = this.resolve(name);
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
  flag(name, fallback = false) {
    return this.integer(name, Number(fallback)) !== 0;
  }
  integers(name) {
    const list2 = this.find(name, "ints");
    return list2 && numbersIn(list2);
  }
  /** The entry of `table` that the attribute names, or else its first. */
  choice(name, table) {
    const text = this.find(name, "s")?.subarray(0, longestText);
    return chosen(name, text ? String.fromCharCode(...text) : Object.keys(table)[0], table);
  }
};

// js/formats/onnx/ops.ts
var import_core14 = require("./core.cjs");

// js/formats/graph/ops/arranging.ts
var import_core10 = require("./core.cjs");

// js/formats/graph/ops/range.ts
var import_core9 = require("./core.cjs");
function counting(length) {
  return (0, import_core9.cumsumWrapping)(
    (0, import_core9.tensor)(1, "uint32").broadcastTo([length]).pad([[1, -1]]),
    0
  );
}
function stepsBetween(bounds) {
  const values = bounds.map((bound) => bound.item());
  const [start, limit, delta] = values.map(Number);
  if (delta === 0 || ![start, limit, delta].every(Number.isFinite)) {
    throw new RangeError(`it goes from ${start} to ${limit} by ${delta}, but these must be finite, and the last not 0`);
  }
  const [{ dtype }] = bounds;
  if (dtype === "float64") return Math.ceil((limit - start) / delta);
  if (isFloat(dtype)) return Math.ceil(Math.fround(Math.fround(limit - start) / delta));
  const [first, last, step] = values.map(BigInt);
  const span = step > 0n ? last - first : first - last;
  const stride = step > 0n ? step : -step;
  return span < 0n ? -1 : Number((span + stride - 1n) / stride);
}
function range(inputs, mayLeadAway) {
  const dtype = dtypeOfAll(inputs, "numbers");
  const bounds = ["its start", "its limit", "its delta"].map((what, i) => scalar(what, inputs[i]));
  const [start, , delta] = bounds;
  const steps = stepsBetween(bounds);
  if (steps < 0 && !mayLeadAway) throw new RangeError(`its delta of ${delta.item()} leads away from its limit`);
  const length = Math.max(steps, 0);
  checkSize(dtype, length);
  return pending(dtype, [length], () => {
    if (length === 0) return (0, import_core9.tensor)([], dtype);
    const text = "start + i * delta";
    if (!isFloat(dtype)) return (0, import_core9.evaluateIntegers)(text, { start, delta, i: counting(length) }, { dtype });
    return (0, import_core9.evaluate)(
      text,
      { start, delta, i: counting(length).cast(dtype === "float64" ? dtype : "float32") },
      { dtype }
    );
  });
}

// js/formats/graph/ops/arranging.ts
function concatenate(parts, givenAxis) {
  const shape = [...parts[0].shape];
  const axis = fromFront(givenAxis, shape.length);
  shape[axis] = parts.reduce((length, part) => length + (part.shape[axis] ?? 0), 0);
  return pending(parts[0].dtype, shape, () => (0, import_core10.concat)(parts, axis));
}
function broadcast(x, shape) {
  checkSizes("the shape", shape);
  return x.broadcastTo(shape);
}
function fill(shape, value) {
  checkSize(value.dtype, sizeOf(shape));
  return broadcast(scalar("its value", value), shape);
}
function checkIntegers(what, { dtype }) {
  if (!dtype.includes("int")) throw new TypeError(`its ${what} are ${dtype}, but must be integers`);
}
function sizesIn(sizes, count) {
  checkIntegers("sizes", sizes);
  if (sizes.size !== count) throw new RangeError(`it has ${sizes.size} sizes, but ${count} outputs`);
  return Array.from(sizes.cast("float64").data());
}
function split(x, givenAxis, sizes) {
  const axis = fromFront(givenAxis, x.rank);
  const starts = [0];
  for (const [i, size] of sizes.entries()) starts.push(starts[i] + size);
  if (sizes.some((size) => size < 0) || starts[sizes.length] !== x.shape[axis]) {
    throw new RangeError(`the sizes ${printList(sizes)} must be 0 or more, and add up to ${x.shape[axis]}`);
  }
  return { dtype: x.dtype, size: x.size, at: (i) => sliceAlong(x, axis, [starts[i], starts[i + 1]]) };
}
function splitEvenly(x, givenAxis, count, mayEndShort = false) {
  const axis = fromFront(givenAxis, x.rank);
  const length = x.shape[axis];
  const size = Math.ceil(length / count);
  if (size * (mayEndShort ? count - 1 : count) > length) {
    throw new RangeError(`a size of ${length} does not split into ${count} equal parts`);
  }
  return { dtype: x.dtype, size: x.size, at: (i) => sliceAlong(x, axis, [i * size, (i + 1) * size]) };
}
function checkIndex(only, length, countsFromEnd) {
  const index = only.item();
  if (Number(index) < (countsFromEnd ? -length : 0) || Number(index) >= length) {
    throw new RangeError(`index ${index} is out of range for size ${length}`);
  }
}
function takeInBatches(x, indices3, axis, batchAxes) {
  const parts = [x.shape.slice(0, batchAxes), x.shape.slice(batchAxes, axis), x.shape.slice(axis + 1)];
  const [batches, before, after] = parts.map(sizeOf);
  const length = x.shape[axis];
  const rows = x.reshape([batches, before, length, after]).permute(1, 0, 2, 3);
  const operands = {
    index: indices3.reshape([batches, -1]),
    batch: counting(batches).unsqueeze(1),
    length: (0, import_core10.tensor)(length, "int64")
  };
  const moved = (0, import_core10.evaluateIntegers)("index + batch * length", operands, { dtype: "int64" });
  return rows.reshape([before, batches * length, after]).take(moved, 1).permute(1, 0, 2, 3);
}
function gather(x, indices3, givenAxis, options2) {
  const { countsFromEnd = false, batchAxes = 0 } = options2;
  const axis = fromFront(givenAxis, x.rank);
  checkIntegers("indices", indices3);
  const batch = x.shape.slice(0, batchAxes);
  if (batchAxes < 0 || batchAxes > axis || batch.some((size, i) => size !== indices3.shape[i])) {
    const shapes = `${printList(x.shape)} and ${printList(indices3.shape)}`;
    throw new RangeError(`shapes ${shapes} must share ${batchAxes} batch axes, before axis ${axis}`);
  }
  const shape = replacing(x.shape, axis, ...indices3.shape.slice(batchAxes));
  if (indices3.size === 1) {
    checkIndex(indices3, x.shape[axis], countsFromEnd);
    return sliceAlong(x, axis, Number(indices3.item())).reshape(shape);
  }
  return pending(x.dtype, shape, () => {
    if (indices3.size > 0)
      for (const end of [indices3.min(), indices3.max()]) checkIndex(end, x.shape[axis], countsFromEnd);
    if (sizeOf(shape) === 0) return (0, import_core10.zeros)(shape, x.dtype);
    return batchAxes === 0 ? x.take(indices3, axis) : takeInBatches(x, indices3, axis, batchAxes).reshape(shape);
  });
}
function tile(x, repeats) {
  checkLength("the list of repeats", repeats, x.rank);
  checkSizes("the list of repeats", repeats);
  const shape = x.shape.map((size, axis) => size * repeats[axis]);
  return pending(x.dtype, shape, () => {
    if (sizeOf(shape) === 0) return (0, import_core10.zeros)(shape, x.dtype);
    const tiled = repeats.reduceRight((y, count, axis) => {
      if (count === 1) return y;
      const outer = sizeOf(x.shape.slice(0, axis));
      return y.reshape([outer, 1, -1]).broadcastTo([outer, count, y.size / outer]);
    }, x);
    return tiled.clone().reshape(shape);
  });
}
function padWith(x, widths, value) {
  if (!(0, import_core10.isTraced)(value)) return x.pad(widths, { value });
  const isInside = (0, import_core10.tensor)(true).broadcastTo(x.shape).pad(widths);
  return (0, import_core10.evaluate)("isInside ? x : value", { isInside, x: x.pad(widths, { value: (0, import_core10.constant)(value) }), value });
}
function pad(x, widths, mode, given) {
  const shape = x.shape.map((size, axis) => size + widths[axis][0] + widths[axis][1]);
  checkSizes("the padded shape", shape);
  if (mode !== "constant") return pending(x.dtype, shape, () => x.pad(widths, { mode }));
  const value = given ? scalar("its value", given) : (0, import_core10.zeros)([], x.dtype);
  const cropsAll = widths.some((pair, axis) => x.shape[axis] + Math.min(...pair) < 0);
  return pending(
    dtypeOfAll([x, value], "anything"),
    shape,
    () => cropsAll ? value.broadcastTo(shape).clone() : padWith(x, widths, value)
  );
}
var blockLayouts = {
  depthFirst: ["n ijc h w", "n c hi wj"],
  channelsFirst: ["n cij h w", "n c hi wj"],
  channelsLast: ["n h w ijc", "n hi wj c"]
};
function moveBlocks(x, block, from, to) {
  checkRank("its input", x, 4);
  if (block < 1) throw new RangeError(`its block size is ${block}, but must be 1 or more`);
  const sizes = { i: block, j: block };
  const sizesOf = (letters) => [...letters].map((letter) => sizes[letter]);
  for (const [axis, letters] of from.split(" ").entries()) {
    const divisor = sizeOf(sizesOf(letters.replace(/[^ij]/, "")));
    if (x.shape[axis] % divisor !== 0) {
      throw new RangeError(`axis ${axis} of shape ${printList(x.shape)} must be a multiple of ${divisor}`);
    }
    sizes[letters.replace(/[ij]/g, "")] = x.shape[axis] / divisor;
  }
  const [before, after] = [from, to].map((layout) => layout.replaceAll(" ", ""));
  const order = [...after].map((letter) => before.indexOf(letter));
  const shape = to.split(" ").map((letters) => sizeOf(sizesOf(letters)));
  return pending(x.dtype, shape, () => x.reshape(sizesOf(before)).permute(order).reshape(shape, { copy: true }));
}
var depthToSpace = (x, block, [depth, space]) => moveBlocks(x, block, depth, space);
var spaceToDepth = (x, block, [depth, space]) => moveBlocks(x, block, space, depth);

// js/formats/onnx/operands.ts
var import_core11 = require("./core.cjs");
function optionalList({ op, attributes, isGiven }, name, position) {
  if (isGiven[position]) return (inputs) => (0, import_core11.indices)(op, name, inputs[position]);
  const fixed = attributes.integers(name);
  return () => fixed;
}
function list(operands, name, position) {
  if (!operands.isGiven[position] && !operands.attributes.integers(name)) throw new SyntaxError(`it lacks ${name}`);
  return optionalList(operands, name, position);
}

// js/formats/graph/ops/resizing.ts
var import_core12 = require("./core.cjs");
var alignments = {
  origin: (i, n, m) => Math.floor(i * n / m),
  centers: (i, n, m) => Math.floor((2 * i + 1) * n / (2 * m)),
  corners: (i, n, m) => m > 1 ? Math.round(i * (n - 1) / (m - 1)) : 0
};
var sourceOf = (x) => x instanceof Formula && x.dtype === "float32" && x.castOf || computed(x);
function axisByAxis(x, shape, step) {
  const order = [...shape.keys()].sort((a, b) => Math.abs(x.strides[b]) - Math.abs(x.strides[a]));
  const shrinking = order.filter((axis) => shape[axis] < x.shape[axis]);
  const others = order.filter((axis) => !shrinking.includes(axis)).reverse();
  return [...shrinking, ...others].reduce((y, axis) => step(y, order.indexOf(axis), axis), x.permute(order)).permute(shape.map((_, axis) => order.indexOf(axis)));
}
function pick(x, shape, nearest) {
  const picks = shape.map((length, axis) => {
    checkSize("float64", length);
    const last = x.shape[axis] - 1;
    return new Float64Array(length).map((_, i) => Math.max(Math.min(nearest(i, axis), last), 0));
  });
  const follows = (axis, rule) => picks[axis].every((index, i) => index === rule(i, x.shape[axis], shape[axis]));
  const axes = [...shape.keys()];
  for (const align of ["origin", "centers", "corners"]) {
    if (axes.every((axis) => follows(axis, alignments[align]))) return x.resize(shape, { method: "nearest", align });
  }
  return axisByAxis(
    x,
    shape,
    (y, place, axis) => shape[axis] === x.shape[axis] && follows(axis, (i) => i) ? y : y.take((0, import_core12.tensor)(picks[axis]).cast("int64"), place)
  );
}
function resizing(x, dtype, shape, compute) {
  if (sizeOf(shape) === 0) return pending(dtype, shape, () => (0, import_core12.zeros)(shape, dtype));
  if (x.size === 0) throw new RangeError(`shape ${printList(x.shape)} has no elements to make ${printList(shape)} of`);
  return pending(dtype, shape, compute);
}
function resize(x, dtype, shape, options2) {
  return resizing(
    x,
    dtype,
    shape,
    () => dtype === "float32" ? (0, import_core12.resizeToFloat)(sourceOf(x), shape, options2) : computed(x).resize(shape, options2)
  );
}
function resizeNearest(x, shape, nearest) {
  return resizing(x, x.dtype, shape, () => computed(cast(pick(sourceOf(x), shape, nearest), x.dtype)));
}
function filterAlong(x, axis, length, filter, dtype) {
  const taps = 2 * Math.ceil(filter.reach);
  const shape = replacing(x.shape, axis, length, taps);
  checkSize("float64", sizeOf(shape));
  const indices3 = new Int32Array(length * taps);
  const weights = new Float64Array(length * taps);
  for (let i = 0; i < length; i++) {
    const center = filter.centerOf(i);
    const row = weights.subarray(i * taps, (i + 1) * taps);
    let total = 0;
    for (let tap = 0, at = Math.floor(center) + 1 - taps / 2; tap < taps; tap++, at++) {
      const inside = Math.max(Math.min(at, x.shape[axis] - 1), 0);
      indices3[i * taps + tap] = inside;
      row[tap] = filter.dropsOutside && at !== inside ? 0 : filter.weightAt(Math.abs(at - center));
      total += row[tap];
    }
    for (let tap = 0; tap < taps; tap++) row[tap] /= total;
  }
  const leading = (0, import_core12.tensor)(weights, [length, taps]).cast(dtype).broadcastTo(shape.slice(0, axis + 2));
  return x.take((0, import_core12.tensor)(indices3, [length, taps]), axis).sum(axis + 1, { weights: leading, dtype });
}
function resizeFiltering(x, shape, filters) {
  return resizing(x, x.dtype, shape, () => {
    const arithmetic = fitsFloat32(x.dtype) ? "float32" : "float64";
    const filtered = axisByAxis(
      sourceOf(x),
      shape,
      (y, place, axis) => filters[axis] ? filterAlong(y, place, shape[axis], filters[axis], arithmetic) : y
    );
    return filtered.cast(x.dtype, { round: !isFloat(x.dtype) });
  });
}

// js/formats/onnx/resize.ts
var isWhole = ({ n, m, up, down }) => n * up === m * down;
var isKept = ({ up, down }) => up === down;
function unscaled(position, axis) {
  const exact = position * axis.down / axis.up;
  return isWhole(axis) ? exact : Math.fround(exact);
}
var halfPixel = (i, axis) => unscaled(i + 0.5, axis) - 0.5;
var coordinateModes = {
  half_pixel: { centerOf: halfPixel, align: "centers" },
  pytorch_half_pixel: { centerOf: (i, axis) => axis.m > 1 ? halfPixel(i, axis) : 0, align: "centers" },
  half_pixel_symmetric: {
    centerOf: (i, { n, m, up, down }) => ((2 * i + 1 - m) * down + (n - 1) * up) / (2 * up),
    align: "centers"
  },
  align_corners: { centerOf: (i, { n, m }) => m > 1 ? i * (n - 1) / (m - 1) : 0, align: "corners" },
  asymmetric: { centerOf: unscaled, align: "origin" },
  tf_half_pixel_for_nn: { centerOf: (i, axis) => unscaled(i + 0.5, axis) }
};
var nearestModes = {
  round_prefer_floor: (center) => Math.ceil(center - 0.5),
  round_prefer_ceil: (center) => Math.floor(center + 0.5),
  floor: Math.floor,
  ceil: Math.ceil
};
var roundingOfOpset10 = (center, { up, down }) => up < down ? Math.ceil(center) : Math.floor(center);
var policies = { stretch: 0, not_larger: -1, not_smaller: 1 };
function toSizes(lengths, sizes, policy) {
  checkLength("sizes", sizes, lengths.length);
  checkSizes("sizes", sizes);
  const axes = lengths.map((n, i) => ({ n, m: sizes[i], up: sizes[i], down: n }));
  if (policy === policies.stretch || axes.length === 0 || lengths.includes(0)) return axes;
  const { up, down } = axes.reduce((a, b) => policy * (b.up * a.down - a.up * b.down) > 0 ? b : a);
  return lengths.map((n) => ({ n, m: Math.round(n * up / down), up, down }));
}
function byScales(lengths, given) {
  dtypeOfAll([given], "floats");
  if (given.size !== lengths.length) throw new RangeError(`it has ${given.size} scales for ${lengths.length} axes`);
  const scales = Array.from(given.cast("float64").data());
  if (!scales.every((scale) => scale > 0 && scale < Infinity)) {
    throw new RangeError(`scales is ${printList(scales)}, but each must be finite and above 0`);
  }
  return lengths.map((n, i) => {
    const m = scales[i] === 1 ? n : Math.fround(n * scales[i]);
    return Number.isInteger(m) ? { n, m, up: m, down: n } : { n, m: Math.floor(m), up: scales[i], down: 1 };
  });
}
function axesIn(operands) {
  const named = operands.attributes.integers("axes");
  const policy = operands.attributes.choice("keep_aspect_ratio_policy", policies);
  const sizesOf = optionalList(operands, "sizes", 3);
  const scalesAt = operands.opset < 11 ? 1 : 2;
  return (terms) => {
    const [{ shape }] = terms;
    const inputs = terms.map((term, i) => i >= scalesAt && term ? computed(term) : void 0);
    const resized = named ? eachOnce(named, shape.length) : [...shape.keys()];
    const lengths = resized.map((axis) => shape[axis]);
    const [scales, sizes = []] = [inputs[scalesAt], sizesOf(inputs)];
    if (scales?.size > 0 === sizes.length > 0) throw new RangeError("it must have either scales or sizes");
    const axes = sizes.length > 0 ? toSizes(lengths, sizes, policy) : byScales(lengths, scales);
    return shape.map((n, axis) => axes[resized.indexOf(axis)] ?? { n, m: n, up: 1, down: 1 });
  };
}
function filterFor(axis, { method, coordinates, a, antialias, dropsOutside }) {
  const width = antialias ? Math.max(axis.down / axis.up, 1) : 1;
  const linear = (t) => Math.max(1 - t, 0);
  const cubic = (t) => t <= 1 ? ((a + 2) * t - a - 3) * t * t + 1 : t < 2 ? a * (t - 1) * (t - 2) ** 2 : 0;
  return {
    centerOf: (i) => coordinates.centerOf(i, axis),
    weightAt: (distance) => (method === "linear" ? linear : cubic)(distance / width),
    reach: (method === "linear" ? 1 : 2) * width,
    dropsOutside
  };
}
function methodOptions(x, axes, { method, coordinates, a, antialias, dropsOutside }) {
  const { align } = coordinates;
  const changed = axes.filter((axis) => !isKept(axis));
  const isOffCenter = coordinates === coordinateModes.pytorch_half_pixel && changed.some(({ m }) => m === 1);
  if (!align || isOffCenter || !changed.every(isWhole)) return void 0;
  const widens = antialias && changed.some(({ n, m }) => m < n);
  if (!widens && (method === "linear" || a === -0.75 && !dropsOutside)) return { method, align, antialias: false };
  const isPillows = dropsOutside && align === "centers" && (method === "linear" || a === -0.5) && isFloat(x.dtype);
  return isPillows && (antialias || changed.every(({ n, m }) => m > n)) ? { method, antialias: true } : void 0;
}
function interpolate(x, axes, interpolation) {
  const shape = axes.map(({ m }) => m);
  const dtype = dtypeOfAll([x], "numbers");
  const options2 = methodOptions(x, axes, interpolation);
  if (options2) return resize(x, dtype, shape, options2);
  const filters = axes.map((axis) => isKept(axis) ? void 0 : filterFor(axis, interpolation));
  return resizeFiltering(x, shape, filters);
}
function prepareResize(operands) {
  const { attributes, opset } = operands;
  const axesOf = axesIn(operands);
  const method = attributes.choice("mode", { nearest: "nearest", linear: "linear", cubic: "cubic" });
  const coordinates = opset < 11 ? coordinateModes.asymmetric : attributes.choice("coordinate_transformation_mode", coordinateModes);
  if (method === "nearest") {
    const round = opset < 11 ? roundingOfOpset10 : attributes.choice("nearest_mode", nearestModes);
    return (inputs) => {
      const axes = axesOf(inputs);
      const nearest = (i, axis) => isKept(axes[axis]) ? i : round(coordinates.centerOf(i, axes[axis]), axes[axis]);
      const shape = axes.map(({ m }) => m);
      return resizeNearest(inputs[0], shape, nearest);
    };
  }
  const a = attributes.find("cubic_coeff_a", "f") ?? -0.75;
  const [antialias, dropsOutside] = [attributes.flag("antialias"), attributes.flag("exclude_outside")];
  return (inputs) => interpolate(inputs[0], axesOf(inputs), { method, coordinates, a, antialias, dropsOutside });
}

// js/formats/onnx/rules.ts
var import_core13 = require("./core.cjs");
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
function reshape(x, shape, zeroCopies) {
  const copiedAxes = shape.reduce((bits, size, axis) => zeroCopies && size === 0 ? bits | 1 << axis : bits, 0);
  return (0, import_core13.reshapeCopying)(x, shape, copiedAxes);
}
function flatten(x, axis) {
  const split2 = axis === x.rank ? axis : fromFront(axis, x.rank);
  return x.reshape([sizeOf(x.shape.slice(0, split2)), sizeOf(x.shape.slice(split2))]);
}
function squeeze(x, axes = []) {
  return x.squeeze(axes.length > 0 ? distinctAxes(axes, x.rank) : void 0);
}
function unsqueeze(x, axes) {
  const ascending = eachOnce(axes, x.rank + axes.length).sort((a, b) => a - b);
  return ascending.reduce((result, axis) => result.unsqueeze(axis), x);
}
function expand(x, shape) {
  checkSizes("the shape", shape);
  return broadcast(x, broadcastShape([x.shape, shape]));
}
function padAxes(x, pads, mode, value, axes = [...x.shape.keys()]) {
  checkLength("pads", pads, 2 * axes.length);
  const widths = x.shape.map(() => [0, 0]);
  for (const [i, axis] of eachOnce(axes, x.rank).entries()) widths[axis] = [pads[i], pads[axes.length + i]];
  return pad(x, widths, mode, value);
}
function globalAveragePool([x]) {
  if (x.rank < 2) throw new RangeError(`its input has rank ${x.rank}, but must have a batch and a channel axis`);
  return graphOps.reduce(x, [...x.shape.keys()].slice(2), true, true);
}
function softmaxFrom(which, x, axis) {
  return pending(dtypeOfAll([x], "floats"), x.shape, () => flatten(x, axis)[which](1).reshape(x.shape));
}
var largestFloats = {
  float16: 65504,
  float32: 34028234663852886e22,
  float64: Number.MAX_VALUE
};
function clip(x, bounds) {
  const largest = largestFloats[x.dtype];
  const ends = largest ? [-largest, largest] : endsOf(x.dtype);
  const [low, high] = ends.map((end, i) => {
    const bound = bounds[i] ?? end;
    if (typeof bound !== "object") return (0, import_core13.tensor)(bound, x.dtype);
    return scalar("a bound", computed(bound));
  });
  return elementwise.clamp([x, low, high]);
}

// js/formats/onnx/tensors.ts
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
var tensorIn = memoized(storedTensor);
var floatsIn = memoized((list2) => fromList("float32", [list2.length], list2));
var integersIn = memoized((list2) => fromList("int64", [list2.length], list2));
function constantOf(attributes) {
  const stored = attributes.find("value", "t");
  const [float, floats] = [attributes.find("value_float", "f"), attributes.find("value_floats", "floats")];
  const [integer, integers] = [attributes.find("value_int", "i"), attributes.find("value_ints", "ints")];
  if (stored) return tensorIn(stored);
  if (float !== void 0) return fromList("float32", [], [float]);
  if (floats) return floatsIn(floats);
  if (integer !== void 0) return fromList("int64", [], [integer]);
  if (integers) return integersIn(integers);
  if (attributes.names.every((name) => name === "value")) throw new SyntaxError("it lacks a value");
  const supported = "value, value_float, value_floats, value_int and value_ints";
  throw new TypeError(`it has ${printList(attributes.names)}, but the supported attributes are ${supported}`);
}

// js/formats/onnx/ops.ts
var onTerms = (inputs, run) => ({ inputs, takesFormulas: true, prepare: () => run });
var unary = (run) => onTerms(["data"], run);
var binary = (run) => onTerms(["data", "data"], run);
function withSetting(read, run) {
  return {
    inputs: ["data"],
    prepare({ attributes }) {
      const setting = read(attributes);
      return ([x]) => run(x, setting);
    }
  };
}
function withList(name, run) {
  return {
    inputs: ["data", "index"],
    required: 1,
    prepare(operands) {
      const listOf = list(operands, name, 1);
      return (inputs) => run(inputs[0], listOf(inputs));
    }
  };
}
function reduction(reduce) {
  return {
    inputs: ["data", "index"],
    required: 1,
    prepare(operands) {
      const axesOf = optionalList(operands, "axes", 1);
      const keepDims = operands.attributes.flag("keepdims", true);
      const noneMeansNone = operands.attributes.flag("noop_with_empty_axes");
      const run = (inputs) => {
        const [x] = inputs;
        const axes = axesOf(inputs) ?? [];
        if (axes.length === 0 && noneMeansNone) return x;
        return reduce(x, axes.length > 0 ? distinctAxes(axes, x.rank) : [...x.shape.keys()], keepDims);
      };
      if (keepDims) run.keptAxes = axesOf;
      return run;
    }
  };
}
var argExtreme2 = (which) => withSetting(
  (attributes) => ({
    axis: attributes.integer("axis", 0),
    keepDims: attributes.flag("keepdims", true),
    takesLast: attributes.flag("select_last_index")
  }),
  (x, { axis, ...options2 }) => argExtreme(which, x, axis, { ...options2, dtype: "int64" })
);
function softmax2(which) {
  return {
    inputs: ["data"],
    prepare({ attributes, opset }) {
      const axis = attributes.integer("axis", opset < 13 ? 1 : -1);
      return ([x]) => (opset < 13 ? softmaxFrom : softmax)(which, x, axis);
    }
  };
}
var blockModes = { DCR: blockLayouts.depthFirst, CRD: blockLayouts.channelsFirst };
var movingBlocks = (move) => withSetting(
  (attributes) => ({ block: attributes.integer("blocksize"), layout: attributes.choice("mode", blockModes) }),
  (x, { block, layout }) => move(x, block, layout)
);
var padModes = { constant: "constant", reflect: "reflect", edge: "edge", wrap: "wrap" };
var ops = {
  Constant: { inputs: [], isStored: true, prepare: ({ attributes }) => giving(constantOf(attributes)) },
  ConstantOfShape: {
    inputs: ["index"],
    isStored: true,
    prepare({ attributes }) {
      const stored = attributes.find("value", "t");
      const value = stored ? tensorIn(stored) : (0, import_core14.zeros)([]);
      return ([shape]) => fill((0, import_core14.indices)("ConstantOfShape", "shape", shape), value);
    }
  },
  Range: { inputs: ["data", "data", "data"], prepare: () => (bounds) => range(bounds, true) },
  Identity: unary(identity),
  Shape: {
    ...withSetting(
      (attributes) => [attributes.integer("start", 0), attributes.integer("end", Infinity)],
      ({ shape }, [start, end]) => (0, import_core14.tensor)(BigInt64Array.from(shape.slice(start, end), BigInt))
    ),
    takesFormulas: true
  },
  Cast: { ...withSetting((attributes) => dtypeOf(attributes.integer("to")), cast), takesFormulas: true },
  Slice: {
    inputs: ["data", "index", "index", "index", "index"],
    required: 1,
    prepare(operands) {
      const [starts, ends] = [list(operands, "starts", 1), list(operands, "ends", 2)];
      const [axes, steps] = [optionalList(operands, "axes", 3), optionalList(operands, "steps", 4)];
      return (inputs) => slice(inputs[0], starts(inputs), ends(inputs), axes(inputs), steps(inputs));
    }
  },
  Gather: {
    inputs: ["data", "index"],
    prepare({ attributes }) {
      const axis = attributes.integer("axis", 0);
      return ([x, positions]) => gather(x, positions, axis, { countsFromEnd: true });
    }
  },
  Transpose: withSetting(
    (attributes) => attributes.integers("perm"),
    (x, perm) => x.transpose(perm)
  ),
  Reshape: {
    inputs: ["data", "index"],
    prepare({ attributes }) {
      const zeroCopies = !attributes.flag("allowzero");
      return ([x, shape]) => reshape(x, (0, import_core14.indices)("Reshape", "shape", shape), zeroCopies);
    }
  },
  Flatten: withSetting((attributes) => attributes.integer("axis", 1), flatten),
  Squeeze: {
    inputs: ["data", "index"],
    required: 1,
    prepare(operands) {
      const axes = optionalList(operands, "axes", 1);
      return (inputs) => squeeze(inputs[0], axes(inputs));
    }
  },
  Unsqueeze: withList("axes", unsqueeze),
  DepthToSpace: movingBlocks(depthToSpace),
  SpaceToDepth: movingBlocks(spaceToDepth),
  Concat: {
    inputs: ["data"],
    isVariadic: true,
    prepare({ attributes }) {
      const axis = attributes.integer("axis");
      return (parts) => concatenate(parts, axis);
    }
  },
  Split: {
    inputs: ["data", "index"],
    required: 1,
    outputs: "any",
    prepare({ attributes, opset, outputCount }) {
      const [axis, fixed] = [attributes.integer("axis", 0), attributes.integers("split")];
      const count = fixed?.length || attributes.integer("num_outputs", outputCount);
      if (count !== outputCount) throw new SyntaxError(`it makes ${count} parts, but has ${outputCount} outputs`);
      return ([x, given]) => {
        const sizes = given?.size > 0 ? sizesIn(given, count) : fixed;
        return sizes?.length ? split(x, axis, sizes) : splitEvenly(x, axis, count, opset >= 18);
      };
    }
  },
  Expand: { ...withList("shape", expand), isStored: true },
  Tile: withList("repeats", tile),
  Pad: {
    inputs: ["data", "index", "data", "index"],
    required: 1,
    prepare(operands) {
      const [pads, axes] = [list(operands, "pads", 1), optionalList(operands, "axes", 3)];
      const [mode, fixed] = [operands.attributes.choice("mode", padModes), operands.attributes.find("value", "f")];
      return (inputs) => {
        const [x, , value = fixed === void 0 ? void 0 : (0, import_core14.tensor)(fixed).cast(x.dtype)] = inputs;
        return padAxes(x, pads(inputs), mode, value, axes(inputs));
      };
    }
  },
  Resize: { inputs: ["data", "data", "float32", "index"], required: 1, takesFormulas: true, prepare: prepareResize },
  Add: binary(elementwise.add),
  Sub: { ...binary(elementwise.subtract), role: "subtract" },
  Mul: binary(elementwise.multiply),
  Div: { ...binary(elementwise.divide), role: "divide" },
  Pow: binary(elementwise.power),
  Neg: unary(elementwise.negate),
  Abs: unary(elementwise.abs),
  Sqrt: unary(elementwise.sqrt),
  Exp: { ...unary(elementwise.exp), role: "exp" },
  Log: { ...unary(elementwise.log), role: "log" },
  Tanh: unary(elementwise.tanh),
  Sigmoid: unary(elementwise.sigmoid),
  Floor: unary(elementwise.floor),
  Ceil: unary(elementwise.ceil),
  Round: unary(elementwise.round),
  Min: { ...unary(folding(elementwise.min)), isVariadic: true },
  Max: { ...unary(folding(elementwise.max)), isVariadic: true },
  Clip: {
    inputs: ["data", "data", "data"],
    required: 1,
    takesFormulas: true,
    prepare({ attributes }) {
      const [min, max] = [attributes.find("min", "f"), attributes.find("max", "f")];
      return ([x, low, high]) => clip(x, [low ?? min, high ?? max]);
    }
  },
  Where: onTerms(["bool", "data", "data"], elementwise.where),
  Equal: binary(elementwise.equal),
  Less: binary(elementwise.less),
  Greater: binary(elementwise.greater),
  LessOrEqual: binary(elementwise.lessOrEqual),
  GreaterOrEqual: binary(elementwise.greaterOrEqual),
  Not: onTerms(["bool"], elementwise.not),
  And: onTerms(["bool", "bool"], elementwise.and),
  Or: onTerms(["bool", "bool"], elementwise.or),
  ReduceMean: reduction((x, axes, keepDims) => graphOps.reduce(x, axes, keepDims, true)),
  ReduceSum: { ...reduction((x, axes, keepDims) => graphOps.reduce(x, axes, keepDims, false)), role: "sum" },
  ReduceMax: { ...reduction((x, axes, keepDims) => extreme("max", x, axes, keepDims)), role: "max" },
  ReduceMin: reduction((x, axes, keepDims) => extreme("min", x, axes, keepDims)),
  GlobalAveragePool: { inputs: ["data"], prepare: () => globalAveragePool },
  ArgMax: argExtreme2("max"),
  ArgMin: argExtreme2("min"),
  Softmax: softmax2("softmax"),
  LogSoftmax: softmax2("logSoftmax"),
  TopK: {
    inputs: ["data", "index"],
    required: 1,
    outputs: 2,
    prepare({ attributes, isGiven }) {
      const [axis, largest] = [attributes.integer("axis", -1), attributes.flag("largest", true)];
      const fixed = isGiven[1] ? void 0 : attributes.integer("k");
      return ([x, k]) => topK(x, fixed ?? onlyEntry("k", (0, import_core14.indices)("TopK", "k", k)), axis, largest, "int64");
    }
  },
  CumSum: {
    inputs: ["data", "index"],
    prepare({ attributes }) {
      const [exclusive, reverse2] = [attributes.flag("exclusive"), attributes.flag("reverse")];
      return ([x, axis]) => cumsum(x, onlyEntry("axis", (0, import_core14.indices)("CumSum", "axis", axis)), exclusive, reverse2);
    }
  }
};
var isSupported = (op) => Object.hasOwn(ops, op);
function prepareOp(operands) {
  const { op, isGiven, outputCount } = operands;
  if (!isSupported(op)) throw unsupportedOp(Object.keys(ops));
  const { inputs, required = inputs.length, isVariadic, outputs, prepare } = ops[op];
  checkInputCount(isGiven.length, required, isVariadic ? Infinity : inputs.length);
  const omitted = isGiven.indexOf(false);
  if (omitted >= 0 && (isVariadic || omitted < required)) {
    throw new SyntaxError(`its input ${omitted} is omitted, but is not optional`);
  }
  if (outputs !== "any" && outputCount !== (outputs ?? 1)) {
    throw new SyntaxError(`it has ${outputCount} outputs, but must have ${outputs ?? 1}`);
  }
  const inputTypes = inputs.map((type) => type === "data" ? void 0 : type);
  return { run: prepare(operands), traits: ops[op], inputTypes, hasSeveral: outputs !== void 0 };
}

// js/formats/onnx/library.ts
var oldestOpset = 7;
var isStandard = (domain) => domain === "" || domain === "ai.onnx";
var opOf = ({ domain, opType }) => isStandard(domain) ? opType : `${domain}.${opType}`;
function opsetIn(call, imports) {
  const versions = imports.filter(({ domain }) => isStandard(domain)).map(({ version }) => Number(version));
  if (versions.length === 0) return void 0;
  const opset = versions.reduce((a, b) => Math.max(a, b));
  if (opset >= oldestOpset) return opset;
  throw new TypeError(`${call}: opset ${opset} is not supported; convert the model to ${oldestOpset} or later`);
}
var keyOf = (domain, opType, overload) => JSON.stringify([isStandard(domain) ? "" : domain, opType, overload]);
var Library = class {
  constructor(call, model, nodes) {
    this.call = call;
    this.model = model;
    this.nodes = nodes;
    this.#opset = opsetIn(call, model.opsetImport) ?? Infinity;
  }
  call;
  model;
  nodes;
  #opset;
  #functions;
  #isMeasured = false;
  /** A function's nodes are prepared at each of its calls, but decoded once. */
  attributesOf = memoized((node) => decodeAttributes(this.call, node.attribute));
  #bodyOf = memoized(
    (definition) => ({
      opset: opsetIn(this.call, definition.opsetImport) ?? this.#opset,
      origins: this.#index(definition.input, definition.node),
      definition,
      defaults: decodeAttributes(this.call, definition.attributeProto)
    })
  );
  graphBody(parameters) {
    return { opset: this.#opset, origins: this.#index(parameters, this.nodes) };
  }
  /** The function that `node` calls, if it is a call. */
  calledBy(node) {
    const definition = this.#definitionOf(node);
    if (definition && !this.#isMeasured) {
      checkCalls(this.call, this.nodes, (inner) => ({
        inputs: inner.input.length,
        body: this.#definitionOf(inner)?.node
      }));
      this.#isMeasured = true;
    }
    return definition && this.#bodyOf(definition);
  }
  #definitionOf(node) {
    if (isSupported(opOf(node))) return void 0;
    this.#functions ??= new Map(
      this.model.functions.map((definition) => open(this.call, messages.FunctionProto, definition)).map((definition) => [keyOf(definition.domain, definition.name, definition.overload), definition])
    );
    return this.#functions.get(keyOf(node.domain, node.opType, node.overload));
  }
  #index(parameters, nodes) {
    const origins = /* @__PURE__ */ new Map();
    const define = (name, origin) => {
      if (origins.has(name)) throw malformed(this.call, "ModelProto", `two values have the name ${quote(name)}`);
      origins.set(name, origin);
    };
    for (const [index, name] of parameters.entries()) define(name, { index });
    for (const node of nodes) {
      for (const [index, name] of node.output.entries()) if (name) define(name, { node, index });
    }
    return origins;
  }
};

// js/formats/graph/nodes.ts
function passingOn(label, value) {
  return { label, inputs: [value], run: identity, traits: { takesFormulas: true } };
}
var picking2 = (index) => ([outputs]) => outputs.at(index);
function outputsOf(name, node, count) {
  const inputs = [{ name, declaration: () => ({}), producer: () => node }];
  return (index) => {
    if (index >= count) throw new RangeError(`it has ${count} outputs, and so no output ${index}`);
    return { label: node.label, inputs, run: picking2(index), traits: {} };
  };
}

// js/formats/onnx/scope.ts
var Scope = class _Scope {
  constructor(library, body, context) {
    this.library = library;
    this.body = body;
    this.context = context;
  }
  library;
  body;
  context;
  #values = /* @__PURE__ */ new Map();
  /** For each node with several outputs that has been reached, what gives one of them. */
  #outputs = /* @__PURE__ */ new Map();
  find(name) {
    const origin = this.body.origins.get(name);
    if (!origin) return void 0;
    const { node, index } = origin;
    if (!node) return this.context.passed[index];
    const value = this.#values.get(name) ?? {
      name,
      declaration: () => this.context.declare?.(name) ?? {},
      producer: () => this.#producer(node, index)
    };
    this.#values.set(name, value);
    return value;
  }
  read(name) {
    const value = this.find(name);
    if (!value) throw missingValue(name);
    return value;
  }
  /** A parameter that the call omits is omitted here too. */
  #input(name) {
    return this.body.origins.has(name) ? this.find(name) : this.read(name);
  }
  #producer(node, index) {
    const { library, body, context } = this;
    const op = opOf(node);
    const label = nodeLabel(node.name || node.output[0], op, body.definition?.name);
    return within(library.call, label, () => {
      let outputs = this.#outputs.get(node);
      if (outputs) return outputs(index);
      const inputs = node.input.map((name) => name ? this.#input(name) : void 0);
      const own = body.definition ? library.attributesOf(node) : decodeAttributes(library.call, node.attribute);
      const attributes = new Attributes(own, context.outer);
      const called = library.calledBy(node);
      if (called) {
        outputs = this.#enter(label, called, inputs, attributes);
      } else {
        const outputCount = node.output.length;
        const operands = { op, opset: body.opset, attributes, isGiven: inputs.map(Boolean), outputCount };
        const { run, traits, inputTypes, hasSeveral } = prepareOp(operands);
        const whole = { label, inputs, run, traits, inputTypes };
        if (!hasSeveral) return whole;
        outputs = outputsOf(node.output[index], whole, outputCount);
      }
      this.#outputs.set(node, outputs);
      return outputs(index);
    });
  }
  #enter(label, called, passed, attributes) {
    const { input = [], output = [] } = called.definition ?? {};
    checkInputCount(passed.length, 0, input.length);
    const outer = (name) => attributes.resolve(name) ?? called.defaults?.get(name);
    const scope = new _Scope(this.library, called, { passed, outer });
    return (index) => {
      if (index >= output.length) throw new SyntaxError(`its function has no result ${index}`);
      return passingOn(label, scope.read(output[index]));
    };
  }
};

// js/formats/onnx/model.ts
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
function initializersOf(call, graph, declare) {
  const dense = graph.initializer.map((initializer) => {
    const { name, dataType } = open(call, messages.TensorHeader, initializer);
    const label = `initializer ${quote(name)}`;
    const load = () => giving(storedTensor(open(call, messages.TensorProto, initializer)));
    return {
      name,
      declaration: () => dataType ? { ...declare(name), dtype: dtypeOf(dataType) } : declare(name),
      producer: () => ({ label, inputs: [], run: within(call, label, load), traits: { isStored: true } })
    };
  });
  const sparse = graph.sparseInitializer.map(({ values }) => {
    const name = values?.name ?? "";
    const producer = () => {
      throw new TypeError(`${call}: initializer ${quote(name)} is sparse, but only dense tensors are supported`);
    };
    return { name, declaration: () => declare(name), producer };
  });
  return [...dense, ...sparse];
}
function modelOf(call, bytes) {
  const model = decode(call, messages.ModelProto, bytes);
  const { graph } = model;
  if (!graph) throw malformed(call, "ModelProto", "it has no graph");
  if (model.opsetImport.length === 0) throw malformed(call, "ModelProto", "it names no opset, so it may be cut short");
  const library = new Library(call, model, graph.node);
  const infos = new Map([...graph.valueInfo, ...graph.output, ...graph.input].map((info) => [info.name, info]));
  const declare = (name) => declarationOf(call, infos.get(name));
  const initializers = initializersOf(call, graph, declare);
  const stored = new Set(initializers.map(({ name }) => name));
  const fed = graph.input.filter(({ name }) => !stored.has(name)).map(({ name }) => ({ name, declaration: () => declare(name), producer: () => void 0 }));
  const passed = [...initializers, ...fed];
  const scope = new Scope(library, library.graphBody(passed.map(({ name }) => name)), { passed, declare });
  const ends = () => {
    const outputs = graph.output.map(({ name }) => within(call, "the graph's outputs", () => scope.read(name).name));
    if (outputs.length === 0) throw malformed(call, "ModelProto", "its graph has no outputs");
    return { inputs: fed, outputs };
  };
  return {
    fileBytes: bytes.length,
    canonicalName: asWritten,
    find: (name) => scope.find(name),
    outputsOfNode: (name) => graph.node.find((node) => name && node.name === name)?.output,
    fed,
    ends
  };
}

// js/formats/onnx/index.ts
function loadModel(bytes, given, ...extra) {
  const call = "loadModel";
  (0, import_core15.noMore)(call, extra);
  const piece = graphOptions(call, (0, import_core15.options)(call, given, ["inputs", "outputs"]));
  return new Graph(cut(call, modelOf(call, bytesOf(call, bytes)), piece));
}
