/*! Includes @bufbuild/protobuf, copyright Buf Technologies and Google, under Apache-2.0 and BSD-3-Clause. */

// js/formats/tf/index.ts
import { noMore as noMore2, options } from "./core.js";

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
import { concat, noMore, operand, show, vjp, zeros as zeros2 } from "./core.js";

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
function isScalarZeroValue(type, value) {
  switch (type) {
    case ScalarType.BOOL:
      return value === false;
    case ScalarType.STRING:
      return value === "";
    case ScalarType.BYTES:
      return value instanceof Uint8Array && !value.byteLength;
    case ScalarType.DOUBLE:
    case ScalarType.FLOAT:
      return Object.is(value, 0);
    default:
      return value == 0;
  }
}

// node_modules/@bufbuild/protobuf/dist/esm/reflect/unsafe.js
var IMPLICIT = 2;
var unsafeLocal = /* @__PURE__ */ Symbol.for("reflect unsafe local");
function unsafeOneofCase(target, oneof) {
  const c = target[oneof.localName].case;
  if (c === void 0) {
    return c;
  }
  return oneof.fields.find((f) => f.localName === c);
}
function unsafeIsSet(target, field) {
  const name = field.localName;
  if (field.oneof) {
    return target[field.oneof.localName].case === name;
  }
  if (field.presence != IMPLICIT) {
    return target[name] !== void 0 && Object.prototype.hasOwnProperty.call(target, name);
  }
  switch (field.fieldKind) {
    case "list":
      return target[name].length > 0;
    case "map":
      return Object.keys(target[name]).length > 0;
    case "scalar":
      return !isScalarZeroValue(field.scalar, target[name]);
    case "enum":
      return target[name] !== field.enum.values[0].number;
  }
  throw new Error("message field with implicit presence");
}
function unsafeIsSetExplicit(target, localName) {
  return Object.prototype.hasOwnProperty.call(target, localName) && target[localName] !== void 0;
}
function unsafeGet(target, field) {
  if (field.oneof) {
    const oneof = target[field.oneof.localName];
    if (oneof.case === field.localName) {
      return oneof.value;
    }
    return void 0;
  }
  return target[field.localName];
}
function unsafeSet(target, field, value) {
  if (field.oneof) {
    target[field.oneof.localName] = {
      case: field.localName,
      value
    };
  } else {
    target[field.localName] = value;
  }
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
function getOwn(obj, key) {
  return Object.prototype.hasOwnProperty.call(obj, key) ? obj[key] : void 0;
}
function unsafeClear(target, field) {
  const name = field.localName;
  if (field.oneof) {
    const oneofLocalName = field.oneof.localName;
    if (target[oneofLocalName].case === name) {
      target[oneofLocalName] = { case: void 0 };
    }
  } else if (field.presence != IMPLICIT) {
    delete target[name];
  } else {
    switch (field.fieldKind) {
      case "map":
        target[name] = {};
        break;
      case "list":
        target[name] = [];
        break;
      case "enum":
        target[name] = field.enum.values[0].number;
        break;
      case "scalar":
        target[name] = scalarZeroValue(field.scalar, field.longAsString);
        break;
    }
  }
}

// node_modules/@bufbuild/protobuf/dist/esm/reflect/guard.js
function isObject(arg) {
  return arg !== null && typeof arg == "object" && !Array.isArray(arg);
}
function isReflectList(arg, field) {
  var _a, _b, _c, _d;
  if (isObject(arg) && unsafeLocal in arg && "add" in arg && "field" in arg && typeof arg.field == "function") {
    if (field !== void 0) {
      const a = field;
      const b = arg.field();
      return a.listKind == b.listKind && a.scalar === b.scalar && ((_a = a.message) === null || _a === void 0 ? void 0 : _a.typeName) === ((_b = b.message) === null || _b === void 0 ? void 0 : _b.typeName) && ((_c = a.enum) === null || _c === void 0 ? void 0 : _c.typeName) === ((_d = b.enum) === null || _d === void 0 ? void 0 : _d.typeName);
    }
    return true;
  }
  return false;
}
function isReflectMap(arg, field) {
  var _a, _b, _c, _d;
  if (isObject(arg) && unsafeLocal in arg && "has" in arg && "field" in arg && typeof arg.field == "function") {
    if (field !== void 0) {
      const a = field, b = arg.field();
      return a.mapKey === b.mapKey && a.mapKind == b.mapKind && a.scalar === b.scalar && ((_a = a.message) === null || _a === void 0 ? void 0 : _a.typeName) === ((_b = b.message) === null || _b === void 0 ? void 0 : _b.typeName) && ((_c = a.enum) === null || _c === void 0 ? void 0 : _c.typeName) === ((_d = b.enum) === null || _d === void 0 ? void 0 : _d.typeName);
    }
    return true;
  }
  return false;
}
function isReflectMessage(arg, messageDesc2) {
  return isObject(arg) && unsafeLocal in arg && "desc" in arg && isObject(arg.desc) && arg.desc.kind === "message" && (messageDesc2 === void 0 || arg.desc.typeName == messageDesc2.typeName);
}

// node_modules/@bufbuild/protobuf/dist/esm/wkt/wrappers.js
function isWrapper(arg) {
  return isWrapperTypeName(arg.$typeName);
}
function isWrapperDesc(messageDesc2) {
  const f = messageDesc2.fields[0];
  return isWrapperTypeName(messageDesc2.typeName) && f !== void 0 && f.fieldKind == "scalar" && f.name == "value" && f.number == 1;
}
function hasCustomJsonRepresentation(desc) {
  switch (desc.typeName) {
    case "google.protobuf.Any":
    case "google.protobuf.Timestamp":
    case "google.protobuf.Duration":
    case "google.protobuf.FieldMask":
    case "google.protobuf.Struct":
    case "google.protobuf.Value":
    case "google.protobuf.ListValue":
      return true;
    default:
      return isWrapperDesc(desc);
  }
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
var IMPLICIT2 = 2;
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
          constant: member.presence == IMPLICIT2 ? zeroValue : void 0,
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
      return desc.fields.some((f) => f.presence != IMPLICIT2 && f.fieldKind != "message" && !f.oneof);
  }
}
function createZeroValue(field) {
  const defaultValue = field.getDefaultValue();
  if (defaultValue !== void 0) {
    return field.fieldKind == "scalar" && field.longAsString ? defaultValue.toString() : defaultValue;
  }
  return field.fieldKind == "scalar" ? scalarZeroValue(field.scalar, field.longAsString) : field.enum.values[0].number;
}

