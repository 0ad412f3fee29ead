import { type Tensor } from '../core.js';
import type { Pending } from './model.js';
import type { Plan } from './plan.js';
export declare const computed: (result: Tensor | Pending) => Tensor;
/** The slots after the last step, which still hold the outputs. */
export declare function runPlan(call: string, plan: Plan, feeds: Tensor[]): Tensor[];
