/*! Includes @bufbuild/protobuf, copyright Buf Technologies and Google, under Apache-2.0 and BSD-3-Clause. */

// js/formats/onnx/index.ts
import { noMore as noMore2, options } from "./core.js";

// js/formats/graph/graph.ts
import { concat, noMore, operand, show, vjp, zeros as zeros2 } from "./core.js";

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
import { zeros } from "./core.js";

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
import { castWrapping, constant, evaluate, evaluateIntegers, isTraced } from "./core.js";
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
    return [...this.#tensors].some(isTraced);
  }
  compute() {
    this.#result ??= this.#evaluate();
    return this.#result;
  }
  #admit(term, isRepeated) {
    if (term instanceof _Formula && !term.#result && this.#canTakeIn(term) && (term.isShort || !isRepeated)) return term;
    const t = term instanceof _Formula ? term.compute() : term;
    const isNumber = t.size === 1 && this.size > 1 && this.arithmetic === "float32" && !isTraced(t);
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
    const passed = (x) => isFloat(dtype) ? x : constant(x);
    if (castOf) return castWrapping(passed(castOf), dtype);
    const names2 = /* @__PURE__ */ new Map();
    const text = this.#spell(names2);
    const operands = {};
    for (const [x, name] of names2) operands[name] = typeof x === "number" ? x : passed(x);
    const y = arithmetic?.includes("int") ? evaluateIntegers(text, operands, { dtype }) : evaluate(text, operands, { dtype, round: false });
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
      return zeros([], result.dtype).broadcastTo(result.shape);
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
  const dy = operand(call, source, y.dtype);
  return ArrayBuffer.isView(source) && dy.size === y.size ? dy.reshape(y.shape) : checkShape(dy, y.shape);
}
function endToEnd(tensors, dtype) {
  const converted = tensors.map((t) => t.dtype === dtype ? t : t.cast(dtype));
  return converted.length === 1 ? converted[0] : concat(converted.map((t) => t.reshape([t.size])));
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
    noMore(call, extra);
    const values = runPlan(call, this.#plan, this.#feed(call, feeds).tensors);
    return Object.fromEntries(this.outputs.map((name, i) => [name, values[i]]));
  }
  backward(feeds, gradients, ...extra) {
    const call = "backward";
    noMore(call, extra);
    const { names: names2, tensors } = this.#feed(call, feeds);
    const given = [...this.#match(call, "gradients", gradients, "outputs")];
    const traced = [...tensors.keys()].filter((slot) => isFloat(tensors[slot].dtype));
    if (traced.length === 0) return {};
    let dy;
    const { pullback } = vjp(
      (...xs) => {
        for (const [i, slot] of traced.entries()) tensors[slot] = xs[i];
        const values = new Map(runPlan(call, this.#plan, tensors).map((y, i) => [this.#plan.outputs[i].slot, y]));
        if (given.length === 0) return zeros2([]);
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
      throw new TypeError(`${call}: ${what} must be ${expected}, but got ${show(record)}`);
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
        const t = operand(call, feed.source, dtype ?? (isIndex ? "int64" : void 0));
        if (dtype && t.dtype !== dtype) throw new TypeError(`it is ${t.dtype}, but must be ${dtype}; see cast()`);
        return shape ? checkShape(t, shape) : t;
      });
    });
    return { names: names2, tensors };
  }
};

// js/formats/graph/plan.ts
import { show as show3 } from "./core.js";

// node_modules/@bufbuild/protobuf/dist/esm/is-message.js
function isMessage(arg, schema) {
  const isMessage2 = arg !== null && typeof arg == "object" && "$typeName" in arg && typeof arg.$typeName == "string";
  if (!isMessage2) {
    return false;
  }
  if (schema === void 0) {
    return true;
  }
  return schema.typeName === arg.$typeName;
}

// node_modules/@bufbuild/protobuf/dist/esm/descriptors.js
var ScalarType;
(function(ScalarType2) {
  ScalarType2[ScalarType2["DOUBLE"] = 1] = "DOUBLE";
  ScalarType2[ScalarType2["FLOAT"] = 2] = "FLOAT";
  ScalarType2[ScalarType2["INT64"] = 3] = "INT64";
  ScalarType2[ScalarType2["UINT64"] = 4] = "UINT64";
  ScalarType2[ScalarType2["INT32"] = 5] = "INT32";
  ScalarType2[ScalarType2["FIXED64"] = 6] = "FIXED64";
  ScalarType2[ScalarType2["FIXED32"] = 7] = "FIXED32";
  ScalarType2[ScalarType2["BOOL"] = 8] = "BOOL";
  ScalarType2[ScalarType2["STRING"] = 9] = "STRING";
  ScalarType2[ScalarType2["BYTES"] = 12] = "BYTES";
  ScalarType2[ScalarType2["UINT32"] = 13] = "UINT32";
  ScalarType2[ScalarType2["SFIXED32"] = 15] = "SFIXED32";
  ScalarType2[ScalarType2["SFIXED64"] = 16] = "SFIXED64";
  ScalarType2[ScalarType2["SINT32"] = 17] = "SINT32";
  ScalarType2[ScalarType2["SINT64"] = 18] = "SINT64";
})(ScalarType || (ScalarType = {}));

// node_modules/@bufbuild/protobuf/dist/esm/wire/varint.js
function varint64read() {
  const buf = this.buf;
  let pos = this.pos;
  let lo = 0;
  let hi = 0;
  for (let shift = 0; shift < 28; shift += 7) {
    const b = buf[pos++];
    lo |= (b & 127) << shift;
    if ((b & 128) == 0) {
      this.pos = pos;
      this.assertBounds();
      this.varint64Lo = lo;
      this.varint64Hi = hi;
      return;
    }
  }
  const middleByte = buf[pos++];
  lo |= (middleByte & 15) << 28;
  hi = (middleByte & 112) >> 4;
  if ((middleByte & 128) == 0) {
    this.pos = pos;
    this.assertBounds();
    this.varint64Lo = lo;
    this.varint64Hi = hi;
    return;
  }
  for (let shift = 3; shift <= 31; shift += 7) {
    const b = buf[pos++];
    hi |= (b & 127) << shift;
    if ((b & 128) == 0) {
      this.pos = pos;
      this.assertBounds();
      this.varint64Lo = lo;
      this.varint64Hi = hi;
      return;
    }
  }
  throw new Error("invalid varint");
}
var TWO_PWR_32_DBL = 4294967296;
function int64FromString(dec) {
  const minus = dec[0] === "-";
  if (minus) {
    dec = dec.slice(1);
  }
  const base = 1e6;
  let lowBits = 0;
  let highBits = 0;
  function add1e6digit(begin, end) {
    const digit1e6 = Number(dec.slice(begin, end));
    highBits *= base;
    lowBits = lowBits * base + digit1e6;
    if (lowBits >= TWO_PWR_32_DBL) {
      highBits = highBits + (lowBits / TWO_PWR_32_DBL | 0);
      lowBits = lowBits % TWO_PWR_32_DBL;
    }
  }
  add1e6digit(-24, -18);
  add1e6digit(-18, -12);
  add1e6digit(-12, -6);
  add1e6digit(-6);
  return minus ? negate(lowBits, highBits) : newBits(lowBits, highBits);
}
function int64ToString(lo, hi) {
  let bits = newBits(lo, hi);
  const negative = bits.hi & 2147483648;
  if (negative) {
    bits = negate(bits.lo, bits.hi);
  }
  const result = uInt64ToString(bits.lo, bits.hi);
  return negative ? "-" + result : result;
}
function uInt64ToString(lo, hi) {
  ({ lo, hi } = toUnsigned(lo, hi));
  if (hi <= 2097151) {
    return String(TWO_PWR_32_DBL * hi + lo);
  }
  const low = lo & 16777215;
  const mid = (lo >>> 24 | hi << 8) & 16777215;
  const high = hi >> 16 & 65535;
  let digitA = low + mid * 6777216 + high * 6710656;
  let digitB = mid + high * 8147497;
  let digitC = high * 2;
  const base = 1e7;
  if (digitA >= base) {
    digitB += Math.floor(digitA / base);
    digitA %= base;
  }
  if (digitB >= base) {
    digitC += Math.floor(digitB / base);
    digitB %= base;
  }
  return digitC.toString() + decimalFrom1e7WithLeadingZeros(digitB) + decimalFrom1e7WithLeadingZeros(digitA);
}
function toUnsigned(lo, hi) {
  return { lo: lo >>> 0, hi: hi >>> 0 };
}
function newBits(lo, hi) {
  return { lo: lo | 0, hi: hi | 0 };
}
function negate(lowBits, highBits) {
  highBits = ~highBits;
  if (lowBits) {
    lowBits = ~lowBits + 1;
  } else {
    highBits += 1;
  }
  return newBits(lowBits, highBits);
}
var decimalFrom1e7WithLeadingZeros = (digit1e7) => {
  const partial = String(digit1e7);
  return "0000000".slice(partial.length) + partial;
};
function varint32write(value, bytes) {
  if (value >>> 0 < 128) {
    bytes.push(value);
    return;
  }
  if (value >= 0) {
    while (value > 127) {
      bytes.push(value & 127 | 128);
      value = value >>> 7;
    }
    bytes.push(value);
  } else {
    for (let i = 0; i < 9; i++) {
      bytes.push(value & 127 | 128);
      value = value >> 7;
    }
    bytes.push(1);
  }
}
function varint32read() {
  let b = this.buf[this.pos++];
  if ((b & 128) === 0) {
    this.assertBounds();
    return b;
  }
  let result = b & 127;
  b = this.buf[this.pos++];
  result |= (b & 127) << 7;
  if ((b & 128) === 0) {
    this.assertBounds();
    return result;
  }
  b = this.buf[this.pos++];
  result |= (b & 127) << 14;
  if ((b & 128) === 0) {
    this.assertBounds();
    return result;
  }
  b = this.buf[this.pos++];
  result |= (b & 127) << 21;
  if ((b & 128) === 0) {
    this.assertBounds();
    return result;
  }
  b = this.buf[this.pos++];
  result |= (b & 15) << 28;
  for (let readBytes = 5; (b & 128) !== 0 && readBytes < 10; readBytes++)
    b = this.buf[this.pos++];
  if ((b & 128) !== 0)
    throw new Error("invalid varint");
  this.assertBounds();
  return result >>> 0;
}

// node_modules/@bufbuild/protobuf/dist/esm/proto-int64.js
var protoInt64 = /* @__PURE__ */ makeInt64Support();
function makeInt64Support() {
  const dv = new DataView(new ArrayBuffer(8));
  const ok = typeof BigInt === "function" && typeof dv.getBigInt64 === "function" && typeof dv.getBigUint64 === "function" && typeof dv.setBigInt64 === "function" && typeof dv.setBigUint64 === "function" && (!!globalThis.Deno || !!globalThis.Bun || typeof process != "object" || typeof process.env != "object" || process.env.BUF_BIGINT_DISABLE !== "1");
  if (ok) {
    const MIN = BigInt("-9223372036854775808");
    const MAX = BigInt("9223372036854775807");
    const UMIN = BigInt("0");
    const UMAX = BigInt("18446744073709551615");
    return {
      zero: BigInt(0),
      supported: true,
      parse(value) {
        const bi = typeof value == "bigint" ? value : BigInt(value);
        if (bi > MAX || bi < MIN) {
          throw new Error(`invalid int64: ${value}`);
        }
        return bi;
      },
      uParse(value) {
        const bi = typeof value == "bigint" ? value : BigInt(value);
        if (bi > UMAX || bi < UMIN) {
          throw new Error(`invalid uint64: ${value}`);
        }
        return bi;
      },
      enc(value) {
        dv.setBigInt64(0, this.parse(value), true);
        return {
          lo: dv.getInt32(0, true),
          hi: dv.getInt32(4, true)
        };
      },
      uEnc(value) {
        dv.setBigInt64(0, this.uParse(value), true);
        return {
          lo: dv.getInt32(0, true),
          hi: dv.getInt32(4, true)
        };
      },
      dec(lo, hi) {
        dv.setInt32(0, lo, true);
        dv.setInt32(4, hi, true);
        return dv.getBigInt64(0, true);
      },
      uDec(lo, hi) {
        dv.setInt32(0, lo, true);
        dv.setInt32(4, hi, true);
        return dv.getBigUint64(0, true);
      }
    };
  }
  return {
    zero: "0",
    supported: false,
    parse(value) {
      if (typeof value != "string") {
        value = value.toString();
      }
      assertInt64String(value);
      return value;
    },
    uParse(value) {
      if (typeof value != "string") {
        value = value.toString();
      }
      assertUInt64String(value);
      return value;
    },
    enc(value) {
      if (typeof value != "string") {
        value = value.toString();
      }
      assertInt64String(value);
      return int64FromString(value);
    },
    uEnc(value) {
      if (typeof value != "string") {
        value = value.toString();
      }
      assertUInt64String(value);
      return int64FromString(value);
    },
    dec(lo, hi) {
      return int64ToString(lo, hi);
    },
    uDec(lo, hi) {
      return uInt64ToString(lo, hi);
    }
  };
}
function assertInt64String(value) {
  if (!/^-?[0-9]+$/.test(value)) {
    throw new Error("invalid int64: " + value);
  }
}
function assertUInt64String(value) {
  if (!/^[0-9]+$/.test(value)) {
    throw new Error("invalid uint64: " + value);
  }
}

// node_modules/@bufbuild/protobuf/dist/esm/reflect/scalar.js
function scalarZeroValue(type, longAsString) {
  switch (type) {
    case ScalarType.STRING:
      return "";
    case ScalarType.BOOL:
      return false;
    case ScalarType.DOUBLE:
    case ScalarType.FLOAT:
      return 0;
    case ScalarType.INT64:
    case ScalarType.UINT64:
    case ScalarType.SFIXED64:
    case ScalarType.FIXED64:
    case ScalarType.SINT64:
      return longAsString ? "0" : protoInt64.zero;
    case ScalarType.BYTES:
      return new Uint8Array(0);
    default:
      return 0;
  }
}

// node_modules/@bufbuild/protobuf/dist/esm/reflect/unsafe.js
function unsafeIsSetExplicit(target, localName) {
  return Object.prototype.hasOwnProperty.call(target, localName) && target[localName] !== void 0;
}
function setOwn(obj, key, value) {
  if (key === "__proto__") {
    Object.defineProperty(obj, "__proto__", {
      value,
      writable: true,
      enumerable: true,
      configurable: true
    });
  } else {
    obj[key] = value;
  }
}

// node_modules/@bufbuild/protobuf/dist/esm/reflect/guard.js
function isObject(arg) {
  return arg !== null && typeof arg == "object" && !Array.isArray(arg);
}

// node_modules/@bufbuild/protobuf/dist/esm/wkt/wrappers.js
function isWrapperDesc(messageDesc2) {
  const f = messageDesc2.fields[0];
  return isWrapperTypeName(messageDesc2.typeName) && f !== void 0 && f.fieldKind == "scalar" && f.name == "value" && f.number == 1;
}
var wrapperTypeNames = /* @__PURE__ */ new Set([
  "google.protobuf.DoubleValue",
  "google.protobuf.FloatValue",
  "google.protobuf.Int64Value",
  "google.protobuf.UInt64Value",
  "google.protobuf.Int32Value",
  "google.protobuf.UInt32Value",
  "google.protobuf.BoolValue",
  "google.protobuf.StringValue",
  "google.protobuf.BytesValue"
]);
function isWrapperTypeName(name) {
  return wrapperTypeNames.has(name);
}

// node_modules/@bufbuild/protobuf/dist/esm/create.js
var EDITION_PROTO3 = 999;
var EDITION_PROTO2 = 998;
var IMPLICIT = 2;
function create(schema, init) {
  if (isMessage(init, schema)) {
    return init;
  }
  return compiledCreate(schema)(init);
}
var compiledCreates = /* @__PURE__ */ new WeakMap();
function compiledCreate(desc) {
  let compiled = compiledCreates.get(desc);
  if (compiled === void 0) {
    compiled = compileCreate(desc);
    compiledCreates.set(desc, compiled);
  }
  return compiled;
}
var INIT_SINGULAR = 0;
var INIT_LIST = 1;
var INIT_MAP = 2;
var INIT_ONEOF = 3;
function compileCreate(desc) {
  const typeName = desc.typeName;
  const { properties, prototype } = compileInitMessage(desc);
  return (init) => {
    let message;
    if (prototype !== void 0) {
      message = Object.create(prototype);
      message.$typeName = typeName;
    } else {
      message = { $typeName: typeName };
    }
    for (let i = 0; i < properties.length; i++) {
      const property = properties[i];
      const name = property.name;
      const initValue = init === null || init === void 0 ? void 0 : init[name];
      switch (property.kind) {
        case INIT_SINGULAR:
          if (initValue != null) {
            message[name] = property.convert !== void 0 ? property.convert(initValue) : initValue;
          } else if (property.constant !== void 0) {
            message[name] = property.constant;
          }
          break;
        case INIT_LIST:
          message[name] = property.convert !== void 0 && Array.isArray(initValue) ? initValue.map(property.convert) : initValue !== null && initValue !== void 0 ? initValue : [];
          break;
        case INIT_MAP:
          if (property.convert === void 0 || !isObject(initValue)) {
            message[name] = initValue !== null && initValue !== void 0 ? initValue : {};
          } else {
            const converted = {};
            const keys = Object.keys(initValue);
            for (let k = 0; k < keys.length; k++) {
              setOwn(converted, keys[k], property.convert(initValue[keys[k]]));
            }
            message[name] = converted;
          }
          break;
        case INIT_ONEOF: {
          const oneofValue = initValue;
          if ((oneofValue === null || oneofValue === void 0 ? void 0 : oneofValue.case) != null) {
            const convert = property.convert.get(oneofValue.case);
            if (convert !== void 0) {
              message[name] = {
                case: oneofValue.case,
                value: convert(oneofValue.value)
              };
              break;
            }
          }
          message[name] = { case: void 0 };
          break;
        }
      }
    }
    return message;
  };
}
function compileInitMessage(desc) {
  var _a, _b;
  const properties = [];
  const prototype = {};
  const usePrototype = needsPrototypeChain(desc);
  for (const member of desc.members) {
    const name = member.localName;
    if (member.kind == "oneof") {
      properties.push({
        name,
        kind: INIT_ONEOF,
        constant: void 0,
        convert: compileConvertOneof(member)
      });
      continue;
    }
    switch (member.fieldKind) {
      case "message": {
        properties.push({
          name,
          kind: INIT_SINGULAR,
          constant: void 0,
          convert: compileConvertMessage(member)
        });
        break;
      }
      case "list": {
        properties.push({
          name,
          kind: INIT_LIST,
          constant: void 0,
          convert: member.listKind == "message" ? (_a = compileConvertMessage(member)) !== null && _a !== void 0 ? _a : ((value) => value) : member.scalar == ScalarType.BYTES ? toU8Arr : void 0
        });
        break;
      }
      case "map": {
        properties.push({
          name,
          kind: INIT_MAP,
          constant: void 0,
          convert: member.mapKind == "message" ? (_b = compileConvertMessage(member)) !== null && _b !== void 0 ? _b : ((value) => value) : member.scalar == ScalarType.BYTES ? toU8Arr : void 0
        });
        break;
      }
      default: {
        const zeroValue = createZeroValue(member);
        properties.push({
          name,
          kind: INIT_SINGULAR,
          constant: member.presence == IMPLICIT ? zeroValue : void 0,
          convert: member.fieldKind == "scalar" && member.scalar == ScalarType.BYTES ? toU8Arr : void 0
        });
        if (usePrototype) {
          prototype[name] = zeroValue;
        }
        break;
      }
    }
  }
  return {
    properties,
    prototype: usePrototype ? prototype : void 0
  };
}
function compileConvertOneof(oneof) {
  const converters = /* @__PURE__ */ new Map();
  for (const field of oneof.fields) {
    let convert;
    if (field.fieldKind == "message") {
      convert = compileConvertMessage(field);
    } else if (field.fieldKind == "scalar" && field.scalar == ScalarType.BYTES) {
      convert = toU8Arr;
    }
    converters.set(field.localName, convert !== null && convert !== void 0 ? convert : ((value) => value));
  }
  return converters;
}
function compileConvertMessage(field) {
  if (field.fieldKind == "message" && !field.oneof && isWrapperDesc(field.message)) {
    return field.message.fields[0].scalar == ScalarType.BYTES ? toU8Arr : void 0;
  }
  if (field.message.typeName == "google.protobuf.Struct" && field.parent.typeName !== "google.protobuf.Value") {
    return void 0;
  }
  const messageDesc2 = field.message;
  let compiled;
  return (value) => {
    if (!isObject(value) || isMessage(value, messageDesc2)) {
      return value;
    }
    compiled !== null && compiled !== void 0 ? compiled : compiled = compiledCreate(messageDesc2);
    return compiled(value);
  };
}
function toU8Arr(value) {
  return Array.isArray(value) ? new Uint8Array(value) : value;
}
function needsPrototypeChain(desc) {
  switch (desc.file.edition) {
    case EDITION_PROTO3:
      return false;
    case EDITION_PROTO2:
      return true;
    default:
      return desc.fields.some((f) => f.presence != IMPLICIT && f.fieldKind != "message" && !f.oneof);
  }
}
function createZeroValue(field) {
  const defaultValue = field.getDefaultValue();
  if (defaultValue !== void 0) {
    return field.fieldKind == "scalar" && field.longAsString ? defaultValue.toString() : defaultValue;
  }
  return field.fieldKind == "scalar" ? scalarZeroValue(field.scalar, field.longAsString) : field.enum.values[0].number;
}

// node_modules/@bufbuild/protobuf/dist/esm/wire/text-encoding.js
var te;
function configureTextEncoding(textEncoding) {
  var _a;
  te = Object.assign(Object.assign({}, textEncoding), { encodeUtf8Into: (_a = textEncoding.encodeUtf8Into) !== null && _a !== void 0 ? _a : emulateEncodeInto(textEncoding.encodeUtf8.bind(textEncoding)) });
}
function getTextEncoding() {
  if (!te) {
    const globals = globalThis;
    if (!globals.TextEncoder || !globals.TextDecoder) {
      throw new Error("encoding API missing: install TextEncoder and TextDecoder on globalThis");
    }
    const textEncoder = new globals.TextEncoder();
    const textDecoder = new globals.TextDecoder("utf-8", {
      ignoreBOM: true
    });
    let textDecoderStrict;
    const config = {
      encodeUtf8(text) {
        return textEncoder.encode(text);
      },
      decodeUtf8(bytes, strict) {
        if (strict) {
          if (!textDecoderStrict) {
            textDecoderStrict = new globals.TextDecoder("utf-8", {
              fatal: true,
              ignoreBOM: true
            });
          }
          return textDecoderStrict.decode(bytes);
        }
        return textDecoder.decode(bytes);
      },
      checkUtf8(text) {
        try {
          encodeURIComponent(text);
          return true;
        } catch (_) {
          return false;
        }
      }
    };
    if (textEncoder.encodeInto) {
      config.encodeUtf8Into = textEncoder.encodeInto.bind(textEncoder);
    }
    const nativeStringIsWellFormed = String.prototype.isWellFormed;
    if (nativeStringIsWellFormed) {
      config.checkUtf8 = (text) => {
        return nativeStringIsWellFormed.call(text);
      };
    }
    configureTextEncoding(config);
  }
  return te;
}
function emulateEncodeInto(encodeUtf8) {
  return (text, dest) => {
    const bytes = encodeUtf8(text);
    dest.set(bytes);
    return { written: bytes.byteLength };
  };
}

// node_modules/@bufbuild/protobuf/dist/esm/wire/binary-encoding.js
var WireType;
(function(WireType2) {
  WireType2[WireType2["Varint"] = 0] = "Varint";
  WireType2[WireType2["Bit64"] = 1] = "Bit64";
  WireType2[WireType2["LengthDelimited"] = 2] = "LengthDelimited";
  WireType2[WireType2["StartGroup"] = 3] = "StartGroup";
  WireType2[WireType2["EndGroup"] = 4] = "EndGroup";
  WireType2[WireType2["Bit32"] = 5] = "Bit32";
})(WireType || (WireType = {}));
var EMPTY_BUFFER = new Uint8Array(0);
var EMPTY_VIEW = new DataView(EMPTY_BUFFER.buffer);
var ASCII_MAX_LENGTH = 32;
var BinaryReader = class {
  constructor(buf, decodeUtf8 = getTextEncoding().decodeUtf8) {
    this.decodeUtf8 = decodeUtf8;
    this.varint64Lo = 0;
    this.varint64Hi = 0;
    this.varint64 = varint64read;
    this.uint32 = varint32read;
    this.buf = buf;
    this.len = buf.length;
    this.pos = 0;
    this.view = new DataView(buf.buffer, buf.byteOffset, buf.byteLength);
  }
  /**
   * Reads a tag - field number and wire type. Tags are uint32 varints; values
   * that do not fit in uint32 are rejected.
   */
  tag() {
    const start = this.pos;
    const tag = this.uint32();
    const bytesRead = this.pos - start;
    if (bytesRead > 5 || bytesRead == 5 && this.buf[this.pos - 1] > 15) {
      throw new Error("illegal tag: varint overflows uint32");
    }
    const fieldNo = tag >>> 3;
    const wireType = tag & 7;
    if (fieldNo <= 0 || wireType > 5) {
      throw new Error("illegal tag: field no " + fieldNo + " wire type " + wireType);
    }
    return [fieldNo, wireType];
  }
  /**
   * Skip one element and return the skipped data.
   *
   * When skipping StartGroup, provide the tags field number to check for
   * matching field number in the EndGroup tag. Recursion into nested groups
   * is guarded by the `recursionLimit` argument: When the limit is reached,
   * this method throws.
   */
  skip(wireType, fieldNo, recursionLimit = 100) {
    let start = this.pos;
    switch (wireType) {
      case WireType.Varint:
        while (this.buf[this.pos++] & 128) {
        }
        break;
      // @ts-ignore TS7029: Fallthrough case in switch -- ignore instead of expect-error for compiler settings without noFallthroughCasesInSwitch: true
      case WireType.Bit64:
        this.pos += 4;
      case WireType.Bit32:
        this.pos += 4;
        break;
      case WireType.LengthDelimited:
        let len = this.uint32();
        this.pos += len;
        break;
      case WireType.StartGroup:
        if (recursionLimit <= 0) {
          throw new Error("maximum recursion depth reached");
        }
        for (; ; ) {
          const [fn, wt] = this.tag();
          if (wt === WireType.EndGroup) {
            if (fieldNo !== void 0 && fn !== fieldNo) {
              throw new Error("invalid end group tag");
            }
            break;
          }
          this.skip(wt, fn, recursionLimit - 1);
        }
        break;
      default:
        throw new Error("cant skip wire type " + wireType);
    }
    this.assertBounds();
    return this.buf.subarray(start, this.pos);
  }
  /**
   * Throws error if position in byte array is out of range.
   */
  assertBounds() {
    if (this.pos > this.len)
      throw new RangeError("premature EOF");
  }
  /**
   * Read a `int32` field, a signed 32 bit varint.
   */
  int32() {
    return this.uint32() | 0;
  }
  /**
   * Read a `sint32` field, a signed, zigzag-encoded 32-bit varint.
   */
  sint32() {
    let zze = this.uint32();
    return zze >>> 1 ^ -(zze & 1);
  }
  /**
   * Read a `int64` field, a signed 64-bit varint.
   */
  int64() {
    this.varint64();
    return protoInt64.dec(this.varint64Lo, this.varint64Hi);
  }
  /**
   * Read a `uint64` field, an unsigned 64-bit varint.
   */
  uint64() {
    this.varint64();
    return protoInt64.uDec(this.varint64Lo, this.varint64Hi);
  }
  /**
   * Read a `sint64` field, a signed, zig-zag-encoded 64-bit varint.
   */
  sint64() {
    this.varint64();
    let lo = this.varint64Lo;
    let hi = this.varint64Hi;
    let s = -(lo & 1);
    lo = (lo >>> 1 | (hi & 1) << 31) ^ s;
    hi = hi >>> 1 ^ s;
    return protoInt64.dec(lo, hi);
  }
  /**
   * Read a `bool` field, a variant.
   */
  bool() {
    const b = this.buf[this.pos];
    if (b < 128) {
      this.pos++;
      return b !== 0;
    }
    this.varint64();
    return this.varint64Lo !== 0 || this.varint64Hi !== 0;
  }
  /**
   * Read a `fixed32` field, an unsigned, fixed-length 32-bit integer.
   */
  fixed32() {
    return this.view.getUint32((this.pos += 4) - 4, true);
  }
  /**
   * Read a `sfixed32` field, a signed, fixed-length 32-bit integer.
   */
  sfixed32() {
    return this.view.getInt32((this.pos += 4) - 4, true);
  }
  /**
   * Read a `fixed64` field, an unsigned, fixed-length 64 bit integer.
   */
  fixed64() {
    return protoInt64.uDec(this.sfixed32(), this.sfixed32());
  }
  /**
   * Read a `fixed64` field, a signed, fixed-length 64-bit integer.
   */
  sfixed64() {
    return protoInt64.dec(this.sfixed32(), this.sfixed32());
  }
  /**
   * Read a `float` field, 32-bit floating point number.
   */
  float() {
    return this.view.getFloat32((this.pos += 4) - 4, true);
  }
  /**
   * Read a `double` field, a 64-bit floating point number.
   */
  double() {
    return this.view.getFloat64((this.pos += 8) - 8, true);
  }
  /**
   * Read a `bytes` field, length-delimited arbitrary data.
   */
  bytes() {
    let len = this.uint32(), start = this.pos;
    this.pos += len;
    this.assertBounds();
    return this.buf.subarray(start, start + len);
  }
  /**
   * Read a `string` field, length-delimited data converted to UTF-8 text. If
   * `strict` is true, throw on invalid UTF-8 instead of substituting U+FFFD.
   */
  string(strict) {
    const len = this.uint32();
    const start = this.pos;
    this.pos += len;
    this.assertBounds();
    const buf = this.buf;
    if (len <= ASCII_MAX_LENGTH) {
      const codes = new Array(len);
      for (let i = 0; i < len; i++) {
        const byte = buf[start + i];
        if (byte > 127) {
          return this.decodeUtf8(buf.subarray(start, this.pos), strict);
        }
        codes[i] = byte;
      }
      return String.fromCharCode.apply(String, codes);
    }
    return this.decodeUtf8(buf.subarray(start, this.pos), strict);
  }
};

// node_modules/@bufbuild/protobuf/dist/esm/reflect/message.js
var NULL_VALUE = 0;
function localMessageMapper(field) {
  if (usesJsonRepresentation(field)) {
    return {
      toMessage: (local) => wktStructToReflect(local),
      toLocal: (message) => wktStructToLocal(message)
    };
  }
  if (field.fieldKind == "message" && !field.oneof && isWrapperDesc(field.message)) {
    const wrapperDesc = field.message;
    const valueLocalName = wrapperDesc.fields[0].localName;
    return {
      toMessage: (local) => {
        const message = create(wrapperDesc);
        if (local !== void 0) {
          message[valueLocalName] = local;
        }
        return message;
      },
      toLocal: (message) => message[valueLocalName]
    };
  }
  const childDesc = field.message;
  return {
    toMessage: (local) => local === void 0 ? create(childDesc) : local,
    toLocal: (message) => message
  };
}
function usesJsonRepresentation(field) {
  return field.message.typeName == "google.protobuf.Struct" && field.parent.typeName != "google.protobuf.Value";
}
function wktStructToReflect(json) {
  const struct = {
    $typeName: "google.protobuf.Struct",
    fields: {}
  };
  if (isObject(json)) {
    for (const k of Object.keys(json)) {
      setOwn(struct.fields, k, wktValueToReflect(json[k]));
    }
  }
  return struct;
}
function wktStructToLocal(val) {
  const json = {};
  for (const k of Object.keys(val.fields)) {
    setOwn(json, k, wktValueToLocal(val.fields[k]));
  }
  return json;
}
function wktValueToLocal(val) {
  switch (val.kind.case) {
    case "structValue":
      return wktStructToLocal(val.kind.value);
    case "listValue":
      return val.kind.value.values.map(wktValueToLocal);
    case "nullValue":
    case void 0:
      return null;
    default:
      return val.kind.value;
  }
}
function wktValueToReflect(json) {
  const value = {
    $typeName: "google.protobuf.Value",
    kind: { case: void 0 }
  };
  switch (typeof json) {
    case "number":
      value.kind = { case: "numberValue", value: json };
      break;
    case "string":
      value.kind = { case: "stringValue", value: json };
      break;
    case "boolean":
      value.kind = { case: "boolValue", value: json };
      break;
    case "object":
      if (json === null) {
        value.kind = { case: "nullValue", value: NULL_VALUE };
      } else if (Array.isArray(json)) {
        const listValue = {
          $typeName: "google.protobuf.ListValue",
          values: []
        };
        if (Array.isArray(json)) {
          for (const e of json) {
            listValue.values.push(wktValueToReflect(e));
          }
        }
        value.kind = {
          case: "listValue",
          value: listValue
        };
      } else {
        value.kind = {
          case: "structValue",
          value: wktStructToReflect(json)
        };
      }
      break;
  }
  return value;
}

// node_modules/@bufbuild/protobuf/dist/esm/reflect/names.js
function protoCamelCase(snakeCase2) {
  let capNext = false;
  const b = [];
  for (let i = 0; i < snakeCase2.length; i++) {
    let c = snakeCase2.charAt(i);
    switch (c) {
      case "_":
        capNext = true;
        break;
      case "0":
      case "1":
      case "2":
      case "3":
      case "4":
      case "5":
      case "6":
      case "7":
      case "8":
      case "9":
        b.push(c);
        capNext = false;
        break;
      default:
        if (capNext) {
          capNext = false;
          c = c.toUpperCase();
        }
        b.push(c);
        break;
    }
  }
  return b.join("");
}
var reservedObjectProperties = /* @__PURE__ */ new Set([
  // names reserved by JavaScript
  "constructor",
  "toString",
  "toJSON",
  "valueOf"
]);
function safeObjectProperty(name) {
  return reservedObjectProperties.has(name) ? name + "$" : name;
}

// node_modules/@bufbuild/protobuf/dist/esm/codegenv2/restore-json-names.js
function restoreJsonNames(message) {
  for (const f of message.field) {
    if (!unsafeIsSetExplicit(f, "jsonName")) {
      f.jsonName = protoCamelCase(f.name);
    }
  }
  message.nestedType.forEach(restoreJsonNames);
}

// node_modules/@bufbuild/protobuf/dist/esm/wire/text-format.js
function parseTextFormatEnumValue(descEnum, value) {
  const enumValue = descEnum.values.find((v) => v.name === value);
  if (!enumValue) {
    throw new Error(`cannot parse ${descEnum} default value: ${value}`);
  }
  return enumValue.number;
}
function parseTextFormatScalarValue(type, value) {
  switch (type) {
    case ScalarType.STRING:
      return value;
    case ScalarType.BYTES: {
      const u = unescapeBytesDefaultValue(value);
      if (u === false) {
        throw new Error(`cannot parse ${ScalarType[type]} default value: ${value}`);
      }
      return u;
    }
    case ScalarType.INT64:
    case ScalarType.SFIXED64:
    case ScalarType.SINT64:
      return protoInt64.parse(value);
    case ScalarType.UINT64:
    case ScalarType.FIXED64:
      return protoInt64.uParse(value);
    case ScalarType.DOUBLE:
    case ScalarType.FLOAT:
      switch (value) {
        case "inf":
          return Number.POSITIVE_INFINITY;
        case "-inf":
          return Number.NEGATIVE_INFINITY;
        case "nan":
          return Number.NaN;
        default:
          return parseFloat(value);
      }
    case ScalarType.BOOL:
      return value === "true";
    case ScalarType.INT32:
    case ScalarType.UINT32:
    case ScalarType.SINT32:
    case ScalarType.FIXED32:
    case ScalarType.SFIXED32:
      return parseInt(value, 10);
  }
}
function unescapeBytesDefaultValue(str) {
  const b = [];
  const input = {
    tail: str,
    c: "",
    next() {
      if (this.tail.length == 0) {
        return false;
      }
      this.c = this.tail[0];
      this.tail = this.tail.substring(1);
      return true;
    },
    take(n) {
      if (this.tail.length >= n) {
        const r = this.tail.substring(0, n);
        this.tail = this.tail.substring(n);
        return r;
      }
      return false;
    }
  };
  while (input.next()) {
    switch (input.c) {
      case "\\":
        if (input.next()) {
          switch (input.c) {
            case "\\":
              b.push(input.c.charCodeAt(0));
              break;
            case "b":
              b.push(8);
              break;
            case "f":
              b.push(12);
              break;
            case "n":
              b.push(10);
              break;
            case "r":
              b.push(13);
              break;
            case "t":
              b.push(9);
              break;
            case "v":
              b.push(11);
              break;
            case "0":
            case "1":
            case "2":
            case "3":
            case "4":
            case "5":
            case "6":
            case "7": {
              const s = input.c;
              const t = input.take(2);
              if (t === false) {
                return false;
              }
              const n = parseInt(s + t, 8);
              if (Number.isNaN(n)) {
                return false;
              }
              b.push(n);
              break;
            }
            case "x": {
              const s = input.c;
              const t = input.take(2);
              if (t === false) {
                return false;
              }
              const n = parseInt(s + t, 16);
              if (Number.isNaN(n)) {
                return false;
              }
              b.push(n);
              break;
            }
            case "u": {
              const s = input.c;
              const t = input.take(4);
              if (t === false) {
                return false;
              }
              const n = parseInt(s + t, 16);
              if (Number.isNaN(n)) {
                return false;
              }
              const chunk = new Uint8Array(4);
              const view = new DataView(chunk.buffer);
              view.setInt32(0, n, true);
              b.push(chunk[0], chunk[1], chunk[2], chunk[3]);
              break;
            }
            case "U": {
              const s = input.c;
              const t = input.take(8);
              if (t === false) {
                return false;
              }
              const tc = protoInt64.uEnc(s + t);
              const chunk = new Uint8Array(8);
              const view = new DataView(chunk.buffer);
              view.setInt32(0, tc.lo, true);
              view.setInt32(4, tc.hi, true);
              b.push(chunk[0], chunk[1], chunk[2], chunk[3], chunk[4], chunk[5], chunk[6], chunk[7]);
              break;
            }
          }
        }
        break;
      default:
        b.push(input.c.charCodeAt(0));
    }
  }
  return new Uint8Array(b);
}

// node_modules/@bufbuild/protobuf/dist/esm/reflect/nested-types.js
function* nestedTypes(desc) {
  switch (desc.kind) {
    case "file":
      for (const message of desc.messages) {
        yield message;
        yield* nestedTypes(message);
      }
      yield* desc.enums;
      yield* desc.services;
      yield* desc.extensions;
      break;
    case "message":
      for (const message of desc.nestedMessages) {
        yield message;
        yield* nestedTypes(message);
      }
      yield* desc.nestedEnums;
      yield* desc.nestedExtensions;
      break;
  }
}

// node_modules/@bufbuild/protobuf/dist/esm/registry.js
function createFileRegistry(...args) {
  return buildFileRegistry(args, assertValidNames);
}
function createEmbeddedFileRegistry(fileDescriptorProto, resolve) {
  return buildFileRegistry([fileDescriptorProto, resolve]);
}
function buildFileRegistry(args, check) {
  const registry = createBaseRegistry();
  if (!args.length) {
    return registry;
  }
  if ("$typeName" in args[0] && args[0].$typeName == "google.protobuf.FileDescriptorSet") {
    for (const file of args[0].file) {
      check === null || check === void 0 ? void 0 : check(file);
      addFile(file, registry);
    }
    return registry;
  }
  if ("$typeName" in args[0]) {
    let recurseDeps = function(file) {
      const deps = [];
      for (const protoFileName of file.dependency) {
        if (registry.getFile(protoFileName) != void 0) {
          continue;
        }
        if (seen.has(protoFileName)) {
          continue;
        }
        const dep = resolve(protoFileName);
        if (!dep) {
          throw new Error(`Unable to resolve ${protoFileName}, imported by ${file.name}`);
        }
        if ("kind" in dep) {
          registry.addFile(dep, false, true);
        } else {
          seen.add(dep.name);
          deps.push(dep);
        }
      }
      return deps.concat(...deps.map(recurseDeps));
    };
    const input = args[0];
    const resolve = args[1];
    const seen = /* @__PURE__ */ new Set();
    for (const file of [input, ...recurseDeps(input)].reverse()) {
      check === null || check === void 0 ? void 0 : check(file);
      addFile(file, registry);
    }
  } else {
    for (const fileReg of args) {
      for (const file of fileReg.files) {
        registry.addFile(file);
      }
    }
  }
  return registry;
}
var identifierRe = /^[A-Za-z0-9_]+$/;
function assertValidNames(file) {
  const check = (kind, name) => {
    if (!identifierRe.test(name)) {
      throw new Error(`${file.name}: invalid ${kind} name ${JSON.stringify(name)}`);
    }
  };
  const checkEnum = (enumType) => {
    check("enum", enumType.name);
    for (const value of enumType.value) {
      check("enum value", value.name);
    }
  };
  const checkMessage = (message) => {
    check("message", message.name);
    for (const field of message.field) {
      check("field", field.name);
    }
    for (const oneof of message.oneofDecl) {
      check("oneof", oneof.name);
    }
    for (const extension of message.extension) {
      check("extension", extension.name);
    }
    message.nestedType.forEach(checkMessage);
    message.enumType.forEach(checkEnum);
  };
  file.messageType.forEach(checkMessage);
  file.enumType.forEach(checkEnum);
  for (const extension of file.extension) {
    check("extension", extension.name);
  }
  for (const service of file.service) {
    check("service", service.name);
    for (const method of service.method) {
      check("method", method.name);
    }
  }
}
function createBaseRegistry() {
  const types2 = /* @__PURE__ */ new Map();
  const extendees = /* @__PURE__ */ new Map();
  const files = /* @__PURE__ */ new Map();
  return {
    kind: "registry",
    types: types2,
    extendees,
    [Symbol.iterator]() {
      return types2.values();
    },
    get files() {
      return files.values();
    },
    addFile(file, skipTypes, withDeps) {
      files.set(file.proto.name, file);
      if (!skipTypes) {
        for (const type of nestedTypes(file)) {
          this.add(type);
        }
      }
      if (withDeps) {
        for (const f of file.dependencies) {
          this.addFile(f, skipTypes, withDeps);
        }
      }
    },
    add(desc) {
      if (desc.kind == "extension") {
        let numberToExt = extendees.get(desc.extendee.typeName);
        if (!numberToExt) {
          extendees.set(
            desc.extendee.typeName,
            // biome-ignore lint/suspicious/noAssignInExpressions: no
            numberToExt = /* @__PURE__ */ new Map()
          );
        }
        numberToExt.set(desc.number, desc);
      }
      types2.set(desc.typeName, desc);
    },
    get(typeName) {
      return types2.get(typeName);
    },
    getFile(fileName) {
      return files.get(fileName);
    },
    getMessage(typeName) {
      const t = types2.get(typeName);
      return (t === null || t === void 0 ? void 0 : t.kind) == "message" ? t : void 0;
    },
    getEnum(typeName) {
      const t = types2.get(typeName);
      return (t === null || t === void 0 ? void 0 : t.kind) == "enum" ? t : void 0;
    },
    getExtension(typeName) {
      const t = types2.get(typeName);
      return (t === null || t === void 0 ? void 0 : t.kind) == "extension" ? t : void 0;
    },
    getExtensionFor(extendee, no) {
      var _a;
      return (_a = extendees.get(extendee.typeName)) === null || _a === void 0 ? void 0 : _a.get(no);
    },
    getService(typeName) {
      const t = types2.get(typeName);
      return (t === null || t === void 0 ? void 0 : t.kind) == "service" ? t : void 0;
    }
  };
}
var EDITION_PROTO22 = 998;
var EDITION_PROTO32 = 999;
var EDITION_UNSTABLE = 9999;
var TYPE_STRING = 9;
var TYPE_GROUP = 10;
var TYPE_MESSAGE = 11;
var TYPE_BYTES = 12;
var TYPE_ENUM = 14;
var LABEL_REPEATED = 3;
var LABEL_REQUIRED = 2;
var JS_STRING = 1;
var IDEMPOTENCY_UNKNOWN = 0;
var EXPLICIT = 1;
var IMPLICIT2 = 2;
var LEGACY_REQUIRED = 3;
var PACKED = 1;
var DELIMITED = 2;
var OPEN = 1;
var VERIFY = 2;
var maximumEdition = 1002;
var featureDefaults = {
  // EDITION_PROTO2
  998: {
    fieldPresence: 1,
    // EXPLICIT,
    enumType: 2,
    // CLOSED,
    repeatedFieldEncoding: 2,
    // EXPANDED,
    utf8Validation: 3,
    // NONE,
    messageEncoding: 1,
    // LENGTH_PREFIXED,
    jsonFormat: 2,
    // LEGACY_BEST_EFFORT,
    enforceNamingStyle: 2,
    // STYLE_LEGACY,
    defaultSymbolVisibility: 1,
    // EXPORT_ALL,
    enforceProtoLimits: 1
    // LEGACY_NO_EXPLICIT_LIMITS,
  },
  // EDITION_PROTO3
  999: {
    fieldPresence: 2,
    // IMPLICIT,
    enumType: 1,
    // OPEN,
    repeatedFieldEncoding: 1,
    // PACKED,
    utf8Validation: 2,
    // VERIFY,
    messageEncoding: 1,
    // LENGTH_PREFIXED,
    jsonFormat: 1,
    // ALLOW,
    enforceNamingStyle: 2,
    // STYLE_LEGACY,
    defaultSymbolVisibility: 1,
    // EXPORT_ALL,
    enforceProtoLimits: 1
    // LEGACY_NO_EXPLICIT_LIMITS,
  },
  // EDITION_2023
  1e3: {
    fieldPresence: 1,
    // EXPLICIT,
    enumType: 1,
    // OPEN,
    repeatedFieldEncoding: 1,
    // PACKED,
    utf8Validation: 2,
    // VERIFY,
    messageEncoding: 1,
    // LENGTH_PREFIXED,
    jsonFormat: 1,
    // ALLOW,
    enforceNamingStyle: 2,
    // STYLE_LEGACY,
    defaultSymbolVisibility: 1,
    // EXPORT_ALL,
    enforceProtoLimits: 1
    // LEGACY_NO_EXPLICIT_LIMITS,
  },
  // EDITION_2024
  1001: {
    fieldPresence: 1,
    // EXPLICIT,
    enumType: 1,
    // OPEN,
    repeatedFieldEncoding: 1,
    // PACKED,
    utf8Validation: 2,
    // VERIFY,
    messageEncoding: 1,
    // LENGTH_PREFIXED,
    jsonFormat: 1,
    // ALLOW,
    enforceNamingStyle: 1,
    // STYLE2024,
    defaultSymbolVisibility: 2,
    // EXPORT_TOP_LEVEL,
    enforceProtoLimits: 1
    // LEGACY_NO_EXPLICIT_LIMITS,
  },
  // EDITION_2026
  1002: {
    fieldPresence: 1,
    // EXPLICIT,
    enumType: 1,
    // OPEN,
    repeatedFieldEncoding: 1,
    // PACKED,
    utf8Validation: 2,
    // VERIFY,
    messageEncoding: 1,
    // LENGTH_PREFIXED,
    jsonFormat: 1,
    // ALLOW,
    enforceNamingStyle: 3,
    // STYLE2026,
    defaultSymbolVisibility: 4,
    // STRICT,
    enforceProtoLimits: 2
    // PROTO_LIMITS2026,
  }
};
function addFile(proto, reg) {
  var _a, _b;
  const file = {
    kind: "file",
    proto,
    deprecated: (_b = (_a = proto.options) === null || _a === void 0 ? void 0 : _a.deprecated) !== null && _b !== void 0 ? _b : false,
    edition: getFileEdition(proto),
    name: proto.name.replace(/\.proto$/, ""),
    dependencies: findFileDependencies(proto, reg),
    enums: [],
    messages: [],
    extensions: [],
    services: [],
    toString() {
      return `file ${proto.name}`;
    }
  };
  const mapEntriesStore = /* @__PURE__ */ new Map();
  const mapEntries = {
    get(typeName) {
      return mapEntriesStore.get(typeName);
    },
    add(desc) {
      var _a2;
      assert(((_a2 = desc.proto.options) === null || _a2 === void 0 ? void 0 : _a2.mapEntry) === true);
      mapEntriesStore.set(desc.typeName, desc);
    }
  };
  for (const enumProto of proto.enumType) {
    addEnum(enumProto, file, void 0, reg);
  }
  for (const messageProto of proto.messageType) {
    addMessage(messageProto, file, void 0, reg, mapEntries);
  }
  for (const serviceProto of proto.service) {
    addService(serviceProto, file, reg);
  }
  addExtensions(file, reg);
  for (const mapEntry of mapEntriesStore.values()) {
    addFields(mapEntry, reg, mapEntries);
  }
  for (const message of file.messages) {
    addFields(message, reg, mapEntries);
    addExtensions(message, reg);
  }
  reg.addFile(file, true);
}
function addExtensions(desc, reg) {
  switch (desc.kind) {
    case "file":
      for (const proto of desc.proto.extension) {
        const ext = newField(proto, desc, reg);
        desc.extensions.push(ext);
        reg.add(ext);
      }
      break;
    case "message":
      for (const proto of desc.proto.extension) {
        const ext = newField(proto, desc, reg);
        desc.nestedExtensions.push(ext);
        reg.add(ext);
      }
      for (const message of desc.nestedMessages) {
        addExtensions(message, reg);
      }
      break;
  }
}
function addFields(message, reg, mapEntries) {
  const allOneofs = message.proto.oneofDecl.map((proto) => newOneof(proto, message));
  const oneofsSeen = /* @__PURE__ */ new Set();
  for (const proto of message.proto.field) {
    const oneof = findOneof(proto, allOneofs);
    const field = newField(proto, message, reg, oneof, mapEntries);
    message.fields.push(field);
    message.field[field.localName] = field;
    if (oneof === void 0) {
      message.members.push(field);
    } else {
      oneof.fields.push(field);
      if (!oneofsSeen.has(oneof)) {
        oneofsSeen.add(oneof);
        message.members.push(oneof);
      }
    }
  }
  for (const oneof of allOneofs.filter((o) => oneofsSeen.has(o))) {
    message.oneofs.push(oneof);
  }
  for (const child of message.nestedMessages) {
    addFields(child, reg, mapEntries);
  }
}
function addEnum(proto, file, parent, reg) {
  var _a, _b, _c, _d, _e, _f, _g;
  var _h, _j;
  const sharedPrefix = findEnumSharedPrefix(proto.name, proto.value);
  const desc = {
    kind: "enum",
    proto,
    deprecated: (_b = (_a = proto.options) === null || _a === void 0 ? void 0 : _a.deprecated) !== null && _b !== void 0 ? _b : false,
    file,
    parent,
    open: true,
    name: proto.name,
    typeName: makeTypeName(proto, parent, file),
    value: {},
    values: [],
    sharedPrefix,
    toString() {
      return `enum ${this.typeName}`;
    }
  };
  desc.open = isEnumOpen(desc);
  reg.add(desc);
  for (const p of proto.value) {
    const name = p.name;
    const value = {
      kind: "enum_value",
      proto: p,
      deprecated: (_d = (_c = p.options) === null || _c === void 0 ? void 0 : _c.deprecated) !== null && _d !== void 0 ? _d : false,
      parent: desc,
      name,
      localName: safeObjectProperty(sharedPrefix == void 0 ? name : name.substring(sharedPrefix.length)),
      number: p.number,
      jsonName: (_e = findEnumValueJsonName(p)) !== null && _e !== void 0 ? _e : name,
      toString() {
        return `enum value ${desc.typeName}.${name}`;
      }
    };
    desc.values.push(value);
    (_f = (_h = desc.value)[_j = p.number]) !== null && _f !== void 0 ? _f : _h[_j] = value;
  }
  ((_g = parent === null || parent === void 0 ? void 0 : parent.nestedEnums) !== null && _g !== void 0 ? _g : file.enums).push(desc);
}
function addMessage(proto, file, parent, reg, mapEntries) {
  var _a, _b, _c, _d;
  const desc = {
    kind: "message",
    proto,
    deprecated: (_b = (_a = proto.options) === null || _a === void 0 ? void 0 : _a.deprecated) !== null && _b !== void 0 ? _b : false,
    file,
    parent,
    name: proto.name,
    typeName: makeTypeName(proto, parent, file),
    fields: [],
    field: {},
    oneofs: [],
    members: [],
    nestedEnums: [],
    nestedMessages: [],
    nestedExtensions: [],
    toString() {
      return `message ${this.typeName}`;
    }
  };
  if (((_c = proto.options) === null || _c === void 0 ? void 0 : _c.mapEntry) === true) {
    mapEntries.add(desc);
  } else {
    ((_d = parent === null || parent === void 0 ? void 0 : parent.nestedMessages) !== null && _d !== void 0 ? _d : file.messages).push(desc);
    reg.add(desc);
  }
  for (const enumProto of proto.enumType) {
    addEnum(enumProto, file, desc, reg);
  }
  for (const messageProto of proto.nestedType) {
    addMessage(messageProto, file, desc, reg, mapEntries);
  }
}
function addService(proto, file, reg) {
  var _a, _b;
  const desc = {
    kind: "service",
    proto,
    deprecated: (_b = (_a = proto.options) === null || _a === void 0 ? void 0 : _a.deprecated) !== null && _b !== void 0 ? _b : false,
    file,
    name: proto.name,
    typeName: makeTypeName(proto, void 0, file),
    methods: [],
    method: {},
    toString() {
      return `service ${this.typeName}`;
    }
  };
  file.services.push(desc);
  reg.add(desc);
  for (const methodProto of proto.method) {
    const method = newMethod(methodProto, desc, reg);
    desc.methods.push(method);
    desc.method[method.localName] = method;
  }
}
function newMethod(proto, parent, reg) {
  var _a, _b, _c, _d;
  let methodKind;
  if (proto.clientStreaming && proto.serverStreaming) {
    methodKind = "bidi_streaming";
  } else if (proto.clientStreaming) {
    methodKind = "client_streaming";
  } else if (proto.serverStreaming) {
    methodKind = "server_streaming";
  } else {
    methodKind = "unary";
  }
  const input = reg.getMessage(trimLeadingDot(proto.inputType));
  const output = reg.getMessage(trimLeadingDot(proto.outputType));
  assert(input, `invalid MethodDescriptorProto: input_type ${proto.inputType} not found`);
  assert(output, `invalid MethodDescriptorProto: output_type ${proto.inputType} not found`);
  const name = proto.name;
  return {
    kind: "rpc",
    proto,
    deprecated: (_b = (_a = proto.options) === null || _a === void 0 ? void 0 : _a.deprecated) !== null && _b !== void 0 ? _b : false,
    parent,
    name,
    localName: safeObjectProperty(name.length ? safeObjectProperty(name[0].toLowerCase() + name.substring(1)) : name),
    methodKind,
    input,
    output,
    idempotency: (_d = (_c = proto.options) === null || _c === void 0 ? void 0 : _c.idempotencyLevel) !== null && _d !== void 0 ? _d : IDEMPOTENCY_UNKNOWN,
    toString() {
      return `rpc ${parent.typeName}.${name}`;
    }
  };
}
function newOneof(proto, parent) {
  return {
    kind: "oneof",
    proto,
    deprecated: false,
    parent,
    fields: [],
    name: proto.name,
    localName: safeObjectProperty(protoCamelCase(proto.name)),
    toString() {
      return `oneof ${parent.typeName}.${this.name}`;
    }
  };
}
function newField(proto, parentOrFile, reg, oneof, mapEntries) {
  var _a, _b, _c;
  const isExtension = mapEntries === void 0;
  const field = {
    kind: "field",
    proto,
    deprecated: (_b = (_a = proto.options) === null || _a === void 0 ? void 0 : _a.deprecated) !== null && _b !== void 0 ? _b : false,
    name: proto.name,
    number: proto.number,
    scalar: void 0,
    message: void 0,
    enum: void 0,
    presence: getFieldPresence(proto, oneof, isExtension, parentOrFile),
    utf8Validation: isUtf8Validated(proto, parentOrFile),
    listKind: void 0,
    mapKind: void 0,
    mapKey: void 0,
    delimitedEncoding: void 0,
    packed: void 0,
    longAsString: false,
    getDefaultValue: void 0
  };
  let toStr;
  if (isExtension) {
    const file = parentOrFile.kind == "file" ? parentOrFile : parentOrFile.file;
    const parent = parentOrFile.kind == "file" ? void 0 : parentOrFile;
    const typeName = makeTypeName(proto, parent, file);
    field.kind = "extension";
    field.file = file;
    field.parent = parent;
    field.oneof = void 0;
    field.typeName = typeName;
    field.jsonName = `[${typeName}]`;
    toStr = () => `extension ${typeName}`;
    const extendee = reg.getMessage(trimLeadingDot(proto.extendee));
    assert(extendee, `invalid FieldDescriptorProto: extendee ${proto.extendee} not found`);
    field.extendee = extendee;
  } else {
    const parent = parentOrFile;
    assert(parent.kind == "message");
    field.parent = parent;
    field.oneof = oneof;
    field.localName = oneof ? protoCamelCase(proto.name) : safeObjectProperty(protoCamelCase(proto.name));
    field.jsonName = proto.jsonName;
    toStr = () => `field ${parent.typeName}.${proto.name}`;
  }
  Object.defineProperty(field, "toString", {
    value: toStr,
    writable: true,
    enumerable: true,
    configurable: true
  });
  const label = proto.label;
  const type = proto.type;
  const jstype = (_c = proto.options) === null || _c === void 0 ? void 0 : _c.jstype;
  if (label === LABEL_REPEATED) {
    const mapEntry = type == TYPE_MESSAGE ? mapEntries === null || mapEntries === void 0 ? void 0 : mapEntries.get(trimLeadingDot(proto.typeName)) : void 0;
    if (mapEntry) {
      field.fieldKind = "map";
      const { key, value } = findMapEntryFields(mapEntry);
      field.mapKey = key.scalar;
      field.mapKind = value.fieldKind;
      field.message = value.message;
      field.delimitedEncoding = false;
      field.enum = value.enum;
      field.scalar = value.scalar;
      return field;
    }
    field.fieldKind = "list";
    switch (type) {
      case TYPE_MESSAGE:
      case TYPE_GROUP:
        field.listKind = "message";
        field.message = reg.getMessage(trimLeadingDot(proto.typeName));
        assert(field.message);
        field.delimitedEncoding = isDelimitedEncoding(proto, parentOrFile);
        break;
      case TYPE_ENUM:
        field.listKind = "enum";
        field.enum = reg.getEnum(trimLeadingDot(proto.typeName));
        assert(field.enum);
        break;
      default:
        field.listKind = "scalar";
        field.scalar = type;
        field.longAsString = jstype == JS_STRING;
        break;
    }
    field.packed = isPackedField(proto, parentOrFile);
    return field;
  }
  switch (type) {
    case TYPE_MESSAGE:
    case TYPE_GROUP:
      field.fieldKind = "message";
      field.message = reg.getMessage(trimLeadingDot(proto.typeName));
      assert(field.message, `invalid FieldDescriptorProto: type_name ${proto.typeName} not found`);
      field.delimitedEncoding = isDelimitedEncoding(proto, parentOrFile);
      field.getDefaultValue = () => void 0;
      break;
    case TYPE_ENUM: {
      const enumeration = reg.getEnum(trimLeadingDot(proto.typeName));
      assert(enumeration !== void 0, `invalid FieldDescriptorProto: type_name ${proto.typeName} not found`);
      field.fieldKind = "enum";
      field.enum = reg.getEnum(trimLeadingDot(proto.typeName));
      field.getDefaultValue = () => {
        return unsafeIsSetExplicit(proto, "defaultValue") ? parseTextFormatEnumValue(enumeration, proto.defaultValue) : void 0;
      };
      break;
    }
    default: {
      field.fieldKind = "scalar";
      field.scalar = type;
      field.longAsString = jstype == JS_STRING;
      field.getDefaultValue = () => {
        return unsafeIsSetExplicit(proto, "defaultValue") ? parseTextFormatScalarValue(type, proto.defaultValue) : void 0;
      };
      break;
    }
  }
  return field;
}
function getFileEdition(proto) {
  switch (proto.syntax) {
    case "":
    case "proto2":
      return EDITION_PROTO22;
    case "proto3":
      return EDITION_PROTO32;
    case "editions":
      if (proto.edition === EDITION_UNSTABLE) {
        return maximumEdition;
      }
      if (proto.edition in featureDefaults) {
        return proto.edition;
      }
      throw new Error(`${proto.name}: unsupported edition`);
    default:
      throw new Error(`${proto.name}: unsupported syntax "${proto.syntax}"`);
  }
}
function findFileDependencies(proto, reg) {
  return proto.dependency.map((wantName) => {
    const dep = reg.getFile(wantName);
    if (!dep) {
      throw new Error(`Cannot find ${wantName}, imported by ${proto.name}`);
    }
    return dep;
  });
}
function findEnumSharedPrefix(enumName, values) {
  const prefix = camelToSnakeCase(enumName) + "_";
  for (const value of values) {
    if (!value.name.toLowerCase().startsWith(prefix)) {
      return void 0;
    }
    const shortName = value.name.substring(prefix.length);
    if (shortName.length == 0) {
      return void 0;
    }
    if (/^\d/.test(shortName)) {
      return void 0;
    }
  }
  return prefix;
}
function findEnumValueJsonName(proto) {
  var _a, _b;
  const extensionNumber = 998;
  const fieldNumber = 1;
  let jsonName;
  for (const uf of (_b = (_a = proto.options) === null || _a === void 0 ? void 0 : _a.$unknown) !== null && _b !== void 0 ? _b : []) {
    if (uf.no !== extensionNumber || uf.wireType !== WireType.LengthDelimited) {
      continue;
    }
    const reader = new BinaryReader(new BinaryReader(uf.data).bytes());
    while (reader.pos < reader.len) {
      const [no, wireType] = reader.tag();
      if (no === fieldNumber && wireType === WireType.LengthDelimited) {
        jsonName = reader.string();
      } else {
        reader.skip(wireType, no);
      }
    }
  }
  return jsonName;
}
function camelToSnakeCase(camel) {
  return (camel.substring(0, 1) + camel.substring(1).replace(/[A-Z]/g, (c) => "_" + c)).toLowerCase();
}
function makeTypeName(proto, parent, file) {
  let typeName;
  if (parent) {
    typeName = `${parent.typeName}.${proto.name}`;
  } else if (file.proto.package.length > 0) {
    typeName = `${file.proto.package}.${proto.name}`;
  } else {
    typeName = `${proto.name}`;
  }
  return typeName;
}
function trimLeadingDot(typeName) {
  return typeName.startsWith(".") ? typeName.substring(1) : typeName;
}
function findOneof(proto, allOneofs) {
  if (!unsafeIsSetExplicit(proto, "oneofIndex")) {
    return void 0;
  }
  if (proto.proto3Optional) {
    return void 0;
  }
  const oneof = allOneofs[proto.oneofIndex];
  assert(oneof, `invalid FieldDescriptorProto: oneof #${proto.oneofIndex} for field #${proto.number} not found`);
  return oneof;
}
function getFieldPresence(proto, oneof, isExtension, parent) {
  if (proto.label == LABEL_REQUIRED) {
    return LEGACY_REQUIRED;
  }
  if (proto.label == LABEL_REPEATED) {
    return IMPLICIT2;
  }
  if (!!oneof || proto.proto3Optional) {
    return EXPLICIT;
  }
  if (isExtension) {
    return EXPLICIT;
  }
  const resolved = resolveFeature("fieldPresence", { proto, parent });
  if (resolved == IMPLICIT2 && (proto.type == TYPE_MESSAGE || proto.type == TYPE_GROUP)) {
    return EXPLICIT;
  }
  return resolved;
}
function isPackedField(proto, parent) {
  if (proto.label != LABEL_REPEATED) {
    return false;
  }
  switch (proto.type) {
    case TYPE_STRING:
    case TYPE_BYTES:
    case TYPE_GROUP:
    case TYPE_MESSAGE:
      return false;
  }
  const o = proto.options;
  if (o && unsafeIsSetExplicit(o, "packed")) {
    return o.packed;
  }
  return PACKED == resolveFeature("repeatedFieldEncoding", {
    proto,
    parent
  });
}
function findMapEntryFields(mapEntry) {
  const key = mapEntry.fields.find((f) => f.number === 1);
  const value = mapEntry.fields.find((f) => f.number === 2);
  assert(key && key.fieldKind == "scalar" && key.scalar != ScalarType.BYTES && key.scalar != ScalarType.FLOAT && key.scalar != ScalarType.DOUBLE && value && value.fieldKind != "list" && value.fieldKind != "map");
  return { key, value };
}
function isEnumOpen(desc) {
  var _a;
  return OPEN == resolveFeature("enumType", {
    proto: desc.proto,
    parent: (_a = desc.parent) !== null && _a !== void 0 ? _a : desc.file
  });
}
function isDelimitedEncoding(proto, parent) {
  if (proto.type == TYPE_GROUP) {
    return true;
  }
  return DELIMITED == resolveFeature("messageEncoding", {
    proto,
    parent
  });
}
function isUtf8Validated(proto, parent) {
  return VERIFY == resolveFeature("utf8Validation", {
    proto,
    parent
  });
}
function resolveFeature(name, ref) {
  var _a, _b;
  const featureSet = (_a = ref.proto.options) === null || _a === void 0 ? void 0 : _a.features;
  if (featureSet) {
    const val = featureSet[name];
    if (val != 0) {
      return val;
    }
  }
  if ("kind" in ref) {
    if (ref.kind == "message") {
      return resolveFeature(name, (_b = ref.parent) !== null && _b !== void 0 ? _b : ref.file);
    }
    const editionDefaults = featureDefaults[ref.edition];
    if (!editionDefaults) {
      throw new Error(`feature default for edition ${ref.edition} not found`);
    }
    return editionDefaults[name];
  }
  return resolveFeature(name, ref.parent);
}
function assert(condition, msg) {
  if (!condition) {
    throw new Error(msg);
  }
}

// node_modules/@bufbuild/protobuf/dist/esm/codegenv2/boot.js
function boot(boot2) {
  const root = bootFileDescriptorProto(boot2);
  root.messageType.forEach(restoreJsonNames);
  const reg = createEmbeddedFileRegistry(root, () => void 0);
  return reg.getFile(root.name);
}
function bootFileDescriptorProto(init) {
  const proto = /* @__PURE__ */ Object.create({
    syntax: "",
    edition: 0
  });
  return Object.assign(proto, Object.assign(Object.assign({ $typeName: "google.protobuf.FileDescriptorProto", dependency: [], publicDependency: [], weakDependency: [], optionDependency: [], service: [], extension: [] }, init), { messageType: init.messageType.map(bootDescriptorProto), enumType: init.enumType.map(bootEnumDescriptorProto) }));
}
function bootDescriptorProto(init) {
  var _a, _b, _c, _d, _e, _f, _g, _h;
  const proto = /* @__PURE__ */ Object.create({
    visibility: 0
  });
  return Object.assign(proto, {
    $typeName: "google.protobuf.DescriptorProto",
    name: init.name,
    field: (_b = (_a = init.field) === null || _a === void 0 ? void 0 : _a.map(bootFieldDescriptorProto)) !== null && _b !== void 0 ? _b : [],
    extension: [],
    nestedType: (_d = (_c = init.nestedType) === null || _c === void 0 ? void 0 : _c.map(bootDescriptorProto)) !== null && _d !== void 0 ? _d : [],
    enumType: (_f = (_e = init.enumType) === null || _e === void 0 ? void 0 : _e.map(bootEnumDescriptorProto)) !== null && _f !== void 0 ? _f : [],
    extensionRange: (_h = (_g = init.extensionRange) === null || _g === void 0 ? void 0 : _g.map((e) => Object.assign({ $typeName: "google.protobuf.DescriptorProto.ExtensionRange" }, e))) !== null && _h !== void 0 ? _h : [],
    oneofDecl: [],
    reservedRange: [],
    reservedName: []
  });
}
function bootFieldDescriptorProto(init) {
  const proto = /* @__PURE__ */ Object.create({
    label: 1,
    typeName: "",
    extendee: "",
    defaultValue: "",
    oneofIndex: 0,
    jsonName: "",
    proto3Optional: false
  });
  return Object.assign(proto, Object.assign(Object.assign({ $typeName: "google.protobuf.FieldDescriptorProto" }, init), { options: init.options ? bootFieldOptions(init.options) : void 0 }));
}
function bootFieldOptions(init) {
  var _a, _b, _c;
  const proto = /* @__PURE__ */ Object.create({
    ctype: 0,
    packed: false,
    jstype: 0,
    lazy: false,
    unverifiedLazy: false,
    deprecated: false,
    weak: false,
    debugRedact: false,
    retention: 0
  });
  return Object.assign(proto, Object.assign(Object.assign({ $typeName: "google.protobuf.FieldOptions" }, init), { targets: (_a = init.targets) !== null && _a !== void 0 ? _a : [], editionDefaults: (_c = (_b = init.editionDefaults) === null || _b === void 0 ? void 0 : _b.map((e) => Object.assign({ $typeName: "google.protobuf.FieldOptions.EditionDefault" }, e))) !== null && _c !== void 0 ? _c : [], uninterpretedOption: [] }));
}
function bootEnumDescriptorProto(init) {
  const proto = /* @__PURE__ */ Object.create({
    visibility: 0
  });
  return Object.assign(proto, {
    $typeName: "google.protobuf.EnumDescriptorProto",
    name: init.name,
    reservedName: [],
    reservedRange: [],
    value: init.value.map((e) => Object.assign({ $typeName: "google.protobuf.EnumValueDescriptorProto" }, e))
  });
}

// node_modules/@bufbuild/protobuf/dist/esm/codegenv2/message.js
function messageDesc(file, path, ...paths) {
  return paths.reduce((acc, cur) => acc.nestedMessages[cur], file.messages[path]);
}

// node_modules/@bufbuild/protobuf/dist/esm/wkt/google/protobuf/descriptor_pb.js
var file_google_protobuf_descriptor = /* @__PURE__ */ boot({ "name": "google/protobuf/descriptor.proto", "package": "google.protobuf", "messageType": [{ "name": "FileDescriptorSet", "field": [{ "name": "file", "number": 1, "type": 11, "label": 3, "typeName": ".google.protobuf.FileDescriptorProto" }], "extensionRange": [{ "start": 536e6, "end": 536000001 }] }, { "name": "FileDescriptorProto", "field": [{ "name": "name", "number": 1, "type": 9, "label": 1 }, { "name": "package", "number": 2, "type": 9, "label": 1 }, { "name": "dependency", "number": 3, "type": 9, "label": 3 }, { "name": "public_dependency", "number": 10, "type": 5, "label": 3 }, { "name": "weak_dependency", "number": 11, "type": 5, "label": 3 }, { "name": "option_dependency", "number": 15, "type": 9, "label": 3 }, { "name": "message_type", "number": 4, "type": 11, "label": 3, "typeName": ".google.protobuf.DescriptorProto" }, { "name": "enum_type", "number": 5, "type": 11, "label": 3, "typeName": ".google.protobuf.EnumDescriptorProto" }, { "name": "service", "number": 6, "type": 11, "label": 3, "typeName": ".google.protobuf.ServiceDescriptorProto" }, { "name": "extension", "number": 7, "type": 11, "label": 3, "typeName": ".google.protobuf.FieldDescriptorProto" }, { "name": "options", "number": 8, "type": 11, "label": 1, "typeName": ".google.protobuf.FileOptions" }, { "name": "source_code_info", "number": 9, "type": 11, "label": 1, "typeName": ".google.protobuf.SourceCodeInfo" }, { "name": "syntax", "number": 12, "type": 9, "label": 1 }, { "name": "edition", "number": 14, "type": 14, "label": 1, "typeName": ".google.protobuf.Edition" }] }, { "name": "DescriptorProto", "field": [{ "name": "name", "number": 1, "type": 9, "label": 1 }, { "name": "field", "number": 2, "type": 11, "label": 3, "typeName": ".google.protobuf.FieldDescriptorProto" }, { "name": "extension", "number": 6, "type": 11, "label": 3, "typeName": ".google.protobuf.FieldDescriptorProto" }, { "name": "nested_type", "number": 3, "type": 11, "label": 3, "typeName": ".google.protobuf.DescriptorProto" }, { "name": "enum_type", "number": 4, "type": 11, "label": 3, "typeName": ".google.protobuf.EnumDescriptorProto" }, { "name": "extension_range", "number": 5, "type": 11, "label": 3, "typeName": ".google.protobuf.DescriptorProto.ExtensionRange" }, { "name": "oneof_decl", "number": 8, "type": 11, "label": 3, "typeName": ".google.protobuf.OneofDescriptorProto" }, { "name": "options", "number": 7, "type": 11, "label": 1, "typeName": ".google.protobuf.MessageOptions" }, { "name": "reserved_range", "number": 9, "type": 11, "label": 3, "typeName": ".google.protobuf.DescriptorProto.ReservedRange" }, { "name": "reserved_name", "number": 10, "type": 9, "label": 3 }, { "name": "visibility", "number": 11, "type": 14, "label": 1, "typeName": ".google.protobuf.SymbolVisibility" }], "nestedType": [{ "name": "ExtensionRange", "field": [{ "name": "start", "number": 1, "type": 5, "label": 1 }, { "name": "end", "number": 2, "type": 5, "label": 1 }, { "name": "options", "number": 3, "type": 11, "label": 1, "typeName": ".google.protobuf.ExtensionRangeOptions" }] }, { "name": "ReservedRange", "field": [{ "name": "start", "number": 1, "type": 5, "label": 1 }, { "name": "end", "number": 2, "type": 5, "label": 1 }] }] }, { "name": "ExtensionRangeOptions", "field": [{ "name": "uninterpreted_option", "number": 999, "type": 11, "label": 3, "typeName": ".google.protobuf.UninterpretedOption" }, { "name": "declaration", "number": 2, "type": 11, "label": 3, "typeName": ".google.protobuf.ExtensionRangeOptions.Declaration", "options": { "retention": 2 } }, { "name": "features", "number": 50, "type": 11, "label": 1, "typeName": ".google.protobuf.FeatureSet" }, { "name": "verification", "number": 3, "type": 14, "label": 1, "typeName": ".google.protobuf.ExtensionRangeOptions.VerificationState", "defaultValue": "UNVERIFIED", "options": { "retention": 2 } }], "nestedType": [{ "name": "Declaration", "field": [{ "name": "number", "number": 1, "type": 5, "label": 1 }, { "name": "full_name", "number": 2, "type": 9, "label": 1 }, { "name": "type", "number": 3, "type": 9, "label": 1 }, { "name": "reserved", "number": 5, "type": 8, "label": 1 }, { "name": "repeated", "number": 6, "type": 8, "label": 1 }] }], "enumType": [{ "name": "VerificationState", "value": [{ "name": "DECLARATION", "number": 0 }, { "name": "UNVERIFIED", "number": 1 }] }], "extensionRange": [{ "start": 990, "end": 999 }, { "start": 1e3, "end": 536870912 }] }, { "name": "FieldDescriptorProto", "field": [{ "name": "name", "number": 1, "type": 9, "label": 1 }, { "name": "number", "number": 3, "type": 5, "label": 1 }, { "name": "label", "number": 4, "type": 14, "label": 1, "typeName": ".google.protobuf.FieldDescriptorProto.Label" }, { "name": "type", "number": 5, "type": 14, "label": 1, "typeName": ".google.protobuf.FieldDescriptorProto.Type" }, { "name": "type_name", "number": 6, "type": 9, "label": 1 }, { "name": "extendee", "number": 2, "type": 9, "label": 1 }, { "name": "default_value", "number": 7, "type": 9, "label": 1 }, { "name": "oneof_index", "number": 9, "type": 5, "label": 1 }, { "name": "json_name", "number": 10, "type": 9, "label": 1 }, { "name": "options", "number": 8, "type": 11, "label": 1, "typeName": ".google.protobuf.FieldOptions" }, { "name": "proto3_optional", "number": 17, "type": 8, "label": 1 }], "enumType": [{ "name": "Type", "value": [{ "name": "TYPE_DOUBLE", "number": 1 }, { "name": "TYPE_FLOAT", "number": 2 }, { "name": "TYPE_INT64", "number": 3 }, { "name": "TYPE_UINT64", "number": 4 }, { "name": "TYPE_INT32", "number": 5 }, { "name": "TYPE_FIXED64", "number": 6 }, { "name": "TYPE_FIXED32", "number": 7 }, { "name": "TYPE_BOOL", "number": 8 }, { "name": "TYPE_STRING", "number": 9 }, { "name": "TYPE_GROUP", "number": 10 }, { "name": "TYPE_MESSAGE", "number": 11 }, { "name": "TYPE_BYTES", "number": 12 }, { "name": "TYPE_UINT32", "number": 13 }, { "name": "TYPE_ENUM", "number": 14 }, { "name": "TYPE_SFIXED32", "number": 15 }, { "name": "TYPE_SFIXED64", "number": 16 }, { "name": "TYPE_SINT32", "number": 17 }, { "name": "TYPE_SINT64", "number": 18 }] }, { "name": "Label", "value": [{ "name": "LABEL_OPTIONAL", "number": 1 }, { "name": "LABEL_REPEATED", "number": 3 }, { "name": "LABEL_REQUIRED", "number": 2 }] }] }, { "name": "OneofDescriptorProto", "field": [{ "name": "name", "number": 1, "type": 9, "label": 1 }, { "name": "options", "number": 2, "type": 11, "label": 1, "typeName": ".google.protobuf.OneofOptions" }] }, { "name": "EnumDescriptorProto", "field": [{ "name": "name", "number": 1, "type": 9, "label": 1 }, { "name": "value", "number": 2, "type": 11, "label": 3, "typeName": ".google.protobuf.EnumValueDescriptorProto" }, { "name": "options", "number": 3, "type": 11, "label": 1, "typeName": ".google.protobuf.EnumOptions" }, { "name": "reserved_range", "number": 4, "type": 11, "label": 3, "typeName": ".google.protobuf.EnumDescriptorProto.EnumReservedRange" }, { "name": "reserved_name", "number": 5, "type": 9, "label": 3 }, { "name": "visibility", "number": 6, "type": 14, "label": 1, "typeName": ".google.protobuf.SymbolVisibility" }], "nestedType": [{ "name": "EnumReservedRange", "field": [{ "name": "start", "number": 1, "type": 5, "label": 1 }, { "name": "end", "number": 2, "type": 5, "label": 1 }] }] }, { "name": "EnumValueDescriptorProto", "field": [{ "name": "name", "number": 1, "type": 9, "label": 1 }, { "name": "number", "number": 2, "type": 5, "label": 1 }, { "name": "options", "number": 3, "type": 11, "label": 1, "typeName": ".google.protobuf.EnumValueOptions" }] }, { "name": "ServiceDescriptorProto", "field": [{ "name": "name", "number": 1, "type": 9, "label": 1 }, { "name": "method", "number": 2, "type": 11, "label": 3, "typeName": ".google.protobuf.MethodDescriptorProto" }, { "name": "options", "number": 3, "type": 11, "label": 1, "typeName": ".google.protobuf.ServiceOptions" }] }, { "name": "MethodDescriptorProto", "field": [{ "name": "name", "number": 1, "type": 9, "label": 1 }, { "name": "input_type", "number": 2, "type": 9, "label": 1 }, { "name": "output_type", "number": 3, "type": 9, "label": 1 }, { "name": "options", "number": 4, "type": 11, "label": 1, "typeName": ".google.protobuf.MethodOptions" }, { "name": "client_streaming", "number": 5, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "server_streaming", "number": 6, "type": 8, "label": 1, "defaultValue": "false" }] }, { "name": "FileOptions", "field": [{ "name": "java_package", "number": 1, "type": 9, "label": 1 }, { "name": "java_outer_classname", "number": 8, "type": 9, "label": 1 }, { "name": "java_multiple_files", "number": 10, "type": 8, "label": 1, "defaultValue": "false", "options": {} }, { "name": "java_generate_equals_and_hash", "number": 20, "type": 8, "label": 1, "options": { "deprecated": true } }, { "name": "java_string_check_utf8", "number": 27, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "optimize_for", "number": 9, "type": 14, "label": 1, "typeName": ".google.protobuf.FileOptions.OptimizeMode", "defaultValue": "SPEED" }, { "name": "go_package", "number": 11, "type": 9, "label": 1 }, { "name": "cc_generic_services", "number": 16, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "java_generic_services", "number": 17, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "py_generic_services", "number": 18, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "deprecated", "number": 23, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "cc_enable_arenas", "number": 31, "type": 8, "label": 1, "defaultValue": "true", "options": {} }, { "name": "objc_class_prefix", "number": 36, "type": 9, "label": 1 }, { "name": "csharp_namespace", "number": 37, "type": 9, "label": 1 }, { "name": "swift_prefix", "number": 39, "type": 9, "label": 1 }, { "name": "php_class_prefix", "number": 40, "type": 9, "label": 1 }, { "name": "php_namespace", "number": 41, "type": 9, "label": 1 }, { "name": "php_metadata_namespace", "number": 44, "type": 9, "label": 1 }, { "name": "ruby_package", "number": 45, "type": 9, "label": 1 }, { "name": "features", "number": 50, "type": 11, "label": 1, "typeName": ".google.protobuf.FeatureSet" }, { "name": "uninterpreted_option", "number": 999, "type": 11, "label": 3, "typeName": ".google.protobuf.UninterpretedOption" }], "enumType": [{ "name": "OptimizeMode", "value": [{ "name": "SPEED", "number": 1 }, { "name": "CODE_SIZE", "number": 2 }, { "name": "LITE_RUNTIME", "number": 3 }] }], "extensionRange": [{ "start": 990, "end": 999 }, { "start": 1e3, "end": 536870912 }] }, { "name": "MessageOptions", "field": [{ "name": "message_set_wire_format", "number": 1, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "no_standard_descriptor_accessor", "number": 2, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "deprecated", "number": 3, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "map_entry", "number": 7, "type": 8, "label": 1 }, { "name": "deprecated_legacy_json_field_conflicts", "number": 11, "type": 8, "label": 1, "options": { "deprecated": true } }, { "name": "features", "number": 12, "type": 11, "label": 1, "typeName": ".google.protobuf.FeatureSet" }, { "name": "uninterpreted_option", "number": 999, "type": 11, "label": 3, "typeName": ".google.protobuf.UninterpretedOption" }], "extensionRange": [{ "start": 990, "end": 999 }, { "start": 1e3, "end": 536870912 }] }, { "name": "FieldOptions", "field": [{ "name": "ctype", "number": 1, "type": 14, "label": 1, "typeName": ".google.protobuf.FieldOptions.CType", "defaultValue": "STRING" }, { "name": "packed", "number": 2, "type": 8, "label": 1 }, { "name": "jstype", "number": 6, "type": 14, "label": 1, "typeName": ".google.protobuf.FieldOptions.JSType", "defaultValue": "JS_NORMAL" }, { "name": "lazy", "number": 5, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "unverified_lazy", "number": 15, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "deprecated", "number": 3, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "weak", "number": 10, "type": 8, "label": 1, "defaultValue": "false", "options": { "deprecated": true } }, { "name": "debug_redact", "number": 16, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "retention", "number": 17, "type": 14, "label": 1, "typeName": ".google.protobuf.FieldOptions.OptionRetention" }, { "name": "targets", "number": 19, "type": 14, "label": 3, "typeName": ".google.protobuf.FieldOptions.OptionTargetType" }, { "name": "edition_defaults", "number": 20, "type": 11, "label": 3, "typeName": ".google.protobuf.FieldOptions.EditionDefault" }, { "name": "features", "number": 21, "type": 11, "label": 1, "typeName": ".google.protobuf.FeatureSet" }, { "name": "feature_support", "number": 22, "type": 11, "label": 1, "typeName": ".google.protobuf.FieldOptions.FeatureSupport" }, { "name": "uninterpreted_option", "number": 999, "type": 11, "label": 3, "typeName": ".google.protobuf.UninterpretedOption" }], "nestedType": [{ "name": "EditionDefault", "field": [{ "name": "edition", "number": 3, "type": 14, "label": 1, "typeName": ".google.protobuf.Edition" }, { "name": "value", "number": 2, "type": 9, "label": 1 }] }, { "name": "FeatureSupport", "field": [{ "name": "edition_introduced", "number": 1, "type": 14, "label": 1, "typeName": ".google.protobuf.Edition" }, { "name": "edition_deprecated", "number": 2, "type": 14, "label": 1, "typeName": ".google.protobuf.Edition" }, { "name": "deprecation_warning", "number": 3, "type": 9, "label": 1 }, { "name": "edition_removed", "number": 4, "type": 14, "label": 1, "typeName": ".google.protobuf.Edition" }, { "name": "removal_error", "number": 5, "type": 9, "label": 1 }] }], "enumType": [{ "name": "CType", "value": [{ "name": "STRING", "number": 0 }, { "name": "CORD", "number": 1 }, { "name": "STRING_PIECE", "number": 2 }] }, { "name": "JSType", "value": [{ "name": "JS_NORMAL", "number": 0 }, { "name": "JS_STRING", "number": 1 }, { "name": "JS_NUMBER", "number": 2 }] }, { "name": "OptionRetention", "value": [{ "name": "RETENTION_UNKNOWN", "number": 0 }, { "name": "RETENTION_RUNTIME", "number": 1 }, { "name": "RETENTION_SOURCE", "number": 2 }] }, { "name": "OptionTargetType", "value": [{ "name": "TARGET_TYPE_UNKNOWN", "number": 0 }, { "name": "TARGET_TYPE_FILE", "number": 1 }, { "name": "TARGET_TYPE_EXTENSION_RANGE", "number": 2 }, { "name": "TARGET_TYPE_MESSAGE", "number": 3 }, { "name": "TARGET_TYPE_FIELD", "number": 4 }, { "name": "TARGET_TYPE_ONEOF", "number": 5 }, { "name": "TARGET_TYPE_ENUM", "number": 6 }, { "name": "TARGET_TYPE_ENUM_ENTRY", "number": 7 }, { "name": "TARGET_TYPE_SERVICE", "number": 8 }, { "name": "TARGET_TYPE_METHOD", "number": 9 }] }], "extensionRange": [{ "start": 990, "end": 999 }, { "start": 1e3, "end": 536870912 }] }, { "name": "OneofOptions", "field": [{ "name": "features", "number": 1, "type": 11, "label": 1, "typeName": ".google.protobuf.FeatureSet" }, { "name": "uninterpreted_option", "number": 999, "type": 11, "label": 3, "typeName": ".google.protobuf.UninterpretedOption" }], "extensionRange": [{ "start": 990, "end": 999 }, { "start": 1e3, "end": 536870912 }] }, { "name": "EnumOptions", "field": [{ "name": "allow_alias", "number": 2, "type": 8, "label": 1 }, { "name": "deprecated", "number": 3, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "deprecated_legacy_json_field_conflicts", "number": 6, "type": 8, "label": 1, "options": { "deprecated": true } }, { "name": "features", "number": 7, "type": 11, "label": 1, "typeName": ".google.protobuf.FeatureSet" }, { "name": "uninterpreted_option", "number": 999, "type": 11, "label": 3, "typeName": ".google.protobuf.UninterpretedOption" }], "extensionRange": [{ "start": 990, "end": 999 }, { "start": 1e3, "end": 536870912 }] }, { "name": "EnumValueOptions", "field": [{ "name": "deprecated", "number": 1, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "features", "number": 2, "type": 11, "label": 1, "typeName": ".google.protobuf.FeatureSet" }, { "name": "debug_redact", "number": 3, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "feature_support", "number": 4, "type": 11, "label": 1, "typeName": ".google.protobuf.FieldOptions.FeatureSupport" }, { "name": "uninterpreted_option", "number": 999, "type": 11, "label": 3, "typeName": ".google.protobuf.UninterpretedOption" }], "extensionRange": [{ "start": 990, "end": 999 }, { "start": 1e3, "end": 536870912 }] }, { "name": "ServiceOptions", "field": [{ "name": "features", "number": 34, "type": 11, "label": 1, "typeName": ".google.protobuf.FeatureSet" }, { "name": "deprecated", "number": 33, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "uninterpreted_option", "number": 999, "type": 11, "label": 3, "typeName": ".google.protobuf.UninterpretedOption" }], "extensionRange": [{ "start": 990, "end": 999 }, { "start": 1e3, "end": 536870912 }] }, { "name": "MethodOptions", "field": [{ "name": "deprecated", "number": 33, "type": 8, "label": 1, "defaultValue": "false" }, { "name": "idempotency_level", "number": 34, "type": 14, "label": 1, "typeName": ".google.protobuf.MethodOptions.IdempotencyLevel", "defaultValue": "IDEMPOTENCY_UNKNOWN" }, { "name": "features", "number": 35, "type": 11, "label": 1, "typeName": ".google.protobuf.FeatureSet" }, { "name": "uninterpreted_option", "number": 999, "type": 11, "label": 3, "typeName": ".google.protobuf.UninterpretedOption" }], "enumType": [{ "name": "IdempotencyLevel", "value": [{ "name": "IDEMPOTENCY_UNKNOWN", "number": 0 }, { "name": "NO_SIDE_EFFECTS", "number": 1 }, { "name": "IDEMPOTENT", "number": 2 }] }], "extensionRange": [{ "start": 990, "end": 999 }, { "start": 1e3, "end": 536870912 }] }, { "name": "UninterpretedOption", "field": [{ "name": "name", "number": 2, "type": 11, "label": 3, "typeName": ".google.protobuf.UninterpretedOption.NamePart" }, { "name": "identifier_value", "number": 3, "type": 9, "label": 1 }, { "name": "positive_int_value", "number": 4, "type": 4, "label": 1 }, { "name": "negative_int_value", "number": 5, "type": 3, "label": 1 }, { "name": "double_value", "number": 6, "type": 1, "label": 1 }, { "name": "string_value", "number": 7, "type": 12, "label": 1 }, { "name": "aggregate_value", "number": 8, "type": 9, "label": 1 }], "nestedType": [{ "name": "NamePart", "field": [{ "name": "name_part", "number": 1, "type": 9, "label": 2 }, { "name": "is_extension", "number": 2, "type": 8, "label": 2 }] }] }, { "name": "FeatureSet", "field": [{ "name": "field_presence", "number": 1, "type": 14, "label": 1, "typeName": ".google.protobuf.FeatureSet.FieldPresence", "options": { "retention": 1, "targets": [4, 1], "editionDefaults": [{ "value": "EXPLICIT", "edition": 900 }, { "value": "IMPLICIT", "edition": 999 }, { "value": "EXPLICIT", "edition": 1e3 }] } }, { "name": "enum_type", "number": 2, "type": 14, "label": 1, "typeName": ".google.protobuf.FeatureSet.EnumType", "options": { "retention": 1, "targets": [6, 1], "editionDefaults": [{ "value": "CLOSED", "edition": 900 }, { "value": "OPEN", "edition": 999 }] } }, { "name": "repeated_field_encoding", "number": 3, "type": 14, "label": 1, "typeName": ".google.protobuf.FeatureSet.RepeatedFieldEncoding", "options": { "retention": 1, "targets": [4, 1], "editionDefaults": [{ "value": "EXPANDED", "edition": 900 }, { "value": "PACKED", "edition": 999 }] } }, { "name": "utf8_validation", "number": 4, "type": 14, "label": 1, "typeName": ".google.protobuf.FeatureSet.Utf8Validation", "options": { "retention": 1, "targets": [4, 1], "editionDefaults": [{ "value": "NONE", "edition": 900 }, { "value": "VERIFY", "edition": 999 }] } }, { "name": "message_encoding", "number": 5, "type": 14, "label": 1, "typeName": ".google.protobuf.FeatureSet.MessageEncoding", "options": { "retention": 1, "targets": [4, 1], "editionDefaults": [{ "value": "LENGTH_PREFIXED", "edition": 900 }] } }, { "name": "json_format", "number": 6, "type": 14, "label": 1, "typeName": ".google.protobuf.FeatureSet.JsonFormat", "options": { "retention": 1, "targets": [3, 6, 1], "editionDefaults": [{ "value": "LEGACY_BEST_EFFORT", "edition": 900 }, { "value": "ALLOW", "edition": 999 }] } }, { "name": "enforce_naming_style", "number": 7, "type": 14, "label": 1, "typeName": ".google.protobuf.FeatureSet.EnforceNamingStyle", "options": { "retention": 2, "targets": [1, 2, 3, 4, 5, 6, 7, 8, 9], "editionDefaults": [{ "value": "STYLE_LEGACY", "edition": 900 }, { "value": "STYLE2024", "edition": 1001 }, { "value": "STYLE2026", "edition": 1002 }] } }, { "name": "default_symbol_visibility", "number": 8, "type": 14, "label": 1, "typeName": ".google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility", "options": { "retention": 2, "targets": [1], "editionDefaults": [{ "value": "EXPORT_ALL", "edition": 900 }, { "value": "EXPORT_TOP_LEVEL", "edition": 1001 }, { "value": "STRICT", "edition": 1002 }] } }, { "name": "enforce_proto_limits", "number": 9, "type": 14, "label": 1, "typeName": ".google.protobuf.FeatureSet.ProtoLimitsFeature.EnforceProtoLimits", "options": { "retention": 2, "targets": [6, 3, 4, 5], "editionDefaults": [{ "value": "LEGACY_NO_EXPLICIT_LIMITS", "edition": 900 }, { "value": "PROTO_LIMITS2026", "edition": 1002 }] } }], "nestedType": [{ "name": "VisibilityFeature", "enumType": [{ "name": "DefaultSymbolVisibility", "value": [{ "name": "DEFAULT_SYMBOL_VISIBILITY_UNKNOWN", "number": 0 }, { "name": "EXPORT_ALL", "number": 1 }, { "name": "EXPORT_TOP_LEVEL", "number": 2 }, { "name": "LOCAL_ALL", "number": 3 }, { "name": "STRICT", "number": 4 }] }] }, { "name": "ProtoLimitsFeature", "enumType": [{ "name": "EnforceProtoLimits", "value": [{ "name": "PROTO_LIMITS_UNKNOWN", "number": 0 }, { "name": "LEGACY_NO_EXPLICIT_LIMITS", "number": 1 }, { "name": "PROTO_LIMITS2026", "number": 2 }] }] }], "enumType": [{ "name": "FieldPresence", "value": [{ "name": "FIELD_PRESENCE_UNKNOWN", "number": 0 }, { "name": "EXPLICIT", "number": 1 }, { "name": "IMPLICIT", "number": 2 }, { "name": "LEGACY_REQUIRED", "number": 3 }] }, { "name": "EnumType", "value": [{ "name": "ENUM_TYPE_UNKNOWN", "number": 0 }, { "name": "OPEN", "number": 1 }, { "name": "CLOSED", "number": 2 }] }, { "name": "RepeatedFieldEncoding", "value": [{ "name": "REPEATED_FIELD_ENCODING_UNKNOWN", "number": 0 }, { "name": "PACKED", "number": 1 }, { "name": "EXPANDED", "number": 2 }] }, { "name": "Utf8Validation", "value": [{ "name": "UTF8_VALIDATION_UNKNOWN", "number": 0 }, { "name": "VERIFY", "number": 2 }, { "name": "NONE", "number": 3 }] }, { "name": "MessageEncoding", "value": [{ "name": "MESSAGE_ENCODING_UNKNOWN", "number": 0 }, { "name": "LENGTH_PREFIXED", "number": 1 }, { "name": "DELIMITED", "number": 2 }] }, { "name": "JsonFormat", "value": [{ "name": "JSON_FORMAT_UNKNOWN", "number": 0 }, { "name": "ALLOW", "number": 1 }, { "name": "LEGACY_BEST_EFFORT", "number": 2 }] }, { "name": "EnforceNamingStyle", "value": [{ "name": "ENFORCE_NAMING_STYLE_UNKNOWN", "number": 0 }, { "name": "STYLE2024", "number": 1 }, { "name": "STYLE_LEGACY", "number": 2 }, { "name": "STYLE2026", "number": 3 }] }], "extensionRange": [{ "start": 1e3, "end": 9995 }, { "start": 9995, "end": 1e4 }, { "start": 1e4, "end": 10001 }] }, { "name": "FeatureSetDefaults", "field": [{ "name": "defaults", "number": 1, "type": 11, "label": 3, "typeName": ".google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault" }, { "name": "minimum_edition", "number": 4, "type": 14, "label": 1, "typeName": ".google.protobuf.Edition" }, { "name": "maximum_edition", "number": 5, "type": 14, "label": 1, "typeName": ".google.protobuf.Edition" }], "nestedType": [{ "name": "FeatureSetEditionDefault", "field": [{ "name": "edition", "number": 3, "type": 14, "label": 1, "typeName": ".google.protobuf.Edition" }, { "name": "overridable_features", "number": 4, "type": 11, "label": 1, "typeName": ".google.protobuf.FeatureSet" }, { "name": "fixed_features", "number": 5, "type": 11, "label": 1, "typeName": ".google.protobuf.FeatureSet" }] }] }, { "name": "SourceCodeInfo", "field": [{ "name": "location", "number": 1, "type": 11, "label": 3, "typeName": ".google.protobuf.SourceCodeInfo.Location" }], "nestedType": [{ "name": "Location", "field": [{ "name": "path", "number": 1, "type": 5, "label": 3, "options": { "packed": true } }, { "name": "span", "number": 2, "type": 5, "label": 3, "options": { "packed": true } }, { "name": "leading_comments", "number": 3, "type": 9, "label": 1 }, { "name": "trailing_comments", "number": 4, "type": 9, "label": 1 }, { "name": "leading_detached_comments", "number": 6, "type": 9, "label": 3 }] }], "extensionRange": [{ "start": 536e6, "end": 536000001 }] }, { "name": "GeneratedCodeInfo", "field": [{ "name": "annotation", "number": 1, "type": 11, "label": 3, "typeName": ".google.protobuf.GeneratedCodeInfo.Annotation" }], "nestedType": [{ "name": "Annotation", "field": [{ "name": "path", "number": 1, "type": 5, "label": 3, "options": { "packed": true } }, { "name": "source_file", "number": 2, "type": 9, "label": 1 }, { "name": "begin", "number": 3, "type": 5, "label": 1 }, { "name": "end", "number": 4, "type": 5, "label": 1 }, { "name": "semantic", "number": 5, "type": 14, "label": 1, "typeName": ".google.protobuf.GeneratedCodeInfo.Annotation.Semantic" }], "enumType": [{ "name": "Semantic", "value": [{ "name": "NONE", "number": 0 }, { "name": "SET", "number": 1 }, { "name": "ALIAS", "number": 2 }] }] }] }], "enumType": [{ "name": "Edition", "value": [{ "name": "EDITION_UNKNOWN", "number": 0 }, { "name": "EDITION_LEGACY", "number": 900 }, { "name": "EDITION_PROTO2", "number": 998 }, { "name": "EDITION_PROTO3", "number": 999 }, { "name": "EDITION_2023", "number": 1e3 }, { "name": "EDITION_2024", "number": 1001 }, { "name": "EDITION_2026", "number": 1002 }, { "name": "EDITION_UNSTABLE", "number": 9999 }, { "name": "EDITION_1_TEST_ONLY", "number": 1 }, { "name": "EDITION_2_TEST_ONLY", "number": 2 }, { "name": "EDITION_99997_TEST_ONLY", "number": 99997 }, { "name": "EDITION_99998_TEST_ONLY", "number": 99998 }, { "name": "EDITION_99999_TEST_ONLY", "number": 99999 }, { "name": "EDITION_MAX", "number": 2147483647 }] }, { "name": "SymbolVisibility", "value": [{ "name": "VISIBILITY_UNSET", "number": 0 }, { "name": "VISIBILITY_LOCAL", "number": 1 }, { "name": "VISIBILITY_EXPORT", "number": 2 }] }] });
var FileDescriptorProtoSchema = /* @__PURE__ */ messageDesc(file_google_protobuf_descriptor, 1);
var ExtensionRangeOptions_VerificationState;
(function(ExtensionRangeOptions_VerificationState2) {
  ExtensionRangeOptions_VerificationState2[ExtensionRangeOptions_VerificationState2["DECLARATION"] = 0] = "DECLARATION";
  ExtensionRangeOptions_VerificationState2[ExtensionRangeOptions_VerificationState2["UNVERIFIED"] = 1] = "UNVERIFIED";
})(ExtensionRangeOptions_VerificationState || (ExtensionRangeOptions_VerificationState = {}));
var FieldDescriptorProto_Type;
(function(FieldDescriptorProto_Type2) {
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["DOUBLE"] = 1] = "DOUBLE";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["FLOAT"] = 2] = "FLOAT";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["INT64"] = 3] = "INT64";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["UINT64"] = 4] = "UINT64";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["INT32"] = 5] = "INT32";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["FIXED64"] = 6] = "FIXED64";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["FIXED32"] = 7] = "FIXED32";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["BOOL"] = 8] = "BOOL";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["STRING"] = 9] = "STRING";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["GROUP"] = 10] = "GROUP";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["MESSAGE"] = 11] = "MESSAGE";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["BYTES"] = 12] = "BYTES";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["UINT32"] = 13] = "UINT32";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["ENUM"] = 14] = "ENUM";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["SFIXED32"] = 15] = "SFIXED32";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["SFIXED64"] = 16] = "SFIXED64";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["SINT32"] = 17] = "SINT32";
  FieldDescriptorProto_Type2[FieldDescriptorProto_Type2["SINT64"] = 18] = "SINT64";
})(FieldDescriptorProto_Type || (FieldDescriptorProto_Type = {}));
var FieldDescriptorProto_Label;
(function(FieldDescriptorProto_Label2) {
  FieldDescriptorProto_Label2[FieldDescriptorProto_Label2["OPTIONAL"] = 1] = "OPTIONAL";
  FieldDescriptorProto_Label2[FieldDescriptorProto_Label2["REPEATED"] = 3] = "REPEATED";
  FieldDescriptorProto_Label2[FieldDescriptorProto_Label2["REQUIRED"] = 2] = "REQUIRED";
})(FieldDescriptorProto_Label || (FieldDescriptorProto_Label = {}));
var FileOptions_OptimizeMode;
(function(FileOptions_OptimizeMode2) {
  FileOptions_OptimizeMode2[FileOptions_OptimizeMode2["SPEED"] = 1] = "SPEED";
  FileOptions_OptimizeMode2[FileOptions_OptimizeMode2["CODE_SIZE"] = 2] = "CODE_SIZE";
  FileOptions_OptimizeMode2[FileOptions_OptimizeMode2["LITE_RUNTIME"] = 3] = "LITE_RUNTIME";
})(FileOptions_OptimizeMode || (FileOptions_OptimizeMode = {}));
var FieldOptions_CType;
(function(FieldOptions_CType2) {
  FieldOptions_CType2[FieldOptions_CType2["STRING"] = 0] = "STRING";
  FieldOptions_CType2[FieldOptions_CType2["CORD"] = 1] = "CORD";
  FieldOptions_CType2[FieldOptions_CType2["STRING_PIECE"] = 2] = "STRING_PIECE";
})(FieldOptions_CType || (FieldOptions_CType = {}));
var FieldOptions_JSType;
(function(FieldOptions_JSType2) {
  FieldOptions_JSType2[FieldOptions_JSType2["JS_NORMAL"] = 0] = "JS_NORMAL";
  FieldOptions_JSType2[FieldOptions_JSType2["JS_STRING"] = 1] = "JS_STRING";
  FieldOptions_JSType2[FieldOptions_JSType2["JS_NUMBER"] = 2] = "JS_NUMBER";
})(FieldOptions_JSType || (FieldOptions_JSType = {}));
var FieldOptions_OptionRetention;
(function(FieldOptions_OptionRetention2) {
  FieldOptions_OptionRetention2[FieldOptions_OptionRetention2["RETENTION_UNKNOWN"] = 0] = "RETENTION_UNKNOWN";
  FieldOptions_OptionRetention2[FieldOptions_OptionRetention2["RETENTION_RUNTIME"] = 1] = "RETENTION_RUNTIME";
  FieldOptions_OptionRetention2[FieldOptions_OptionRetention2["RETENTION_SOURCE"] = 2] = "RETENTION_SOURCE";
})(FieldOptions_OptionRetention || (FieldOptions_OptionRetention = {}));
var FieldOptions_OptionTargetType;
(function(FieldOptions_OptionTargetType2) {
  FieldOptions_OptionTargetType2[FieldOptions_OptionTargetType2["TARGET_TYPE_UNKNOWN"] = 0] = "TARGET_TYPE_UNKNOWN";
  FieldOptions_OptionTargetType2[FieldOptions_OptionTargetType2["TARGET_TYPE_FILE"] = 1] = "TARGET_TYPE_FILE";
  FieldOptions_OptionTargetType2[FieldOptions_OptionTargetType2["TARGET_TYPE_EXTENSION_RANGE"] = 2] = "TARGET_TYPE_EXTENSION_RANGE";
  FieldOptions_OptionTargetType2[FieldOptions_OptionTargetType2["TARGET_TYPE_MESSAGE"] = 3] = "TARGET_TYPE_MESSAGE";
  FieldOptions_OptionTargetType2[FieldOptions_OptionTargetType2["TARGET_TYPE_FIELD"] = 4] = "TARGET_TYPE_FIELD";
  FieldOptions_OptionTargetType2[FieldOptions_OptionTargetType2["TARGET_TYPE_ONEOF"] = 5] = "TARGET_TYPE_ONEOF";
  FieldOptions_OptionTargetType2[FieldOptions_OptionTargetType2["TARGET_TYPE_ENUM"] = 6] = "TARGET_TYPE_ENUM";
  FieldOptions_OptionTargetType2[FieldOptions_OptionTargetType2["TARGET_TYPE_ENUM_ENTRY"] = 7] = "TARGET_TYPE_ENUM_ENTRY";
  FieldOptions_OptionTargetType2[FieldOptions_OptionTargetType2["TARGET_TYPE_SERVICE"] = 8] = "TARGET_TYPE_SERVICE";
  FieldOptions_OptionTargetType2[FieldOptions_OptionTargetType2["TARGET_TYPE_METHOD"] = 9] = "TARGET_TYPE_METHOD";
})(FieldOptions_OptionTargetType || (FieldOptions_OptionTargetType = {}));
var MethodOptions_IdempotencyLevel;
(function(MethodOptions_IdempotencyLevel2) {
  MethodOptions_IdempotencyLevel2[MethodOptions_IdempotencyLevel2["IDEMPOTENCY_UNKNOWN"] = 0] = "IDEMPOTENCY_UNKNOWN";
  MethodOptions_IdempotencyLevel2[MethodOptions_IdempotencyLevel2["NO_SIDE_EFFECTS"] = 1] = "NO_SIDE_EFFECTS";
  MethodOptions_IdempotencyLevel2[MethodOptions_IdempotencyLevel2["IDEMPOTENT"] = 2] = "IDEMPOTENT";
})(MethodOptions_IdempotencyLevel || (MethodOptions_IdempotencyLevel = {}));
var FeatureSet_VisibilityFeature_DefaultSymbolVisibility;
(function(FeatureSet_VisibilityFeature_DefaultSymbolVisibility2) {
  FeatureSet_VisibilityFeature_DefaultSymbolVisibility2[FeatureSet_VisibilityFeature_DefaultSymbolVisibility2["DEFAULT_SYMBOL_VISIBILITY_UNKNOWN"] = 0] = "DEFAULT_SYMBOL_VISIBILITY_UNKNOWN";
  FeatureSet_VisibilityFeature_DefaultSymbolVisibility2[FeatureSet_VisibilityFeature_DefaultSymbolVisibility2["EXPORT_ALL"] = 1] = "EXPORT_ALL";
  FeatureSet_VisibilityFeature_DefaultSymbolVisibility2[FeatureSet_VisibilityFeature_DefaultSymbolVisibility2["EXPORT_TOP_LEVEL"] = 2] = "EXPORT_TOP_LEVEL";
  FeatureSet_VisibilityFeature_DefaultSymbolVisibility2[FeatureSet_VisibilityFeature_DefaultSymbolVisibility2["LOCAL_ALL"] = 3] = "LOCAL_ALL";
  FeatureSet_VisibilityFeature_DefaultSymbolVisibility2[FeatureSet_VisibilityFeature_DefaultSymbolVisibility2["STRICT"] = 4] = "STRICT";
})(FeatureSet_VisibilityFeature_DefaultSymbolVisibility || (FeatureSet_VisibilityFeature_DefaultSymbolVisibility = {}));
var FeatureSet_ProtoLimitsFeature_EnforceProtoLimits;
(function(FeatureSet_ProtoLimitsFeature_EnforceProtoLimits2) {
  FeatureSet_ProtoLimitsFeature_EnforceProtoLimits2[FeatureSet_ProtoLimitsFeature_EnforceProtoLimits2["PROTO_LIMITS_UNKNOWN"] = 0] = "PROTO_LIMITS_UNKNOWN";
  FeatureSet_ProtoLimitsFeature_EnforceProtoLimits2[FeatureSet_ProtoLimitsFeature_EnforceProtoLimits2["LEGACY_NO_EXPLICIT_LIMITS"] = 1] = "LEGACY_NO_EXPLICIT_LIMITS";
  FeatureSet_ProtoLimitsFeature_EnforceProtoLimits2[FeatureSet_ProtoLimitsFeature_EnforceProtoLimits2["PROTO_LIMITS2026"] = 2] = "PROTO_LIMITS2026";
})(FeatureSet_ProtoLimitsFeature_EnforceProtoLimits || (FeatureSet_ProtoLimitsFeature_EnforceProtoLimits = {}));
var FeatureSet_FieldPresence;
(function(FeatureSet_FieldPresence2) {
  FeatureSet_FieldPresence2[FeatureSet_FieldPresence2["FIELD_PRESENCE_UNKNOWN"] = 0] = "FIELD_PRESENCE_UNKNOWN";
  FeatureSet_FieldPresence2[FeatureSet_FieldPresence2["EXPLICIT"] = 1] = "EXPLICIT";
  FeatureSet_FieldPresence2[FeatureSet_FieldPresence2["IMPLICIT"] = 2] = "IMPLICIT";
  FeatureSet_FieldPresence2[FeatureSet_FieldPresence2["LEGACY_REQUIRED"] = 3] = "LEGACY_REQUIRED";
})(FeatureSet_FieldPresence || (FeatureSet_FieldPresence = {}));
var FeatureSet_EnumType;
(function(FeatureSet_EnumType2) {
  FeatureSet_EnumType2[FeatureSet_EnumType2["ENUM_TYPE_UNKNOWN"] = 0] = "ENUM_TYPE_UNKNOWN";
  FeatureSet_EnumType2[FeatureSet_EnumType2["OPEN"] = 1] = "OPEN";
  FeatureSet_EnumType2[FeatureSet_EnumType2["CLOSED"] = 2] = "CLOSED";
})(FeatureSet_EnumType || (FeatureSet_EnumType = {}));
var FeatureSet_RepeatedFieldEncoding;
(function(FeatureSet_RepeatedFieldEncoding2) {
  FeatureSet_RepeatedFieldEncoding2[FeatureSet_RepeatedFieldEncoding2["REPEATED_FIELD_ENCODING_UNKNOWN"] = 0] = "REPEATED_FIELD_ENCODING_UNKNOWN";
  FeatureSet_RepeatedFieldEncoding2[FeatureSet_RepeatedFieldEncoding2["PACKED"] = 1] = "PACKED";
  FeatureSet_RepeatedFieldEncoding2[FeatureSet_RepeatedFieldEncoding2["EXPANDED"] = 2] = "EXPANDED";
})(FeatureSet_RepeatedFieldEncoding || (FeatureSet_RepeatedFieldEncoding = {}));
var FeatureSet_Utf8Validation;
(function(FeatureSet_Utf8Validation2) {
  FeatureSet_Utf8Validation2[FeatureSet_Utf8Validation2["UTF8_VALIDATION_UNKNOWN"] = 0] = "UTF8_VALIDATION_UNKNOWN";
  FeatureSet_Utf8Validation2[FeatureSet_Utf8Validation2["VERIFY"] = 2] = "VERIFY";
  FeatureSet_Utf8Validation2[FeatureSet_Utf8Validation2["NONE"] = 3] = "NONE";
})(FeatureSet_Utf8Validation || (FeatureSet_Utf8Validation = {}));
var FeatureSet_MessageEncoding;
(function(FeatureSet_MessageEncoding2) {
  FeatureSet_MessageEncoding2[FeatureSet_MessageEncoding2["MESSAGE_ENCODING_UNKNOWN"] = 0] = "MESSAGE_ENCODING_UNKNOWN";
  FeatureSet_MessageEncoding2[FeatureSet_MessageEncoding2["LENGTH_PREFIXED"] = 1] = "LENGTH_PREFIXED";
  FeatureSet_MessageEncoding2[FeatureSet_MessageEncoding2["DELIMITED"] = 2] = "DELIMITED";
})(FeatureSet_MessageEncoding || (FeatureSet_MessageEncoding = {}));
var FeatureSet_JsonFormat;
(function(FeatureSet_JsonFormat2) {
  FeatureSet_JsonFormat2[FeatureSet_JsonFormat2["JSON_FORMAT_UNKNOWN"] = 0] = "JSON_FORMAT_UNKNOWN";
  FeatureSet_JsonFormat2[FeatureSet_JsonFormat2["ALLOW"] = 1] = "ALLOW";
  FeatureSet_JsonFormat2[FeatureSet_JsonFormat2["LEGACY_BEST_EFFORT"] = 2] = "LEGACY_BEST_EFFORT";
})(FeatureSet_JsonFormat || (FeatureSet_JsonFormat = {}));
var FeatureSet_EnforceNamingStyle;
(function(FeatureSet_EnforceNamingStyle2) {
  FeatureSet_EnforceNamingStyle2[FeatureSet_EnforceNamingStyle2["ENFORCE_NAMING_STYLE_UNKNOWN"] = 0] = "ENFORCE_NAMING_STYLE_UNKNOWN";
  FeatureSet_EnforceNamingStyle2[FeatureSet_EnforceNamingStyle2["STYLE2024"] = 1] = "STYLE2024";
  FeatureSet_EnforceNamingStyle2[FeatureSet_EnforceNamingStyle2["STYLE_LEGACY"] = 2] = "STYLE_LEGACY";
  FeatureSet_EnforceNamingStyle2[FeatureSet_EnforceNamingStyle2["STYLE2026"] = 3] = "STYLE2026";
})(FeatureSet_EnforceNamingStyle || (FeatureSet_EnforceNamingStyle = {}));
var GeneratedCodeInfo_Annotation_Semantic;
(function(GeneratedCodeInfo_Annotation_Semantic2) {
  GeneratedCodeInfo_Annotation_Semantic2[GeneratedCodeInfo_Annotation_Semantic2["NONE"] = 0] = "NONE";
  GeneratedCodeInfo_Annotation_Semantic2[GeneratedCodeInfo_Annotation_Semantic2["SET"] = 1] = "SET";
  GeneratedCodeInfo_Annotation_Semantic2[GeneratedCodeInfo_Annotation_Semantic2["ALIAS"] = 2] = "ALIAS";
})(GeneratedCodeInfo_Annotation_Semantic || (GeneratedCodeInfo_Annotation_Semantic = {}));
var Edition;
(function(Edition2) {
  Edition2[Edition2["EDITION_UNKNOWN"] = 0] = "EDITION_UNKNOWN";
  Edition2[Edition2["EDITION_LEGACY"] = 900] = "EDITION_LEGACY";
  Edition2[Edition2["EDITION_PROTO2"] = 998] = "EDITION_PROTO2";
  Edition2[Edition2["EDITION_PROTO3"] = 999] = "EDITION_PROTO3";
  Edition2[Edition2["EDITION_2023"] = 1e3] = "EDITION_2023";
  Edition2[Edition2["EDITION_2024"] = 1001] = "EDITION_2024";
  Edition2[Edition2["EDITION_2026"] = 1002] = "EDITION_2026";
  Edition2[Edition2["EDITION_UNSTABLE"] = 9999] = "EDITION_UNSTABLE";
  Edition2[Edition2["EDITION_1_TEST_ONLY"] = 1] = "EDITION_1_TEST_ONLY";
  Edition2[Edition2["EDITION_2_TEST_ONLY"] = 2] = "EDITION_2_TEST_ONLY";
  Edition2[Edition2["EDITION_99997_TEST_ONLY"] = 99997] = "EDITION_99997_TEST_ONLY";
  Edition2[Edition2["EDITION_99998_TEST_ONLY"] = 99998] = "EDITION_99998_TEST_ONLY";
  Edition2[Edition2["EDITION_99999_TEST_ONLY"] = 99999] = "EDITION_99999_TEST_ONLY";
  Edition2[Edition2["EDITION_MAX"] = 2147483647] = "EDITION_MAX";
})(Edition || (Edition = {}));
var SymbolVisibility;
(function(SymbolVisibility2) {
  SymbolVisibility2[SymbolVisibility2["VISIBILITY_UNSET"] = 0] = "VISIBILITY_UNSET";
  SymbolVisibility2[SymbolVisibility2["VISIBILITY_LOCAL"] = 1] = "VISIBILITY_LOCAL";
  SymbolVisibility2[SymbolVisibility2["VISIBILITY_EXPORT"] = 2] = "VISIBILITY_EXPORT";
})(SymbolVisibility || (SymbolVisibility = {}));

