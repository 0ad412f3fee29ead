const longestReason = 200;

/** The error for a file that is not the message `name`. */
export function malformed(call: string, name: string, reason: string): SyntaxError {
  // A parser's reason may quote any amount of the file.
  const brief = reason.length > longestReason ? `${reason.slice(0, longestReason)}...` : reason;
  return new SyntaxError(`${call}: the file is not a valid ${name}: ${brief}`);
}

/** Runs a library's parser, whose errors are of any class and name no call. */
export function parsing<T>(call: string, name: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw malformed(call, name, error instanceof Error ? error.message : String(error));
  }
}
