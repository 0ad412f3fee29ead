export { noMore, options, show } from './arguments.js';
export { memoryUse } from './bridge.js';
export { concat, stack, tensor, zeros } from './create.js';
export { castWrapping, constant, indices, operand, reshapeCopying } from './internal.js';
export * as nn from './nn/index.js';
export { type Ops, tensorOps } from './nn/ops.js';
export { Tensor } from './tensor.js';
export type * from './types.js';
export { type Vjp, vjp } from './vjp.js';
