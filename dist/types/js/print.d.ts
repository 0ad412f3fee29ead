import { type Value } from './value.js';
export declare function print(x: Value): string;
