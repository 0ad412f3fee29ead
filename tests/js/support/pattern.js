import { tensor } from 'restride';
import { patternWith } from './cases.js';

/** A tensor of the values that the conformance cases use. */
export const pattern = (dtype, shape) => patternWith(tensor, dtype, shape);
