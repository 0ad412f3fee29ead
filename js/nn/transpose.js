import { axisOf, rows } from './checks.js';
import { Layer } from './layer.js';
/** Swaps each pair of dims, in order: `[[1, 3], [2, 3]]` is `permute([2, 0, 1])`. */
export class Transpose extends Layer {
    constructor(pairs, ...extra) {
        const permutations = rows('Transpose', 'permutations', pairs, ['dim', 'dim']);
        super('Transpose', { permutations }, extra);
    }
    /** @internal */
    get needsExactGradient() {
        return true;
    }
    /** @internal */
    transform(ops, x) {
        const shape = ops.shape(x);
        const axes = shape.map((_, axis) => axis);
        for (const pair of this.config.permutations) {
            const [a, b] = pair.map((dim) => axisOf(this.label, shape, dim));
            [axes[a], axes[b]] = [axes[b], axes[a]];
        }
        return ops.permute(x, axes);
    }
}
