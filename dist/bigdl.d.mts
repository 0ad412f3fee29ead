export * from './types/js/bigdl/index.js';
