// Keras's layers. Their arguments describe one sample: the batch axis comes first, and is left alone.
import { integers } from '../arguments.js';
import { partialShape, print, sizes } from './checks.js';
import { Layer } from './layer.js';
import { reshapeTo } from './reshape.js';
class KerasLayer extends Layer {
    /** @internal */
    constructor(kind, config, given, extra) {
        const inputShape = given === undefined || given === null ? undefined : partialShape(kind, 'inputShape', given);
        super(kind, { ...config, inputShape }, extra);
    }
    /** @internal */
    get declaredShape() {
        return this.config.inputShape && [-1, ...this.config.inputShape];
    }
}
/** Reorders the dims of each sample, which count from 1: `permute([0, ...dims])`. */
export class Permute extends KerasLayer {
    constructor(order, inputShape, ...extra) {
        const dims = integers('keras.Permute', 'dims', order);
        if (!dims.every((_, i) => dims.includes(i + 1))) {
            throw new RangeError(`keras.Permute: dims ${print(dims)} must hold each of 1 to ${dims.length} once`);
        }
        super('keras.Permute', { dims }, inputShape, extra);
    }
    /** @internal */
    get needsExactGradient() {
        return true;
    }
    /** @internal */
    transform(ops, x) {
        const { dims } = this.config;
        const shape = ops.shape(x);
        if (shape.length !== dims.length + 1) {
            throw new RangeError(`${this.label}: dims ${print(dims)} need an input of ${dims.length} dims and the batch's, not shape ${print(shape)}`);
        }
        return ops.permute(x, [0, ...dims]);
    }
}
/** Reshapes each sample to `targetShape`, in which one -1 is inferred. */
export class Reshape extends KerasLayer {
    constructor(targetShape, inputShape, ...extra) {
        super('keras.Reshape', { targetShape: sizes('keras.Reshape', 'targetShape', targetShape, 1) }, inputShape, extra);
    }
    /** @internal */
    transform(ops, x) {
        return reshapeTo(this.label, ops, x, this.config.targetShape, true);
    }
}
/** Makes each sample a vector. */
export class Flatten extends KerasLayer {
    constructor(inputShape, ...extra) {
        super('keras.Flatten', {}, inputShape, extra);
    }
    /** @internal */
    transform(ops, x) {
        return reshapeTo(this.label, ops, x, [-1], true);
    }
}
