import entry from './index.cjs';

export const { Tensor, arena, concat, evaluate, nn, stack, tensor, vjp, zeros } = entry;
