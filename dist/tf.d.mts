export * from './types/js/tf/index.js';
