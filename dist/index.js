// js/index.ts
import { concat, nn, stack, Tensor, tensor, vjp, zeros } from "./core.js";
export {
  Tensor,
  concat,
  nn,
  stack,
  tensor,
  vjp,
  zeros
};
