// Declares protobuf messages in a line a field, for @bufbuild/protobuf to read and write:
//
//   const messages = defineMessages({
//     Node: { name: [1, 'string'], children: [2, 'Node[]'], labels: [3, 'map Label'], debugInfo: 'unused' },
//     Label: { count: [1, 'int32?'], text: [2, 'string?'], picture: [3, 'lazy Picture'] },
//     ...
//   });
//
//   'T'       a scalar or an enum, zero when absent; or a message, undefined when absent
//   'T?'      a member of a oneof: undefined when absent, and written even when zero
//   'T[]'     repeated
//   'map T'   a map with string keys
//   'lazy T'  a message that stays a view of a binary file until `open` decodes it; also 'lazy T[]' and 'map lazy T'
//   'unused'  a field to skip, which only the text form needs to be told of
import { create, createFileRegistry } from '@bufbuild/protobuf';
import { FileDescriptorProtoSchema, FieldDescriptorProto_Label as Label, FieldDescriptorProto_Type as Type, } from '@bufbuild/protobuf/wkt';
const scalarTypes = {
    bool: Type.BOOL,
    bytes: Type.BYTES,
    double: Type.DOUBLE,
    float: Type.FLOAT,
    int32: Type.INT32,
    int64: Type.INT64,
    string: Type.STRING,
    uint32: Type.UINT32,
    uint64: Type.UINT64,
};
const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
function compile(declarations, enums, keepLazy) {
    const typeOf = (declared) => {
        const name = keepLazy && declared.startsWith('lazy ') ? 'bytes' : declared.replace('lazy ', '');
        const scalar = scalarTypes[name];
        return scalar ? { type: scalar } : { type: name in enums ? Type.ENUM : Type.MESSAGE, typeName: `.${name}` };
    };
    const describeField = (key, number, declared) => ({
        name: snakeCase(key),
        jsonName: key,
        number,
        label: declared.endsWith('[]') ? Label.REPEATED : Label.OPTIONAL,
        proto3Optional: /\?$|^lazy \w+$/.test(declared),
        ...typeOf(declared.replace(/\[\]$|\?$/, '')),
    });
    const describeMessage = ([name, fields]) => {
        const message = { name, field: [], nestedType: [], reservedName: [] };
        for (const [key, field] of Object.entries(fields)) {
            if (field === 'unused') {
                message.reservedName.push(snakeCase(key));
            }
            else if (field[1].startsWith('map ')) {
                // A map is a repeated message of a key and a value.
                const pair = [describeField('key', 1, 'string'), describeField('value', 2, field[1].slice('map '.length))];
                message.nestedType.push({ name: `${key}Entry`, field: pair, options: { mapEntry: true } });
                message.field.push(describeField(key, field[0], `${name}.${key}Entry[]`));
            }
            else {
                message.field.push(describeField(key, ...field));
            }
        }
        return message;
    };
    const file = create(FileDescriptorProtoSchema, {
        name: 'restride.proto',
        syntax: 'proto3',
        messageType: Object.entries(declarations).map(describeMessage),
        enumType: Object.entries(enums).map(([name, values]) => ({
            name,
            value: Object.entries(values).map(([name, number]) => ({ name, number })),
        })),
    });
    return createFileRegistry(file, () => undefined);
}
/** Gives a schema for each declared message. An enum lists its zero first, and its values decode to numbers. */
export function defineMessages(declarations, enums = {}) {
    const binary = compile(declarations, enums, true);
    const textual = compile(declarations, enums, false);
    const schemaOf = (name) => ({ name, binary: binary.getMessage(name), textual: textual.getMessage(name) });
    return Object.fromEntries(Object.keys(declarations).map((name) => [name, schemaOf(name)]));
}
