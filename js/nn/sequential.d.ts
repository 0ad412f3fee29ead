import { Layer } from './layer.js';
/** Feeds each layer's output to the next. Keras layers and others may be mixed. */
export declare class Sequential extends Layer {
    #private;
    constructor(layers?: readonly Layer[]);
    /** The layers, in order. */
    get modules(): readonly Layer[];
    /** Appends a layer. If the first layer declares `inputShape`, the new one must suit the shape that it will get. */
    add(layer: Layer): this;
    /** A table of the layers that do the work, with their output shapes if the first declares `inputShape`. */
    summary(): string;
    toString(): string;
}
