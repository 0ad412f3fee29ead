import { flag, options } from '../arguments.js';
import { isList } from '../internal.js';
import { sizes } from './checks.js';
import { Layer } from './layer.js';
import { reshapeTo } from './reshape.js';
const kind = 'onnx.Reshape';
/**
 * ONNX's Reshape: -1 is inferred, and 0 copies the input's size unless `allowZero`. The input is a tensor, or the
 * Table `[data, shape]`, whose shape wins over the constructor's.
 */
export class Reshape extends Layer {
    constructor(shape, given, ...extra) {
        const config = {
            shape: shape === undefined || shape === null ? undefined : sizes(kind, 'shape', shape, 1),
            allowZero: flag(kind, 'allowZero', options(kind, given, ['allowZero']).allowZero, false),
        };
        super(kind, config, extra);
    }
    /** @internal */
    get indexNames() {
        return ['shape'];
    }
    /** @internal */
    isTable(input) {
        return !this.config.shape || isList(input);
    }
    /** @internal */
    transform(ops, x, [given]) {
        const target = given ? sizes(this.label, 'shape', given, 1) : this.config.shape;
        if (!target)
            throw this.wrongTable();
        return reshapeTo(this.label, ops, x, target, false, !this.config.allowZero);
    }
}
