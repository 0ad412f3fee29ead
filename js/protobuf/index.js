export { decode, encode, open } from './binary.js';
export { malformed } from './errors.js';
export { checkLimit, limits } from './limits.js';
export { defineMessages } from './schema.js';
export { bytesOf, isBytes } from './source.js';