// node_modules/@bufbuild/protobuf/dist/esm/from-binary.js
function makeReadContext(options2) {
  return Object.assign(Object.assign({ readUnknownFields: true, recursionLimit: 100 }, options2), { depth: 0 });
}
function fromBinary(schema, bytes, options2) {
  const message = create(schema);
  compiledReader(schema).read(message, new BinaryReader(bytes), makeReadContext(options2), bytes.byteLength);
  return message;
}
var compiledReaders = /* @__PURE__ */ new WeakMap();
function compiledReader(desc) {
  let compiled = compiledReaders.get(desc);
  if (compiled === void 0) {
    compiled = compileMessage(desc);
  }
  return compiled;
}
function compileMessage(desc) {
  const descString = String(desc);
  const fieldReaders = /* @__PURE__ */ new Map();
  const compiled = {
    read: compileMessageReader(descString, fieldReaders),
    readGroup: compileGroupReader(descString, fieldReaders)
  };
  compiledReaders.set(desc, compiled);
  for (const field of desc.fields) {
    fieldReaders.set(field.number, compileFieldReader(field));
  }
  return compiled;
}
function compileMessageReader(descString, fieldReaders) {
  return (message, reader, ctx, length) => {
    var _a;
    if (++ctx.depth > ctx.recursionLimit) {
      throw new Error(`cannot decode ${descString} from binary: maximum recursion depth of ${ctx.recursionLimit} reached`);
    }
    const end = reader.pos + length;
    const unknownFields = (_a = message.$unknown) !== null && _a !== void 0 ? _a : [];
    while (reader.pos < end) {
      const [fieldNo, wireType] = reader.tag();
      const fieldReader = fieldReaders.get(fieldNo);
      if (fieldReader === void 0) {
        const data = reader.skip(wireType, fieldNo, ctx.recursionLimit - ctx.depth);
        if (ctx.readUnknownFields) {
          unknownFields.push({ no: fieldNo, wireType, data });
        }
        continue;
      }
      fieldReader(message, reader, ctx, wireType);
    }
    if (unknownFields.length > 0) {
      message.$unknown = unknownFields;
    }
    ctx.depth--;
  };
}
function compileGroupReader(descString, fieldReaders) {
  return (message, reader, ctx, fieldNo) => {
    var _a;
    if (++ctx.depth > ctx.recursionLimit) {
      throw new Error(`cannot decode ${descString} from binary: maximum recursion depth of ${ctx.recursionLimit} reached`);
    }
    let recordFieldNo;
    let wireType;
    const unknownFields = (_a = message.$unknown) !== null && _a !== void 0 ? _a : [];
    while (reader.pos < reader.len) {
      [recordFieldNo, wireType] = reader.tag();
      if (wireType == WireType.EndGroup) {
        break;
      }
      const fieldReader = fieldReaders.get(recordFieldNo);
      if (fieldReader === void 0) {
        const data = reader.skip(wireType, recordFieldNo, ctx.recursionLimit - ctx.depth);
        if (ctx.readUnknownFields) {
          unknownFields.push({ no: recordFieldNo, wireType, data });
        }
        continue;
      }
      fieldReader(message, reader, ctx, wireType);
    }
    if (wireType != WireType.EndGroup || recordFieldNo !== fieldNo) {
      throw new Error("invalid end group tag");
    }
    if (unknownFields.length > 0) {
      message.$unknown = unknownFields;
    }
    ctx.depth--;
  };
}
function compileFieldReader(field) {
  switch (field.fieldKind) {
    case "scalar":
      return compileScalarFieldReader(field);
    case "enum":
      return compileEnumFieldReader(field);
    case "message":
      return compileMessageFieldReader(field);
    case "list":
      return compileListFieldReader(field);
    case "map":
      return compileMapFieldReader(field);
  }
}
function compileScalarFieldReader(field) {
  const readScalar = compileScalarReader(field.scalar, field.utf8Validation, field.longAsString);
  const localName = field.localName;
  if (field.oneof) {
    const oneofLocalName = field.oneof.localName;
    return (message, reader) => {
      message[oneofLocalName] = {
        case: localName,
        value: readScalar(reader)
      };
    };
  }
  return (message, reader) => {
    message[localName] = readScalar(reader);
  };
}
function compileEnumFieldReader(field) {
  var _a;
  const localName = field.localName;
  const oneofLocalName = (_a = field.oneof) === null || _a === void 0 ? void 0 : _a.localName;
  if (field.enum.open) {
    if (oneofLocalName !== void 0) {
      return (message, reader) => {
        message[oneofLocalName] = { case: localName, value: reader.int32() };
      };
    }
    return (message, reader) => {
      message[localName] = reader.int32();
    };
  }
  const values = field.enum.values;
  const fieldNo = field.number;
  return (message, reader, ctx, wireType) => {
    var _a2;
    const val = reader.int32();
    if (values.some((v) => v.number === val)) {
      if (oneofLocalName !== void 0) {
        message[oneofLocalName] = { case: localName, value: val };
      } else {
        message[localName] = val;
      }
    } else if (ctx.readUnknownFields) {
      const bytes = [];
      varint32write(val, bytes);
      const unknownFields = (_a2 = message.$unknown) !== null && _a2 !== void 0 ? _a2 : [];
      unknownFields.push({
        no: fieldNo,
        wireType,
        data: new Uint8Array(bytes)
      });
      message.$unknown = unknownFields;
    }
  };
}
function compileMessageFieldReader(field) {
  const localName = field.localName;
  const { toMessage, toLocal } = localMessageMapper(field);
  const readChild = compileChildReader(field);
  if (field.oneof) {
    const oneofLocalName = field.oneof.localName;
    return (message, reader, ctx) => {
      const oneof = message[oneofLocalName];
      const child = toMessage(oneof.case === localName ? oneof.value : void 0);
      readChild(child, reader, ctx);
      message[oneofLocalName] = { case: localName, value: toLocal(child) };
    };
  }
  return (message, reader, ctx) => {
    const child = toMessage(message[localName]);
    readChild(child, reader, ctx);
    message[localName] = toLocal(child);
  };
}
function compileChildReader(field) {
  const compiledChild = compiledReader(field.message);
  if (field.delimitedEncoding) {
    const fieldNo = field.number;
    return (child, reader, ctx) => compiledChild.readGroup(child, reader, ctx, fieldNo);
  }
  return (child, reader, ctx) => compiledChild.read(child, reader, ctx, reader.uint32());
}
function compileListFieldReader(field) {
  const localName = field.localName;
  if (field.listKind == "message") {
    const { toMessage, toLocal } = localMessageMapper(field);
    const readChild = compileChildReader(field);
    return (message, reader, ctx) => {
      const child = toMessage(void 0);
      readChild(child, reader, ctx);
      message[localName].push(toLocal(child));
    };
  }
  const scalarType = field.listKind == "enum" ? ScalarType.INT32 : field.scalar;
  const longAsString = field.listKind == "scalar" ? field.longAsString : false;
  const readScalar = compileScalarReader(scalarType, field.utf8Validation, longAsString);
  const packedPossible = scalarType != ScalarType.STRING && scalarType != ScalarType.BYTES;
  return (message, reader, ctx, wireType) => {
    const items = message[localName];
    if (wireType == WireType.LengthDelimited && packedPossible) {
      const end = reader.uint32() + reader.pos;
      while (reader.pos < end) {
        items.push(readScalar(reader));
      }
    } else {
      items.push(readScalar(reader));
    }
  };
}
function compileMapFieldReader(field) {
  const localName = field.localName;
  const readKey = compileScalarReader(field.mapKey, field.utf8Validation, false);
  const keyZero = scalarZeroValue(field.mapKey, false);
  let readValue;
  let valueDefault;
  switch (field.mapKind) {
    case "scalar": {
      const scalar2 = field.scalar;
      const readScalar = compileScalarReader(scalar2, field.utf8Validation, false);
      readValue = (reader) => readScalar(reader);
      if (scalar2 == ScalarType.BYTES) {
        valueDefault = () => new Uint8Array(0);
      } else {
        const zero = scalarZeroValue(scalar2, false);
        valueDefault = () => zero;
      }
      break;
    }
    case "enum": {
      const zero = field.enum.values[0].number;
      readValue = (reader) => reader.int32();
      valueDefault = () => zero;
      break;
    }
    case "message": {
      const { toMessage, toLocal } = localMessageMapper(field);
      const readChild = compiledReader(field.message).read;
      readValue = (reader, ctx, existing) => {
        const child = toMessage(existing);
        readChild(child, reader, ctx, reader.uint32());
        return toLocal(child);
      };
      valueDefault = () => toLocal(toMessage(void 0));
      break;
    }
  }
  return (message, reader, ctx) => {
    const record = message[localName];
    let key;
    let val;
    const len = reader.uint32();
    const end = reader.pos + len;
    while (reader.pos < end) {
      const [fieldNo, wireType] = reader.tag();
      switch (fieldNo) {
        case 1:
          key = readKey(reader);
          break;
        case 2:
          val = readValue(reader, ctx, val);
          break;
        default:
          reader.skip(wireType, fieldNo, ctx.recursionLimit - ctx.depth);
      }
    }
    if (key === void 0) {
      key = keyZero;
    }
    if (val === void 0) {
      val = valueDefault();
    }
    setOwn(record, key, val);
  };
}
function compileScalarReader(type, utf8Validation, longAsString) {
  switch (type) {
    case ScalarType.STRING:
      return (reader) => reader.string(utf8Validation);
    case ScalarType.BOOL:
      return (reader) => reader.bool();
    case ScalarType.DOUBLE:
      return (reader) => reader.double();
    case ScalarType.FLOAT:
      return (reader) => reader.float();
    case ScalarType.INT32:
      return (reader) => reader.int32();
    case ScalarType.INT64:
      if (longAsString) {
        return (reader) => String(reader.int64());
      }
      return (reader) => reader.int64();
    case ScalarType.UINT64:
      if (longAsString) {
        return (reader) => String(reader.uint64());
      }
      return (reader) => reader.uint64();
    case ScalarType.FIXED64:
      if (longAsString) {
        return (reader) => String(reader.fixed64());
      }
      return (reader) => reader.fixed64();
    case ScalarType.BYTES:
      return (reader) => reader.bytes();
    case ScalarType.FIXED32:
      return (reader) => reader.fixed32();
    case ScalarType.SFIXED32:
      return (reader) => reader.sfixed32();
    case ScalarType.SFIXED64:
      if (longAsString) {
        return (reader) => String(reader.sfixed64());
      }
      return (reader) => reader.sfixed64();
    case ScalarType.SINT64:
      if (longAsString) {
        return (reader) => String(reader.sint64());
      }
      return (reader) => reader.sint64();
    case ScalarType.UINT32:
      return (reader) => reader.uint32();
    case ScalarType.SINT32:
      return (reader) => reader.sint32();
  }
}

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
function encodingOf(field) {
  const scalar2 = field.fieldKind === "map" ? void 0 : field.scalar;
  if (scalar2 === ScalarType.FLOAT) return [WireType.Bit32, 4];
  if (scalar2 === ScalarType.DOUBLE) return [WireType.Bit64, 8];
  const hasLength = field.fieldKind === "map" || field.message || scalar2 === ScalarType.STRING;
  return [hasLength || scalar2 === ScalarType.BYTES ? WireType.LengthDelimited : WireType.Varint, 1];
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
    if (field.fieldKind === "map" && (inner || field.scalar === ScalarType.BYTES)) {
      const part = { name, wireType, width, isList: false };
      inner = (/* @__PURE__ */ new Map()).set(1, part).set(2, { ...part, inner });
    }
    contents.set(field.number, { name, wireType, width, isList: field.fieldKind === "list", inner });
  }
  return contents;
}
function survey(call, schema, bytes) {
  const reader = new BinaryReader(bytes);
  const readField = () => {
    const [number, wireType] = reader.tag();
    if (wireType === WireType.StartGroup || wireType === WireType.EndGroup) return [number, wireType, 0];
    if (wireType !== WireType.LengthDelimited) return [number, wireType, reader.skip(wireType).length];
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
        if (wireType === WireType.StartGroup) checkLimit(call, "levels of nesting", ++openGroups, limits2.nesting);
        if (wireType === WireType.EndGroup && --openGroups < 0) break;
        if (field?.wireType === WireType.LengthDelimited && wireType === field.wireType) {
          counts[number] = (counts[number] ?? 0) + 1;
          if (counts[number] > limits2.listEntries) checkLimit(call, field.name, counts[number], limits2.listEntries);
          if (field.inner) nextLevel.push({ contents: field.inner, start: reader.pos - length, end: reader.pos });
          entries++;
        } else if (field?.isList && wireType === WireType.LengthDelimited) {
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
  return parsing(call, schema.name, () => fromBinary(schema.binary, bytes, options2));
}
function decode(call, schema, bytes) {
  checkLimit(call, "bytes", bytes.length, limits2.binaryBytes);
  survey(call, schema, bytes);
  return decodeTrusted(call, schema, bytes);
}
function open(call, schema, field) {
  if (field instanceof Uint8Array) return decode(call, schema, field);
  return field ?? create(schema.binary);
}

// js/formats/protobuf/schema.ts
var scalarTypes = {
  bool: FieldDescriptorProto_Type.BOOL,
  bytes: FieldDescriptorProto_Type.BYTES,
  double: FieldDescriptorProto_Type.DOUBLE,
  float: FieldDescriptorProto_Type.FLOAT,
  int32: FieldDescriptorProto_Type.INT32,
  int64: FieldDescriptorProto_Type.INT64,
  string: FieldDescriptorProto_Type.STRING,
  uint32: FieldDescriptorProto_Type.UINT32,
  uint64: FieldDescriptorProto_Type.UINT64
};
var snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
function compile(declarations, enums, form) {
  const typeOf2 = (declared) => {
    const name = form === "binary" && declared.startsWith("lazy ") ? "bytes" : declared.replace("lazy ", "");
    const scalar2 = scalarTypes[name];
    return scalar2 ? { type: scalar2 } : { type: name in enums ? FieldDescriptorProto_Type.ENUM : FieldDescriptorProto_Type.MESSAGE, typeName: `.${name}` };
  };
  const describeField = (key, number, declared) => ({
    name: snakeCase(key),
    jsonName: key,
    number,
    label: declared.endsWith("[]") ? FieldDescriptorProto_Label.REPEATED : FieldDescriptorProto_Label.OPTIONAL,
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
  const file = create(FileDescriptorProtoSchema, {
    name: "restride.proto",
    syntax: "proto3",
    messageType: Object.entries(declarations).map(describeMessage),
    enumType: Object.entries(enums).map(([name, values]) => ({
      name,
      value: Object.entries(values).map(([name2, number]) => ({ name: name2, number }))
    }))
  });
  return createFileRegistry(file, () => void 0);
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
import { show as show2 } from "./core.js";
var tagOf = (value) => Object.prototype.toString.call(value).slice("[object ".length, -1);
function isBytes(source) {
  return ["Uint8Array", "ArrayBuffer", "SharedArrayBuffer"].includes(tagOf(source));
}
function bytesOf(call, source) {
  if (!isBytes(source)) {
    throw new TypeError(
      `${call}: expected the file's bytes as a Uint8Array or an ArrayBuffer, but got ${show2(source)}`
    );
  }
  try {
    return ArrayBuffer.isView(source) ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength) : new Uint8Array(source);
  } catch {
    throw new TypeError(`${call}: the file's buffer is detached`);
  }
}

// js/formats/graph/ops/reducing.ts
import {
  constant as constant3,
  cumsumWrapping,
  evaluateIntegers as evaluateIntegers3,
  tensor,
  tensorOps
} from "./core.js";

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
import { castWrapping as castWrapping2, constant as constant2, evaluate as evaluate2, evaluateIntegers as evaluateIntegers2, isTraced as isTraced2 } from "./core.js";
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
    if (isFloat(dtype)) return evaluate2("a ** b", { a, b }, { dtype });
    if (!isFloat(b.dtype)) return evaluateIntegers2("a ** b", { a, b }, { dtype });
    return evaluate2("a ** b", { a, b: constant2(b) }, { dtype, round: false });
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
  return pending(dtype, x.shape, () => castWrapping2(isFloat(dtype) ? computed(x) : constant2(computed(x)), dtype));
}

// js/formats/graph/ops/reducing.ts
function reducedShape(shape, axes, keepDims) {
  return shape.flatMap((size, axis) => axes.includes(axis) ? keepDims ? [1] : [] : [size]);
}
var graphOps = {
  ...tensorOps,
  reduce(x, axes, keepDims, average) {
    if (x.size > 0) return tensorOps.reduce(x, axes, keepDims, average);
    checkSize(x.dtype, sizeOf(reducedShape(x.shape, axes, false)));
    return tensorOps.reduce(x, axes, keepDims, average && isFloat(x.dtype));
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
    return tensor(end, x.dtype).broadcastTo(shape).clone();
  });
}
function argExtreme(which, x, givenAxis, options2) {
  const { dtype, keepDims = false, takesLast } = options2;
  const axis = fromFront(givenAxis, x.rank);
  const firstIn = (t) => constant3(t)[`arg${which}`](axis, { keepDims, dtype });
  return pending(dtype, reducedShape(x.shape, [axis], keepDims), () => {
    if (!takesLast) return firstIn(x);
    const last = tensor(x.shape[axis] - 1, "int64");
    return evaluateIntegers3("last - index", { last, index: firstIn(reverse(x, [axis])) }, { dtype });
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
    pending(indexType, shape, () => constant3(found().indices).cast(indexType))
  ];
  return { dtype: x.dtype, size: x.size, at: (index) => outputs[index] };
}
function cumsum(x, givenAxis, isExclusive, isReversed) {
  const axis = fromFront(givenAxis, x.rank);
  const turned = (t) => isReversed ? reverse(t, [axis]) : t;
  const shifted = (t) => t.pad(t.shape.map((size, i) => i === axis && size > 0 ? [1, -1] : [0, 0]));
  return pending(dtypeOfAll([x], "numbers"), x.shape, () => {
    const terms = isExclusive ? shifted(turned(x)) : turned(x);
    return turned(isFloat(x.dtype) ? terms.cumsum(axis) : cumsumWrapping(terms, axis));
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
  throw new TypeError(`${call}: ${what} must be an array of names, such as ['x'], but got ${show3(given)}`);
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
import { tensor as tensor2, zeros as zeros3 } from "./core.js";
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
  return tensor2(bytes.slice().buffer, shape, dtype);
}
function fromList(dtype, shape, list2) {
  if (list2.length !== sizeOf(shape)) throw wrongCount(dtype, shape, list2.length);
  const data = zeros3([list2.length], dtype === "float16" ? "uint16" : dtype).data();
  data.set(list2);
  return tensor2(data, shape, dtype);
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
import { indices as indices2, tensor as tensor7, zeros as zeros6 } from "./core.js";

// js/formats/graph/ops/arranging.ts
import {
  concat as concat2,
  constant as constant4,
  evaluate as evaluate4,
  evaluateIntegers as evaluateIntegers5,
  isTraced as isTraced3,
  stack,
  tensor as tensor4,
  zeros as zeros4
} from "./core.js";

// js/formats/graph/ops/range.ts
import { cumsumWrapping as cumsumWrapping2, evaluate as evaluate3, evaluateIntegers as evaluateIntegers4, tensor as tensor3 } from "./core.js";
function counting(length) {
  return cumsumWrapping2(
    tensor3(1, "uint32").broadcastTo([length]).pad([[1, -1]]),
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
    if (length === 0) return tensor3([], dtype);
    const text = "start + i * delta";
    if (!isFloat(dtype)) return evaluateIntegers4(text, { start, delta, i: counting(length) }, { dtype });
    return evaluate3(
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
  return pending(parts[0].dtype, shape, () => concat2(parts, axis));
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
    length: tensor4(length, "int64")
  };
  const moved = evaluateIntegers5("index + batch * length", operands, { dtype: "int64" });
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
    if (sizeOf(shape) === 0) return zeros4(shape, x.dtype);
    return batchAxes === 0 ? x.take(indices3, axis) : takeInBatches(x, indices3, axis, batchAxes).reshape(shape);
  });
}
function tile(x, repeats) {
  checkLength("the list of repeats", repeats, x.rank);
  checkSizes("the list of repeats", repeats);
  const shape = x.shape.map((size, axis) => size * repeats[axis]);
  return pending(x.dtype, shape, () => {
    if (sizeOf(shape) === 0) return zeros4(shape, x.dtype);
    const tiled = repeats.reduceRight((y, count, axis) => {
      if (count === 1) return y;
      const outer = sizeOf(x.shape.slice(0, axis));
      return y.reshape([outer, 1, -1]).broadcastTo([outer, count, y.size / outer]);
    }, x);
    return tiled.clone().reshape(shape);
  });
}
function padWith(x, widths, value) {
  if (!isTraced3(value)) return x.pad(widths, { value });
  const isInside = tensor4(true).broadcastTo(x.shape).pad(widths);
  return evaluate4("isInside ? x : value", { isInside, x: x.pad(widths, { value: constant4(value) }), value });
}
function pad(x, widths, mode, given) {
  const shape = x.shape.map((size, axis) => size + widths[axis][0] + widths[axis][1]);
  checkSizes("the padded shape", shape);
  if (mode !== "constant") return pending(x.dtype, shape, () => x.pad(widths, { mode }));
  const value = given ? scalar("its value", given) : zeros4([], x.dtype);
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
import { indices } from "./core.js";
function optionalList({ op, attributes, isGiven }, name, position) {
  if (isGiven[position]) return (inputs) => indices(op, name, inputs[position]);
  const fixed = attributes.integers(name);
  return () => fixed;
}
function list(operands, name, position) {
  if (!operands.isGiven[position] && !operands.attributes.integers(name)) throw new SyntaxError(`it lacks ${name}`);
  return optionalList(operands, name, position);
}

// js/formats/graph/ops/resizing.ts
import { resizeToFloat, tensor as tensor5, zeros as zeros5 } from "./core.js";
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
    (y, place, axis) => shape[axis] === x.shape[axis] && follows(axis, (i) => i) ? y : y.take(tensor5(picks[axis]).cast("int64"), place)
  );
}
function resizing(x, dtype, shape, compute) {
  if (sizeOf(shape) === 0) return pending(dtype, shape, () => zeros5(shape, dtype));
  if (x.size === 0) throw new RangeError(`shape ${printList(x.shape)} has no elements to make ${printList(shape)} of`);
  return pending(dtype, shape, compute);
}
function resize(x, dtype, shape, options2) {
  return resizing(
    x,
    dtype,
    shape,
    () => dtype === "float32" ? resizeToFloat(sourceOf(x), shape, options2) : computed(x).resize(shape, options2)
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
  const leading = tensor5(weights, [length, taps]).cast(dtype).broadcastTo(shape.slice(0, axis + 2));
  return x.take(tensor5(indices3, [length, taps]), axis).sum(axis + 1, { weights: leading, dtype });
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
import { reshapeCopying, tensor as tensor6 } from "./core.js";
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
  return reshapeCopying(x, shape, copiedAxes);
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
    if (typeof bound !== "object") return tensor6(bound, x.dtype);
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
      const value = stored ? tensorIn(stored) : zeros6([]);
      return ([shape]) => fill(indices2("ConstantOfShape", "shape", shape), value);
    }
  },
  Range: { inputs: ["data", "data", "data"], prepare: () => (bounds) => range(bounds, true) },
  Identity: unary(identity),
  Shape: {
    ...withSetting(
      (attributes) => [attributes.integer("start", 0), attributes.integer("end", Infinity)],
      ({ shape }, [start, end]) => tensor7(BigInt64Array.from(shape.slice(start, end), BigInt))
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
      return ([x, shape]) => reshape(x, indices2("Reshape", "shape", shape), zeroCopies);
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
        const [x, , value = fixed === void 0 ? void 0 : tensor7(fixed).cast(x.dtype)] = inputs;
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
      return ([x, k]) => topK(x, fixed ?? onlyEntry("k", indices2("TopK", "k", k)), axis, largest, "int64");
    }
  },
  CumSum: {
    inputs: ["data", "index"],
    prepare({ attributes }) {
      const [exclusive, reverse2] = [attributes.flag("exclusive"), attributes.flag("reverse")];
      return ([x, axis]) => cumsum(x, onlyEntry("axis", indices2("CumSum", "axis", axis)), exclusive, reverse2);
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
  noMore2(call, extra);
  const piece = graphOptions(call, options(call, given, ["inputs", "outputs"]));
  return new Graph(cut(call, modelOf(call, bytesOf(call, bytes)), piece));
}
export {
  loadModel
};
