const { Tensor, arena, concat, evaluate, nn, stack, tensor, vjp, zeros } = require('./core.cjs');

module.exports = Object.defineProperty({ Tensor, arena, concat, evaluate, nn, stack, tensor, vjp, zeros }, '__esModule', { value: true });
