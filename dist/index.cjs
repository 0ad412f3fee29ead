const { Tensor, arena, concat, evaluate, nn, stack, tensor, vjp, zeros } = require('./shared.cjs');

module.exports = Object.defineProperty({ Tensor, arena, concat, evaluate, nn, stack, tensor, vjp, zeros }, '__esModule', { value: true });
