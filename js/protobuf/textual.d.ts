import type { Schema } from './schema.js';
import { type Bytes } from './source.js';
/** A message in binary, as text, or as JSON that may have been parsed already. */
export type Source = Bytes | string | object;
/** A source whose form is known. The size of parsed JSON counts as 0. */
export type Document = {
    size: number;
} & ({
    binary: Uint8Array;
} | {
    text: string;
} | {
    json: object;
});
export declare function documentOf(call: string, source: unknown): Document;
export declare function read<T>(call: string, schema: Schema<T>, document: Document): T;
