// Cuts a piece out of a model: walks back from the outputs to the inputs, and lists the nodes met in an order that
// runs. The walk keeps its own stack, because a chain of nodes may be far deeper than JavaScript's.
import { show } from '../../core.js';
import { limits } from '../protobuf/index.js';
import { printList, quote, within } from './errors.js';
import type { Declaration, Model, Node, Run, Side, Traits, Value } from './model.js';
import { fuseSoftmaxes } from './softmax.js';

/** The piece of a model to load. */
export interface GraphOptions {
  /** The values to feed. By default, those that have no stored value. */
  inputs?: readonly string[];
  /** The values to compute. By default, the model's own outputs. */
  outputs?: readonly string[];
}

/** An input or an output. While a graph runs, each value has a numbered slot. */
export interface Port {
  name: string;
  slot: number;
}

export interface Step {
  label: string;
  run: Run;
  traits: Traits;
  slot: number;
  /** The slots of its inputs; -1 for an omitted one. */
  reads: number[];
  /** The slots that nothing reads after this step. */
  frees: number[];
  /** How often the result is read, if only by steps that take formulas; or else 0. */
  formulaReads: number;
}

export interface Plan {
  fileBytes: number;
  canonicalName: Model['canonicalName'];
  /** `isChosen` says that the caller wrote the name, and `isIndex` that a node reads the value as indices. */
  inputs: (Port & Declaration & { isChosen: boolean; isIndex?: boolean })[];
  outputs: Port[];
  steps: Step[];
}

function namesIn(call: string, what: string, given: unknown): string[] | undefined {
  if (given === undefined) return undefined;
  if (Array.isArray(given) && given.length <= limits.listEntries) {
    const names = Array.from(given);
    if (names.every((name) => typeof name === 'string')) return names;
  }
  throw new TypeError(`${call}: ${what} must be an array of names, such as ['x'], but got ${show(given)}`);
}

/** A checked copy of the options that every loader has. */
export function graphOptions(call: string, { inputs, outputs }: Partial<Record<Side, unknown>>): GraphOptions {
  return { inputs: namesIn(call, 'inputs', inputs), outputs: namesIn(call, 'outputs', outputs) };
}

/** Visits what `outputs` depend on, each value after its inputs, and gives the node of each that is not fed. */
function walk(
  call: string,
  outputs: Value[],
  nodeOf: (value: Value) => Node | undefined,
): Map<Value, Node | undefined> {
  const visited = new Map<Value, Node | undefined>();
  const onPath = new Map<Value, Node | undefined>();
  const pending = outputs.map((value) => ({ value, isLeaving: false })).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { value, isLeaving } = next;
    if (isLeaving) {
      visited.set(value, onPath.get(value));
      onPath.delete(value);
    } else if (onPath.has(value)) {
      throw new SyntaxError(`${call}: the graph has a cycle: ${quote(value.name)} depends on itself`);
    } else if (!visited.has(value)) {
      const node = nodeOf(value);
      onPath.set(value, node);
      pending.push({ value, isLeaving: true });
      for (const input of [...(node?.inputs ?? [])].reverse()) {
        if (input) pending.push({ value: input, isLeaving: false });
      }
    }
  }
  return visited;
}

/** Fills in each step's `frees` and `formulaReads`. */
function markReads(steps: Step[], outputs: Port[], slotCount: number): void {
  // A slot that has to hold a tensor counts as read without end.
  const laterReads = new Float64Array(slotCount);
  for (const { slot } of outputs) laterReads[slot] = Infinity;
  for (const step of [...steps].reverse()) {
    step.formulaReads = laterReads[step.slot] < Infinity ? laterReads[step.slot] : 0;
    const frees: number[] = [];
    for (const slot of step.reads) {
      if (slot < 0) continue;
      if (laterReads[slot] === 0) frees.push(slot);
      laterReads[slot] += step.traits.takesFormulas ? 1 : Infinity;
    }
    // An array that has grown has room for many more, which adds up over a large graph.
    step.frees = frees.slice();
  }
}

export function cut(call: string, model: Model, chosen: GraphOptions): Plan {
  const find = (side: Side, name: string) => {
    const value = model.find(model.canonicalName(name, side));
    if (value) return value;
    const meant = model.outputsOfNode?.(name);
    const hint = meant
      ? `the node of that name gives ${printList(meant)}`
      : `its outputs are ${printList(model.ends().outputs)}`;
    throw new RangeError(`${call}: ${side} has ${quote(name)}, but the model has no such value; ${hint}`);
  };

  const whole = chosen.outputs ? undefined : model.ends();
  const outputNames = [...new Set(chosen.outputs ?? whole?.outputs)];
  if (outputNames.length === 0) throw new RangeError(`${call}: outputs is empty, but must name at least one value`);
  const outputValues = outputNames.map((name) => find('outputs', name));
  const fed = new Set(chosen.inputs?.map((name) => find('inputs', name)) ?? model.fed);
  if (chosen.inputs && fed.size < chosen.inputs.length) {
    throw new RangeError(`${call}: inputs ${printList(chosen.inputs)} names a value twice`);
  }

  let nodes = walk(call, outputValues, (value) => (fed.has(value) ? undefined : value.producer()));
  if (fuseSoftmaxes(nodes)) nodes = walk(call, outputValues, nodes.get.bind(nodes));
  const expected = new Set(whole?.inputs);
  const inputValues = chosen.inputs ? fed : new Set(model.fed.filter((v) => nodes.has(v) || expected.has(v)));
  const inputs: Plan['inputs'] = [...inputValues].map((value, slot) => ({
    name: chosen.inputs?.[slot] ?? value.name,
    slot,
    isChosen: chosen.inputs !== undefined,
    ...within(call, `input ${quote(value.name)}`, () => value.declaration()),
  }));

  const slots = new Map<Value | undefined, number>([...inputValues].map((value, slot) => [value, slot]));
  const slotOf = (value: Value | undefined) => slots.get(value) ?? -1;
  const steps: Step[] = [];
  for (const [value, node] of nodes) {
    // A step takes its node's place, so that a large graph is not held twice.
    nodes.delete(value);
    if (inputValues.has(value)) continue;
    if (!node) {
      const listed = printList(inputs.map(({ name }) => name));
      throw new RangeError(`${call}: the outputs depend on ${quote(value.name)}; add it to inputs ${listed}`);
    }
    const slot = slots.size;
    const reads = node.inputs.map(slotOf);
    slots.set(value, slot);
    steps.push({ label: node.label, run: node.run, traits: node.traits, slot, reads, frees: reads, formulaReads: 0 });
    for (const [i, read] of reads.entries()) {
      const [input, type] = [inputs[read], node.inputTypes?.[i]];
      if (!input) continue;
      if (type === 'index') input.isIndex = true;
      else input.dtype ??= type;
    }
  }

  const outputs = outputValues.map((value, i) => ({ name: outputNames[i], slot: slotOf(value) }));
  markReads(steps, outputs, slots.size);
  return { fileBytes: model.fileBytes, canonicalName: model.canonicalName, inputs, outputs, steps };
}
