import type { Node, Value } from './model.js';
/** Replaces the last node of each, and tells whether there was any. The others may then go unread. */
export declare function fuseSoftmaxes(nodes: Map<Value, Node | undefined>): boolean;
