module.exports = globalThis[Symbol.for('restride c00f951765e4b6d0')] ?? require('./core.cjs');
