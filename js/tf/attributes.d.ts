import type { DType } from '../core.js';
import { type AttrValue, type NodeDef } from './messages.js';
/** A node's attributes. TensorFlow may leave out those that have their default. */
export declare class Attributes {
    private readonly call;
    private readonly node;
    constructor(call: string, node: NodeDef);
    /** The attribute `name`, which must be of the given kind if it is there at all. */
    find<Kind extends keyof AttrValue>(name: string, kind: Kind): AttrValue[Kind] | undefined;
    require<Kind extends keyof AttrValue>(name: string, kind: Kind): NonNullable<AttrValue[Kind]>;
    integer(name: string): number;
    flag(name: string): boolean;
    dtype(name: string): DType | undefined;
}
