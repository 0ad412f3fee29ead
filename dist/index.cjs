const { Tensor, concat, nn, stack, tensor, vjp, zeros } = require('./core.cjs');

module.exports = Object.defineProperty({ Tensor, concat, nn, stack, tensor, vjp, zeros }, '__esModule', { value: true });
