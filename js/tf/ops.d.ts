import { type ErrorKind } from '../graph/errors.js';
import type { InputType, Run } from '../graph/model.js';
import type { Attributes } from './attributes.js';
/** Each of these has one output. */
export declare const isSupported: (op: string) => boolean;
/** An op with its attributes read. */
export interface PreparedOp {
    run: Run;
    isStored?: boolean;
    /** The declared type of each of `count` inputs. Throws a `Kind` if the op does not take that many. */
    inputTypes(count: number, Kind: ErrorKind): InputType[];
}
export declare function prepareOp(name: string, attributes: Attributes): PreparedOp;
