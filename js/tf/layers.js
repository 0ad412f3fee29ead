// A node as a layer, whose input is the node's inputs as an array.
import { nn, operand, vjp, zeros } from '../core.js';
import { within } from '../graph/errors.js';
import { isFloat } from '../graph/ops.js';
import { computed } from '../graph/run.js';
import { linearOps, masksOf } from './linear-ops.js';
import { prepareOp } from './ops.js';
/** One of `linearOps`, which is a layer like those of `nn`. */
class LinearNode extends nn.Layer {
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
    transform(ops, x, lists) {
        if (lists.length < this.#lists.length)
            throw this.wrongTable();
        return within(this.label, undefined, () => this.#transform(ops, x, lists));
    }
    run(input) {
        return super.run(this.#isWrapped(input) ? input[0] : input);
    }
    differentiate(input, gradOutput) {
        if (!this.#isWrapped(input))
            return super.differentiate(input, gradOutput);
        return [super.differentiate(input[0], gradOutput)];
    }
    /** A node with one input takes it bare, or in an array. */
    #isWrapped(input) {
        return this.#lists.length === 0 && Array.isArray(input) && input.length === 1;
    }
}
/** Any other op. Only its floating-point inputs have a gradient. */
class GeneralNode extends nn.Layer {
    #op;
    constructor(name, op) {
        super(`tf.ops.${name}`, {}, []);
        this.#op = op;
    }
    transform() {
        throw new TypeError(`${this.label}: this op has no computeOutputShape, and no backward inside a Sequential`);
    }
    run(input) {
        return within(this.label, undefined, () => {
            const y = computed(this.#op.run(this.#tensorsIn(input)));
            return this.#op.isStored ? y.clone() : y;
        });
    }
    differentiate(input, gradOutput) {
        const gradients = within(this.label, undefined, () => {
            const xs = this.#tensorsIn(input);
            const floats = xs.filter((x) => isFloat(x.dtype));
            if (floats.length === 0)
                return xs.map((x) => zeros(x.shape, x.dtype));
            const { value, pullback } = vjp((...traced) => computed(this.#op.run(inPlaceOfFloats(xs, traced))), floats);
            const dy = operand(this.label, gradOutput, value.dtype).reshape(value.shape);
            const none = xs.map((x) => zeros(x.shape, x.dtype));
            return isFloat(value.dtype) ? inPlaceOfFloats(none, pullback(dy)) : none;
        });
        return Array.isArray(input) ? gradients : gradients[0];
    }
    #tensorsIn(input) {
        const sources = Array.isArray(input) ? input : input === undefined ? [] : [input];
        const types = this.#op.inputTypes(sources.length, TypeError);
        return types.map((type, i) => operand(this.label, sources[i], type === 'index' ? 'int32' : type));
    }
}
function inPlaceOfFloats(tensors, replacements) {
    let next = 0;
    return tensors.map((t) => (isFloat(t.dtype) ? replacements[next++] : t));
}
/** Where `nn` has a class for the op, the layer is of that class, and so can be saved for BigDL. */
export function layerOf(op, attributes) {
    const prepared = prepareOp(op, attributes);
    if (op === 'StridedSlice')
        return new nn.tf.StridedSlice({ ...masksOf(attributes), startFromZero: true });
    if (op === 'Mean')
        return new nn.tf.ReduceMean({ keepDims: attributes.flag('keep_dims') });
    if (op === 'Reshape')
        return new nn.onnx.Reshape(undefined, { allowZero: true });
    return op in linearOps ? new LinearNode(op, attributes) : new GeneralNode(op, prepared);
}
