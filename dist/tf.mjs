import entry from './tf.cjs';

export const { loadGraph, loadNode } = entry;
