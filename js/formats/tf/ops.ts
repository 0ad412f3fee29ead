// The table of TensorFlow's ops.
import { indices, type Tensor, tensor } from '../../core.js';
import { checkInputCount, type ErrorKind, unsupportedOp } from '../graph/errors.js';
import type { Term } from '../graph/formula.js';
import type { InputType, Result, Run, Traits } from '../graph/model.js';
import * as arranging from '../graph/ops/arranging.js';
import { computed, distinctAxes, eachOnce, identity, onlyEntry, reverse } from '../graph/ops/common.js';
import { elementwise, favoringFirst } from '../graph/ops/elementwise.js';
import { range } from '../graph/ops/range.js';
import * as reducing from '../graph/ops/reducing.js';
import type { Attributes } from './attributes.js';
import { storedValue } from './constants.js';
import { dtypeOf } from './dtypes.js';
import { type LinearOp, linearOps } from './linear-ops.js';
import * as rules from './rules.js';

interface Op extends Traits {
  /** For each input, the attribute that declares its type; or 'bool' or 'index' where none does. */
  inputs: string[];
  /** Whether the first input may be repeated. */
  isVariadic?: boolean;
  /** For an op that gives `Outputs`: their names, or the attribute that counts them. */
  outputs?: string[] | string;
  /** Reads the attributes now, so that what it returns need not keep them. */
  prepare(attributes: Attributes): Run;
}

const listIn = (name: string, t: Tensor | undefined) => indices('its input', name, t);
const numberIn = (name: string, t: Tensor | undefined) => onlyEntry(name, listIn(name, t));

const plain = (inputs: string[], run: Run): Op => ({ inputs, prepare: () => run });
const onTerms = (inputs: string[], run: Run<Term>): Op => ({ ...plain(inputs, run), takesFormulas: true });
const unary = (run: Run<Term>) => onTerms(['T'], run);
const binary = (run: Run<Term>) => onTerms(['T', 'T'], run);

/** An op of its inputs, and of what `read` takes from its attributes. */
function withSetting<T>(
  inputs: string[],
  read: (attributes: Attributes) => T,
  run: (inputs: Tensor[], setting: T) => Result,
): Op {
  return {
    inputs,
    prepare(attributes) {
      const setting = read(attributes);
      return (tensors) => run(tensors, setting);
    },
  };
}

function onTensors(op: string, { type, lists, prepare }: LinearOp): Op {
  const names = Object.keys(lists);
  return withSetting([type, ...Object.values(lists)], prepare, ([x, ...rest], transform) => {
    const values = names.map((name, i) => indices(op, name, rest[i]));
    return transform(reducing.graphOps, x, values);
  });
}

const extreme = (which: reducing.Extreme) =>
  withSetting(
    ['T', 'Tidx'],
    (attributes) => attributes.flag('keep_dims'),
    ([x, axes], keepDims) => reducing.extreme(which, x, distinctAxes(listIn('axes', axes), x.rank), keepDims),
  );

const reductionAs = (role: Op['role'], op: Op): Op => ({
  ...op,
  role,
  prepare(attributes) {
    const run = op.prepare(attributes);
    if (attributes.flag('keep_dims')) run.keptAxes = ([, axes]) => listIn('axes', axes);
    return run;
  },
});

const argExtreme = (which: reducing.Extreme) =>
  withSetting(
    ['T', 'Tidx'],
    (attributes) => attributes.dtype('output_type') ?? 'int64',
    ([x, axis], dtype) => reducing.argExtreme(which, x, numberIn('dimension', axis), { dtype }),
  );

const blockFormats = { NHWC: arranging.blockLayouts.channelsLast, NCHW: arranging.blockLayouts.depthFirst };

const movingBlocks = (move: typeof arranging.depthToSpace) =>
  withSetting(
    ['T'],
    (attributes) => ({ block: attributes.count('block_size'), layout: attributes.choice('data_format', blockFormats) }),
    ([x], { block, layout }) => move(x, block, layout),
  );

function alignOf(attributes: Attributes): rules.Align {
  const [corners, centers] = [attributes.flag('align_corners'), attributes.flag('half_pixel_centers')];
  if (corners && centers) throw new SyntaxError('it has both align_corners and half_pixel_centers');
  return corners ? 'corners' : centers ? 'centers' : 'origin';
}

const resizing = (resize: typeof rules.resizeBilinear): Op => ({
  ...withSetting(['T', 'index'], alignOf, ([x, size], align) => resize(x, listIn('size', computed(size)), align)),
  takesFormulas: true,
});

