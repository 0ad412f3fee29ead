// The types of module.cjs, which Emscripten makes from bindings/. This file is kept by hand.

/** Reads the message, writes the reply, and returns 0 if that reply is an error. */
type Method = () => number;

type Class<Methods extends string> = new () => Record<Methods, Method>;

declare function createModule(options: { wasmBinary: Uint8Array; arrays: object }): {
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  addressOfMailbox(): number;
  heapInUse(): number;
  Tensor: Class<'describeDense' | 'describeStrided' | 'checkReadable' | 'checkWritable' | 'overlaps'>;
  StridedSlice: Class<'forward' | 'backward' | 'outputShape' | 'clearUnselected'>;
  Permute: Class<'forward' | 'backward' | 'outputShape'>;
  Reshape: Class<'forward' | 'backward' | 'outputShape'>;
  Squeeze: Class<'forward'>;
  Unsqueeze: Class<'forward'>;
  Broadcast: Class<'forward' | 'backward'>;
  Mean: Class<'output' | 'forward' | 'backward' | 'outputShape'>;
  Sum: Class<'output' | 'forward' | 'backward'>;
  Extreme: Class<'output' | 'forward'>;
  L2Normalize: Class<'output' | 'forward'>;
  Cast: Class<'output' | 'forward' | 'backward' | 'assign'>;
  Pad: Class<'output' | 'forward' | 'backward'>;
  Concat: Class<'output' | 'forward' | 'backward'>;
};

export = createModule;
