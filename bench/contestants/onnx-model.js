// @ts-check
// A job as an ONNX model from `x` to `y`.
import proto from 'onnx-proto';

/** @import {DType, Job, Step, Type} from '../workload.js' */

const { AttributeProto, ModelProto, TensorProto } = proto.onnx;
const { INT, INTS } = AttributeProto.AttributeType;

/** @type {Partial<Record<DType, number>>} */
const ELEMENT_TYPES = {
  uint8: TensorProto.DataType.UINT8,
  int16: TensorProto.DataType.INT16,
  int32: TensorProto.DataType.INT32,
  float32: TensorProto.DataType.FLOAT,
  float64: TensorProto.DataType.DOUBLE,
};

/** @param {number[]} values */
const integers = (values) => ({ dataType: TensorProto.DataType.INT64, dims: [values.length], int64Data: values });

/** @type {(step: Step) => {opType: string, constants?: proto.onnx.ITensorProto[], attribute?: object[]}[]} */
function nodesFor(step) {
  switch (step.op) {
    case 'slice': {
      const cut = step.ranges.flatMap((range, axis) => {
        const stop = range.start + range.count * range.step;
        const whole = range.step === 1 && range.count === step.from[axis];
        return whole ? [] : [[range.start, stop < 0 ? -step.from[axis] - 1 : stop, axis, range.step]];
      });
      const [starts, ends, axes, steps] = [0, 1, 2, 3].map((field) => integers(cut.map((entry) => entry[field])));
      return [{ opType: 'Slice', constants: [starts, ends, axes, steps] }];
    }
    case 'permute':
      return [{ opType: 'Transpose', attribute: [{ name: 'perm', type: INTS, ints: step.axes }] }];
    case 'reshape':
      return [{ opType: 'Reshape', constants: [integers(step.to)] }];
    case 'cast':
      return [
        { opType: 'Cast', attribute: [{ name: 'to', type: INT, i: ELEMENT_TYPES[step.dtype] }] },
        { opType: 'Mul', constants: [{ dataType: ELEMENT_TYPES.float32, floatData: [step.scale] }] },
      ];
    case 'reduce':
      return [
        { opType: 'ReduceMean', constants: [integers(step.axes)], attribute: [{ name: 'keepdims', type: INT, i: 0 }] },
      ];
    case 'pad':
      return [
        { opType: 'Pad', constants: [integers([0, 1].flatMap((side) => step.widths.map((pair) => pair[side])))] },
      ];
    case 'broadcast':
      return [{ opType: 'Expand', constants: [integers(step.to)] }];
  }
}

/** @type {(name: string, type: Type) => proto.onnx.IValueInfoProto} */
function declare(name, { dtype, shape }) {
  const dim = shape.map((dimValue) => ({ dimValue }));
  return { name, type: { tensorType: { elemType: ELEMENT_TYPES[dtype], shape: { dim } } } };
}

/** @type {(job: Job, options?: {storeInput?: boolean}) => Uint8Array} with `storeInput`, `x` is part of the model */
export function modelFor({ steps, data, input, output }, { storeInput = false } = {}) {
  /** @type {proto.onnx.ITensorProto[]} */
  const initializer = [];
  const node = steps.flatMap(nodesFor).map(({ constants = [], ...fields }, at, { length }) => {
    const named = constants.map((constant, place) => ({ ...constant, name: `constant${at}.${place}` }));
    initializer.push(...named);
    const [from, to] = [at === 0 ? 'x' : `value${at}`, at === length - 1 ? 'y' : `value${at + 1}`];
    return { ...fields, input: [from, ...named.map(({ name }) => name)], output: [to] };
  });
  if (storeInput) {
    const rawData = new Uint8Array(data.buffer);
    initializer.push({ name: 'x', dataType: ELEMENT_TYPES[input.dtype], dims: input.shape, rawData });
  }
  const graph = {
    name: 'job',
    node,
    initializer,
    input: storeInput ? [] : [declare('x', input)],
    output: [declare('y', output)],
  };
  return ModelProto.encode({ irVersion: 8, opsetImport: [{ version: 18 }], graph }).finish();
}