// node_modules/@bufbuild/protobuf/dist/esm/reflect/error.js
var errorNames = [
  "FieldValueInvalidError",
  "FieldListRangeError",
  "ForeignFieldError"
];
var FieldError = class extends Error {
  constructor(fieldOrOneof, message, name = "FieldValueInvalidError") {
    super(message);
    this.name = name;
    this.field = () => fieldOrOneof;
  }
};
function isFieldError(arg) {
  return arg instanceof Error && errorNames.includes(arg.name) && "field" in arg && typeof arg.field == "function";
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
var UINT32_MAX = 4294967295;
var INT32_MAX = 2147483647;
var INT32_MIN = -2147483648;
var BinaryWriter = class {
  constructor(encodeUtf8) {
    this.stackPos = [];
    this.encodeUtf8Into = encodeUtf8 ? emulateEncodeInto(encodeUtf8) : getTextEncoding().encodeUtf8Into;
    this.buffer = EMPTY_BUFFER;
    this.viewCache = EMPTY_VIEW;
    this.pos = 0;
  }
  ensureCapacity(size) {
    const required = this.pos + size;
    if (required > this.buffer.length) {
      let newLen = this.buffer.length || INITIAL_SIZE;
      while (newLen < required)
        newLen *= 2;
      const newBuf = new Uint8Array(newLen);
      if (this.pos > 0)
        newBuf.set(this.buffer);
      this.buffer = newBuf;
    }
  }
  /**
   * The DataView over `buffer`, rebuilt only if the buffer has grown since it
   * was last used.
   */
  view() {
    const bytes = this.buffer;
    const view = this.viewCache;
    if (view.byteLength === bytes.byteLength)
      return view;
    const newView = new DataView(bytes.buffer);
    this.viewCache = newView;
    return newView;
  }
  /**
   * Return all bytes written and reset this writer.
   */
  finish() {
    const result = this.buffer.slice(0, this.pos);
    this.pos = 0;
    this.stackPos = [];
    return result;
  }
  /**
   * Start a new fork for length-delimited data like a message
   * or a packed repeated field.
   *
   * Must be joined later with `join()`.
   */
  fork() {
    this.stackPos.push(this.pos);
    this.ensureCapacity(DEFAULT_LEN_PREFIX_SIZE);
    this.buffer[this.pos++] = 0;
    return this;
  }
  /**
   * Join the last fork. Write its length and bytes, then
   * return to the previous state.
   */
  join() {
    const forkPos = this.stackPos.pop();
    if (forkPos === void 0)
      throw new Error("invalid state, fork stack empty");
    const len = this.pos - forkPos - DEFAULT_LEN_PREFIX_SIZE;
    const lenPrefixSize = varint32Size(len);
    if (lenPrefixSize > DEFAULT_LEN_PREFIX_SIZE) {
      this.ensureCapacity(lenPrefixSize - DEFAULT_LEN_PREFIX_SIZE);
      this.buffer.copyWithin(forkPos + lenPrefixSize, forkPos + DEFAULT_LEN_PREFIX_SIZE, this.pos);
    }
    this.pos = forkPos;
    this.uint32(len);
    this.pos += len;
    return this;
  }
  /**
   * Writes a tag (field number and wire type).
   *
   * Equivalent to `uint32( (fieldNo << 3 | type) >>> 0 )`.
   *
   * Generated code should compute the tag ahead of time and call `uint32()`.
   */
  tag(fieldNo, type) {
    return this.uint32((fieldNo << 3 | type) >>> 0);
  }
  /**
   * Write a chunk of raw bytes.
   */
  raw(chunk) {
    this.ensureCapacity(chunk.length);
    this.buffer.set(chunk, this.pos);
    this.pos += chunk.length;
    return this;
  }
  /**
   * Write a `uint32` value, an unsigned 32 bit varint.
   */
  uint32(value) {
    assertUInt32(value);
    this.ensureCapacity(5);
    if (value < 128) {
      this.buffer[this.pos++] = value;
      return this;
    }
    while (value > 127) {
      this.buffer[this.pos++] = value & 127 | 128;
      value >>>= 7;
    }
    this.buffer[this.pos++] = value;
    return this;
  }
  /**
   * Write a `int32` value, a signed 32 bit varint.
   */
  int32(value) {
    assertInt32(value);
    if (value >= 0) {
      return this.uint32(value);
    }
    this.ensureCapacity(10);
    for (let i = 0; i < 9; i++) {
      this.buffer[this.pos++] = value & 127 | 128;
      value >>= 7;
    }
    this.buffer[this.pos++] = 1;
    return this;
  }
  /**
   * Write a `bool` value, a varint.
   */
  bool(value) {
    this.ensureCapacity(1);
    this.buffer[this.pos++] = value ? 1 : 0;
    return this;
  }
  /**
   * Write a `bytes` value, length-delimited arbitrary data.
   */
  bytes(value) {
    this.uint32(value.byteLength);
    return this.raw(value);
  }
  /**
   * Write a `string` value, length-delimited data converted to UTF-8 text.
   */
  string(value) {
    if (typeof value !== "string") {
      value = String(value);
    }
    const len = value.length;
    if (len <= ASCII_MAX_LENGTH) {
      this.ensureCapacity(len + 1);
      const ascii = this.buffer;
      let pos = this.pos;
      ascii[pos++] = len;
      let i = 0;
      for (; i < len; i++) {
        const code = value.charCodeAt(i);
        if (code > 127)
          break;
        ascii[pos++] = code;
      }
      if (i == len) {
        this.pos = pos;
        return this;
      }
    }
    this.ensureCapacity(len * 3 + 5);
    const lenPrefixSizeGuess = varint32Size(len);
    const buf = this.buffer;
    const start = this.pos;
    const { written } = this.encodeUtf8Into(value, buf.subarray(start + lenPrefixSizeGuess));
    const lenPrefixSize = varint32Size(written);
    if (lenPrefixSize != lenPrefixSizeGuess) {
      buf.copyWithin(start + lenPrefixSize, start + lenPrefixSizeGuess, start + lenPrefixSizeGuess + written);
    }
    this.uint32(written);
    this.pos += written;
    return this;
  }
  /**
   * Write a `float` value, 32-bit floating point number.
   */
  float(value) {
    assertFloat32(value);
    this.ensureCapacity(4);
    this.view().setFloat32(this.pos, value, true);
    this.pos += 4;
    return this;
  }
  /**
   * Write a `double` value, a 64-bit floating point number.
   */
  double(value) {
    this.ensureCapacity(8);
    this.view().setFloat64(this.pos, value, true);
    this.pos += 8;
    return this;
  }
  /**
   * Write a `fixed32` value, an unsigned, fixed-length 32-bit integer.
   */
  fixed32(value) {
    assertUInt32(value);
    this.ensureCapacity(4);
    this.view().setUint32(this.pos, value, true);
    this.pos += 4;
    return this;
  }
  /**
   * Write a `sfixed32` value, a signed, fixed-length 32-bit integer.
   */
  sfixed32(value) {
    assertInt32(value);
    this.ensureCapacity(4);
    this.view().setInt32(this.pos, value, true);
    this.pos += 4;
    return this;
  }
  /**
   * Write a `sint32` value, a signed, zigzag-encoded 32-bit varint.
   */
  sint32(value) {
    assertInt32(value);
    return this.uint32((value << 1 ^ value >> 31) >>> 0);
  }
  /**
   * Write a `sfixed64` value, a signed, fixed-length 64-bit integer.
   */
  sfixed64(value) {
    const tc = protoInt64.enc(value);
    this.ensureCapacity(8);
    const view = this.view();
    view.setInt32(this.pos, tc.lo, true);
    view.setInt32(this.pos + 4, tc.hi, true);
    this.pos += 8;
    return this;
  }
  /**
   * Write a `fixed64` value, an unsigned, fixed-length 64 bit integer.
   */
  fixed64(value) {
    const tc = protoInt64.uEnc(value);
    this.ensureCapacity(8);
    const view = this.view();
    view.setInt32(this.pos, tc.lo, true);
    view.setInt32(this.pos + 4, tc.hi, true);
    this.pos += 8;
    return this;
  }
  /**
   * Write a `int64` value, a signed 64-bit varint.
   */
  int64(value) {
    const tc = protoInt64.enc(value);
    return this.writeVarint64(tc.lo, tc.hi);
  }
  /**
   * Write a `sint64` value, a signed, zig-zag-encoded 64-bit varint.
   */
  sint64(value) {
    const tc = protoInt64.enc(value), sign = tc.hi >> 31, lo = tc.lo << 1 ^ sign, hi = (tc.hi << 1 | tc.lo >>> 31) ^ sign;
    return this.writeVarint64(lo, hi);
  }
  /**
   * Write a `uint64` value, an unsigned 64-bit varint.
   */
  uint64(value) {
    const tc = protoInt64.uEnc(value);
    return this.writeVarint64(tc.lo, tc.hi);
  }
  /**
   * Write a 64-bit varint directly into the buffer. Accepts the value as
   * split low/high 32-bit words.
   *
   * Ported from varint64write() to avoid the intermediate number[] buffer.
   * See https://github.com/protocolbuffers/protobuf/blob/8a71927d74a4ce34efe2d8769fda198f52d20d12/js/experimental/runtime/kernel/writer.js#L344
   */
  writeVarint64(lo, hi) {
    this.ensureCapacity(10);
    const buf = this.buffer;
    let pos = this.pos;
    for (let i = 0; i < 28; i = i + 7) {
      const shift = lo >>> i;
      const hasNext = !(shift >>> 7 == 0 && hi == 0);
      buf[pos++] = (hasNext ? shift | 128 : shift) & 255;
      if (!hasNext) {
        this.pos = pos;
        return this;
      }
    }
    const splitBits = lo >>> 28 & 15 | (hi & 7) << 4;
    const hasMoreBits = !(hi >> 3 == 0);
    buf[pos++] = (hasMoreBits ? splitBits | 128 : splitBits) & 255;
    if (!hasMoreBits) {
      this.pos = pos;
      return this;
    }
    for (let i = 3; i < 31; i = i + 7) {
      const shift = hi >>> i;
      const hasNext = !(shift >>> 7 == 0);
      buf[pos++] = (hasNext ? shift | 128 : shift) & 255;
      if (!hasNext) {
        this.pos = pos;
        return this;
      }
    }
    buf[pos++] = hi >>> 31 & 1;
    this.pos = pos;
    return this;
  }
};
var INITIAL_SIZE = 128;
var DEFAULT_LEN_PREFIX_SIZE = 1;
var EMPTY_BUFFER = new Uint8Array(0);
var EMPTY_VIEW = new DataView(EMPTY_BUFFER.buffer);
var ASCII_MAX_LENGTH = 32;
function varint32Size(value) {
  if (value < 128)
    return 1;
  if (value < 16384)
    return 2;
  if (value < 2097152)
    return 3;
  if (value < 268435456)
    return 4;
  return 5;
}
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
function assertInt32(arg) {
  if (typeof arg == "string") {
    arg = Number(arg);
  } else if (typeof arg != "number") {
    throw new Error("invalid int32: " + typeof arg);
  }
  if (!Number.isInteger(arg) || arg > INT32_MAX || arg < INT32_MIN)
    throw new Error("invalid int32: " + arg);
}
function assertUInt32(arg) {
  if (typeof arg == "string") {
    arg = Number(arg);
  } else if (typeof arg != "number") {
    throw new Error("invalid uint32: " + typeof arg);
  }
  if (!Number.isInteger(arg) || arg > UINT32_MAX || arg < 0)
    throw new Error("invalid uint32: " + arg);
}
function assertFloat32(arg) {
  if (typeof arg == "string") {
    const o = arg;
    arg = Number(arg);
    if (Number.isNaN(arg) && o !== "NaN") {
      throw new Error("invalid float32: " + o);
    }
  } else if (typeof arg != "number") {
    throw new Error("invalid float32: " + typeof arg);
  }
  if (!Number.isFinite(Math.fround(arg)) && Number.isFinite(arg)) {
    throw new Error("invalid float32: " + arg);
  }
}

// node_modules/@bufbuild/protobuf/dist/esm/reflect/reflect-check.js
function checkField(field, value) {
  const check = field.fieldKind == "list" ? isReflectList(value, field) : field.fieldKind == "map" ? isReflectMap(value, field) : checkSingular(field, value);
  if (check === true) {
    return void 0;
  }
  let reason;
  switch (field.fieldKind) {
    case "list":
      reason = `expected ${formatReflectList(field)}, got ${formatVal(value)}`;
      break;
    case "map":
      reason = `expected ${formatReflectMap(field)}, got ${formatVal(value)}`;
      break;
    default: {
      reason = reasonSingular(field, value, check);
    }
  }
  return new FieldError(field, reason);
}
function checkListItem(field, index, value) {
  const check = checkSingular(field, value);
  if (check !== true) {
    return new FieldError(field, `list item #${index + 1}: ${reasonSingular(field, value, check)}`);
  }
  return void 0;
}
function checkMapEntry(field, key, value) {
  const checkKey = checkScalarValue(field.mapKey)(key);
  if (checkKey !== true) {
    return new FieldError(field, `invalid map key: ${reasonSingular({ scalar: field.mapKey }, key, checkKey)}`);
  }
  const checkVal = checkSingular(field, value);
  if (checkVal !== true) {
    return new FieldError(field, `map entry ${formatVal(key)}: ${reasonSingular(field, value, checkVal)}`);
  }
  return void 0;
}
function checkSingular(field, value) {
  if (field.scalar !== void 0) {
    return checkScalarValue(field.scalar)(value);
  }
  if (field.enum !== void 0) {
    if (field.enum.open) {
      return checkScalarValue(ScalarType.INT32)(value);
    }
    return field.enum.values.some((v) => v.number === value);
  }
  return isReflectMessage(value, field.message);
}
function checkScalarValue(scalar2) {
  switch (scalar2) {
    case ScalarType.DOUBLE:
      return (value) => typeof value == "number";
    case ScalarType.FLOAT:
      return (value) => {
        if (typeof value != "number") {
          return false;
        }
        if (!Number.isFinite(Math.fround(value)) && Number.isFinite(value)) {
          return `${value.toFixed()} out of range`;
        }
        return true;
      };
    case ScalarType.INT32:
    case ScalarType.SFIXED32:
    case ScalarType.SINT32:
      return (value) => {
        if (typeof value !== "number" || !Number.isInteger(value)) {
          return false;
        }
        if (value > INT32_MAX || value < INT32_MIN) {
          return `${value.toFixed()} out of range`;
        }
        return true;
      };
    case ScalarType.FIXED32:
    case ScalarType.UINT32:
      return (value) => {
        if (typeof value !== "number" || !Number.isInteger(value)) {
          return false;
        }
        if (value > UINT32_MAX || value < 0) {
          return `${value.toFixed()} out of range`;
        }
        return true;
      };
    case ScalarType.BOOL:
      return (value) => typeof value == "boolean";
    case ScalarType.STRING:
      return (value) => {
        if (typeof value != "string") {
          return false;
        }
        return getTextEncoding().checkUtf8(value) || "invalid UTF8";
      };
    case ScalarType.BYTES:
      return (value) => value instanceof Uint8Array;
    case ScalarType.INT64:
    case ScalarType.SFIXED64:
    case ScalarType.SINT64:
      return (value) => {
        if (typeof value == "bigint" || typeof value == "number" || typeof value == "string" && value.length > 0) {
          try {
            protoInt64.parse(value);
            return true;
          } catch (_) {
            return `${value} out of range`;
          }
        }
        return false;
      };
    case ScalarType.FIXED64:
    case ScalarType.UINT64:
      return (value) => {
        if (typeof value == "bigint" || typeof value == "number" || typeof value == "string" && value.length > 0) {
          try {
            protoInt64.uParse(value);
            return true;
          } catch (_) {
            return `${value} out of range`;
          }
        }
        return false;
      };
  }
}
function reasonSingular(field, val, details) {
  details = typeof details == "string" ? `: ${details}` : `, got ${formatVal(val)}`;
  if (field.scalar !== void 0) {
    return `expected ${scalarTypeDescription(field.scalar)}` + details;
  }
  if (field.enum !== void 0) {
    return `expected ${field.enum.toString()}` + details;
  }
  return `expected ${formatReflectMessage(field.message)}` + details;
}
function formatVal(val) {
  switch (typeof val) {
    case "object":
      if (val === null) {
        return "null";
      }
      if (val instanceof Uint8Array) {
        return `Uint8Array(${val.length})`;
      }
      if (Array.isArray(val)) {
        return `Array(${val.length})`;
      }
      if (isReflectList(val)) {
        return formatReflectList(val.field());
      }
      if (isReflectMap(val)) {
        return formatReflectMap(val.field());
      }
      if (isReflectMessage(val)) {
        return formatReflectMessage(val.desc);
      }
      if (isMessage(val)) {
        return `message ${val.$typeName}`;
      }
      return "object";
    case "string":
      return val.length > 30 ? "string" : `"${val.split('"').join('\\"')}"`;
    case "boolean":
      return String(val);
    case "number":
      return String(val);
    case "bigint":
      return String(val) + "n";
    default:
      return typeof val;
  }
}
function formatReflectMessage(desc) {
  return `ReflectMessage (${desc.typeName})`;
}
function formatReflectList(field) {
  switch (field.listKind) {
    case "message":
      return `ReflectList (${field.message.toString()})`;
    case "enum":
      return `ReflectList (${field.enum.toString()})`;
    case "scalar":
      return `ReflectList (${ScalarType[field.scalar]})`;
  }
}
function formatReflectMap(field) {
  switch (field.mapKind) {
    case "message":
      return `ReflectMap (${ScalarType[field.mapKey]}, ${field.message.toString()})`;
    case "enum":
      return `ReflectMap (${ScalarType[field.mapKey]}, ${field.enum.toString()})`;
    case "scalar":
      return `ReflectMap (${ScalarType[field.mapKey]}, ${ScalarType[field.scalar]})`;
  }
}
function scalarTypeDescription(scalar2) {
  switch (scalar2) {
    case ScalarType.STRING:
      return "string";
    case ScalarType.BOOL:
      return "boolean";
    case ScalarType.INT64:
    case ScalarType.SINT64:
    case ScalarType.SFIXED64:
      return "bigint (int64)";
    case ScalarType.UINT64:
    case ScalarType.FIXED64:
      return "bigint (uint64)";
    case ScalarType.BYTES:
      return "Uint8Array";
    case ScalarType.DOUBLE:
      return "number (float64)";
    case ScalarType.FLOAT:
      return "number (float32)";
    case ScalarType.FIXED32:
    case ScalarType.UINT32:
      return "number (uint32)";
    case ScalarType.INT32:
    case ScalarType.SFIXED32:
    case ScalarType.SINT32:
      return "number (int32)";
  }
}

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

// node_modules/@bufbuild/protobuf/dist/esm/reflect/reflect.js
function reflect(messageDesc2, message, check = true) {
  return new ReflectMessageImpl(messageDesc2, message, check);
}
var messageSortedFields = /* @__PURE__ */ new WeakMap();
var ReflectMessageImpl = class {
  get sortedFields() {
    const cached = messageSortedFields.get(this.desc);
    if (cached) {
      return cached;
    }
    const sortedFields = this.desc.fields.concat().sort((a, b) => a.number - b.number);
    messageSortedFields.set(this.desc, sortedFields);
    return sortedFields;
  }
  constructor(messageDesc2, message, check = true) {
    this.lists = /* @__PURE__ */ new Map();
    this.maps = /* @__PURE__ */ new Map();
    this.check = check;
    this.desc = messageDesc2;
    this.message = this[unsafeLocal] = message !== null && message !== void 0 ? message : create(messageDesc2);
    this.fields = messageDesc2.fields;
    this.oneofs = messageDesc2.oneofs;
    this.members = messageDesc2.members;
  }
  findNumber(number) {
    if (!this._fieldsByNumber) {
      this._fieldsByNumber = new Map(this.desc.fields.map((f) => [f.number, f]));
    }
    return this._fieldsByNumber.get(number);
  }
  oneofCase(oneof) {
    assertOwn(this.message, oneof);
    return unsafeOneofCase(this.message, oneof);
  }
  isSet(field) {
    assertOwn(this.message, field);
    return unsafeIsSet(this.message, field);
  }
  clear(field) {
    assertOwn(this.message, field);
    unsafeClear(this.message, field);
  }
  get(field) {
    assertOwn(this.message, field);
    const value = unsafeGet(this.message, field);
    switch (field.fieldKind) {
      case "list":
        let list = this.lists.get(field);
        if (!list || list[unsafeLocal] !== value) {
          this.lists.set(
            field,
            // biome-ignore lint/suspicious/noAssignInExpressions: no
            list = new ReflectListImpl(field, value, this.check)
          );
        }
        return list;
      case "map":
        let map = this.maps.get(field);
        if (!map || map[unsafeLocal] !== value) {
          this.maps.set(
            field,
            // biome-ignore lint/suspicious/noAssignInExpressions: no
            map = new ReflectMapImpl(field, value, this.check)
          );
        }
        return map;
      case "message":
        return messageToReflect(field, value, this.check);
      case "scalar":
        return value === void 0 ? scalarZeroValue(field.scalar, false) : longToReflect(field, value);
      case "enum":
        return value !== null && value !== void 0 ? value : field.enum.values[0].number;
    }
  }
  set(field, value) {
    assertOwn(this.message, field);
    if (this.check) {
      const err = checkField(field, value);
      if (err) {
        throw err;
      }
    }
    let local;
    if (field.fieldKind == "message") {
      local = messageToLocal(field, value);
    } else if (isReflectMap(value) || isReflectList(value)) {
      local = value[unsafeLocal];
    } else {
      local = longToLocal(field, value);
    }
    unsafeSet(this.message, field, local);
  }
  getUnknown() {
    return this.message.$unknown;
  }
  setUnknown(value) {
    this.message.$unknown = value;
  }
};
function assertOwn(owner, member) {
  if (member.parent.typeName !== owner.$typeName) {
    throw new FieldError(member, `cannot use ${member.toString()} with message ${owner.$typeName}`, "ForeignFieldError");
  }
}
var ReflectListImpl = class {
  field() {
    return this._field;
  }
  get size() {
    return this._arr.length;
  }
  constructor(field, unsafeInput, check) {
    this._field = field;
    this._arr = this[unsafeLocal] = unsafeInput;
    this.check = check;
  }
  get(index) {
    const item = this._arr[index];
    return item === void 0 ? void 0 : listItemToReflect(this._field, item, this.check);
  }
  set(index, item) {
    if (index < 0 || index >= this._arr.length) {
      throw new FieldError(this._field, `list item #${index + 1}: out of range`);
    }
    if (this.check) {
      const err = checkListItem(this._field, index, item);
      if (err) {
        throw err;
      }
    }
    this._arr[index] = listItemToLocal(this._field, item);
  }
  add(item) {
    if (this.check) {
      const err = checkListItem(this._field, this._arr.length, item);
      if (err) {
        throw err;
      }
    }
    this._arr.push(listItemToLocal(this._field, item));
    return void 0;
  }
  clear() {
    this._arr.splice(0, this._arr.length);
  }
  [Symbol.iterator]() {
    return this.values();
  }
  keys() {
    return this._arr.keys();
  }
  *values() {
    for (const item of this._arr) {
      yield listItemToReflect(this._field, item, this.check);
    }
  }
  *entries() {
    for (let i = 0; i < this._arr.length; i++) {
      yield [i, listItemToReflect(this._field, this._arr[i], this.check)];
    }
  }
};
var ReflectMapImpl = class {
  constructor(field, unsafeInput, check = true) {
    this.obj = this[unsafeLocal] = unsafeInput !== null && unsafeInput !== void 0 ? unsafeInput : {};
    this.check = check;
    this._field = field;
  }
  field() {
    return this._field;
  }
  set(key, value) {
    if (this.check) {
      const err = checkMapEntry(this._field, key, value);
      if (err) {
        throw err;
      }
    }
    setOwn(this.obj, mapKeyToLocal(key), mapValueToLocal(this._field, value));
    return this;
  }
  delete(key) {
    const k = mapKeyToLocal(key);
    const has = Object.prototype.hasOwnProperty.call(this.obj, k);
    if (has) {
      delete this.obj[k];
    }
    return has;
  }
  clear() {
    for (const key of Object.keys(this.obj)) {
      delete this.obj[key];
    }
  }
  get(key) {
    let val = getOwn(this.obj, mapKeyToLocal(key));
    if (val !== void 0) {
      val = mapValueToReflect(this._field, val, this.check);
    }
    return val;
  }
  has(key) {
    return Object.prototype.hasOwnProperty.call(this.obj, mapKeyToLocal(key));
  }
  *keys() {
    for (const objKey of Object.keys(this.obj)) {
      yield mapKeyToReflect(objKey, this._field.mapKey);
    }
  }
  *entries() {
    for (const objEntry of Object.entries(this.obj)) {
      yield [
        mapKeyToReflect(objEntry[0], this._field.mapKey),
        mapValueToReflect(this._field, objEntry[1], this.check)
      ];
    }
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  get size() {
    return Object.keys(this.obj).length;
  }
  *values() {
    for (const val of Object.values(this.obj)) {
      yield mapValueToReflect(this._field, val, this.check);
    }
  }
  forEach(callbackfn, thisArg) {
    for (const mapEntry of this.entries()) {
      callbackfn.call(thisArg, mapEntry[1], mapEntry[0], this);
    }
  }
};
function messageToLocal(field, value) {
  if (!isReflectMessage(value)) {
    return value;
  }
  if (isWrapper(value.message) && !field.oneof && field.fieldKind == "message") {
    return value.message.value;
  }
  if (value.desc.typeName == "google.protobuf.Struct" && field.parent.typeName != "google.protobuf.Value") {
    return wktStructToLocal(value.message);
  }
  return value.message;
}
function messageToReflect(field, value, check) {
  if (value !== void 0) {
    if (isWrapperDesc(field.message) && !field.oneof && field.fieldKind == "message") {
      value = {
        $typeName: field.message.typeName,
        value: longToReflect(field.message.fields[0], value)
      };
    } else if (field.message.typeName == "google.protobuf.Struct" && field.parent.typeName != "google.protobuf.Value" && isObject(value)) {
      value = wktStructToReflect(value);
    }
  }
  return new ReflectMessageImpl(field.message, value, check);
}
function listItemToLocal(field, value) {
  if (field.listKind == "message") {
    return messageToLocal(field, value);
  }
  return longToLocal(field, value);
}
function listItemToReflect(field, value, check) {
  if (field.listKind == "message") {
    return messageToReflect(field, value, check);
  }
  return longToReflect(field, value);
}
function mapValueToLocal(field, value) {
  if (field.mapKind == "message") {
    return messageToLocal(field, value);
  }
  return longToLocal(field, value);
}
function mapValueToReflect(field, value, check) {
  if (field.mapKind == "message") {
    return messageToReflect(field, value, check);
  }
  return value;
}
function mapKeyToLocal(key) {
  return typeof key == "string" || typeof key == "number" ? key : String(key);
}
function mapKeyToReflect(key, type) {
  switch (type) {
    case ScalarType.STRING:
      return key;
    case ScalarType.INT32:
    case ScalarType.FIXED32:
    case ScalarType.UINT32:
    case ScalarType.SFIXED32:
    case ScalarType.SINT32: {
      const n = Number.parseInt(key);
      if (Number.isFinite(n)) {
        return n;
      }
      break;
    }
    case ScalarType.BOOL:
      switch (key) {
        case "true":
          return true;
        case "false":
          return false;
      }
      break;
    case ScalarType.UINT64:
    case ScalarType.FIXED64:
      try {
        return protoInt64.uParse(key);
      } catch (_a) {
      }
      break;
    default:
      try {
        return protoInt64.parse(key);
      } catch (_b) {
      }
      break;
  }
  return key;
}
function longToReflect(field, value) {
  switch (field.scalar) {
    case ScalarType.INT64:
    case ScalarType.SFIXED64:
    case ScalarType.SINT64:
      if ("longAsString" in field && field.longAsString && typeof value == "string") {
        value = protoInt64.parse(value);
      }
      break;
    case ScalarType.FIXED64:
    case ScalarType.UINT64:
      if ("longAsString" in field && field.longAsString && typeof value == "string") {
        value = protoInt64.uParse(value);
      }
      break;
  }
  return value;
}
function longToLocal(field, value) {
  switch (field.scalar) {
    case ScalarType.INT64:
    case ScalarType.SFIXED64:
    case ScalarType.SINT64:
      if ("longAsString" in field && field.longAsString) {
        value = String(value);
      } else if (typeof value == "string" || typeof value == "number") {
        value = protoInt64.parse(value);
      }
      break;
    case ScalarType.FIXED64:
    case ScalarType.UINT64:
      if ("longAsString" in field && field.longAsString) {
        value = String(value);
      } else if (typeof value == "string" || typeof value == "number") {
        value = protoInt64.uParse(value);
      }
      break;
  }
  return value;
}

// node_modules/@bufbuild/protobuf/dist/esm/wire/base64-encoding.js
var nativeSetFromBase64 = Uint8Array.prototype.setFromBase64;
function base64Decode(base64Str) {
  const len = base64Str.length;
  let size = len - (len + 3 >> 2);
  if ((len & 3) == 0 && base64Str[len - 1] == "=") {
    size -= base64Str[len - 2] == "=" ? 2 : 1;
  }
  const bytes = new Uint8Array(size);
  let written = -1;
  if (nativeSetFromBase64) {
    try {
      const result = nativeSetFromBase64.call(bytes, base64Str);
      if (result.read == len) {
        written = result.written;
      }
    } catch (_a) {
    }
  }
  if (written < 0) {
    written = setFromBase64(bytes, base64Str);
  }
  return written == size ? bytes : bytes.subarray(0, written);
}
function setFromBase64(bytes, base64Str) {
  const table = getDecodeTable();
  let bytePos = 0, groupPos = 0, b, p = 0;
  for (let i = 0; i < base64Str.length; i++) {
    b = table[base64Str.charCodeAt(i)];
    if (b === void 0) {
      switch (base64Str[i]) {
        // @ts-ignore TS7029: Fallthrough case in switch -- ignore instead of expect-error for compiler settings without noFallthroughCasesInSwitch: true
        case "=":
          groupPos = 0;
        // reset state when padding found
        case "\n":
        case "\r":
        case "	":
        case " ":
          continue;
        // skip white-space, and padding
        default:
          throw Error("invalid base64 string");
      }
    }
    switch (groupPos) {
      case 0:
        p = b;
        groupPos = 1;
        break;
      case 1:
        bytes[bytePos++] = p << 2 | (b & 48) >> 4;
        p = b;
        groupPos = 2;
        break;
      case 2:
        bytes[bytePos++] = (p & 15) << 4 | (b & 60) >> 2;
        p = b;
        groupPos = 3;
        break;
      case 3:
        bytes[bytePos++] = (p & 3) << 6 | b;
        groupPos = 0;
        break;
    }
  }
  if (groupPos == 1)
    throw Error("invalid base64 string");
  return bytePos;
}
var nativeToBase64 = Uint8Array.prototype.toBase64;
var encodeTableStd;
var encodeTableUrl;
var decodeTable;
function getEncodeTable(encoding) {
  if (!encodeTableStd) {
    encodeTableStd = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split("");
    encodeTableUrl = encodeTableStd.slice(0, -2).concat("-", "_");
  }
  return encoding == "url" ? (
    // biome-ignore lint/style/noNonNullAssertion: TS fails to narrow down
    encodeTableUrl
  ) : encodeTableStd;
}
function getDecodeTable() {
  if (!decodeTable) {
    decodeTable = [];
    const encodeTable = getEncodeTable("std");
    for (let i = 0; i < encodeTable.length; i++)
      decodeTable[encodeTable[i].charCodeAt(0)] = i;
    decodeTable["-".charCodeAt(0)] = encodeTable.indexOf("+");
    decodeTable["_".charCodeAt(0)] = encodeTable.indexOf("/");
  }
  return decodeTable;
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
function protoSnakeCase(lowerCamelCase) {
  return lowerCamelCase.replace(/[A-Z]/g, (letter) => "_" + letter.toLowerCase());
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
  const types = /* @__PURE__ */ new Map();
  const extendees = /* @__PURE__ */ new Map();
  const files = /* @__PURE__ */ new Map();
  return {
    kind: "registry",
    types,
    extendees,
    [Symbol.iterator]() {
      return types.values();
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
      types.set(desc.typeName, desc);
    },
    get(typeName) {
      return types.get(typeName);
    },
    getFile(fileName) {
      return files.get(fileName);
    },
    getMessage(typeName) {
      const t = types.get(typeName);
      return (t === null || t === void 0 ? void 0 : t.kind) == "message" ? t : void 0;
    },
    getEnum(typeName) {
      const t = types.get(typeName);
      return (t === null || t === void 0 ? void 0 : t.kind) == "enum" ? t : void 0;
    },
    getExtension(typeName) {
      const t = types.get(typeName);
      return (t === null || t === void 0 ? void 0 : t.kind) == "extension" ? t : void 0;
    },
    getExtensionFor(extendee, no) {
      var _a;
      return (_a = extendees.get(extendee.typeName)) === null || _a === void 0 ? void 0 : _a.get(no);
    },
    getService(typeName) {
      const t = types.get(typeName);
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
var IMPLICIT3 = 2;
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
    return IMPLICIT3;
  }
  if (!!oneof || proto.proto3Optional) {
    return EXPLICIT;
  }
  if (isExtension) {
    return EXPLICIT;
  }
  const resolved = resolveFeature("fieldPresence", { proto, parent });
  if (resolved == IMPLICIT3 && (proto.type == TYPE_MESSAGE || proto.type == TYPE_GROUP)) {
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

// node_modules/@bufbuild/protobuf/dist/esm/codegenv2/file.js
function fileDesc(b64, imports) {
  var _a;
  const root = fromBinary(FileDescriptorProtoSchema, base64Decode(b64));
  root.messageType.forEach(restoreJsonNames);
  root.dependency = (_a = imports === null || imports === void 0 ? void 0 : imports.map((f) => f.proto.name)) !== null && _a !== void 0 ? _a : [];
  const reg = createEmbeddedFileRegistry(root, (protoFileName) => imports === null || imports === void 0 ? void 0 : imports.find((f) => f.proto.name === protoFileName));
  return reg.getFile(root.name);
}

// node_modules/@bufbuild/protobuf/dist/esm/wkt/google/protobuf/any_pb.js
var file_google_protobuf_any = /* @__PURE__ */ fileDesc("Chlnb29nbGUvcHJvdG9idWYvYW55LnByb3RvEg9nb29nbGUucHJvdG9idWYiJgoDQW55EhAKCHR5cGVfdXJsGAEgASgJEg0KBXZhbHVlGAIgASgMQnYKE2NvbS5nb29nbGUucHJvdG9idWZCCEFueVByb3RvUAFaLGdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2FueXBiogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM");
var AnySchema = /* @__PURE__ */ messageDesc(file_google_protobuf_any, 0);

// node_modules/@bufbuild/protobuf/dist/esm/to-binary.js
var IMPLICIT4 = 2;
var LEGACY_REQUIRED2 = 3;
var writeDefaults = {
  writeUnknownFields: true
};
function makeWriteOptions(options2) {
  return options2 ? Object.assign(Object.assign({}, writeDefaults), options2) : writeDefaults;
}
function toBinary(schema, message, options2) {
  const writer = new BinaryWriter();
  compiledWriter(schema)(writer, makeWriteOptions(options2), message);
  return writer.finish();
}
var compiledWriters = /* @__PURE__ */ new WeakMap();
function compiledWriter(desc) {
  let compiled = compiledWriters.get(desc);
  if (compiled === void 0) {
    compiled = compileMessage2(desc);
  }
  return compiled;
}
function compileMessage2(desc) {
  const typeName = desc.typeName;
  const sortedFields = desc.fields.concat().sort((a, b) => a.number - b.number);
  const foreignField = sortedFields[0];
  const fieldWriters = [];
  const compiled = (writer, opts, message) => {
    if (message.$typeName !== typeName && foreignField !== void 0) {
      throw new FieldError(foreignField, `cannot use ${foreignField} with message ${message.$typeName}`, "ForeignFieldError");
    }
    for (let i = 0; i < fieldWriters.length; i++) {
      fieldWriters[i](writer, opts, message);
    }
    const unknown = message.$unknown;
    if (unknown !== void 0 && opts.writeUnknownFields) {
      for (let i = 0; i < unknown.length; i++) {
        const { no, wireType, data } = unknown[i];
        writer.tag(no, wireType).raw(data);
      }
    }
  };
  compiledWriters.set(desc, compiled);
  for (const field of sortedFields) {
    fieldWriters.push(compileField(field));
  }
  return compiled;
}
function compileField(field) {
  switch (field.fieldKind) {
    case "message":
    case "scalar":
    case "enum":
      return compileSingularField(field);
    case "list":
      return compileListField(field);
    case "map":
      return compileMapField(field);
  }
}
function compileSingularField(field) {
  const writeValue = compileSingularValue(field);
  const localName = field.localName;
  if (field.oneof) {
    const oneofLocalName = field.oneof.localName;
    return (writer, opts, message) => {
      const oneof = message[oneofLocalName];
      if (oneof.case === localName) {
        writeValue(writer, opts, oneof.value);
      }
    };
  }
  if (field.presence != IMPLICIT4) {
    const requiredError = field.presence == LEGACY_REQUIRED2 ? `cannot encode ${field} to binary: required field not set` : void 0;
    return (writer, opts, message) => {
      const value = message[localName];
      if (value !== void 0 && Object.prototype.hasOwnProperty.call(message, localName)) {
        writeValue(writer, opts, value);
      } else if (requiredError !== void 0) {
        throw new Error(requiredError);
      }
    };
  }
  if (field.fieldKind == "enum") {
    const zero = field.enum.values[0].number;
    return (writer, opts, message) => {
      const value = message[localName];
      if (value !== zero) {
        writeValue(writer, opts, value);
      }
    };
  }
  switch (field.scalar) {
    case ScalarType.BOOL:
      return (writer, opts, message) => {
        const value = message[localName];
        if (value !== false) {
          writeValue(writer, opts, value);
        }
      };
    case ScalarType.STRING:
      return (writer, opts, message) => {
        const value = message[localName];
        if (value !== "") {
          writeValue(writer, opts, value);
        }
      };
    case ScalarType.BYTES:
      return (writer, opts, message) => {
        const value = message[localName];
        if (!(value instanceof Uint8Array) || value.byteLength > 0) {
          writeValue(writer, opts, value);
        }
      };
    case ScalarType.DOUBLE:
    case ScalarType.FLOAT:
      return (writer, opts, message) => {
        const value = message[localName];
        if (!Object.is(value, 0)) {
          writeValue(writer, opts, value);
        }
      };
    default:
      return (writer, opts, message) => {
        const value = message[localName];
        if (value != 0) {
          writeValue(writer, opts, value);
        }
      };
  }
}
function compileSingularValue(field) {
  switch (field.fieldKind) {
    case "message": {
      const { toMessage } = localMessageMapper(field);
      const writeChild = compileChildWriter(field);
      return (writer, opts, value) => {
        writeChild(writer, opts, toMessage(value));
      };
    }
    case "scalar":
    case "enum": {
      const scalarType = field.fieldKind == "enum" ? ScalarType.INT32 : field.scalar;
      const fieldNo = field.number;
      const wireType = writeTypeOfScalar(scalarType);
      const writeScalar = compileScalarValue(scalarType, field.parent.typeName, field.name);
      return (writer, opts, value) => {
        writer.tag(fieldNo, wireType);
        writeScalar(writer, value);
      };
    }
  }
}
function compileListField(field) {
  const localName = field.localName;
  const fieldNo = field.number;
  switch (field.listKind) {
    case "message": {
      const { toMessage } = localMessageMapper(field);
      const writeChild = compileChildWriter(field);
      return (writer, opts, message) => {
        const items = message[localName];
        for (let i = 0; i < items.length; i++) {
          writeChild(writer, opts, toMessage(items[i]));
        }
      };
    }
    case "scalar":
    case "enum": {
      const scalarType = field.listKind == "enum" ? ScalarType.INT32 : field.scalar;
      const writeScalar = compileScalarValue(scalarType, field.parent.typeName, field.name);
      if (field.packed) {
        return (writer, opts, message) => {
          const items = message[localName];
          if (items.length == 0) {
            return;
          }
          writer.tag(fieldNo, WireType.LengthDelimited).fork();
          for (let i = 0; i < items.length; i++) {
            writeScalar(writer, items[i]);
          }
          writer.join();
        };
      }
      const wireType = writeTypeOfScalar(scalarType);
      return (writer, opts, message) => {
        const items = message[localName];
        for (let i = 0; i < items.length; i++) {
          writer.tag(fieldNo, wireType);
          writeScalar(writer, items[i]);
        }
      };
    }
  }
}
function compileMapField(field) {
  const localName = field.localName;
  const fieldNo = field.number;
  const writeKey = compileMapKey(field);
  if (field.mapKind == "message") {
    const { toMessage } = localMessageMapper(field);
    const writeMessage = compiledWriter(field.message);
    return (writer, opts, message) => {
      const record = message[localName];
      const keys = Object.keys(record);
      for (let i = 0; i < keys.length; i++) {
        const key = keys[i];
        writer.tag(fieldNo, WireType.LengthDelimited).fork();
        writeKey(writer, key);
        writer.tag(2, WireType.LengthDelimited).fork();
        writeMessage(writer, opts, toMessage(record[key]));
        writer.join();
        writer.join();
      }
    };
  }
  const scalarType = field.mapKind == "enum" ? ScalarType.INT32 : field.scalar;
  const valueWireType = writeTypeOfScalar(scalarType);
  const writeScalar = compileScalarValue(scalarType, field.parent.typeName, field.name);
  return (writer, opts, message) => {
    const record = message[localName];
    const keys = Object.keys(record);
    for (let i = 0; i < keys.length; i++) {
      const key = keys[i];
      writer.tag(fieldNo, WireType.LengthDelimited).fork();
      writeKey(writer, key);
      writer.tag(2, valueWireType);
      writeScalar(writer, record[key]);
      writer.join();
    }
  };
}
function compileMapKey(field) {
  const wireType = writeTypeOfScalar(field.mapKey);
  const writeScalar = compileScalarValue(field.mapKey, field.parent.typeName, field.name);
  const convertKey = compileMapKeyConverter(field.mapKey);
  return (writer, key) => {
    writer.tag(1, wireType);
    writeScalar(writer, convertKey(key));
  };
}
function compileMapKeyConverter(type) {
  switch (type) {
    case ScalarType.STRING:
      return (key) => key;
    case ScalarType.BOOL:
      return (key) => key === "true" ? true : key === "false" ? false : key;
    case ScalarType.UINT64:
    case ScalarType.FIXED64:
      return (key) => {
        try {
          return protoInt64.uParse(key);
        } catch (_a) {
          return key;
        }
      };
    case ScalarType.INT64:
    case ScalarType.SFIXED64:
    case ScalarType.SINT64:
      return (key) => {
        try {
          return protoInt64.parse(key);
        } catch (_a) {
          return key;
        }
      };
    default:
      return (key) => {
        const n = Number.parseInt(key);
        return Number.isFinite(n) ? n : key;
      };
  }
}
function compileScalarValue(type, messageName, fieldName) {
  const writeScalar = compileScalarWrite(type);
  return (writer, value) => {
    try {
      writeScalar(writer, value);
    } catch (e) {
      if (e instanceof Error) {
        throw new Error(`cannot encode field ${messageName}.${fieldName} to binary: ${e.message}`);
      }
      throw e;
    }
  };
}
function compileScalarWrite(type) {
  switch (type) {
    case ScalarType.STRING:
      return (writer, value) => writer.string(value);
    case ScalarType.BOOL:
      return (writer, value) => writer.bool(value);
    case ScalarType.DOUBLE:
      return (writer, value) => writer.double(value);
    case ScalarType.FLOAT:
      return (writer, value) => writer.float(value);
    case ScalarType.INT32:
      return (writer, value) => writer.int32(value);
    case ScalarType.INT64:
      return (writer, value) => writer.int64(value);
    case ScalarType.UINT64:
      return (writer, value) => writer.uint64(value);
    case ScalarType.FIXED64:
      return (writer, value) => writer.fixed64(value);
    case ScalarType.BYTES:
      return (writer, value) => writer.bytes(value);
    case ScalarType.FIXED32:
      return (writer, value) => writer.fixed32(value);
    case ScalarType.SFIXED32:
      return (writer, value) => writer.sfixed32(value);
    case ScalarType.SFIXED64:
      return (writer, value) => writer.sfixed64(value);
    case ScalarType.SINT64:
      return (writer, value) => writer.sint64(value);
    case ScalarType.UINT32:
      return (writer, value) => writer.uint32(value);
    case ScalarType.SINT32:
      return (writer, value) => writer.sint32(value);
  }
}
function writeField(writer, opts, msg, field) {
  compileField(field)(writer, opts, msg[unsafeLocal]);
}
function compileChildWriter(field) {
  const fieldNo = field.number;
  const writeMessage = compiledWriter(field.message);
  if (field.delimitedEncoding) {
    return (writer, opts, child) => {
      writer.tag(fieldNo, WireType.StartGroup);
      writeMessage(writer, opts, child);
      writer.tag(fieldNo, WireType.EndGroup);
    };
  }
  return (writer, opts, child) => {
    writer.tag(fieldNo, WireType.LengthDelimited).fork();
    writeMessage(writer, opts, child);
    writer.join();
  };
}
function writeTypeOfScalar(type) {
  switch (type) {
    case ScalarType.BYTES:
    case ScalarType.STRING:
      return WireType.LengthDelimited;
    case ScalarType.DOUBLE:
    case ScalarType.FIXED64:
    case ScalarType.SFIXED64:
      return WireType.Bit64;
    case ScalarType.FIXED32:
    case ScalarType.SFIXED32:
    case ScalarType.FLOAT:
      return WireType.Bit32;
    default:
      return WireType.Varint;
  }
}

// node_modules/@bufbuild/protobuf/dist/esm/wkt/any.js
function anyPack(schema, message, into) {
  let ret = false;
  if (!into) {
    into = create(AnySchema);
    ret = true;
  }
  into.value = toBinary(schema, message);
  into.typeUrl = typeNameToUrl(message.$typeName);
  return ret ? into : void 0;
}
function typeNameToUrl(name) {
  return `type.googleapis.com/${name}`;
}

// node_modules/@bufbuild/protobuf/dist/esm/wkt/google/protobuf/struct_pb.js
var file_google_protobuf_struct = /* @__PURE__ */ fileDesc("Chxnb29nbGUvcHJvdG9idWYvc3RydWN0LnByb3RvEg9nb29nbGUucHJvdG9idWYihAEKBlN0cnVjdBIzCgZmaWVsZHMYASADKAsyIy5nb29nbGUucHJvdG9idWYuU3RydWN0LkZpZWxkc0VudHJ5GkUKC0ZpZWxkc0VudHJ5EgsKA2tleRgBIAEoCRIlCgV2YWx1ZRgCIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZToCOAEi6gEKBVZhbHVlEjAKCm51bGxfdmFsdWUYASABKA4yGi5nb29nbGUucHJvdG9idWYuTnVsbFZhbHVlSAASFgoMbnVtYmVyX3ZhbHVlGAIgASgBSAASFgoMc3RyaW5nX3ZhbHVlGAMgASgJSAASFAoKYm9vbF92YWx1ZRgEIAEoCEgAEi8KDHN0cnVjdF92YWx1ZRgFIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3RIABIwCgpsaXN0X3ZhbHVlGAYgASgLMhouZ29vZ2xlLnByb3RvYnVmLkxpc3RWYWx1ZUgAQgYKBGtpbmQiMwoJTGlzdFZhbHVlEiYKBnZhbHVlcxgBIAMoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZSobCglOdWxsVmFsdWUSDgoKTlVMTF9WQUxVRRAAQn8KE2NvbS5nb29nbGUucHJvdG9idWZCC1N0cnVjdFByb3RvUAFaL2dvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3N0cnVjdHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM");
var StructSchema = /* @__PURE__ */ messageDesc(file_google_protobuf_struct, 0);
var ValueSchema = /* @__PURE__ */ messageDesc(file_google_protobuf_struct, 1);
var ListValueSchema = /* @__PURE__ */ messageDesc(file_google_protobuf_struct, 2);
var NullValue;
(function(NullValue2) {
  NullValue2[NullValue2["NULL_VALUE"] = 0] = "NULL_VALUE";
})(NullValue || (NullValue = {}));

// node_modules/@bufbuild/protobuf/dist/esm/extensions.js
function setExtension(message, extension, value) {
  var _a;
  assertExtendee(extension, message);
  const ufs = ((_a = message.$unknown) !== null && _a !== void 0 ? _a : []).filter((uf) => uf.no !== extension.number);
  const [container, field] = createExtensionContainer(extension, value);
  const writer = new BinaryWriter();
  writeField(writer, { writeUnknownFields: true }, container, field);
  const reader = new BinaryReader(writer.finish());
  while (reader.pos < reader.len) {
    const [no, wireType] = reader.tag();
    const data = reader.skip(wireType, no);
    ufs.push({ no, wireType, data });
  }
  message.$unknown = ufs;
}
function createExtensionContainer(extension, value) {
  const localName = extension.typeName;
  const field = Object.assign(Object.assign({}, extension), { kind: "field", parent: extension.extendee, localName });
  const desc = Object.assign(Object.assign({}, extension.extendee), { fields: [field], members: [field], oneofs: [] });
  const container = create(desc, value !== void 0 ? { [localName]: value } : void 0);
  return [
    reflect(desc, container),
    field,
    () => {
      const value2 = container[localName];
      if (value2 === void 0) {
        const desc2 = extension.message;
        if (isWrapperDesc(desc2)) {
          return scalarZeroValue(desc2.fields[0].scalar, desc2.fields[0].longAsString);
        }
        return create(desc2);
      }
      return value2;
    }
  ];
}
function assertExtendee(extension, message) {
  if (extension.extendee.typeName != message.$typeName) {
    throw new Error(`extension ${extension.typeName} can only be applied to message ${extension.extendee.typeName}`);
  }
}

// node_modules/@bufbuild/protobuf/dist/esm/wkt/json.js
var timestampMsMin = /* @__PURE__ */ Date.parse("0001-01-01T00:00:00Z");
var timestampMsMax = /* @__PURE__ */ Date.parse("9999-12-31T23:59:59Z");
var durationSecondsMin = -315576e6;
var durationSecondsMax = 315576e6;

// node_modules/@bufbuild/protobuf/dist/esm/from-json.js
var IMPLICIT5 = 2;
function makeReadContext2(options2) {
  return Object.assign(Object.assign({ ignoreUnknownFields: false, recursionLimit: 100 }, options2), { depth: 0 });
}
function fromJson(schema, json, options2) {
  const message = create(schema);
  readMessage(schema, message, json, options2);
  return message;
}
function readMessage(schema, message, json, options2) {
  try {
    compiledReader2(schema)(message, json, makeReadContext2(options2));
  } catch (e) {
    if (isFieldError(e)) {
      throw new Error(`cannot decode ${e.field()} from JSON: ${e.message}`, {
        cause: e
      });
    }
    throw e;
  }
}
var compiledReaders2 = /* @__PURE__ */ new WeakMap();
function compiledReader2(desc) {
  let compiled = compiledReaders2.get(desc);
  if (compiled === void 0) {
    compiled = compileMessage3(desc);
  }
  return compiled;
}
function compileMessage3(desc) {
  const descString = String(desc);
  const readWkt = compileWkt(desc);
  if (readWkt !== void 0) {
    const compiled2 = (message, json, ctx) => {
      if (++ctx.depth > ctx.recursionLimit) {
        throw new Error(`cannot decode ${descString} from JSON: maximum recursion depth of ${ctx.recursionLimit} reached`);
      }
      readWkt(message, json, ctx);
      ctx.depth--;
    };
    compiledReaders2.set(desc, compiled2);
    return compiled2;
  }
  const typeName = desc.typeName;
  const fieldsByJsonKey = /* @__PURE__ */ new Map();
  const compiled = (message, json, ctx) => {
    var _a;
    if (++ctx.depth > ctx.recursionLimit) {
      throw new Error(`cannot decode ${descString} from JSON: maximum recursion depth of ${ctx.recursionLimit} reached`);
    }
    if (json == null || Array.isArray(json) || typeof json != "object") {
      throw new Error(`cannot decode ${descString} from JSON: ${formatVal(json)}`);
    }
    const oneofSeen = /* @__PURE__ */ new Map();
    const fieldSeen = /* @__PURE__ */ new Set();
    const jsonKeys = Object.keys(json);
    for (let i = 0; i < jsonKeys.length; i++) {
      const jsonKey = jsonKeys[i];
      const jsonValue = json[jsonKey];
      const entry = fieldsByJsonKey.get(jsonKey);
      if (entry !== void 0) {
        const field = entry.field;
        if (fieldSeen.has(field)) {
          throw new FieldError(field, "set multiple times");
        }
        fieldSeen.add(field);
        if (entry.oneofScalarNullSkip && jsonValue === null) {
          continue;
        }
        if (entry.oneof) {
          const seen = oneofSeen.get(entry.oneof);
          if (seen !== void 0) {
            throw new FieldError(entry.oneof, `oneof set multiple times by ${seen.name} and ${field.name}`);
          }
          oneofSeen.set(entry.oneof, field);
        }
        entry.read(message, jsonValue, ctx);
      } else {
        const extension = jsonKey.startsWith("[") && jsonKey.endsWith("]") ? (_a = ctx.registry) === null || _a === void 0 ? void 0 : _a.getExtension(jsonKey.substring(1, jsonKey.length - 1)) : void 0;
        if ((extension === null || extension === void 0 ? void 0 : extension.extendee.typeName) == typeName) {
          const [container, field, get] = createExtensionContainer(extension);
          compileFieldReader2(field)(container[unsafeLocal], jsonValue, ctx);
          setExtension(message, extension, get());
        }
        if (extension === void 0 && !ctx.ignoreUnknownFields) {
          throw new Error(`cannot decode ${descString} from JSON: key "${jsonKey}" is unknown`);
        }
      }
    }
    ctx.depth--;
  };
  compiledReaders2.set(desc, compiled);
  for (const field of desc.fields) {
    const entry = {
      read: compileFieldReader2(field),
      field,
      oneof: field.oneof,
      oneofScalarNullSkip: field.oneof !== void 0 && field.fieldKind == "scalar"
    };
    fieldsByJsonKey.set(field.name, entry).set(field.jsonName, entry);
  }
  return compiled;
}
function compileWkt(desc) {
  if (!desc.typeName.startsWith("google.protobuf.")) {
    return void 0;
  }
  switch (desc.typeName) {
    case "google.protobuf.Any":
      return (message, json, ctx) => anyFromJson(message, json, ctx);
    case "google.protobuf.Timestamp":
      return (message, json) => timestampFromJson(message, json);
    case "google.protobuf.Duration":
      return (message, json) => durationFromJson(message, json);
    case "google.protobuf.FieldMask":
      return (message, json) => fieldMaskFromJson(message, json);
    case "google.protobuf.Struct":
      return (message, json, ctx) => structFromJson(message, json, ctx);
    case "google.protobuf.Value":
      return (message, json, ctx) => valueFromJson(message, json, ctx);
    case "google.protobuf.ListValue":
      return (message, json, ctx) => listValueFromJson(message, json, ctx);
    default:
      if (isWrapperDesc(desc)) {
        const valueField = desc.fields[0];
        const localName = valueField.localName;
        const scalar2 = valueField.scalar;
        const longAsString = valueField.longAsString;
        const readScalar = compileScalarConverter(valueField);
        return (message, json) => {
          if (json === null) {
            message[localName] = scalarZeroValue(scalar2, longAsString);
          } else {
            message[localName] = readScalar(json);
          }
        };
      }
      return void 0;
  }
}
function compileFieldReader2(field) {
  switch (field.fieldKind) {
    case "scalar":
      return compileScalarFieldReader2(field);
    case "enum":
      return compileEnumFieldReader2(field);
    case "message":
      return compileMessageFieldReader2(field);
    case "list":
      return compileListFieldReader2(field);
    case "map":
      return compileMapFieldReader2(field);
  }
}
function compileScalarFieldReader2(field) {
  const readScalar = compileScalarConverter(field);
  const localName = field.localName;
  if (field.oneof) {
    const oneofLocalName = field.oneof.localName;
    return (message, json) => {
      message[oneofLocalName] = {
        case: localName,
        value: readScalar(json)
      };
    };
  }
  const clear = compileClear(field);
  return (message, json) => {
    if (json === null) {
      clear(message);
    } else {
      message[localName] = readScalar(json);
    }
  };
}
function compileClear(field) {
  const localName = field.localName;
  if (field.presence != IMPLICIT5) {
    return (message) => {
      delete message[localName];
    };
  }
  if (field.fieldKind == "enum") {
    const zero = field.enum.values[0].number;
    return (message) => {
      message[localName] = zero;
    };
  }
  const scalar2 = field.scalar;
  const longAsString = field.longAsString;
  return (message) => {
    message[localName] = scalarZeroValue(scalar2, longAsString);
  };
}
function compileEnumFieldReader2(field) {
  const readEnumValue = compileEnumConverter(field.enum);
  const checkEnum = compileEnumCheck(field.enum);
  const localName = field.localName;
  const nullResets = field.enum.typeName != "google.protobuf.NullValue";
  if (field.oneof) {
    const oneofLocalName = field.oneof.localName;
    return (message, json, ctx) => {
      if (json === null && nullResets) {
        const oneof = message[oneofLocalName];
        if (oneof.case === localName) {
          message[oneofLocalName] = { case: void 0 };
        }
        return;
      }
      const value = readEnumValue(json, ctx.ignoreUnknownFields);
      if (value === tokenIgnoredUnknownEnum) {
        return;
      }
      const check = checkEnum(value);
      if (check !== true) {
        throw new FieldError(field, reasonSingular(field, value, check));
      }
      message[oneofLocalName] = { case: localName, value };
    };
  }
  const clear = compileClear(field);
  return (message, json, ctx) => {
    if (json === null && nullResets) {
      clear(message);
      return;
    }
    const value = readEnumValue(json, ctx.ignoreUnknownFields);
    if (value === tokenIgnoredUnknownEnum) {
      return;
    }
    const check = checkEnum(value);
    if (check !== true) {
      throw new FieldError(field, reasonSingular(field, value, check));
    }
    message[localName] = value;
  };
}
function compileMessageFieldReader2(field) {
  const localName = field.localName;
  const { toMessage, toLocal } = localMessageMapper(field);
  const readChild = compiledReader2(field.message);
  const nullResets = field.message.typeName != "google.protobuf.Value";
  if (field.oneof) {
    const oneofLocalName = field.oneof.localName;
    return (message, json, ctx) => {
      const oneof = message[oneofLocalName];
      if (json === null && nullResets) {
        if (oneof.case === localName) {
          message[oneofLocalName] = { case: void 0 };
        }
        return;
      }
      const child = toMessage(oneof.case === localName ? oneof.value : void 0);
      readChild(child, json, ctx);
      message[oneofLocalName] = { case: localName, value: toLocal(child) };
    };
  }
  return (message, json, ctx) => {
    if (json === null && nullResets) {
      delete message[localName];
      return;
    }
    const child = toMessage(message[localName]);
    readChild(child, json, ctx);
    message[localName] = toLocal(child);
  };
}
function compileListFieldReader2(field) {
  const localName = field.localName;
  const readItem = compileListItemReader(field);
  return (message, json, ctx) => {
    if (json === null) {
      return;
    }
    if (!Array.isArray(json)) {
      throw new FieldError(field, "expected Array, got " + formatVal(json));
    }
    const items = message[localName];
    for (let i = 0; i < json.length; i++) {
      const value = readItem(json[i], ctx, items.length);
      if (value !== tokenIgnoredUnknownEnum) {
        items.push(value);
      }
    }
  };
}
function compileListItemReader(field) {
  switch (field.listKind) {
    case "scalar": {
      const parseScalar = compileScalarParse(field);
      const checkValue = checkScalarValue(field.scalar);
      const toLocal = compileScalarToLocal(field);
      return (json, ctx, index) => {
        if (json === null) {
          throw new FieldError(field, "list item must not be null");
        }
        const value = parseScalar(json);
        const check = checkValue(value);
        if (check !== true) {
          throw new FieldError(field, `list item #${index + 1}: ${reasonSingular(field, value, check)}`);
        }
        return toLocal(value);
      };
    }
    case "enum": {
      const readEnumValue = compileEnumConverter(field.enum);
      const checkEnum = compileEnumCheck(field.enum);
      const nullResets = field.enum.typeName != "google.protobuf.NullValue";
      return (json, ctx, index) => {
        if (json === null && nullResets) {
          throw new FieldError(field, "list item must not be null");
        }
        const value = readEnumValue(json, ctx.ignoreUnknownFields);
        if (value === tokenIgnoredUnknownEnum) {
          return value;
        }
        const check = checkEnum(value);
        if (check !== true) {
          throw new FieldError(field, `list item #${index + 1}: ${reasonSingular(field, value, check)}`);
        }
        return value;
      };
    }
    case "message": {
      const { toMessage, toLocal } = localMessageMapper(field);
      const readChild = compiledReader2(field.message);
      const nullResets = field.message.typeName != "google.protobuf.Value";
      return (json, ctx) => {
        if (json === null && nullResets) {
          throw new FieldError(field, "list item must not be null");
        }
        const child = toMessage(void 0);
        readChild(child, json, ctx);
        return toLocal(child);
      };
    }
  }
}
function compileMapFieldReader2(field) {
  const localName = field.localName;
  const mapKey = field.mapKey;
  const parseMapKey = compileMapKeyParse(mapKey);
  const checkMapKey = checkScalarValue(mapKey);
  let parseValue;
  let checkValue;
  let toLocalValue = (value) => value;
  let nullResets = true;
  switch (field.mapKind) {
    case "scalar": {
      parseValue = compileScalarParse(field);
      checkValue = checkScalarValue(field.scalar);
      toLocalValue = compileScalarToLocal(field);
      break;
    }
    case "enum": {
      const readEnumValue = compileEnumConverter(field.enum);
      parseValue = (json, ctx) => readEnumValue(json, ctx.ignoreUnknownFields);
      checkValue = compileEnumCheck(field.enum);
      nullResets = field.enum.typeName != "google.protobuf.NullValue";
      break;
    }
    case "message": {
      const { toMessage, toLocal } = localMessageMapper(field);
      const readChild = compiledReader2(field.message);
      nullResets = field.message.typeName != "google.protobuf.Value";
      parseValue = (json, ctx) => {
        const child = toMessage(void 0);
        readChild(child, json, ctx);
        return toLocal(child);
      };
      break;
    }
  }
  return (message, json, ctx) => {
    if (json === null) {
      return;
    }
    if (typeof json != "object" || Array.isArray(json)) {
      throw new FieldError(field, "expected object, got " + formatVal(json));
    }
    const record = message[localName];
    const seen = /* @__PURE__ */ new Set();
    const jsonMapKeys = Object.keys(json);
    for (let i = 0; i < jsonMapKeys.length; i++) {
      const jsonMapKey = jsonMapKeys[i];
      const jsonMapValue = json[jsonMapKey];
      const key = parseMapKey(jsonMapKey);
      if (seen.has(key)) {
        throw new FieldError(field, `duplicate map key "${jsonMapKey}"`);
      }
      seen.add(key);
      if (jsonMapValue === null && nullResets) {
        throw new FieldError(field, "map value must not be null");
      }
      const value = parseValue(jsonMapValue, ctx);
      if (value === tokenIgnoredUnknownEnum) {
        continue;
      }
      const checkKey = checkMapKey(key);
      if (checkKey !== true) {
        throw new FieldError(field, `invalid map key: ${reasonSingular({ scalar: mapKey }, key, checkKey)}`);
      }
      if (checkValue !== void 0) {
        const check = checkValue(value);
        if (check !== true) {
          throw new FieldError(field, `map entry ${formatVal(key)}: ${reasonSingular(field, value, check)}`);
        }
      }
      setOwn(record, key, toLocalValue(value));
    }
  };
}
var tokenIgnoredUnknownEnum = /* @__PURE__ */ Symbol();
function compileEnumConverter(desc) {
  const zero = desc.values[0].number;
  const numbers = /* @__PURE__ */ new Map();
  for (const value of desc.values) {
    numbers.set(value.jsonName, value.number);
  }
  for (const value of desc.values) {
    numbers.set(value.name, value.number);
  }
  return (json, ignoreUnknownFields) => {
    if (json === null) {
      return zero;
    }
    switch (typeof json) {
      case "number":
        if (Number.isInteger(json)) {
          return json;
        }
        break;
      case "string": {
        const number = numbers.get(json);
        if (number !== void 0) {
          return number;
        }
        if (ignoreUnknownFields) {
          return tokenIgnoredUnknownEnum;
        }
        break;
      }
    }
    throw new Error(`cannot decode ${desc} from JSON: ${formatVal(json)}`);
  };
}
function compileEnumCheck(desc) {
  if (desc.open) {
    return checkScalarValue(ScalarType.INT32);
  }
  const values = desc.values;
  return (value) => values.some((v) => v.number === value);
}
function compileScalarConverter(field) {
  const parseScalar = compileScalarParse(field);
  const checkValue = checkScalarValue(field.scalar);
  const toLocal = compileScalarToLocal(field);
  return (json) => {
    const value = parseScalar(json);
    const check = checkValue(value);
    if (check !== true) {
      throw new FieldError(field, reasonSingular(field, value, check));
    }
    return toLocal(value);
  };
}
function compileScalarParse(field) {
  switch (field.scalar) {
    // float, double: JSON value will be a number or one of the special string values "NaN", "Infinity", and "-Infinity".
    // Either numbers or strings are accepted. Exponent notation is also accepted.
    case ScalarType.DOUBLE:
    case ScalarType.FLOAT:
      return (json) => {
        if (json === "NaN")
          return NaN;
        if (json === "Infinity")
          return Number.POSITIVE_INFINITY;
        if (json === "-Infinity")
          return Number.NEGATIVE_INFINITY;
        if (typeof json == "number") {
          if (Number.isNaN(json)) {
            throw new FieldError(field, "unexpected NaN number");
          }
          if (!Number.isFinite(json)) {
            throw new FieldError(field, "unexpected infinite number");
          }
          return json;
        }
        if (typeof json == "string") {
          if (json === "") {
            return json;
          }
          if (json.trim().length !== json.length) {
            return json;
          }
          const float = Number(json);
          if (!Number.isFinite(float)) {
            return json;
          }
          return float;
        }
        return json;
      };
    // int32, fixed32, uint32: JSON value will be a decimal number. Either numbers or strings are accepted.
    case ScalarType.INT32:
    case ScalarType.FIXED32:
    case ScalarType.SFIXED32:
    case ScalarType.SINT32:
    case ScalarType.UINT32:
      return int32FromJson;
    // bytes: JSON value will be the data encoded as a string using standard base64 encoding with paddings.
    // Either standard or URL-safe base64 encoding with/without paddings are accepted.
    case ScalarType.BYTES:
      return (json) => {
        if (typeof json == "string") {
          if (json === "") {
            return new Uint8Array(0);
          }
          try {
            return base64Decode(json);
          } catch (e) {
            const message = e instanceof Error ? e.message : String(e);
            throw new FieldError(field, message);
          }
        }
        return json;
      };
    // int64, sfixed64, sint64, fixed64, uint64: The validation step accepts
    // string and number. string, bool: no conversion.
    default:
      return (json) => json;
  }
}
function compileScalarToLocal(field) {
  const longAsString = field.fieldKind !== "map" && field.longAsString;
  switch (field.scalar) {
    case ScalarType.INT64:
    case ScalarType.SFIXED64:
    case ScalarType.SINT64:
      if (longAsString) {
        return (value) => String(value);
      }
      return (value) => typeof value == "string" || typeof value == "number" ? protoInt64.parse(value) : value;
    case ScalarType.FIXED64:
    case ScalarType.UINT64:
      if (longAsString) {
        return (value) => String(value);
      }
      return (value) => typeof value == "string" || typeof value == "number" ? protoInt64.uParse(value) : value;
    default:
      return (value) => value;
  }
}
function compileMapKeyParse(type) {
  switch (type) {
    case ScalarType.BOOL:
      return (jsonString) => {
        switch (jsonString) {
          case "true":
            return true;
          case "false":
            return false;
        }
        return jsonString;
      };
    case ScalarType.INT32:
    case ScalarType.FIXED32:
    case ScalarType.UINT32:
    case ScalarType.SFIXED32:
    case ScalarType.SINT32:
      return int32FromJson;
    case ScalarType.INT64:
    case ScalarType.SINT64:
    case ScalarType.SFIXED64:
    case ScalarType.UINT64:
    case ScalarType.FIXED64:
      return (jsonString) => /^-?0+$/.test(jsonString) ? "0" : jsonString.replace(/^(-?)0+(?=\d)/, "$1");
    default:
      return (jsonString) => jsonString;
  }
}
function int32FromJson(json) {
  if (typeof json == "string") {
    if (json === "") {
      return json;
    }
    if (json.trim().length !== json.length) {
      return json;
    }
    const num = Number(json);
    if (Number.isNaN(num)) {
      return json;
    }
    return num;
  }
  return json;
}
function anyFromJson(any, json, ctx) {
  var _a;
  if (json === null || Array.isArray(json) || typeof json != "object") {
    throw new Error(`cannot decode message ${any.$typeName} from JSON: expected object but got ${formatVal(json)}`);
  }
  if (Object.keys(json).length == 0) {
    return;
  }
  const typeUrl = json["@type"];
  if (typeof typeUrl != "string" || typeUrl == "") {
    throw new Error(`cannot decode message ${any.$typeName} from JSON: "@type" is empty`);
  }
  const typeName = typeUrl.includes("/") ? typeUrl.substring(typeUrl.lastIndexOf("/") + 1) : typeUrl;
  if (!typeName.length) {
    throw new Error(`cannot decode message ${any.$typeName} from JSON: "@type" is invalid`);
  }
  const desc = (_a = ctx.registry) === null || _a === void 0 ? void 0 : _a.getMessage(typeName);
  if (!desc) {
    throw new Error(`cannot decode message ${any.$typeName} from JSON: ${typeUrl} is not in the type registry`);
  }
  const message = create(desc);
  if (hasCustomJsonRepresentation(desc) && Object.prototype.hasOwnProperty.call(json, "value")) {
    compiledReader2(desc)(message, json.value, ctx);
  } else {
    const copy = {};
    for (const key of Object.keys(json)) {
      if (key !== "@type") {
        setOwn(copy, key, json[key]);
      }
    }
    compiledReader2(desc)(message, copy, ctx);
  }
  anyPack(desc, message, any);
}
function timestampFromJson(timestamp, json) {
  if (typeof json !== "string") {
    throw new Error(`cannot decode message ${timestamp.$typeName} from JSON: ${formatVal(json)}`);
  }
  const matches = json.match(/^([0-9]{4})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})(?:\.([0-9]{1,9}))?(?:Z|([+-][0-9][0-9]:[0-9][0-9]))$/);
  if (!matches) {
    throw new Error(`cannot decode message ${timestamp.$typeName} from JSON: invalid RFC 3339 string`);
  }
  const ms = Date.parse(
    // biome-ignore format: want this to read well
    matches[1] + "-" + matches[2] + "-" + matches[3] + "T" + matches[4] + ":" + matches[5] + ":" + matches[6] + (matches[8] ? matches[8] : "Z")
  );
  if (Number.isNaN(ms)) {
    throw new Error(`cannot decode message ${timestamp.$typeName} from JSON: invalid RFC 3339 string`);
  }
  if (ms < timestampMsMin || ms > timestampMsMax) {
    throw new Error(`cannot decode message ${timestamp.$typeName} from JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);
  }
  timestamp.seconds = protoInt64.parse(ms / 1e3);
  timestamp.nanos = 0;
  if (matches[7]) {
    timestamp.nanos = parseInt("1" + matches[7] + "0".repeat(9 - matches[7].length)) - 1e9;
  }
}
function durationFromJson(duration, json) {
  if (typeof json !== "string") {
    throw new Error(`cannot decode message ${duration.$typeName} from JSON: ${formatVal(json)}`);
  }
  const match = json.match(/^(-?[0-9]+)(?:\.([0-9]+))?s/);
  if (match === null) {
    throw new Error(`cannot decode message ${duration.$typeName} from JSON: ${formatVal(json)}`);
  }
  const longSeconds = Number(match[1]);
  if (longSeconds > durationSecondsMax || longSeconds < durationSecondsMin) {
    throw new Error(`cannot decode message ${duration.$typeName} from JSON: ${formatVal(json)}`);
  }
  duration.seconds = protoInt64.parse(longSeconds);
  if (typeof match[2] !== "string") {
    return;
  }
  const nanosStr = match[2] + "0".repeat(9 - match[2].length);
  duration.nanos = parseInt(nanosStr);
  if (longSeconds < 0 || Object.is(longSeconds, -0)) {
    duration.nanos = -duration.nanos;
  }
}
function fieldMaskFromJson(fieldMask, json) {
  if (typeof json !== "string") {
    throw new Error(`cannot decode message ${fieldMask.$typeName} from JSON: ${formatVal(json)}`);
  }
  if (json === "") {
    return;
  }
  fieldMask.paths = json.split(",").map((path) => {
    if (path.includes("_")) {
      throw new Error(`cannot decode message ${fieldMask.$typeName} from JSON: path names must be lowerCamelCase`);
    }
    return protoSnakeCase(path);
  });
}
function structFromJson(struct, json, ctx) {
  if (typeof json != "object" || json == null || Array.isArray(json)) {
    throw new Error(`cannot decode message ${struct.$typeName} from JSON ${formatVal(json)}`);
  }
  const keys = Object.keys(json);
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    const parsedValue = create(ValueSchema);
    valueFromJson(parsedValue, json[key], ctx);
    setOwn(struct.fields, key, parsedValue);
  }
}
function valueFromJson(value, json, ctx) {
  if (++ctx.depth > ctx.recursionLimit) {
    throw new Error(`cannot decode ${value.$typeName} from JSON: maximum recursion depth of ${ctx.recursionLimit} reached`);
  }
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
        value.kind = { case: "nullValue", value: NullValue.NULL_VALUE };
      } else if (Array.isArray(json)) {
        const listValue = create(ListValueSchema);
        listValueFromJson(listValue, json, ctx);
        value.kind = { case: "listValue", value: listValue };
      } else {
        const struct = create(StructSchema);
        structFromJson(struct, json, ctx);
        value.kind = { case: "structValue", value: struct };
      }
      break;
    default:
      throw new Error(`cannot decode message ${value.$typeName} from JSON ${formatVal(json)}`);
  }
  ctx.depth--;
  return value;
}
function listValueFromJson(listValue, json, ctx) {
  if (!Array.isArray(json)) {
    throw new Error(`cannot decode message ${listValue.$typeName} from JSON ${formatVal(json)}`);
  }
  for (let i = 0; i < json.length; i++) {
    const value = create(ValueSchema);
    valueFromJson(value, json[i], ctx);
    listValue.values.push(value);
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
  const typeOf = (declared) => {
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
function favoringFirst(extreme3) {
  const branching = picking(`a ${extreme3 === "min" ? "<=" : ">="} b || a != a ? a : b`);
  const hasGradient = (term) => term instanceof Formula ? term.isTraced : isTraced2(term);
  return (terms) => (terms.some(hasGradient) ? branching : elementwise[extreme3])(terms);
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
import { show as show4 } from "./core.js";

// js/formats/protobuf/json.ts
var isObject2 = (json) => typeof json === "object" && json !== null && !Array.isArray(json);
function attachLazyFields(whole, eager, message, json) {
  for (const { name, jsonName, localName, fieldKind, message: inner } of whole.fields) {
    const given = json[jsonName] ?? json[name] ?? void 0;
    const read2 = eager.field[localName];
    if (!read2) {
      message[localName] = given ?? (fieldKind === "message" ? void 0 : fieldKind === "list" ? [] : {});
      if (given !== void 0 && !(fieldKind === "list" ? Array.isArray(given) : isObject2(given))) {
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
      const list = isObject2(json) && fieldKind === "list" && message2 && (json[jsonName] ?? json[name]);
      if (Array.isArray(list) && list.length > limits2.listEntries) {
        throw new PastLimit(`entries of ${name}`, limits2.listEntries);
      }
    }
    const options2 = { recursionLimit: limits2.nesting + 1, ignoreUnknownFields: true };
    const message = fromJson(schema.eager, json, options2);
    attachLazyFields(schema.whole, schema.eager, message, json);
    return message;
  });
}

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
  const fields = (/* @__PURE__ */ new Map()).set("key", { name: "key", number: 1, isRepeated: false, scalar: ScalarType.STRING }).set("value", { ...value, name: "value", number: 2 });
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
  writer = new BinaryWriter();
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
      writer.tag(number, WireType.LengthDelimited).fork();
      this.body(fields, end, depth + 1);
      writer.join();
    } else if (scalar2 === ScalarType.STRING || scalar2 === ScalarType.BYTES) {
      if (!scanner.isAtString) throw scanner.expected(`a string for ${name}`);
      scanner.strings(writer.tag(number, WireType.LengthDelimited).fork());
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
    if (scalar2 === ScalarType.FLOAT) writer.tag(number, WireType.Bit32).float(Math.fround(valid(floatIn(word))));
    else if (scalar2 === ScalarType.DOUBLE) writer.tag(number, WireType.Bit64).double(valid(floatIn(word)));
    else {
      writer.tag(number, WireType.Varint);
      if (scalar2 === ScalarType.BOOL) writer.bool(valid(truths.get(word)));
      else if (scalar2 === ScalarType.INT64) writer.int64(valid(integerIn(word)));
      else if (scalar2 === ScalarType.UINT64) writer.uint64(valid(integerIn(word)));
      else if (scalar2 === ScalarType.UINT32) writer.uint32(Number(valid(integerIn(word))));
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
  if (isPath(source)) throw new SyntaxError(`${call}: ${show4(source)} is a file's name, but must be its contents`);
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
  throw new TypeError(`${call}: expected ${expected}, but got ${show4(source)}`);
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
import { nn, operand as operand2, vjp as vjp2, zeros as zeros7 } from "./core.js";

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
import { indices as indices2, tensor as tensor7 } from "./core.js";

// js/formats/graph/ops/arranging.ts
import {
  concat as concat2,
  constant as constant4,
  evaluate as evaluate4,
  evaluateIntegers as evaluateIntegers5,
  isTraced as isTraced3,
  stack,
  tensor as tensor3,
  zeros as zeros3
} from "./core.js";

// js/formats/graph/ops/range.ts
import { cumsumWrapping as cumsumWrapping2, evaluate as evaluate3, evaluateIntegers as evaluateIntegers4, tensor as tensor2 } from "./core.js";
function counting(length) {
  return cumsumWrapping2(
    tensor2(1, "uint32").broadcastTo([length]).pad([[1, -1]]),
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
    if (length === 0) return tensor2([], dtype);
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
function pack(parts, axis) {
  const shape = [...parts[0].shape];
  shape.splice(fromFront(axis, shape.length + 1), 0, parts.length);
  return pending(parts[0].dtype, shape, () => stack(parts, axis));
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
    length: tensor3(length, "int64")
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
    if (sizeOf(shape) === 0) return zeros3(shape, x.dtype);
    return batchAxes === 0 ? x.take(indices3, axis) : takeInBatches(x, indices3, axis, batchAxes).reshape(shape);
  });
}
function tile(x, repeats) {
  checkLength("the list of repeats", repeats, x.rank);
  checkSizes("the list of repeats", repeats);
  const shape = x.shape.map((size, axis) => size * repeats[axis]);
  return pending(x.dtype, shape, () => {
    if (sizeOf(shape) === 0) return zeros3(shape, x.dtype);
    const tiled = repeats.reduceRight((y, count, axis) => {
      if (count === 1) return y;
      const outer = sizeOf(x.shape.slice(0, axis));
      return y.reshape([outer, 1, -1]).broadcastTo([outer, count, y.size / outer]);
    }, x);
    return tiled.clone().reshape(shape);
  });
}
function padWith(x, widths2, value) {
  if (!isTraced3(value)) return x.pad(widths2, { value });
  const isInside = tensor3(true).broadcastTo(x.shape).pad(widths2);
  return evaluate4("isInside ? x : value", { isInside, x: x.pad(widths2, { value: constant4(value) }), value });
}
function pad(x, widths2, mode, given) {
  const shape = x.shape.map((size, axis) => size + widths2[axis][0] + widths2[axis][1]);
  checkSizes("the padded shape", shape);
  if (mode !== "constant") return pending(x.dtype, shape, () => x.pad(widths2, { mode }));
  const value = given ? scalar("its value", given) : zeros3([], x.dtype);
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
import { concat as concat3, zeros as zeros5 } from "./core.js";

// js/formats/graph/constants.ts
import { tensor as tensor4, zeros as zeros4 } from "./core.js";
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
  return tensor4(bytes.slice().buffer, shape, dtype);
}
function fromList(dtype, shape, list) {
  if (list.length !== sizeOf(shape)) throw wrongCount(dtype, shape, list.length);
  const data = zeros4([list.length], dtype === "float16" ? "uint16" : dtype).data();
  data.set(list);
  return tensor4(data, shape, dtype);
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
  return () => pending(listed.dtype, shape, () => concat3([listed, rest]).reshape(shape));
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
  if (list.length === 0) return giving(zeros5([], dtype).broadcastTo(shape));
  const listed = fromList(dtype, [list.length], list);
  return list.length === 1 ? giving(listed.reshape([]).broadcastTo(shape)) : repeatingLast(listed, shape);
}

// js/formats/tf/rules.ts
import { constant as constant5, indices, tensor as tensor6 } from "./core.js";

// js/formats/graph/ops/resizing.ts
import { resizeToFloat, tensor as tensor5, zeros as zeros6 } from "./core.js";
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
  if (sizeOf(shape) === 0) return pending(dtype, shape, () => zeros6(shape, dtype));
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

// js/formats/tf/rules.ts
function castTo(x, dtype, truncates) {
  if (truncates && isFloat(x.dtype) && isFloat(dtype) && dtype < x.dtype) {
    throw new TypeError("Truncate is not supported; a cast to a narrower float rounds to the nearest");
  }
  return cast(x, dtype);
}
var stopGradient = ([x]) => constant5(x);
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
  return areBroadcastable(x.shape, y.shape) ? elementwise.equal([x, y]) : tensor6(false);
}
function padBy(x, paddings, mode, value) {
  if (`${paddings.shape}` !== `${x.rank},2`) {
    throw new RangeError(`paddings has shape ${printList(paddings.shape)}, but must have [${x.rank}, 2]`);
  }
  const flat = indices("Pad", "paddings", paddings.reshape([paddings.size]));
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
var listIn = (name, t) => indices2("its input", name, t);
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
    const values = names2.map((name, i) => indices2(op, name, rest[i]));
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
      ([{ shape }], dtype) => tensor7(shape, [shape.length], dtype)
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
var LinearNode = class extends nn.Layer {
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
var GeneralNode = class extends nn.Layer {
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
      if (floats.length === 0) return xs.map((x) => zeros7(x.shape, x.dtype));
      const { value, pullback } = vjp2((...traced) => this.#compute(inPlaceOfFloats(xs, traced)), floats);
      const dy = operand2(this.label, gradOutput, value.dtype).reshape(value.shape);
      const none = xs.map((x) => zeros7(x.shape, x.dtype));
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
    return types.map((type, i) => operand2(this.label, sources[i], type === "index" ? "int32" : type));
  }
};
function inPlaceOfFloats(tensors, replacements) {
  let next = 0;
  return tensors.map((t) => isFloat(t.dtype) ? replacements[next++] : t);
}
function layerOf(op, attributes) {
  if (severalOutputsOf(op)) throw new TypeError("it has several outputs, but a layer has one; use loadGraph");
  const prepared = prepareOp(op, attributes);
  if (op === "StridedSlice") return new nn.tf.StridedSlice({ ...masksOf(attributes), startFromZero: true });
  if (op === "Mean") return new nn.tf.ReduceMean({ keepDims: attributes.flag("keep_dims") });
  if (op === "Reshape") return new nn.onnx.Reshape(void 0, { allowZero: true });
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
import { evaluate as evaluate5, tensor as tensor8 } from "./core.js";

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
  if (!isObject2(entry) || typeof entry.name !== "string" || !Array.isArray(entry.shape)) return false;
  if (!entry.shape.every((size) => Number.isSafeInteger(size) && size >= 0)) return false;
  const { dtype, quantization } = entry;
  if (quantization === void 0) return dtype === "string" || widths.has(dtype);
  if (!isObject2(quantization) || dtype !== "float32" && dtype !== "int32") return false;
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
  const [scale, min] = [quantization.scale, quantization.min].map((value) => tensor8(value, "float64"));
  const formula = dtype === "int32" ? "floor(stored * scale + min + 0.5)" : "stored * scale + min";
  return evaluate5(formula, { stored, scale, min }, { dtype });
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
  const given = signature ?? (isObject2(metadata) ? metadata.signature : void 0);
  const { inputs, outputs } = open(call, messages.SignatureDef, given);
  const live = new Set(graph.node.filter(({ op }) => op !== "Const").map(({ name }) => name));
  const fed = Object.entries(inputs).filter(
    ([, { name, dtype }]) => dtype !== DataType.DT_RESOURCE && live.has(splitName(name)[0])
  );
  return { inputs: Object.fromEntries(fed), outputs };
}
function readTfjs(call, json, weights) {
  const { format, modelTopology, weightsManifest } = json;
  if (format === "layers-model" || isObject2(modelTopology) && modelTopology.keras_version) {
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
  noMore2(call, extra);
  const node = read(call, messages.NodeDef, documentOf(call, nodeDef));
  if (!node.op) throw malformed(call, "NodeDef", "it has no op; for a whole graph, use loadGraph");
  const layer = within(call, nodeLabel(node.name, node.op), () => layerOf(node.op, new Attributes(call, node)));
  return node.name ? layer.setName(node.name) : layer;
}
function loadGraph(graphDef, given, ...extra) {
  const call = "loadGraph";
  noMore2(call, extra);
  const { weights, ...ends } = options(call, given, ["inputs", "outputs", "weights"]);
  const piece = graphOptions(call, ends);
  return new Graph(cut(call, modelOf(call, documentOf(call, graphDef), weights), piece));
}
export {
  loadGraph,
  loadNode
};
