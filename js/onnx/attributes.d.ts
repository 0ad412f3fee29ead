import { type AttributeProto, type NodeProto } from './messages.js';
/** ONNX's AttributeType for each field of an attribute. */
declare const attributeTypes: {
    f: number;
    i: number;
    t: number;
    floats: number;
    ints: number;
};
export declare class Attributes {
    #private;
    constructor(call: string, node: NodeProto);
    get names(): string[];
    /** The attribute `name`, which must be of the given kind if it is there at all. */
    find<Kind extends keyof typeof attributeTypes>(name: string, kind: Kind): AttributeProto[Kind] | undefined;
    /** Without a fallback, the attribute is required. */
    integer(name: string, fallback?: number): number;
    integers(name: string): number[] | undefined;
}
export {};
