import { create, fromBinary, toBinary } from '@bufbuild/protobuf';
import { parsing } from './errors.js';
import { limits } from './limits.js';
import { survey } from './survey.js';
/** Decodes a binary message. Its bytes fields and lazy messages are views of `bytes`. */
export function decode(call, schema, bytes) {
    survey(call, schema, bytes);
    // The library counts the outermost message as a level too.
    const options = { readUnknownFields: false, recursionLimit: limits.nesting + 1 };
    return parsing(call, schema.name, () => fromBinary(schema.binary, bytes, options));
}
/** The message in a lazy field. An absent one reads as empty. */
export function open(call, schema, field) {
    if (field instanceof Uint8Array)
        return decode(call, schema, field);
    return field ?? create(schema.binary);
}
export function encode(schema, message) {
    return toBinary(schema.binary, create(schema.binary, message));
}
