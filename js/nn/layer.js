import { classNameOf } from '../../bindings/typed-arrays.js';
import { noMore, show } from '../arguments.js';
import { zeros } from '../create.js';
import { faultOf } from '../errors.js';
import { indices, isList, linearGradient, operand } from '../internal.js';
import { partialShape, print } from './checks.js';
import { agree, checked, shapeOps, tensorOps } from './ops.js';
function freeze(value) {
    if (typeof value === 'object')
        Object.values(Object.freeze(value)).forEach(freeze);
    return value;
}
const zerosLike = ({ shape, dtype }) => zeros(shape, dtype);
/** What every layer has. Dims and positions count from 1, as in BigDL. */
export class Layer {
    /** The class's name within `nn`, such as `'keras.Permute'`. */
    kind;
    /** The constructor's arguments by name, with defaults filled in. */
    config;
    /** What the last `forward` gave. */
    output;
    #name;
    #postfix = ((Math.random() * 2 ** 32) >>> 0).toString(16);
    #gradInput;
    /** @internal */
    constructor(kind, config, extra) {
        noMore(kind, extra);
        this.kind = kind;
        this.config = freeze(config);
    }
    /** What the last `backward` gave. */
    get gradInput() {
        if (typeof this.#gradInput === 'function')
            this.#gradInput = this.#gradInput();
        return this.#gradInput;
    }
    forward(input, ...extra) {
        noMore(this.label, extra);
        this.output = this.run(input);
        return this.output;
    }
    backward(input, gradOutput, ...extra) {
        noMore(this.label, extra);
        this.#gradInput = this.differentiate(input, gradOutput);
        return this.#gradInput;
    }
    updateOutput(...given) {
        return this.forward(...given);
    }
    updateGradInput(...given) {
        return this.backward(...given);
    }
    computeOutputShape(shape, ...extra) {
        noMore(this.label, extra);
        const isTable = Array.isArray(shape) && shape[0] !== null && typeof shape[0] === 'object';
        const [data, values] = isTable ? (this.steps[0] ?? this).#split(shape) : [shape, []];
        const given = this.#speaking(() => checked(partialShape(this.label, 'shape', data)));
        return [...this.apply(shapeOps, given, values)];
    }
    getOutputShape(...extra) {
        noMore(this.label, extra);
        const shape = this.steps[0]?.declaredShape;
        if (!shape)
            throw new RangeError(`${this.label}: no inputShape is declared; use computeOutputShape(shape)`);
        return this.computeOutputShape(shape);
    }
    setName(name, ...extra) {
        this.#name = this.#text('name', name, extra);
        return this;
    }
    /** The name that was set, or else the class's name and a postfix. */
    getName() {
        return this.#name ?? this.#className + this.#postfix;
    }
    hasName() {
        return this.#name !== undefined;
    }
    setNamePostfix(postfix, ...extra) {
        this.#postfix = this.#text('postfix', postfix, extra);
        return this;
    }
    /** What ends the default name: random hex digits, unless it was set. */
    getNamePostfix() {
        return this.#postfix;
    }
    toString() {
        const given = Object.entries(this.config).filter(([, value]) => value !== undefined);
        return `${this.label}(${given.map(([key, value]) => `${key}: ${print(value)}`).join(', ')})`;
    }
    /** @internal The names of the index inputs, if the layer takes a Table. */
    get indexNames() {
        return [];
    }
    /** @internal */
    isTable(input) {
        return this.indexNames.length > 0 || isList(input);
    }
    /** @internal Whether a gradOutput of the right count but another shape is a mistake. */
    get needsExactGradient() {
        return false;
    }
    /** @internal The input's shape, batch axis included, if the layer was told it. */
    get declaredShape() {
        return undefined;
    }
    /** @internal The layers that do the work, in order. */
    get steps() {
        return [this];
    }
    /** @internal */
    run(input) {
        const [x, values] = this.#read(input);
        return this.apply(tensorOps, x, values);
    }
    /** @internal */
    differentiate(input, gradOutput) {
        return this.gradientsBefore([this], input, gradOutput)(0);
    }
    // What they share.
    /** @internal What opens the layer's errors. */
    get label() {
        return `${this.#className}[${this.getName()}]`;
    }
    /** @internal `transform`, with the core's errors in the layer's name. */
    apply(ops, x, values) {
        return this.#speaking(() => this.transform(ops, x, values));
    }
    /** @internal */
    deferGradInput(compute) {
        this.#gradInput = compute;
    }
    /**
     * @internal Gives the gradient of the input of `steps[start]`. It goes back through all the steps at once, so that
     * the data moves once. Every layer is linear, so of the input only the dtype and the shape matter.
     */
    gradientsBefore(steps, input, gradOutput) {
        const [{ dtype, shape }, values, indexInputs] = (steps[0] ?? this).#read(input);
        const indexGradients = indexInputs?.map((source) => zerosLike(operand(this.label, source)));
        const dy = operand(this.label, gradOutput, dtype);
        // A bare typed array has no shape to be wrong.
        const isExact = steps.at(-1)?.needsExactGradient && !classNameOf(gradOutput);
        const fitting = (y) => {
            if (isExact ? agree(y.shape, dy.shape) : y.size === dy.size)
                return y;
            const wanted = `${isExact ? '' : `the ${y.size} elements of `}the output's shape, ${print(y.shape)}`;
            throw new RangeError(`${this.label}: gradOutput has shape ${print(dy.shape)}, but needs ${wanted}`);
        };
        return (start) => {
            const x = zeros([], dtype).broadcastTo(applyAll(steps.slice(0, start), shapeOps, shape, values));
            const rest = (traced) => fitting(applyAll(steps.slice(start), tensorOps, traced, start ? [] : values));
            const dx = this.#speaking(() => linearGradient(rest, x, dy));
            return indexGradients && !start ? [dx, ...indexGradients] : dx;
        };
    }
    /** @internal The error for an input that is not the layer's Table. */
    wrongTable(input) {
        const given = Array.isArray(input) ? `a list of ${input.length}` : 'the data alone';
        return new TypeError(`${this.label}: the input must be the Table ${print(['data', ...this.indexNames])}, not ${given}`);
    }
    get #className() {
        return this.kind.replace(/.*\./, '');
    }
    #text(what, value, extra) {
        noMore(this.label, extra);
        if (typeof value === 'string' && value)
            return value;
        const Kind = value === '' ? RangeError : TypeError;
        throw new Kind(`${this.label}: a ${what} must be a string that is not empty, not ${show(value)}`);
    }
    #read(input) {
        if (!this.isTable(input))
            return [operand(this.label, input), []];
        const [data, values, indexInputs] = this.#split(input);
        return [operand(this.label, data), values, indexInputs];
    }
    #split(table) {
        const names = this.indexNames;
        if (!names.length)
            throw new TypeError(`${this.label}: the input must be one tensor, not a Table`);
        if (!Array.isArray(table) || table.length !== names.length + 1)
            throw this.wrongTable(table);
        const [data, ...indexInputs] = table;
        return [data, names.map((name, i) => indices(this.label, name, indexInputs[i])), indexInputs];
    }
    #speaking(work) {
        try {
            return work();
        }
        catch (error) {
            const fault = faultOf(error);
            if (!fault)
                throw error;
            throw new error.constructor(`${this.label}: ${fault.reason}`);
        }
    }
}
/** @internal Only the first layer can be given a Table. */
export function applyAll(layers, ops, x, values) {
    return layers.reduce((y, layer, i) => layer.apply(ops, y, i ? [] : values), x);
}
