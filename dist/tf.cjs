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

// js/formats/tf/index.ts
var index_exports = {};
__export(index_exports, {
  loadGraph: () => loadGraph,
  loadNode: () => loadNode
});
module.exports = __toCommonJS(index_exports);
var import_core18 = require("./core.cjs");

// js/formats/graph/errors.ts
var longestName = 300;
var longestList = 20;
function quote(name) {
  return JSON.stringify(name.length > longestName ? `${name.slice(0, longestName)}...` : name);
}
function printList(list) {
  const shown = list.slice(0, longestList).map((entry) => typeof entry === "string" ? quote(entry) : entry);
  return `[${shown.join(", ")}${list.length > longestList ? ", ..." : ""}]`;
}
function nodeLabel(name, op, inFunction) {
  const place = inFunction === void 0 ? "" : ` in function ${quote(inFunction)}`;
  return ["node ", quote(name), " (", quote(op).slice(1, -1), ")", place].join("");
}
function unsupportedOp(supported2) {
  return new TypeError(`its op is not supported; the supported ops are ${[...supported2].sort().join(", ")}`);
}
function unsupportedType(name, supported2) {
  return new TypeError(`type ${name} is not supported; the supported types are ${supported2.join(", ")}`);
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

// js/formats/graph/graph.ts
var import_core3 = require("./core.cjs");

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
      const result = run(reads.map((read2) => values[read2]));
      budget.hold(result);
      if (!("compute" in result)) {
        if (traits.isStored || stored.has(reads[traits.viewOf ?? 0])) stored.add(slot);
        return result;
      }
      const settled = settle(result, step);
      if (settled !== result) budget.settle(result);
      return settled;
    });
    for (const read2 of frees) {
      budget.release(values[read2]);
      values[read2] = void 0;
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
    const { canonicalName: canonicalName2 } = this.#plan;
    const slots = new Map(this.#plan[side].map(({ name, slot }) => [canonicalName2(name, side), slot]));
    const matched = /* @__PURE__ */ new Map();
    for (const [name, source] of Object.entries(record)) {
      if (source === void 0) continue;
      const slot = slots.get(canonicalName2(name, side));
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
    const scalar2 = scalarTypes[name];
    return scalar2 ? { type: scalar2 } : { type: name in enums ? import_wkt.FieldDescriptorProto_Type.ENUM : import_wkt.FieldDescriptorProto_Type.MESSAGE, typeName: `.${name}` };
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
function onlyEntry(what, list) {
  if (list.length !== 1) throw new RangeError(`${what} is ${printList(list)}, but must be one number`);
  return list[0];
}
function checkLength(what, list, length) {
  if (list.length !== length) throw new RangeError(`${what} has ${list.length} entries, but must have ${length}`);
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
  const other2 = terms.find((term) => term.dtype !== dtype);
  if (other2) throw new TypeError(`its inputs are ${dtype} and ${other2.dtype}, but must have one dtype`);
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
function favoringFirst(extreme3) {
  const branching = picking(`a ${extreme3 === "min" ? "<=" : ">="} b || a != a ? a : b`);
  const hasGradient = (term) => term instanceof Formula ? term.isTraced : (0, import_core5.isTraced)(term);
  return (terms) => (terms.some(hasGradient) ? branching : elementwise[extreme3])(terms);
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
function walk(call, outputs, nodeOf2) {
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
      const node = nodeOf2(value);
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
    for (const [i, read2] of reads.entries()) {
      const [input, type] = [inputs[read2], node.inputTypes?.[i]];
      if (!input) continue;
      if (type === "index") input.isIndex = true;
      else input.dtype ??= type;
    }
  }
  const outputs = outputValues.map((value, i) => ({ name: outputNames[i], slot: slotOf(value) }));
  markReads(steps, outputs, slots.size);
  return { fileBytes: model.fileBytes, canonicalName: model.canonicalName, inputs, outputs, steps };
}

// js/formats/protobuf/textual.ts
var import_core8 = require("./core.cjs");

// js/formats/protobuf/json.ts
var import_protobuf5 = require("@bufbuild/protobuf");
var isObject = (json) => typeof json === "object" && json !== null && !Array.isArray(json);
function attachLazyFields(whole, eager, message, json) {
  for (const { name, jsonName, localName, fieldKind, message: inner } of whole.fields) {
    const given = json[jsonName] ?? json[name] ?? void 0;
    const read2 = eager.field[localName];
    if (!read2) {
      message[localName] = given ?? (fieldKind === "message" ? void 0 : fieldKind === "list" ? [] : {});
      if (given !== void 0 && !(fieldKind === "list" ? Array.isArray(given) : isObject(given))) {
        throw new Error(`${whole.name}.${name} holds another kind of value`);
      }
    } else if (given && inner && read2.message) {
      const [messages2, parts] = [message[localName], given].map(
        (held) => fieldKind === "message" ? [held] : Object.values(held)
      );
      for (const [i, part] of parts.entries()) attachLazyFields(inner, read2.message, messages2[i], part);
    }
  }
}
function decodeJson(call, schema, json) {
  return parsing(call, schema.name, () => {
    for (const { name, jsonName, fieldKind, message: message2 } of schema.whole.fields) {
      const list = isObject(json) && fieldKind === "list" && message2 && (json[jsonName] ?? json[name]);
      if (Array.isArray(list) && list.length > limits2.listEntries) {
        throw new PastLimit(`entries of ${name}`, limits2.listEntries);
      }
    }
    const options2 = { recursionLimit: limits2.nesting + 1, ignoreUnknownFields: true };
    const message = (0, import_protobuf5.fromJson)(schema.eager, json, options2);
    attachLazyFields(schema.whole, schema.eager, message, json);
    return message;
  });
}

// js/formats/protobuf/transcode.ts
var import_protobuf6 = require("@bufbuild/protobuf");
var import_wire2 = require("@bufbuild/protobuf/wire");

// js/formats/protobuf/scanner.ts
var codeOf = (character) => character.charCodeAt(0);
var [newline, hash, backslash] = [..."\n#\\"].map(codeOf);
var tableOf = (pattern) => Array.from({ length: 256 }, (_, byte) => pattern.test(String.fromCharCode(byte)));
var isSpace = tableOf(/[ \t-\r]/);
var isInWord = tableOf(/[\w.+-]/);
var digitOf = Array.from({ length: 256 }, (_, byte) => Number.parseInt(String.fromCharCode(byte), 16));
var escapes = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
var longestWord = 2e3;
var Scanner = class {
  #text;
  #at = 0;
  #chunk = new Uint8Array(2 ** 12);
  constructor(text) {
    this.#text = text;
  }
  /** The first character of the next token, or '' at the end. */
  peek() {
    const text = this.#text;
    for (let inComment = false; this.#at < text.length; this.#at++) {
      const byte = text[this.#at];
      inComment = byte === hash || inComment && byte !== newline;
      if (!inComment && !isSpace[byte]) return String.fromCharCode(byte);
    }
    return "";
  }
  /** Passes the next token if it is this sign. */
  accept(sign) {
    const isNext = this.peek() === sign;
    if (isNext) this.#at++;
    return isNext;
  }
  get isAtString() {
    const next = this.peek();
    return next === '"' || next === "'";
  }
  /** A name or a number; or '' if something else is next. */
  word() {
    let word = this.accept("-") ? "-" : "";
    this.peek();
    while (isInWord[this.#text[this.#at]]) {
      if (word.length === longestWord) throw this.error("a name or a number is too long");
      word += String.fromCharCode(this.#text[this.#at++]);
    }
    return word;
  }
  /** Passes strings that stand side by side, and writes their bytes if there is a writer. */
  strings(writer) {
    const [text, chunk] = [this.#text, this.#chunk];
    let filled = 0;
    while (this.isAtString) {
      const quote2 = text[this.#at++];
      for (let byte = text[this.#at++]; byte !== quote2; byte = text[this.#at++]) {
        if (!byte || byte === newline) throw this.error("a string does not end");
        if (byte !== backslash) chunk[filled++] = byte;
        else filled = this.#unescape(filled);
        if (filled + 4 <= chunk.length) continue;
        writer?.raw(chunk.subarray(0, filled));
        filled = 0;
      }
    }
    writer?.raw(chunk.subarray(0, filled));
  }
  error(reason) {
    let line = 1;
    for (let at = 0; at < this.#at - 1; at++) if (this.#text[at] === newline) line++;
    return new Error(`line ${line}: ${reason}`);
  }
  expected(what, found = this.word() || this.peek()) {
    return this.error(`expected ${what}, but got ${found ? JSON.stringify(found) : "the end of the file"}`);
  }
  /** Adds to the chunk what the escape stands for, and tells how full that leaves it. */
  #unescape(filled) {
    const isOctal = digitOf[this.#text[this.#at]] < 8;
    const letter = isOctal ? "" : String.fromCharCode(this.#text[this.#at++]);
    if (letter === "u" || letter === "U") {
      const length = letter === "u" ? 4 : 8;
      const code = this.#digits(16, length, length);
      if (!(code < 55296 || code > 57343 && code <= 1114111)) throw this.error("an escape is of no character");
      return filled + new TextEncoder().encodeInto(String.fromCodePoint(code), this.#chunk.subarray(filled)).written;
    }
    let byte = escapes[letter];
    if (isOctal) byte = this.#digits(8, 1, 3);
    else if (letter === "x") byte = this.#digits(16, 1, 2);
    else if (`"'\\?`.includes(letter)) byte = codeOf(letter);
    if (byte === void 0 || !(byte <= 255)) throw this.error("an escape is of no byte");
    this.#chunk[filled] = byte;
    return filled + 1;
  }
  /** NaN if there are too few. */
  #digits(base, fewest, most) {
    let value = 0;
    let count = 0;
    for (; count < most && digitOf[this.#text[this.#at]] < base; count++) {
      value = value * base + digitOf[this.#text[this.#at++]];
    }
    return count < fewest ? Number.NaN : value;
  }
};

// js/formats/protobuf/transcode.ts
var knownFields = /* @__PURE__ */ new WeakMap();
function fieldOf(field) {
  const { name, number, fieldKind, scalar: scalar2 } = field;
  const value = { isRepeated: false, fields: field.message && fieldsOf(field.message), scalar: scalar2, enum: field.enum };
  if (fieldKind !== "map") return { ...value, name, number, isRepeated: fieldKind === "list" };
  const fields = (/* @__PURE__ */ new Map()).set("key", { name: "key", number: 1, isRepeated: false, scalar: import_protobuf6.ScalarType.STRING }).set("value", { ...value, name: "value", number: 2 });
  return { name, number, isRepeated: true, fields };
}
function fieldsOf(message) {
  let fields = knownFields.get(message);
  if (fields) return fields;
  fields = new Map(message.proto.reservedName.map((name) => [name, null]));
  knownFields.set(message, fields);
  for (const field of message.fields) fields.set(field.name, fieldOf(field));
  return fields;
}
function floatIn(word) {
  if (/^-?(0|[1-9]\d*|(?=\.\d))(\.\d*)?(e[+-]?\d+)?f?$/i.test(word) && /\d/.test(word)) return Number.parseFloat(word);
  if (/^-?inf(inity)?$/i.test(word)) return word[0] === "-" ? -Infinity : Infinity;
  return /^-?nan$/i.test(word) ? Number.NaN : void 0;
}
function integerIn(word) {
  if (!/^-?(0x[\da-f]+|0[0-7]*|[1-9]\d*)$/i.test(word)) return void 0;
  return word[0] === "-" ? -integerIn(word.slice(1)) : BigInt(word.replace(/^0(?=\d)/, "0o"));
}
var truths = new Map([
  ...["true", "True", "t", "1"].map((word) => [word, true]),
  ...["false", "False", "f", "0"].map((word) => [word, false])
]);
var Transcoder = class {
  constructor(scanner) {
    this.scanner = scanner;
  }
  scanner;
  writer = new import_wire2.BinaryWriter();
  /** The fields of a message, up to and past the sign that ends it. */
  body(fields, end, depth) {
    const { scanner } = this;
    const counts = [];
    while (!scanner.accept(end)) {
      const name = scanner.word();
      const field = fields.get(name);
      if (!name) throw scanner.expected(end ? `a field or "${end}"` : "a field");
      if (field === void 0) throw scanner.error(`unknown field "${name}"`);
      if (!scanner.accept(":") && field && !field.fields) throw scanner.expected(`":" after ${name}`);
      if (!field) {
        this.#skip(depth);
      } else if (!field.isRepeated || !scanner.accept("[")) {
        this.#value(field, counts, depth);
      } else if (!scanner.accept("]")) {
        do
          this.#value(field, counts, depth);
        while (scanner.accept(","));
        if (!scanner.accept("]")) throw scanner.expected('"," or "]"');
      }
      if (!scanner.accept(",")) scanner.accept(";");
    }
  }
  #value(field, counts, depth) {
    const { scanner, writer } = this;
    const { name, number, fields, scalar: scalar2 } = field;
    counts[number] = (counts[number] ?? 0) + 1;
    if (counts[number] > 1 && !field.isRepeated) throw scanner.error(`the field "${name}" is there twice`);
    if (fields) {
      if (counts[number] > limits2.listEntries) throw new PastLimit(`entries of ${name}`, limits2.listEntries);
      if (depth >= limits2.nesting) throw new PastLimit("levels of nesting", limits2.nesting);
      const end = scanner.accept("{") ? "}" : scanner.accept("<") && ">";
      if (!end) throw scanner.expected(`"{" after ${name}`);
      writer.tag(number, import_wire2.WireType.LengthDelimited).fork();
      this.body(fields, end, depth + 1);
      writer.join();
    } else if (scalar2 === import_protobuf6.ScalarType.STRING || scalar2 === import_protobuf6.ScalarType.BYTES) {
      if (!scanner.isAtString) throw scanner.expected(`a string for ${name}`);
      scanner.strings(writer.tag(number, import_wire2.WireType.LengthDelimited).fork());
      writer.join();
    } else {
      this.#number(field, scanner.word());
    }
  }
  /** The writer refuses an integer that is out of its type's range. */
  #number({ name, number, scalar: scalar2, enum: named }, word) {
    const { scanner, writer } = this;
    const valid = (value) => {
      if (value === void 0) throw scanner.expected(`a value for ${name}`, word || scanner.peek());
      return value;
    };
    if (scalar2 === import_protobuf6.ScalarType.FLOAT) writer.tag(number, import_wire2.WireType.Bit32).float(Math.fround(valid(floatIn(word))));
    else if (scalar2 === import_protobuf6.ScalarType.DOUBLE) writer.tag(number, import_wire2.WireType.Bit64).double(valid(floatIn(word)));
    else {
      writer.tag(number, import_wire2.WireType.Varint);
      if (scalar2 === import_protobuf6.ScalarType.BOOL) writer.bool(valid(truths.get(word)));
      else if (scalar2 === import_protobuf6.ScalarType.INT64) writer.int64(valid(integerIn(word)));
      else if (scalar2 === import_protobuf6.ScalarType.UINT64) writer.uint64(valid(integerIn(word)));
      else if (scalar2 === import_protobuf6.ScalarType.UINT32) writer.uint32(Number(valid(integerIn(word))));
      else writer.int32(Number(valid(named?.values.find((value) => value.name === word)?.number ?? integerIn(word))));
    }
  }
  /** Passes a value of any type, of which only the brackets and the strings have to be well formed. */
  #skip(depth) {
    const { scanner } = this;
    const ends = [];
    do {
      const next = scanner.peek();
      const end = { "{": "}", "<": ">", "[": "]" }[next];
      if (end && depth + ends.push(end) > limits2.nesting) throw new PastLimit("levels of nesting", limits2.nesting);
      if (next === ends.at(-1)) ends.pop();
      else if (scanner.isAtString) scanner.strings();
      else if (!end && !(ends.length > 0 && /[:,;/]/.test(next)) && !scanner.word()) throw scanner.expected("a value");
      if (/[{}<>[\]:,;/]/.test(next)) scanner.accept(next);
    } while (ends.length > 0);
  }
};
function transcode(call, message, text) {
  const transcoder = new Transcoder(new Scanner(text));
  parsing(call, message.name, () => transcoder.body(fieldsOf(message), "", 0));
  return transcoder.writer.finish();
}
var firstFieldIn = (call, text) => parsing(call, "text", () => new Scanner(text).word());

// js/formats/protobuf/textual.ts
var isControl = (byte) => byte < 9 || byte > 13 && byte < 32;
var isBinary = (bytes) => bytes.subarray(0, 2 ** 16).some(isControl);
var isPath = (text) => /^[^{<"#\n]{1,1000}\.(pb|pbtxt|json)$/.test(text);
function checkText(call, text) {
  checkLimit(call, "bytes of text", text.length, limits2.textBytes);
  let count = 0;
  for (const bracket of "{<[") {
    const sought = typeof text === "string" ? bracket : bracket.charCodeAt(0);
    for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + 1)) {
      checkLimit(call, "opening brackets", ++count, limits2.entries);
    }
  }
}
function jsonDocument(call, text) {
  return { size: text.length, json: parsing(call, "JSON text", () => JSON.parse(text)) };
}
function documentInString(call, source) {
  if (isPath(source)) throw new SyntaxError(`${call}: ${(0, import_core8.show)(source)} is a file's name, but must be its contents`);
  checkText(call, source);
  const text = source.trimStart();
  return text.startsWith("{") ? jsonDocument(call, text) : { size: text.length, text: new TextEncoder().encode(text) };
}
function documentInBytes(call, bytes) {
  const opensWith = (...mark) => mark.every((byte, i) => bytes[i] === byte);
  if (opensWith(255, 254) || opensWith(254, 255)) {
    throw new SyntaxError(`${call}: the file is UTF-16 text, but must be saved as UTF-8`);
  }
  if (isBinary(bytes)) return { size: bytes.length, binary: bytes };
  checkText(call, bytes);
  const text = bytes.subarray(opensWith(239, 187, 191) ? 3 : 0);
  if (text.find((byte) => byte > 32) !== "{".charCodeAt(0)) return { size: text.length, text };
  return jsonDocument(call, new TextDecoder().decode(text.slice()));
}
function documentOf(call, source) {
  if (typeof source === "string") return documentInString(call, source);
  if (isBytes(source)) return documentInBytes(call, bytesOf(call, source));
  if (tagOf(source) === "Object") return { size: 0, json: source };
  const expected = "a file's contents as a Uint8Array, an ArrayBuffer, a string or parsed JSON";
  throw new TypeError(`${call}: expected ${expected}, but got ${(0, import_core8.show)(source)}`);
}
var transcoded = /* @__PURE__ */ new WeakSet();
function open(call, schema, field) {
  if (!(field instanceof Uint8Array)) return decodeJson(call, schema, field ?? {});
  return (transcoded.has(field.buffer) ? decodeTrusted : decode)(call, schema, field);
}
function read(call, schema, document) {
  if ("binary" in document) return decode(call, schema, document.binary);
  if ("json" in document) return decodeJson(call, schema, document.json);
  const binary2 = transcode(call, schema.whole, document.text);
  transcoded.add(binary2.buffer);
  return decodeTrusted(call, schema, binary2);
}

// js/formats/tf/dtypes.ts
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

// js/formats/tf/messages.ts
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
      dtype: [2, "DataType"],
      tensorShape: [3, "TensorShapeProto"],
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
      s: [2, "bytes?"],
      i: [3, "int64?"],
      b: [5, "bool?"],
      type: [6, "DataType?"],
      shape: [7, "TensorShapeProto"],
      tensor: [8, "TensorProto"],
      placeholder: [9, "string?"],
      func: [10, "NameAttrList"],
      f: "unused"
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

// js/formats/tf/attributes.ts
var longestText = 100;
var Attributes = class {
  constructor(call, node) {
    this.call = call;
    this.node = node;
  }
  call;
  node;
  /** The attribute `name`, which must be of the given kind if it is there at all. */
  find(name, kind) {
    const attribute = this.#open(name);
    if (!attribute || attribute[kind] !== void 0) return attribute?.[kind];
    if (attribute.placeholder) throw new TypeError(`its attribute ${name} is left to a caller, which is not supported`);
    throw new SyntaxError(`its attribute ${name} must have the field "${kind}"`);
  }
  require(name, kind) {
    const value = this.find(name, kind);
    if (value === void 0) throw new SyntaxError(`it lacks the attribute ${name}`);
    return value;
  }
  integer(name) {
    return Number(this.find(name, "i") ?? 0);
  }
  /** A required integer that counts something. */
  count(name, fewest = 1) {
    const count = Number(this.require(name, "i"));
    if (count >= fewest && count <= limits2.listEntries) return count;
    throw new RangeError(`its attribute ${name} is ${count}, but must be ${fewest} to ${limits2.listEntries}`);
  }
  flag(name, fallback = false) {
    return this.find(name, "b") ?? fallback;
  }
  /** The entry of `table` that the attribute names, or else its first. */
  choice(name, table, isRequired = false) {
    const text = (isRequired ? this.require(name, "s") : this.find(name, "s"))?.subarray(0, longestText);
    return chosen(name, text ? String.fromCharCode(...text) : Object.keys(table)[0], table);
  }
  dtype(name) {
    const type = this.find(name, "type");
    return type === void 0 ? void 0 : dtypeOf(type);
  }
  /** As `dtype`, for a type that only describes an input, and so may be left to a function's caller. */
  declaredType(name) {
    const attribute = this.#open(name);
    if (attribute?.type !== void 0) return dtypeOf(attribute.type);
    return attribute?.placeholder ? void 0 : this.dtype(name);
  }
  #open(name) {
    if (!Object.hasOwn(this.node.attr, name)) return void 0;
    const stored = this.node.attr[name];
    const listed = stored?.s;
    if (Array.isArray(listed)) return { s: Uint8Array.from(listed) };
    return open(this.call, messages.AttrValue, stored);
  }
};

// js/formats/tf/layers.ts
var import_core16 = require("./core.cjs");

// js/formats/tf/linear-ops.ts
function masksOf(attributes) {
  return {
    beginMask: attributes.integer("begin_mask"),
    endMask: attributes.integer("end_mask"),
    ellipsisMask: attributes.integer("ellipsis_mask"),
    newAxisMask: attributes.integer("new_axis_mask"),
    shrinkAxisMask: attributes.integer("shrink_axis_mask")
  };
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

// js/formats/tf/ops.ts
var import_core15 = require("./core.cjs");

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
function pack(parts, axis) {
  const shape = [...parts[0].shape];
  shape.splice(fromFront(axis, shape.length + 1), 0, parts.length);
  return pending(parts[0].dtype, shape, () => (0, import_core10.stack)(parts, axis));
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
function unpack(x, givenAxis, count) {
  const axis = fromFront(givenAxis, x.rank);
  if (x.shape[axis] !== count) throw new RangeError(`its axis has size ${x.shape[axis]}, but it has ${count} outputs`);
  return { dtype: x.dtype, size: x.size, at: (i) => sliceAlong(x, axis, i) };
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
function padWith(x, widths2, value) {
  if (!(0, import_core10.isTraced)(value)) return x.pad(widths2, { value });
  const isInside = (0, import_core10.tensor)(true).broadcastTo(x.shape).pad(widths2);
  return (0, import_core10.evaluate)("isInside ? x : value", { isInside, x: x.pad(widths2, { value: (0, import_core10.constant)(value) }), value });
}
function pad(x, widths2, mode, given) {
  const shape = x.shape.map((size, axis) => size + widths2[axis][0] + widths2[axis][1]);
  checkSizes("the padded shape", shape);
  if (mode !== "constant") return pending(x.dtype, shape, () => x.pad(widths2, { mode }));
  const value = given ? scalar("its value", given) : (0, import_core10.zeros)([], x.dtype);
  const cropsAll = widths2.some((pair, axis) => x.shape[axis] + Math.min(...pair) < 0);
  return pending(
    dtypeOfAll([x, value], "anything"),
    shape,
    () => cropsAll ? value.broadcastTo(shape).clone() : padWith(x, widths2, value)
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

// js/formats/tf/constants.ts
var import_core12 = require("./core.cjs");

// js/formats/graph/constants.ts
var import_core11 = require("./core.cjs");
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
  return (0, import_core11.tensor)(bytes.slice().buffer, shape, dtype);
}
function fromList(dtype, shape, list) {
  if (list.length !== sizeOf(shape)) throw wrongCount(dtype, shape, list.length);
  const data = (0, import_core11.zeros)([list.length], dtype === "float16" ? "uint16" : dtype).data();
  data.set(list);
  return (0, import_core11.tensor)(data, shape, dtype);
}
function giving(value) {
  return () => value;
}

// js/formats/tf/constants.ts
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
  return () => pending(listed.dtype, shape, () => (0, import_core12.concat)([listed, rest]).reshape(shape));
}
function holdsElements(stored) {
  const isEmpty = stored.tensorShape?.dim.some(({ size }) => size === 0n);
  return isEmpty || stored.tensorContent.length > 0 || stored[listFields[dtypeOf(stored.dtype)]].length > 0;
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
  if (list.length === 0) return giving((0, import_core12.zeros)([], dtype).broadcastTo(shape));
  const listed = fromList(dtype, [list.length], list);
  return list.length === 1 ? giving(listed.reshape([]).broadcastTo(shape)) : repeatingLast(listed, shape);
}

// js/formats/tf/rules.ts
var import_core14 = require("./core.cjs");

// js/formats/graph/ops/resizing.ts
var import_core13 = require("./core.cjs");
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
    (y, place, axis) => shape[axis] === x.shape[axis] && follows(axis, (i) => i) ? y : y.take((0, import_core13.tensor)(picks[axis]).cast("int64"), place)
  );
}
function resizing(x, dtype, shape, compute) {
  if (sizeOf(shape) === 0) return pending(dtype, shape, () => (0, import_core13.zeros)(shape, dtype));
  if (x.size === 0) throw new RangeError(`shape ${printList(x.shape)} has no elements to make ${printList(shape)} of`);
  return pending(dtype, shape, compute);
}
function resize(x, dtype, shape, options2) {
  return resizing(
    x,
    dtype,
    shape,
    () => dtype === "float32" ? (0, import_core13.resizeToFloat)(sourceOf(x), shape, options2) : computed(x).resize(shape, options2)
  );
}
function resizeNearest(x, shape, nearest) {
  return resizing(x, x.dtype, shape, () => computed(cast(pick(sourceOf(x), shape, nearest), x.dtype)));
}

// js/formats/tf/rules.ts
function castTo(x, dtype, truncates) {
  if (truncates && isFloat(x.dtype) && isFloat(dtype) && dtype < x.dtype) {
    throw new TypeError("Truncate is not supported; a cast to a narrower float rounds to the nearest");
  }
  return cast(x, dtype);
}
var stopGradient = ([x]) => (0, import_core14.constant)(x);
function along(axis, x, what, list) {
  if (list.shape.length !== 1 || list.size !== x.shape[axis]) {
    const shapes = `${printList(list.shape)}, but must lie along axis ${axis} of ${printList(x.shape)}`;
    throw new RangeError(`${what} has shape ${shapes}`);
  }
  return computed(list).reshape([list.size, ...x.shape.slice(axis + 1).fill(1)]);
}
function biasAdd(x, bias, channelAxis) {
  return elementwise.add([x, along(fromFront(channelAxis, x.shape.length), x, "its bias", bias)]);
}
function select([condition, x, y]) {
  if (`${x.shape}` !== `${y.shape}`) {
    throw new RangeError(`its inputs have shapes ${printList(x.shape)} and ${printList(y.shape)}, but must have one`);
  }
  const linesUp = condition.shape.length === 0 || `${condition.shape}` === `${x.shape}`;
  return elementwise.where([linesUp ? condition : along(0, x, "its condition", condition), x, y]);
}
function equalIfAlike([x, y]) {
  return areBroadcastable(x.shape, y.shape) ? elementwise.equal([x, y]) : (0, import_core14.tensor)(false);
}
function padBy(x, paddings, mode, value) {
  if (`${paddings.shape}` !== `${x.rank},2`) {
    throw new RangeError(`paddings has shape ${printList(paddings.shape)}, but must have [${x.rank}, 2]`);
  }
  const flat = (0, import_core14.indices)("Pad", "paddings", paddings.reshape([paddings.size]));
  checkSizes("paddings", flat);
  const widths2 = x.shape.map((size, axis) => {
    const pair = flat.slice(2 * axis, 2 * axis + 2);
    const most = mode === "constant" ? Infinity : mode === "reflect" ? Math.max(size - 1, 0) : size;
    if (Math.max(...pair) <= most) return pair;
    throw new RangeError(`paddings ${printList(pair)} must be ${most} at most, to mirror a size of ${size}`);
  });
  return pad(x, widths2, mode, value);
}
function splitInto(x, given, axis, count) {
  const sizes = sizesIn(given, count);
  const rest = sizes.indexOf(-1);
  if (rest >= 0) sizes[rest] = sizes.reduce((left, size) => left - size, x.shape[fromFront(axis, x.rank)] - 1);
  return split(x, axis, sizes);
}
function resizedShape(images, size) {
  checkRank("its input", images, 4);
  checkLength("size", size, 2);
  checkSizes("size", size, 1);
  return [images.shape[0], ...size, images.shape[3]];
}
function resizeBilinear(images, size, align) {
  const shape = resizedShape(images, size);
  dtypeOfAll([images], "numbers");
  return resize(images, "float32", shape, { antialias: false, align });
}
function resizeNearestNeighbor(images, size, align) {
  const shape = resizedShape(images, size);
  const scales = shape.map((m, axis) => {
    const n = images.shape[axis];
    return Math.fround(align === "corners" && m > 1 ? (n - 1) / (m - 1) : n / m);
  });
  const [offset, round] = [align === "centers" ? 0.5 : 0, align === "corners" ? Math.round : Math.floor];
  return resizeNearest(images, shape, (i, axis) => round(Math.fround((i + offset) * scales[axis])));
}

// js/formats/tf/ops.ts
var listIn = (name, t) => (0, import_core15.indices)("its input", name, t);
var numberIn = (name, t) => onlyEntry(name, listIn(name, t));
var plain = (inputs, run) => ({ inputs, prepare: () => run });
var onTerms = (inputs, run) => ({ ...plain(inputs, run), takesFormulas: true });
var unary = (run) => onTerms(["T"], run);
var binary = (run) => onTerms(["T", "T"], run);
function withSetting(inputs, read2, run) {
  return {
    inputs,
    prepare(attributes) {
      const setting = read2(attributes);
      return (tensors) => run(tensors, setting);
    }
  };
}
function onTensors(op, { type, lists, prepare }) {
  const names2 = Object.keys(lists);
  return withSetting([type, ...Object.values(lists)], prepare, ([x, ...rest], transform) => {
    const values = names2.map((name, i) => (0, import_core15.indices)(op, name, rest[i]));
    return transform(graphOps, x, values);
  });
}
var extreme2 = (which) => withSetting(
  ["T", "Tidx"],
  (attributes) => attributes.flag("keep_dims"),
  ([x, axes], keepDims) => extreme(which, x, distinctAxes(listIn("axes", axes), x.rank), keepDims)
);
var reductionAs = (role, op) => ({
  ...op,
  role,
  prepare(attributes) {
    const run = op.prepare(attributes);
    if (attributes.flag("keep_dims")) run.keptAxes = ([, axes]) => listIn("axes", axes);
    return run;
  }
});
var argExtreme2 = (which) => withSetting(
  ["T", "Tidx"],
  (attributes) => attributes.dtype("output_type") ?? "int64",
  ([x, axis], dtype) => argExtreme(which, x, numberIn("dimension", axis), { dtype })
);
var blockFormats = { NHWC: blockLayouts.channelsLast, NCHW: blockLayouts.depthFirst };
var movingBlocks = (move) => withSetting(
  ["T"],
  (attributes) => ({ block: attributes.count("block_size"), layout: attributes.choice("data_format", blockFormats) }),
  ([x], { block, layout }) => move(x, block, layout)
);
function alignOf(attributes) {
  const [corners, centers] = [attributes.flag("align_corners"), attributes.flag("half_pixel_centers")];
  if (corners && centers) throw new SyntaxError("it has both align_corners and half_pixel_centers");
  return corners ? "corners" : centers ? "centers" : "origin";
}
var resizing2 = (resize2) => ({
  ...withSetting(["T", "index"], alignOf, ([x, size], align) => resize2(x, listIn("size", computed(size)), align)),
  takesFormulas: true
});
var ops = {
  ...Object.fromEntries(Object.entries(linearOps).map(([name, op]) => [name, onTensors(name, op)])),
  Identity: unary(identity),
  StopGradient: plain(["T"], stopGradient),
  Const: { inputs: [], isStored: true, prepare: (attributes) => storedValue(attributes.require("value", "tensor")) },
  Fill: {
    ...plain(["index_type", "T"], ([dims, value]) => fill(listIn("dims", dims), value)),
    isStored: true
  },
  Range: plain(["Tidx", "Tidx", "Tidx"], (bounds) => range(bounds, false)),
  Shape: {
    ...withSetting(
      ["T"],
      (attributes) => attributes.dtype("out_type") ?? "int32",
      ([{ shape }], dtype) => (0, import_core15.tensor)(shape, [shape.length], dtype)
    ),
    takesFormulas: true
  },
  Cast: {
    ...withSetting(
      ["SrcT"],
      (attributes) => ({ dtype: dtypeOf(attributes.require("DstT", "type")), truncates: attributes.flag("Truncate") }),
      ([x], { dtype, truncates }) => castTo(x, dtype, truncates)
    ),
    takesFormulas: true
  },
  GatherV2: withSetting(
    ["Tparams", "Tindices", "Taxis"],
    (attributes) => attributes.integer("batch_dims"),
    ([x, at, axis], dims) => gather(x, at, numberIn("axis", axis), { batchAxes: dims < 0 ? dims + at.rank : dims })
  ),
  ReverseV2: plain(["T", "Tidx"], ([x, axes]) => reverse(x, eachOnce(listIn("axis", axes), x.rank))),
  DepthToSpace: movingBlocks(depthToSpace),
  SpaceToDepth: movingBlocks(spaceToDepth),
  Pack: { ...withSetting(["T"], (attributes) => attributes.integer("axis"), pack), isVariadic: true },
  ConcatV2: {
    ...plain(["T", "Tidx"], (inputs) => concatenate(inputs.slice(0, -1), numberIn("axis", inputs.at(-1)))),
    isVariadic: true
  },
  Unpack: {
    ...withSetting(
      ["T"],
      (attributes) => [attributes.integer("axis"), attributes.count("num", 0)],
      ([x], [axis, count]) => unpack(x, axis, count)
    ),
    outputs: "num"
  },
  Split: {
    ...withSetting(
      ["index", "T"],
      (attributes) => attributes.count("num_split"),
      ([axis, x], count) => splitEvenly(x, numberIn("split_dim", axis), count)
    ),
    outputs: "num_split",
    viewOf: 1
  },
  SplitV: {
    ...withSetting(
      ["T", "Tlen", "index"],
      (attributes) => attributes.count("num_split"),
      ([x, sizes, axis], count) => splitInto(x, sizes, numberIn("split_dim", axis), count)
    ),
    outputs: "num_split"
  },
  BroadcastTo: {
    ...plain(["T", "Tidx"], ([x, shape]) => broadcast(x, listIn("shape", shape))),
    isStored: true
  },
  Tile: plain(["T", "Tmultiples"], ([x, multiples]) => tile(x, listIn("multiples", multiples))),
  Pad: plain(["T", "Tpaddings"], ([x, paddings]) => padBy(x, paddings, "constant")),
  PadV2: plain(["T", "Tpaddings", "T"], ([x, paddings, value]) => padBy(x, paddings, "constant", value)),
  MirrorPad: withSetting(
    ["T", "Tpaddings"],
    (attributes) => attributes.choice("mode", { REFLECT: "reflect", SYMMETRIC: "symmetric" }, true),
    ([x, paddings], mode) => padBy(x, paddings, mode)
  ),
  ResizeBilinear: resizing2(resizeBilinear),
  ResizeNearestNeighbor: resizing2(resizeNearestNeighbor),
  Add: binary(elementwise.add),
  AddV2: binary(elementwise.add),
  BiasAdd: {
    ...withSetting(
      ["T", "T"],
      (attributes) => attributes.choice("data_format", { NHWC: -1, NCHW: 1 }),
      ([x, bias], channelAxis) => biasAdd(x, bias, channelAxis)
    ),
    takesFormulas: true
  },
  Sub: { ...binary(elementwise.subtract), role: "subtract" },
  Mul: binary(elementwise.multiply),
  RealDiv: { ...binary(elementwise.divide), role: "divide" },
  Neg: unary(elementwise.negate),
  Abs: unary(elementwise.abs),
  Square: unary(elementwise.square),
  Sqrt: unary(elementwise.sqrt),
  Exp: { ...unary(elementwise.exp), role: "exp" },
  Log: { ...unary(elementwise.log), role: "log" },
  Tanh: unary(elementwise.tanh),
  Sigmoid: unary(elementwise.sigmoid),
  Floor: unary(elementwise.floor),
  Ceil: unary(elementwise.ceil),
  Round: unary(elementwise.round),
  Maximum: binary(favoringFirst("max")),
  Minimum: binary(favoringFirst("min")),
  Select: onTerms(["bool", "T", "T"], select),
  SelectV2: onTerms(["bool", "T", "T"], elementwise.where),
  Equal: {
    inputs: ["T", "T"],
    takesFormulas: true,
    prepare: (attributes) => attributes.flag("incompatible_shape_error", true) ? elementwise.equal : equalIfAlike
  },
  Less: binary(elementwise.less),
  Greater: binary(elementwise.greater),
  LessEqual: binary(elementwise.lessOrEqual),
  GreaterEqual: binary(elementwise.greaterOrEqual),
  Sum: reductionAs("sum", onTensors("Sum", linearOps.Sum)),
  Max: reductionAs("max", extreme2("max")),
  Min: extreme2("min"),
  ArgMax: argExtreme2("max"),
  ArgMin: argExtreme2("min"),
  Softmax: plain(["T"], ([x]) => softmax("softmax", x, -1)),
  LogSoftmax: plain(["T"], ([x]) => softmax("logSoftmax", x, -1)),
  TopKV2: {
    ...withSetting(
      ["T", "Tk"],
      (attributes) => attributes.dtype("index_type") ?? "int32",
      ([x, k], indexType) => topK(x, numberIn("k", k), -1, true, indexType)
    ),
    outputs: ["values", "indices"]
  },
  Cumsum: withSetting(
    ["T", "Tidx"],
    (attributes) => [attributes.flag("exclusive"), attributes.flag("reverse")],
    ([x, axis], [isExclusive, isReversed]) => cumsum(x, numberIn("axis", axis), isExclusive, isReversed)
  )
};
var isSupported = (op) => Object.hasOwn(ops, op);
var severalOutputsOf = (op) => isSupported(op) ? ops[op].outputs : void 0;
function outputCountOf(op, attributes) {
  const outputs = severalOutputsOf(op);
  return typeof outputs === "string" ? attributes.count(outputs, 0) : outputs?.length ?? 1;
}
var dataAttributes = ["T", "SrcT", "Tparams", "dtype"];
function inputType(name, attributes) {
  if (name === "bool" || name === "index") return name;
  return attributes.declaredType(name) ?? (dataAttributes.includes(name) ? void 0 : "index");
}
function repeatingFirst(types, isVariadic) {
  return (count, Kind) => {
    checkInputCount(count, types.length, isVariadic ? Infinity : types.length, Kind);
    return new Array(count - types.length).fill(types[0]).concat(types);
  };
}
function prepareOp(name, attributes) {
  if (!isSupported(name)) throw unsupportedOp(Object.keys(ops));
  const { inputs, isVariadic, prepare } = ops[name];
  const types = inputs.map((type) => inputType(type, attributes));
  return { run: prepare(attributes), inputTypes: repeatingFirst(types, isVariadic), traits: ops[name] };
}

// js/formats/tf/layers.ts
var LinearNode = class extends import_core16.nn.Layer {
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
var GeneralNode = class extends import_core16.nn.Layer {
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
      const y = this.#compute(this.#tensorsIn(input));
      return this.#op.traits.isStored ? y.clone() : y;
    });
  }
  differentiate(input, gradOutput) {
    const gradients = within(this.label, void 0, () => {
      const xs = this.#tensorsIn(input);
      const floats = xs.filter((x) => isFloat(x.dtype));
      if (floats.length === 0) return xs.map((x) => (0, import_core16.zeros)(x.shape, x.dtype));
      const { value, pullback } = (0, import_core16.vjp)((...traced) => this.#compute(inPlaceOfFloats(xs, traced)), floats);
      const dy = (0, import_core16.operand)(this.label, gradOutput, value.dtype).reshape(value.shape);
      const none = xs.map((x) => (0, import_core16.zeros)(x.shape, x.dtype));
      return isFloat(value.dtype) ? inPlaceOfFloats(none, pullback(dy)) : none;
    });
    return Array.isArray(input) ? gradients : gradients[0];
  }
  /** A few bytes of node must not ask for all memory here either. */
  #compute(inputs) {
    const result = this.#op.run(inputs);
    new Budget(0, inputs).hold(result);
    return computed(result);
  }
  #tensorsIn(input) {
    const sources = Array.isArray(input) ? input : input === void 0 ? [] : [input];
    const types = this.#op.inputTypes(sources.length, TypeError);
    return types.map((type, i) => (0, import_core16.operand)(this.label, sources[i], type === "index" ? "int32" : type));
  }
};
function inPlaceOfFloats(tensors, replacements) {
  let next = 0;
  return tensors.map((t) => isFloat(t.dtype) ? replacements[next++] : t);
}
function layerOf(op, attributes) {
  if (severalOutputsOf(op)) throw new TypeError("it has several outputs, but a layer has one; use loadGraph");
  const prepared = prepareOp(op, attributes);
  if (op === "StridedSlice") return new import_core16.nn.tf.StridedSlice({ ...masksOf(attributes), startFromZero: true });
  if (op === "Mean") return new import_core16.nn.tf.ReduceMean({ keepDims: attributes.flag("keep_dims") });
  if (op === "Reshape") return new import_core16.nn.onnx.Reshape(void 0, { allowZero: true });
  return op in linearOps ? new LinearNode(op, attributes) : new GeneralNode(op, prepared);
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

// js/formats/tf/library.ts
var isPartitionedCall = ({ op }) => op === "PartitionedCall" || op === "StatefulPartitionedCall";
var resultPositions = memoized(
  ({ signature }) => new Map(signature?.outputArg.map(({ name }, position) => [name, position]))
);
var Library = class {
  constructor(call, graph, storedApart) {
    this.call = call;
    this.graph = graph;
    this.storedApart = storedApart;
  }
  call;
  graph;
  storedApart;
  #functions;
  #isMeasured = false;
  nodesByName = memoized((nodes) => {
    const index = /* @__PURE__ */ new Map();
    for (const node of nodes) {
      if (index.has(node.name)) throw new SyntaxError(`${this.call}: two nodes have the name ${quote(node.name)}`);
      index.set(node.name, node);
    }
    return index;
  });
  /** For a function's nodes, which are reached at each of its calls. */
  prepareOnce = memoized((node) => this.prepare(node));
  prepare(node) {
    const attributes = new Attributes(this.call, node);
    const value = node.op === "Const" && this.storedApart?.(node.name, attributes);
    if (!value) return prepareOp(node.op, attributes);
    return { run: giving(value), traits: { isStored: true }, inputTypes: repeatingFirst([]) };
  }
  /** The function that `node` calls, if it is a call: by its attribute, or by its op. */
  calledBy(node) {
    const found = this.#functionOf(node);
    if (!found && isPartitionedCall(node)) {
      const { name } = new Attributes(this.call, node).require("f", "func");
      throw new SyntaxError(`it calls ${quote(name)}, but the file has no such function`);
    }
    if (found && !this.#isMeasured) {
      checkCalls(this.call, this.graph.node, (inner) => ({
        inputs: inner.input.length,
        body: this.#functionOf(inner)?.nodeDef
      }));
      this.#isMeasured = true;
    }
    return found;
  }
  /** Which of a node's outputs is the first that a function knows by this name. */
  firstOutput(node, name) {
    const names2 = severalOutputsOf(node.op);
    if (Array.isArray(names2)) return names2.includes(name) ? names2.indexOf(name) : void 0;
    const called = !isPartitionedCall(node) && this.#functionOf(node);
    return called ? resultPositions(called).get(name) : 0;
  }
  #functionOf(node) {
    if (isSupported(node.op)) return void 0;
    this.#functions ??= new Map(
      open(this.call, messages.FunctionDefLibrary, this.graph.library).function.map((f) => [f.signature?.name, f])
    );
    const name = isPartitionedCall(node) ? new Attributes(this.call, node).find("f", "func")?.name : node.op;
    return this.#functions.get(name);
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

// js/formats/tf/scope.ts
function splitName(name) {
  const match = /^([^:]*)(?::([A-Za-z_]\w*))?:(\d+)$/.exec(name);
  return match ? [match[1], Number(match[3]), match[2]] : [name, 0];
}
var joinName = (node, index) => index === 0 ? node : `${node}:${index}`;
function canonicalName(name) {
  const [node, index] = splitName(name);
  return joinName(node, index);
}
var isControl2 = (input) => input.startsWith("^");
var NodeValue = class {
  constructor(name, scope, node, index) {
    this.name = name;
    this.scope = scope;
    this.node = node;
    this.index = index;
  }
  name;
  scope;
  node;
  index;
  declaration() {
    return this.scope.declarationOf(this.node, this.index);
  }
  producer() {
    return this.scope.producerOf(this.node, this.index);
  }
};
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
  /** For each node with several outputs that has been reached, what gives one of them. */
  #outputs = /* @__PURE__ */ new Map();
  find(spelling) {
    const [nodeName, position, output] = splitName(spelling);
    const node = this.#nodes.get(nodeName);
    const first = node && output ? this.library.firstOutput(node, output) : 0;
    if (first === void 0) return void 0;
    const index = first + position;
    const name = joinName(nodeName, index);
    const known = this.#values.get(name);
    if (known || !node) return known;
    if (index > 0 && isSupported(node.op) && !severalOutputsOf(node.op)) return void 0;
    const value = new NodeValue(name, this, node, index);
    this.#values.set(name, value);
    return value;
  }
  declarationOf(node, index) {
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
  producerOf(node, index) {
    const { library, body } = this;
    if (node.op === "Placeholder" && !body) return void 0;
    const label = nodeLabel(node.name, node.op, body?.signature?.name);
    return within(library.call, label, () => {
      let outputs = this.#outputs.get(node);
      if (outputs) return outputs(index);
      const called = library.calledBy(node);
      if (called) {
        outputs = this.#enter(label, node, called);
      } else {
        const { run, traits, inputTypes } = body ? library.prepareOnce(node) : library.prepare(node);
        const inputs = this.#inputsOf(node);
        const whole = { label, inputs, run, traits, inputTypes: inputTypes(inputs.length, SyntaxError) };
        if (!severalOutputsOf(node.op)) return whole;
        outputs = outputsOf(node.name, whole, outputCountOf(node.op, new Attributes(library.call, node)));
      }
      this.#outputs.set(node, outputs);
      return outputs(index);
    });
  }
  /** Opens a scope for the function, where each parameter is the value that `node` passes for it. */
  #enter(label, node, called) {
    const parameters = called.signature?.inputArg ?? [];
    const passed = this.#inputsOf(node);
    checkInputCount(passed.length, parameters.length, parameters.length);
    const scope = new _Scope(this.library, called);
    for (const [i, { name }] of parameters.entries()) scope.#values.set(name, passed[i]);
    return (index) => passingOn(label, scope.#result(index));
  }
  #result(index) {
    const name = this.body?.signature?.outputArg[index]?.name;
    const returned = name === void 0 ? void 0 : this.body?.ret[name];
    if (typeof returned !== "string") throw new SyntaxError(`its function has no result ${index}`);
    return this.#read(returned);
  }
};

// js/formats/tf/signature.ts
var other = { inputs: "outputs", outputs: "inputs" };
function resolving(keys) {
  return (name, side) => canonicalName(keys[side].get(name) ?? keys[other[side]].get(name) ?? name);
}
function namingWith(signature, isNode) {
  const keysOf = (side) => {
    const entries = Object.entries(signature?.[side] ?? {}).filter(([key, { name }]) => name && !isNode(key));
    return new Map(entries.map(([key, { name }]) => [key, name]));
  };
  return resolving({ inputs: keysOf("inputs"), outputs: keysOf("outputs") });
}
function declareAlso(value, { dtype, tensorShape }) {
  const own = value.declaration.bind(value);
  value.declaration = () => {
    const declared = own();
    declared.dtype ??= dtype ? dtypeOf(dtype) : void 0;
    if (tensorShape?.dim.length) declared.shape ??= tensorShape.dim.map(({ size }) => Number(size));
    return declared;
  };
  return value;
}

// js/formats/tf/tfjs.ts
var import_core17 = require("./core.cjs");

// js/formats/tf/shards.ts
var Shards = class _Shards {
  /** How many bytes have not been taken. */
  left;
  #files;
  #file = 0;
  #at = 0;
  constructor(files) {
    this.#files = files;
    this.left = files.reduce((total, { length }) => total + length, 0);
  }
  static join(parts) {
    const whole = new Uint8Array(new _Shards(parts).left);
    let at = 0;
    for (const part of parts) {
      whole.set(part, at);
      at += part.length;
    }
    return whole;
  }
  /** The next `length` bytes, as a view of each file that they lie in. */
  take(length) {
    const parts = [];
    for (const end = this.left - length; this.left > end; ) {
      const part = this.#files[this.#file].subarray(this.#at, this.#at + this.left - end);
      parts.push(part);
      this.left -= part.length;
      this.#at += part.length;
      if (this.left > end) [this.#file, this.#at] = [this.#file + 1, 0];
    }
    return parts;
  }
};

// js/formats/tf/tfjs.ts
var widths = new Map(
  Object.entries({ bool: 1, uint8: 1, uint16: 2, float16: 2, int32: 4, float32: 4, complex64: 8 })
);
var supported = ["float32", "int32", "bool"];
var isTfjs = (document) => "json" in document && "modelTopology" in document.json;
function isWeight(entry) {
  if (!isObject(entry) || typeof entry.name !== "string" || !Array.isArray(entry.shape)) return false;
  if (!entry.shape.every((size) => Number.isSafeInteger(size) && size >= 0)) return false;
  const { dtype, quantization } = entry;
  if (quantization === void 0) return dtype === "string" || widths.has(dtype);
  if (!isObject(quantization) || dtype !== "float32" && dtype !== "int32") return false;
  if (quantization.dtype === "float16") return dtype === "float32";
  const isAffine = quantization.dtype === "uint8" || quantization.dtype === "uint16";
  return isAffine && typeof quantization.scale === "number" && typeof quantization.min === "number";
}
function groupsIn(call, manifest) {
  if (!Array.isArray(manifest) || !manifest.every((group) => Array.isArray(group?.weights))) {
    throw malformed(call, "model.json", "its weightsManifest is not a list of groups of weights");
  }
  for (const { weights } of manifest) {
    const name = weights.find((entry2) => !isWeight(entry2))?.name;
    if (weights.every(isWeight)) continue;
    const entry = typeof name === "string" ? quote(name) : "a weight";
    throw malformed(call, "model.json", `its weightsManifest has no known shape, dtype or quantization for ${entry}`);
  }
  return manifest;
}
function locate(call, groups, files) {
  const places = /* @__PURE__ */ new Map();
  const counts = groups.map(({ paths }) => Array.isArray(paths) ? paths.length : 0);
  const isOneForEachPath = counts.reduce((a, b) => a + b, 0) === files.length && !counts.includes(0);
  const runs = isOneForEachPath ? groups.map(({ weights }) => weights) : [groups.flatMap(({ weights }) => weights)];
  const unread = [...files];
  for (const [i, weights] of runs.entries()) {
    const shards = new Shards(isOneForEachPath ? unread.splice(0, counts[i]) : unread);
    for (const weight of weights) {
      const take = (length) => {
        if (length <= shards.left) return shards.take(length);
        const lack = `${quote(weight.name)} needs ${length} bytes, but ${shards.left} are left`;
        throw new SyntaxError(`${call}: weights is cut short: the weight ${lack}`);
      };
      const [width, size] = [widths.get((weight.quantization ?? weight).dtype), sizeOf(weight.shape)];
      places.set(weight, width ? take(width * size) : []);
      for (let left = width ? 0 : size; left > 0; left--) take(new Uint32Array(Shards.join(take(4)).buffer)[0]);
    }
    if (shards.left > 0) {
      throw new SyntaxError(`${call}: weights has ${shards.left} bytes more than the manifest lists`);
    }
  }
  return places;
}
function decodeWeight({ dtype: name, shape, quantization }, bytes) {
  const dtype = supported.find((known) => known === name);
  if (!dtype) throw unsupportedType(name, [...supported]);
  if (!quantization) return fromBytes(dtype, shape, bytes);
  const stored = fromBytes(quantization.dtype, shape, bytes);
  if (stored.dtype === "float16") return stored.cast(dtype);
  const [scale, min] = [quantization.scale, quantization.min].map((value) => (0, import_core17.tensor)(value, "float64"));
  const formula = dtype === "int32" ? "floor(stored * scale + min + 0.5)" : "stored * scale + min";
  return (0, import_core17.evaluate)(formula, { stored, scale, min }, { dtype });
}
function weightsIn(call, groups, files) {
  const byName = new Map(groups.flatMap(({ weights }) => weights.map((weight) => [weight.name, weight])));
  const places = files && locate(call, groups, files);
  return (name, attributes) => {
    const [weight, inline] = [byName.get(name), attributes.find("value", "tensor")];
    if (!weight && inline && holdsElements(inline)) return void 0;
    if (!weight) throw new SyntaxError("its value is neither in the graph nor in the weightsManifest");
    const parts = places?.get(weight);
    if (!parts) throw new TypeError("its value is in the model's .bin files; give their bytes as the option weights");
    const dtype = attributes.dtype("dtype") ?? (inline?.dtype ? dtypeOf(inline.dtype) : void 0);
    const value = decodeWeight(weight, parts.length === 1 ? parts[0] : Shards.join(parts));
    return dtype && dtype !== value.dtype ? value.cast(dtype) : value;
  };
}
function signatureIn(call, json, graph) {
  const { signature, userDefinedMetadata: metadata } = json;
  const given = signature ?? (isObject(metadata) ? metadata.signature : void 0);
  const { inputs, outputs } = open(call, messages.SignatureDef, given);
  const live = new Set(graph.node.filter(({ op }) => op !== "Const").map(({ name }) => name));
  const fed = Object.entries(inputs).filter(
    ([, { name, dtype }]) => dtype !== DataType.DT_RESOURCE && live.has(splitName(name)[0])
  );
  return { inputs: Object.fromEntries(fed), outputs };
}
function readTfjs(call, json, weights) {
  const { format, modelTopology, weightsManifest } = json;
  if (format === "layers-model" || isObject(modelTopology) && modelTopology.keras_version) {
    throw new TypeError(`${call}: the file is a tfjs layers model, but only graph models are supported`);
  }
  const files = weights === void 0 ? void 0 : [weights].flat().map((file) => bytesOf(`${call}: weights`, file));
  const graph = open(call, messages.GraphDef, modelTopology);
  return {
    graph,
    signature: signatureIn(call, json, graph),
    storedApart: weightsIn(call, groupsIn(call, weightsManifest ?? []), files),
    weightBytes: files?.reduce((total, { length }) => total + length, 0)
  };
}

// js/formats/tf/model.ts
function isSavedModel(call, document) {
  if ("binary" in document) return document.binary[0] === 8;
  if ("text" in document) return /^(saved_model_schema_version|meta_graphs)$/.test(firstFieldIn(call, document.text));
  return "metaGraphs" in document.json || "meta_graphs" in document.json;
}
function contentsOf2(call, document, weights) {
  if (isTfjs(document)) return readTfjs(call, document.json, weights);
  if (weights !== void 0) {
    throw new TypeError(`${call}: weights is only for a tfjs model, and needs its whole model.json`);
  }
  if (!isSavedModel(call, document)) {
    const graph = read(call, messages.GraphDef, document);
    if (graph.node.length > 0 || !graph.library || !("binary" in document)) return { graph };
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
function unreadValues(call, nodes) {
  const readBy = (readers) => {
    const names3 = /* @__PURE__ */ new Set();
    for (const { input } of readers) for (const name of input) names3.add(nodeOf(name));
    return names3;
  };
  const awaited = readBy(nodes);
  const read2 = readBy(nodes.filter(({ name, op }) => op !== "NoOp" || awaited.has(name)));
  const names2 = [];
  for (const node of nodes) {
    const { name, op } = node;
    if (read2.has(name) || op === "NoOp" || op === "Assert") continue;
    const count = within(call, nodeLabel(name, op), () => outputCountOf(op, new Attributes(call, node)));
    checkLimit(call, "outputs", names2.length + count, limits2.listEntries);
    for (let index = 0; index < count; index++) names2.push(joinName(name, index));
  }
  return names2;
}
function inFileOrder(values, nodes) {
  const positions = new Map(values.map(({ name }) => [splitName(name)[0], 0]));
  for (const [position, { name }] of nodes.entries()) if (positions.has(name)) positions.set(name, position);
  const placed = [...new Set(values)].map((value) => {
    const [node, index] = splitName(value.name);
    return { value, position: positions.get(node) ?? 0, index };
  });
  return placed.sort((a, b) => a.position - b.position || a.index - b.index).map(({ value }) => value);
}
var notAGraph = (call, reason) => malformed(call, "GraphDef or SavedModel", reason);
function checkNodes(call, nodes) {
  const inputCount = nodes.reduce((count, { input }) => count + input.length, 0);
  checkLimit(call, "inputs of nodes", inputCount, limits2.entries);
  if (nodes.length === 0) throw notAGraph(call, "it has no nodes");
  const unnamed = nodes.find(({ name, op }) => !op || !/^[^:^][^:]*$/.test(name));
  if (unnamed) throw notAGraph(call, `a node has the name ${quote(unnamed.name)} and the op ${quote(unnamed.op)}`);
}
function modelOf(call, document, weights) {
  const { graph, signature, storedApart, weightBytes = 0 } = contentsOf2(call, document, weights);
  const nodes = graph.node;
  checkNodes(call, nodes);
  for (const node of nodes) Object.assign(node, { input: node.input.slice() });
  const library = new Library(call, graph, storedApart);
  const scope = new Scope(library);
  const placeholders2 = nodes.flatMap(({ name, op }) => op === "Placeholder" && scope.find(name) || []);
  const named = Object.values(signature?.inputs ?? {}).flatMap((info) => {
    const value = scope.find(info.name);
    return value ? [declareAlso(value, info)] : [];
  });
  const valuesOn = (side) => {
    const values = Object.values(signature?.[side] ?? {}).map(({ name }) => {
      const value = scope.find(name);
      if (!value) throw malformed(call, "model", `its signature has ${quote(name)}, but its graph does not`);
      return value;
    });
    return inFileOrder(values, nodes);
  };
  const ends = () => {
    const signed = valuesOn("outputs").map(({ name }) => name);
    if (signed.length > 0) return { inputs: valuesOn("inputs"), outputs: signed };
    const outputs = unreadValues(call, nodes);
    if (outputs.length > 0) return { inputs: placeholders2, outputs };
    throw notAGraph(call, "it has no value that nothing reads, so it has a cycle or no values");
  };
  return {
    fileBytes: document.size + weightBytes,
    canonicalName: namingWith(signature, (name) => library.nodesByName(nodes).has(name)),
    find: (name) => scope.find(name),
    fed: inFileOrder([...placeholders2, ...named], nodes),
    ends
  };
}

// js/formats/tf/index.ts
function loadNode(nodeDef, ...extra) {
  const call = "loadNode";
  (0, import_core18.noMore)(call, extra);
  const node = read(call, messages.NodeDef, documentOf(call, nodeDef));
  if (!node.op) throw malformed(call, "NodeDef", "it has no op; for a whole graph, use loadGraph");
  const layer = within(call, nodeLabel(node.name, node.op), () => layerOf(node.op, new Attributes(call, node)));
  return node.name ? layer.setName(node.name) : layer;
}
function loadGraph(graphDef, given, ...extra) {
  const call = "loadGraph";
  (0, import_core18.noMore)(call, extra);
  const { weights, ...ends } = (0, import_core18.options)(call, given, ["inputs", "outputs", "weights"]);
  const piece = graphOptions(call, ends);
  return new Graph(cut(call, modelOf(call, documentOf(call, graphDef), weights), piece));
}
