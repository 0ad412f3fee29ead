import entry from './index.cjs';

export const { Tensor, concat, nn, stack, tensor, vjp, zeros } = entry;
