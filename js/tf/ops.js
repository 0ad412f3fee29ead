import { indices, tensor } from '../core.js';
import { checkInputCount, unsupportedOp } from '../graph/errors.js';
import { cast, concatenate, graphOps, isFloat, pack } from '../graph/ops.js';
import { checkSize, sizeOf } from '../graph/sizes.js';
import { storedValue } from './constants.js';
import { dtypeOf } from './dtypes.js';
import { linearOps, onlyEntry } from './linear-ops.js';
function onTensors(op, { type, lists, prepare }) {
    const names = Object.keys(lists);
    return {
        inputs: [type, ...Object.values(lists)],
        prepare(attributes) {
            const transform = prepare(attributes);
            return ([x, ...rest]) => {
                const values = names.map((name, i) => indices(op, name, rest[i]));
                return transform(graphOps, x, values);
            };
        },
    };
}
function concatV2(inputs) {
    return concatenate(inputs.slice(0, -1), onlyEntry('axis', indices('ConcatV2', 'axis', inputs.at(-1))));
}
function fill([dims, value]) {
    const shape = indices('Fill', 'dims', dims);
    checkSize(value.dtype, sizeOf(shape));
    return value.reshape([]).broadcastTo(shape);
}
function castTo(dtype, truncates) {
    return ([x]) => {
        // The names of the floats sort by width.
        if (truncates && isFloat(x.dtype) && isFloat(dtype) && dtype < x.dtype) {
            throw new TypeError('Truncate is not supported; a cast to a narrower float rounds to the nearest');
        }
        return cast(x, dtype);
    };
}
const ops = {
    ...Object.fromEntries(Object.entries(linearOps).map(([name, op]) => [name, onTensors(name, op)])),
    Const: { inputs: [], isStored: true, prepare: (attributes) => storedValue(attributes.require('value', 'tensor')) },
    Shape: {
        inputs: ['T'],
        prepare(attributes) {
            const dtype = attributes.dtype('out_type') ?? 'int32';
            return ([x]) => tensor(x.shape, [x.rank], dtype);
        },
    },
    Pack: {
        inputs: ['T'],
        isVariadic: true,
        prepare(attributes) {
            const axis = attributes.integer('axis');
            return (parts) => pack(parts, axis);
        },
    },
    ConcatV2: { inputs: ['T', 'Tidx'], isVariadic: true, prepare: () => concatV2 },
    Cast: {
        inputs: ['SrcT'],
        prepare: (attributes) => castTo(dtypeOf(attributes.require('DstT', 'type')), attributes.flag('Truncate')),
    },
    Fill: { inputs: ['index_type', 'T'], isStored: true, prepare: () => fill },
};
/** The attributes that declare the type of data, rather than of indices. */
const dataAttributes = ['T', 'SrcT', 'dtype'];
/** Each of these has one output. */
export const isSupported = (op) => Object.hasOwn(ops, op);
function repeatingFirst(types, isVariadic) {
    return (count, Kind) => {
        checkInputCount(count, types.length, isVariadic ? Infinity : types.length, Kind);
        return [...new Array(count - types.length).fill(types[0]), ...types];
    };
}
export function prepareOp(name, attributes) {
    if (!isSupported(name))
        throw unsupportedOp(Object.keys(ops));
    const { inputs, isVariadic, isStored, prepare } = ops[name];
    const types = inputs.map((type) => attributes.dtype(type) ?? (dataAttributes.includes(type) ? undefined : 'index'));
    return { run: prepare(attributes), isStored, inputTypes: repeatingFirst(types, isVariadic) };
}
