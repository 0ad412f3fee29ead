// The table of ONNX's ops.
import { indices, type Tensor, tensor, zeros } from '../../core.js';
import { giving } from '../graph/constants.js';
import { checkInputCount, unsupportedOp } from '../graph/errors.js';
import type { Term } from '../graph/formula.js';
import type { InputType, Node, Result, Run, Traits } from '../graph/model.js';
import * as arranging from '../graph/ops/arranging.js';
import { distinctAxes, identity, onlyEntry } from '../graph/ops/common.js';
import { cast, elementwise, folding } from '../graph/ops/elementwise.js';
import { range } from '../graph/ops/range.js';
import * as reducing from '../graph/ops/reducing.js';
import { list, type Operands, optionalList } from './operands.js';
import { prepareResize } from './resize.js';
import * as rules from './rules.js';
import { constantOf, dtypeOf, tensorIn } from './tensors.js';

interface Op extends Traits {
  /** What each input is, where 'data' is of no one type. */
  inputs: ('data' | 'index' | 'bool' | 'float32')[];
  /** How many of them must be there, if not all. */
  required?: number;
  /** Whether the only input may be repeated. */
  isVariadic?: boolean;
  /** For an op that gives `Outputs`, how many. */
  outputs?: number | 'any';
  prepare(operands: Operands): Run;
}

const onTerms = (inputs: Op['inputs'], run: Run<Term>): Op => ({ inputs, takesFormulas: true, prepare: () => run });
const unary = (run: Run<Term>) => onTerms(['data'], run);
const binary = (run: Run<Term>) => onTerms(['data', 'data'], run);

/** An op of one input, and of what `read` takes from its attributes. */
function withSetting<T>(read: (attributes: Operands['attributes']) => T, run: (x: Tensor, setting: T) => Result): Op {
  return {
    inputs: ['data'],
    prepare({ attributes }) {
      const setting = read(attributes);
      return ([x]) => run(x, setting);
    },
  };
}

/** An op of one input and a list. */
function withList(name: string, run: (x: Tensor, list: number[]) => Result): Op {
  return {
    inputs: ['data', 'index'],
    required: 1,
    prepare(operands) {
      const listOf = list(operands, name, 1);
      return (inputs) => run(inputs[0], listOf(inputs));
    },
  };
}

function reduction(reduce: (x: Tensor, axes: number[], keepDims: boolean) => Result): Op {
  return {
    inputs: ['data', 'index'],
    required: 1,
    prepare(operands) {
      const axesOf = optionalList(operands, 'axes', 1);
      const keepDims = operands.attributes.flag('keepdims', true);
      const noneMeansNone = operands.attributes.flag('noop_with_empty_axes');
      const run: Run = (inputs) => {
        const [x] = inputs;
        const axes = axesOf(inputs) ?? [];
        if (axes.length === 0 && noneMeansNone) return x;
        return reduce(x, axes.length > 0 ? distinctAxes(axes, x.rank) : [...x.shape.keys()], keepDims);
      };
      if (keepDims) run.keptAxes = axesOf;
      return run;
    },
  };
}

const argExtreme = (which: reducing.Extreme) =>
  withSetting(
    (attributes) => ({
      axis: attributes.integer('axis', 0),
      keepDims: attributes.flag('keepdims', true),
      takesLast: attributes.flag('select_last_index'),
    }),
    (x, { axis, ...options }) => reducing.argExtreme(which, x, axis, { ...options, dtype: 'int64' }),
  );

function softmax(which: reducing.Softmax): Op {
  return {
    inputs: ['data'],
    prepare({ attributes, opset }) {
      const axis = attributes.integer('axis', opset < 13 ? 1 : -1);
      return ([x]) => (opset < 13 ? rules.softmaxFrom : reducing.softmax)(which, x, axis);
    },
  };
}

const blockModes = { DCR: arranging.blockLayouts.depthFirst, CRD: arranging.blockLayouts.channelsFirst };

const movingBlocks = (move: typeof arranging.depthToSpace) =>
  withSetting(
    (attributes) => ({ block: attributes.integer('blocksize'), layout: attributes.choice('mode', blockModes) }),
    (x, { block, layout }) => move(x, block, layout),
  );

const padModes = { constant: 'constant', reflect: 'reflect', edge: 'edge', wrap: 'wrap' } as const;

