import type { Value } from '../graph/model.js';
import type { GraphDef } from './messages.js';
/** Splits `node`, `node:1` or, in a function, `node:output:1`. */
export declare function splitName(name: string): [node: string, index: number];
export declare function canonicalName(name: string): string;
/** A control input orders side effects, which no supported op has. */
export declare const isControl: (input: string) => boolean;
export declare class Scope {
    #private;
    private readonly library;
    private readonly body?;
    private constructor();
    static of(call: string, graph: GraphDef): Scope;
    find(spelling: string): Value | undefined;
}
