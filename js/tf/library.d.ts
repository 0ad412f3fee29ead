import { type FunctionDef, type GraphDef, type NodeDef } from './messages.js';
import { type PreparedOp } from './ops.js';
export declare const isCall: ({ op }: NodeDef) => boolean;
/** What the scopes of one graph share, so that a function is read once however often it is called. */
export declare class Library {
    #private;
    readonly call: string;
    readonly graph: GraphDef;
    constructor(call: string, graph: GraphDef);
    calledBy(node: NodeDef): FunctionDef;
    nodesByName(nodes: NodeDef[]): Map<string, NodeDef>;
    prepare(node: NodeDef): PreparedOp;
}