const ops: Record<string, Op> = {
  Constant: { inputs: [], isStored: true, prepare: ({ attributes }) => giving(constantOf(attributes)) },
  ConstantOfShape: {
    inputs: ['index'],
    isStored: true,
    prepare({ attributes }) {
      const stored = attributes.find('value', 't');
      const value = stored ? tensorIn(stored) : zeros([]);
      return ([shape]) => arranging.fill(indices('ConstantOfShape', 'shape', shape), value);
    },
  },
  Range: { inputs: ['data', 'data', 'data'], prepare: () => (bounds) => range(bounds, true) },
  Identity: unary(identity),
  Shape: {
    ...withSetting(
      (attributes) => [attributes.integer('start', 0), attributes.integer('end', Infinity)],
      ({ shape }, [start, end]) => tensor(BigInt64Array.from(shape.slice(start, end), BigInt)),
    ),
    takesFormulas: true,
  },
  Cast: { ...withSetting((attributes) => dtypeOf(attributes.integer('to')), cast), takesFormulas: true },

  Slice: {
    inputs: ['data', 'index', 'index', 'index', 'index'],
    required: 1,
    prepare(operands) {
      const [starts, ends] = [list(operands, 'starts', 1), list(operands, 'ends', 2)];
      const [axes, steps] = [optionalList(operands, 'axes', 3), optionalList(operands, 'steps', 4)];
      return (inputs) => rules.slice(inputs[0], starts(inputs), ends(inputs), axes(inputs), steps(inputs));
    },
  },
  Gather: {
    inputs: ['data', 'index'],
    prepare({ attributes }) {
      const axis = attributes.integer('axis', 0);
      return ([x, positions]) => arranging.gather(x, positions, axis, { countsFromEnd: true });
    },
  },
  Transpose: withSetting(
    (attributes) => attributes.integers('perm'),
    (x, perm) => x.transpose(perm),
  ),
  Reshape: {
    inputs: ['data', 'index'],
    prepare({ attributes }) {
      const zeroCopies = !attributes.flag('allowzero');
      return ([x, shape]) => rules.reshape(x, indices('Reshape', 'shape', shape), zeroCopies);
    },
  },
  Flatten: withSetting((attributes) => attributes.integer('axis', 1), rules.flatten),
  Squeeze: {
    inputs: ['data', 'index'],
    required: 1,
    prepare(operands) {
      const axes = optionalList(operands, 'axes', 1);
      return (inputs) => rules.squeeze(inputs[0], axes(inputs));
    },
  },
  Unsqueeze: withList('axes', rules.unsqueeze),
  DepthToSpace: movingBlocks(arranging.depthToSpace),
  SpaceToDepth: movingBlocks(arranging.spaceToDepth),

  Concat: {
    inputs: ['data'],
    isVariadic: true,
    prepare({ attributes }) {
      const axis = attributes.integer('axis');
      return (parts) => arranging.concatenate(parts, axis);
    },
  },
  Split: {
    inputs: ['data', 'index'],
    required: 1,
    outputs: 'any',
    prepare({ attributes, opset, outputCount }) {
      const [axis, fixed] = [attributes.integer('axis', 0), attributes.integers('split')];
      const count = fixed?.length || attributes.integer('num_outputs', outputCount);
      if (count !== outputCount) throw new SyntaxError(`it makes ${count} parts, but has ${outputCount} outputs`);
      return ([x, given]) => {
        const sizes = given?.size > 0 ? arranging.sizesIn(given, count) : fixed;
        return sizes?.length ? arranging.split(x, axis, sizes) : arranging.splitEvenly(x, axis, count, opset >= 18);
      };
    },
  },
  Expand: { ...withList('shape', rules.expand), isStored: true },
  Tile: withList('repeats', arranging.tile),
  Pad: {
    inputs: ['data', 'index', 'data', 'index'],
    required: 1,
    prepare(operands) {
      const [pads, axes] = [list(operands, 'pads', 1), optionalList(operands, 'axes', 3)];
      const [mode, fixed] = [operands.attributes.choice('mode', padModes), operands.attributes.find('value', 'f')];
      return (inputs) => {
        const [x, , value = fixed === undefined ? undefined : tensor(fixed).cast(x.dtype)] = inputs;
        return rules.padAxes(x, pads(inputs), mode, value, axes(inputs));
      };
    },
  },
  Resize: { inputs: ['data', 'data', 'float32', 'index'], required: 1, takesFormulas: true, prepare: prepareResize },

  Add: binary(elementwise.add),
  Sub: { ...binary(elementwise.subtract), role: 'subtract' },
  Mul: binary(elementwise.multiply),
  Div: { ...binary(elementwise.divide), role: 'divide' },
  Pow: binary(elementwise.power),
  Neg: unary(elementwise.negate),
  Abs: unary(elementwise.abs),
  Sqrt: unary(elementwise.sqrt),
  Exp: { ...unary(elementwise.exp), role: 'exp' },
  Log: { ...unary(elementwise.log), role: 'log' },
  Tanh: unary(elementwise.tanh),
  Sigmoid: unary(elementwise.sigmoid),
  Floor: unary(elementwise.floor),
  Ceil: unary(elementwise.ceil),
  Round: unary(elementwise.round),
  Min: { ...unary(folding(elementwise.min)), isVariadic: true },
  Max: { ...unary(folding(elementwise.max)), isVariadic: true },
  Clip: {
    inputs: ['data', 'data', 'data'],
    required: 1,
    takesFormulas: true,
    prepare({ attributes }) {
      const [min, max] = [attributes.find('min', 'f'), attributes.find('max', 'f')];
      return ([x, low, high]) => rules.clip(x, [low ?? min, high ?? max]);
    },
  },
  Where: onTerms(['bool', 'data', 'data'], elementwise.where),
  Equal: binary(elementwise.equal),
  Less: binary(elementwise.less),
  Greater: binary(elementwise.greater),
  LessOrEqual: binary(elementwise.lessOrEqual),
  GreaterOrEqual: binary(elementwise.greaterOrEqual),
  Not: onTerms(['bool'], elementwise.not),
  And: onTerms(['bool', 'bool'], elementwise.and),
  Or: onTerms(['bool', 'bool'], elementwise.or),

  ReduceMean: reduction((x, axes, keepDims) => reducing.graphOps.reduce(x, axes, keepDims, true)),
  ReduceSum: { ...reduction((x, axes, keepDims) => reducing.graphOps.reduce(x, axes, keepDims, false)), role: 'sum' },
  ReduceMax: { ...reduction((x, axes, keepDims) => reducing.extreme('max', x, axes, keepDims)), role: 'max' },
  ReduceMin: reduction((x, axes, keepDims) => reducing.extreme('min', x, axes, keepDims)),
  GlobalAveragePool: { inputs: ['data'], prepare: () => rules.globalAveragePool },
  ArgMax: argExtreme('max'),
  ArgMin: argExtreme('min'),
  Softmax: softmax('softmax'),
  LogSoftmax: softmax('logSoftmax'),
  TopK: {
    inputs: ['data', 'index'],
    required: 1,
    outputs: 2,
    prepare({ attributes, isGiven }) {
      const [axis, largest] = [attributes.integer('axis', -1), attributes.flag('largest', true)];
      const fixed = isGiven[1] ? undefined : attributes.integer('k');
      return ([x, k]) => reducing.topK(x, fixed ?? onlyEntry('k', indices('TopK', 'k', k)), axis, largest, 'int64');
    },
  },
  CumSum: {
    inputs: ['data', 'index'],
    prepare({ attributes }) {
      const [exclusive, reverse] = [attributes.flag('exclusive'), attributes.flag('reverse')];
      return ([x, axis]) => reducing.cumsum(x, onlyEntry('axis', indices('CumSum', 'axis', axis)), exclusive, reverse);
    },
  },
};

export const isSupported = (op: string) => Object.hasOwn(ops, op);

/** All of a node but its label and its inputs, and whether it gives `Outputs`. */
export function prepareOp(operands: Operands): Omit<Node, 'label' | 'inputs'> & { hasSeveral: boolean } {
  const { op, isGiven, outputCount } = operands;
  if (!isSupported(op)) throw unsupportedOp(Object.keys(ops));
  const { inputs, required = inputs.length, isVariadic, outputs, prepare } = ops[op];
  checkInputCount(isGiven.length, required, isVariadic ? Infinity : inputs.length);
  const omitted = isGiven.indexOf(false);
  if (omitted >= 0 && (isVariadic || omitted < required)) {
    throw new SyntaxError(`its input ${omitted} is omitted, but is not optional`);
  }
  if (outputs !== 'any' && outputCount !== (outputs ?? 1)) {
    throw new SyntaxError(`it has ${outputCount} outputs, but must have ${outputs ?? 1}`);
  }
  const inputTypes = inputs.map((type): InputType => (type === 'data' ? undefined : type));
  return { run: prepare(operands), traits: ops[op], inputTypes, hasSeveral: outputs !== undefined };
}
