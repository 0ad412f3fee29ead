module.exports = globalThis[Symbol.for('restride 539dac4ea86ae970')] ?? require('./core.cjs');
