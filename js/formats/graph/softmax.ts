// Finds a softmax that is spelled out in five or six nodes, as ONNX's own function and Keras write it, and makes it one.
// That saves its temporaries, and a logarithm near 0 is not lost to a sum that rounds to 1.
import type { Tensor } from '../../core.js';
import type { Node, Traits, Value } from './model.js';
import { softmax } from './ops/reducing.js';
import { isFloat } from './sizes.js';

type Nodes = Map<Value | undefined, Node | undefined>;

function fused(nodes: Nodes, last: Value): Node | undefined {
  const inputsOf = (role: Traits['role'], value: Value | undefined) => {
    const node = nodes.get(value);
    return node && node.traits.role === role ? node.inputs : [];
  };

  /** The axis of a reduction, if it has just one, keeps it, and knows it before the graph runs. */
  const axisOf = (reduction: Value | undefined) => {
    const { run, inputs } = nodes.get(reduction) as Node;
    const stored = nodes.get(inputs[1]);
    const given = stored?.traits.isStored && stored.inputs.length === 0 ? (stored.run([]) as Tensor) : undefined;
    if (inputs[1] && (given?.size !== 1 || isFloat(given.dtype))) return undefined;
    const axes = run.keptAxes?.([undefined, given] as Tensor[]);
    return axes?.length === 1 ? axes[0] : undefined;
  };

  const [dividend, divisor] = inputsOf('divide', last);
  const [minuend, subtrahend] = inputsOf('subtract', last);
  const sum = divisor ?? inputsOf('log', subtrahend)[0];
  const [powers] = inputsOf('sum', sum);
  const [shifted] = inputsOf('exp', powers);
  const [x, max] = inputsOf('subtract', shifted);
  if (!x || inputsOf('max', max)[0] !== x || (divisor ? dividend !== powers : minuend !== shifted)) return undefined;
  const axis = axisOf(sum);
  if (axis === undefined || axis !== axisOf(max)) return undefined;
  const { label } = nodes.get(last) as Node;
  return { label, inputs: [x], run: ([t]) => softmax(divisor ? 'softmax' : 'logSoftmax', t, axis), traits: {} };
}

/** Replaces the last node of each, and tells whether there was any. The others may then go unread. */
export function fuseSoftmaxes(nodes: Map<Value, Node | undefined>): boolean {
  let hasAny = false;
  for (const value of nodes.keys()) {
    const node = nodes.get(value)?.traits.role && fused(nodes, value);
    if (!node) continue;
    nodes.set(value, node);
    hasAny = true;
  }
  return hasAny;
}
