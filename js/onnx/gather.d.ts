import { type Tensor } from '../core.js';
import type { Pending } from '../graph/model.js';
export declare function gather(data: Tensor, indices: Tensor, givenAxis: number): Pending;
