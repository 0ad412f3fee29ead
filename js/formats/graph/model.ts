// What a file format tells the graph. A format answers on demand, so that nothing outside the piece that is being cut
// has to be supported, or even decoded.
import type { DType, Tensor } from '../../core.js';

/** What a file says of a value. A negative size is unknown. */
export interface Declaration {
  dtype?: DType;
  shape?: number[];
}

/** A result whose size can be checked before it is computed, into memory of its own. */
export interface Pending {
  dtype: DType;
  shape: readonly number[];
  size: number;
  /** The memory that it keeps alive while it waits to be computed. */
  keptBytes?: number;
  compute(): Tensor;
}

/** The outputs of a node that has several. The dtype and the size are those of what it keeps alive. */
export interface Outputs {
  dtype: DType;
  size: number;
  at(index: number): Tensor | Pending;
}

export type Result = Tensor | Pending | Outputs;

/**
 * Computes a node's value from its inputs, of which an omitted one is undefined. It outlives the loading, so it must
 * not hold on to any part of the file.
 */
export interface Run<Input = Tensor> {
  (inputs: Input[]): Result;
  /** For a reduction that keeps its axes, the ones that it lists. Its data is not looked at. */
  keptAxes?(inputs: Tensor[]): number[] | undefined;
}

/** What a node asks of an input. An index may be of any integer type. */
export type InputType = DType | 'index' | undefined;

/** What the graph has to know of an op. */
export interface Traits {
  /** Whether the result is a stored tensor or a broadcast, which a caller must get a copy of. */
  isStored?: boolean;
  /** The input that the result may be a view of, if not the first. */
  viewOf?: number;
  /** Whether an input may be a `Formula` that has not been computed. */
  takesFormulas?: boolean;
  /** Its part in a softmax that is spelled out. */
  role?: 'max' | 'subtract' | 'exp' | 'sum' | 'divide' | 'log';
}

export interface Node {
  /** Names the node in errors. */
  label: string;
  inputs: (Value | undefined)[];
  /** These speak for an input that was cut out of a model. */
  inputTypes?: InputType[];
  run: Run;
  traits: Traits;
}

/** One object for each value, however its name is spelled. */
export interface Value {
  name: string;
  declaration(): Declaration;
  /** The node that gives the value, or undefined if it has to be fed. Throws if the node is not supported. */
  producer(): Node | undefined;
}

export type Side = 'inputs' | 'outputs';

export interface Model {
  fileBytes: number;
  /** The one spelling of a name, which may depend on its side. Like `Run`, it must not hold on to the file. */
  canonicalName(name: string, side: Side): string;
  /** The value that has this canonical name. */
  find(name: string): Value | undefined;
  /** The values that a node gives, in a format that names them apart from it. */
  outputsOfNode?(name: string): string[] | undefined;
  /** The values that are fed unless the caller chooses others, in file order. */
  fed: Value[];
  /** The inputs and the outputs' names of the whole model. */
  ends(): { inputs: Value[]; outputs: string[] };
}
