import { open } from '../protobuf/index.js';
import { dtypeOf } from './dtypes.js';
import { messages } from './messages.js';
/** A node's attributes. TensorFlow may leave out those that have their default. */
export class Attributes {
    call;
    node;
    constructor(call, node) {
        this.call = call;
        this.node = node;
    }
    /** The attribute `name`, which must be of the given kind if it is there at all. */
    find(name, kind) {
        if (!Object.hasOwn(this.node.attr, name))
            return undefined;
        const value = open(this.call, messages.AttrValue, this.node.attr[name])[kind];
        if (value === undefined)
            throw new SyntaxError(`its attribute ${name} must have the field "${kind}"`);
        return value;
    }
    require(name, kind) {
        const value = this.find(name, kind);
        if (value === undefined)
            throw new SyntaxError(`it lacks the attribute ${name}`);
        return value;
    }
    integer(name) {
        return Number(this.find(name, 'i') ?? 0);
    }
    flag(name) {
        return this.find(name, 'b') ?? false;
    }
    dtype(name) {
        const type = this.find(name, 'type');
        return type === undefined ? undefined : dtypeOf(type);
    }
}
