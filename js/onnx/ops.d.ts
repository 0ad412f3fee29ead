import type { Node } from '../graph/model.js';
import type { NodeProto } from './messages.js';
export declare const isStandard: (domain: string) => domain is "" | "ai.onnx";
/** A node's op, with the domain of one that is not ONNX's own. */
export declare const opOf: ({ domain, opType }: NodeProto) => string;
export declare function prepareOp(call: string, node: NodeProto): Omit<Node, 'label' | 'inputs'>;