const ops: Record<string, Op> = {
  ...Object.fromEntries(Object.entries(linearOps).map(([name, op]) => [name, onTensors(name, op)])),
  Identity: unary(identity),
  StopGradient: plain(['T'], rules.stopGradient),
  Const: { inputs: [], isStored: true, prepare: (attributes) => storedValue(attributes.require('value', 'tensor')) },
  Fill: {
    ...plain(['index_type', 'T'], ([dims, value]) => arranging.fill(listIn('dims', dims), value)),
    isStored: true,
  },
  Range: plain(['Tidx', 'Tidx', 'Tidx'], (bounds) => range(bounds, false)),
  Shape: {
    ...withSetting(
      ['T'],
      (attributes) => attributes.dtype('out_type') ?? 'int32',
      ([{ shape }], dtype) => tensor(shape, [shape.length], dtype),
    ),
    takesFormulas: true,
  },
  Cast: {
    ...withSetting(
      ['SrcT'],
      (attributes) => ({ dtype: dtypeOf(attributes.require('DstT', 'type')), truncates: attributes.flag('Truncate') }),
      ([x], { dtype, truncates }) => rules.castTo(x, dtype, truncates),
    ),
    takesFormulas: true,
  },

  GatherV2: withSetting(
    ['Tparams', 'Tindices', 'Taxis'],
    (attributes) => attributes.integer('batch_dims'),
    ([x, at, axis], dims) =>
      arranging.gather(x, at, numberIn('axis', axis), { batchAxes: dims < 0 ? dims + at.rank : dims }),
  ),
  ReverseV2: plain(['T', 'Tidx'], ([x, axes]) => reverse(x, eachOnce(listIn('axis', axes), x.rank))),
  DepthToSpace: movingBlocks(arranging.depthToSpace),
  SpaceToDepth: movingBlocks(arranging.spaceToDepth),
  Pack: { ...withSetting(['T'], (attributes) => attributes.integer('axis'), arranging.pack), isVariadic: true },
  ConcatV2: {
    ...plain(['T', 'Tidx'], (inputs) => arranging.concatenate(inputs.slice(0, -1), numberIn('axis', inputs.at(-1)))),
    isVariadic: true,
  },
  Unpack: {
    ...withSetting(
      ['T'],
      (attributes) => [attributes.integer('axis'), attributes.count('num', 0)],
      ([x], [axis, count]) => arranging.unpack(x, axis, count),
    ),
    outputs: 'num',
  },
  Split: {
    ...withSetting(
      ['index', 'T'],
      (attributes) => attributes.count('num_split'),
      ([axis, x], count) => arranging.splitEvenly(x, numberIn('split_dim', axis), count),
    ),
    outputs: 'num_split',
    viewOf: 1,
  },
  SplitV: {
    ...withSetting(
      ['T', 'Tlen', 'index'],
      (attributes) => attributes.count('num_split'),
      ([x, sizes, axis], count) => rules.splitInto(x, sizes, numberIn('split_dim', axis), count),
    ),
    outputs: 'num_split',
  },
  BroadcastTo: {
    ...plain(['T', 'Tidx'], ([x, shape]) => arranging.broadcast(x, listIn('shape', shape))),
    isStored: true,
  },
  Tile: plain(['T', 'Tmultiples'], ([x, multiples]) => arranging.tile(x, listIn('multiples', multiples))),
  Pad: plain(['T', 'Tpaddings'], ([x, paddings]) => rules.padBy(x, paddings, 'constant')),
  PadV2: plain(['T', 'Tpaddings', 'T'], ([x, paddings, value]) => rules.padBy(x, paddings, 'constant', value)),
  MirrorPad: withSetting(
    ['T', 'Tpaddings'],
    (attributes) => attributes.choice('mode', { REFLECT: 'reflect', SYMMETRIC: 'symmetric' } as const, true),
    ([x, paddings], mode) => rules.padBy(x, paddings, mode),
  ),
  ResizeBilinear: resizing(rules.resizeBilinear),
  ResizeNearestNeighbor: resizing(rules.resizeNearestNeighbor),

  Add: binary(elementwise.add),
  AddV2: binary(elementwise.add),
  BiasAdd: {
    ...withSetting(
      ['T', 'T'],
      (attributes) => attributes.choice('data_format', { NHWC: -1, NCHW: 1 }),
      ([x, bias], channelAxis) => rules.biasAdd(x, bias, channelAxis),
    ),
    takesFormulas: true,
  },
  Sub: { ...binary(elementwise.subtract), role: 'subtract' },
  Mul: binary(elementwise.multiply),
  RealDiv: { ...binary(elementwise.divide), role: 'divide' },
  Neg: unary(elementwise.negate),
  Abs: unary(elementwise.abs),
  Square: unary(elementwise.square),
  Sqrt: unary(elementwise.sqrt),
  Exp: { ...unary(elementwise.exp), role: 'exp' },
  Log: { ...unary(elementwise.log), role: 'log' },
  Tanh: unary(elementwise.tanh),
  Sigmoid: unary(elementwise.sigmoid),
  Floor: unary(elementwise.floor),
  Ceil: unary(elementwise.ceil),
  Round: unary(elementwise.round),
  Maximum: binary(favoringFirst('max')),
  Minimum: binary(favoringFirst('min')),
  Select: onTerms(['bool', 'T', 'T'], rules.select),
  SelectV2: onTerms(['bool', 'T', 'T'], elementwise.where),
  Equal: {
    inputs: ['T', 'T'],
    takesFormulas: true,
    prepare: (attributes) =>
      attributes.flag('incompatible_shape_error', true) ? elementwise.equal : rules.equalIfAlike,
  },
  Less: binary(elementwise.less),
  Greater: binary(elementwise.greater),
  LessEqual: binary(elementwise.lessOrEqual),
  GreaterEqual: binary(elementwise.greaterOrEqual),

  Sum: reductionAs('sum', onTensors('Sum', linearOps.Sum)),
  Max: reductionAs('max', extreme('max')),
  Min: extreme('min'),
  ArgMax: argExtreme('max'),
  ArgMin: argExtreme('min'),
  Softmax: plain(['T'], ([x]) => reducing.softmax('softmax', x, -1)),
  LogSoftmax: plain(['T'], ([x]) => reducing.softmax('logSoftmax', x, -1)),
  TopKV2: {
    ...withSetting(
      ['T', 'Tk'],
      (attributes) => attributes.dtype('index_type') ?? 'int32',
      ([x, k], indexType) => reducing.topK(x, numberIn('k', k), -1, true, indexType),
    ),
    outputs: ['values', 'indices'],
  },
  Cumsum: withSetting(
    ['T', 'Tidx'],
    (attributes) => [attributes.flag('exclusive'), attributes.flag('reverse')],
    ([x, axis], [isExclusive, isReversed]) => reducing.cumsum(x, numberIn('axis', axis), isExclusive, isReversed),
  ),
};

