// BigDL's files field by field, apart from the product's schema.
import { readdirSync, readFileSync } from 'node:fs';
import { BinaryReader, BinaryWriter, WireType } from '@bufbuild/protobuf/wire';
import { fixtures } from './layers.js';

/** The saved modules of format version 1, as `[example, bytes]`. */
export const savedFiles = () =>
  readdirSync(new URL('v1/', fixtures))
    .filter((name) => name.endsWith('.model'))
    .map((name) => [name.slice(0, -'.model'.length), readFileSync(new URL(`v1/${name}`, fixtures))]);

/** A message from `[number, value]` pairs. A value is an integer, a string or a message's bytes. */
export function message(fields) {
  const writer = new BinaryWriter();
  for (const [number, value] of fields) {
    if (typeof value === 'string') writer.tag(number, WireType.LengthDelimited).string(value);
    else if (value instanceof Uint8Array) writer.tag(number, WireType.LengthDelimited).bytes(value);
    else writer.tag(number, WireType.Varint).int64(BigInt.asIntN(64, BigInt(value)));
  }
  return writer.finish();
}

/** The inverse of `message`, where a string stays bytes. */
export function fieldsOf(bytes) {
  const reader = new BinaryReader(bytes);
  const fields = [];
  while (reader.pos < reader.len) {
    const [number, type] = reader.tag();
    if (type === WireType.Varint) fields.push([number, Number(reader.int64())]);
    else fields.push([number, type === WireType.LengthDelimited ? reader.bytes() : reader.skip(type)]);
  }
  return fields;
}

export const valuesOf = (bytes, number) => fieldsOf(bytes).flatMap(([n, value]) => (n === number ? [value] : []));

export const textOf = (bytes, number) => new TextDecoder().decode(valuesOf(bytes, number)[0]);

/** A module and all of its sub-modules, at any depth. */
export const modulesOf = (bytes) => [bytes, ...valuesOf(bytes, 2).flatMap(modulesOf)];

export const attributesOf = (bytes) =>
  Object.fromEntries(valuesOf(bytes, 8).map((entry) => [textOf(entry, 1), valuesOf(entry, 2)[0]]));

export const attribute = {
  int: (value) => message([[3, value]]),
  bool: (value) =>
    message([
      [1, 5],
      [8, +value],
    ]),
  /** Unpacked, as a writer may leave it. */
  ints: (values, size = values.length) =>
    message([
      [1, 15],
      [15, message([[1, size], ...values.map((value) => [3, value])])],
    ]),
  shape: (sizes) =>
    message([
      [1, 18],
      [18, message([[2, sizes.length], ...sizes.map((size) => [3, size])])],
    ]),
  module: (bytes) =>
    message([
      [1, 13],
      [13, bytes],
    ]),
};

/** A module whose `type` is in full, or follows `com.intel.analytics.bigdl.`. */
export const moduleOf = (type, attributes = {}, subModules = [], more = []) =>
  message([
    ...subModules.map((bytes) => [2, bytes]),
    [7, type.startsWith('com.') ? type : `com.intel.analytics.bigdl.${type}`],
    ...Object.entries(attributes).map(([key, value]) => [
      8,
      message([
        [1, key],
        [2, value],
      ]),
    ]),
    [9, '0.5.0'],
    ...more,
  ]);
