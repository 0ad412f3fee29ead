module.exports = globalThis[Symbol.for('restride 933fce51c8a2ed52')] ?? require('./core.cjs');