export const isSupported = (op: string) => Object.hasOwn(ops, op);

/** Nothing for an op that has one output, or is not supported. */
export const severalOutputsOf = (op: string) => (isSupported(op) ? ops[op].outputs : undefined);

export function outputCountOf(op: string, attributes: Attributes): number {
  const outputs = severalOutputsOf(op);
  return typeof outputs === 'string' ? attributes.count(outputs, 0) : (outputs?.length ?? 1);
}

/** An op with its attributes read. */
export interface PreparedOp {
  run: Run;
  traits: Traits;
  /** The declared type of each of `count` inputs. Throws a `Kind` if the op does not take that many. */
  inputTypes(count: number, Kind: ErrorKind): InputType[];
}

/** The attributes that declare the type of data, rather than of indices. */
const dataAttributes = ['T', 'SrcT', 'Tparams', 'dtype'];

function inputType(name: string, attributes: Attributes): InputType {
  if (name === 'bool' || name === 'index') return name;
  return attributes.declaredType(name) ?? (dataAttributes.includes(name) ? undefined : 'index');
}

export function repeatingFirst(types: InputType[], isVariadic?: boolean): PreparedOp['inputTypes'] {
  return (count, Kind) => {
    checkInputCount(count, types.length, isVariadic ? Infinity : types.length, Kind);
    return new Array(count - types.length).fill(types[0]).concat(types);
  };
}

export function prepareOp(name: string, attributes: Attributes): PreparedOp {
  if (!isSupported(name)) throw unsupportedOp(Object.keys(ops));
  const { inputs, isVariadic, prepare } = ops[name];
  const types = inputs.map((type) => inputType(type, attributes));
  return { run: prepare(attributes), inputTypes: repeatingFirst(types, isVariadic), traits: ops[name] };
}
