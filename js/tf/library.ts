import { quote } from '../graph/errors.js';
import { checkLimit, limits, open } from '../protobuf/index.js';
import { Attributes } from './attributes.js';
import { type FunctionDef, type GraphDef, messages, type NodeDef } from './messages.js';
import { type PreparedOp, prepareOp } from './ops.js';

/** What the scopes of one graph share, so that a function is read once however often it is called. */
export class Library {
  #functions?: Map<string | undefined, FunctionDef>;
  readonly #indexes = new Map<NodeDef[], Map<string, NodeDef>>();
  readonly #prepared = new Map<NodeDef, PreparedOp>();
  #inputsRead = 0;

  constructor(
    readonly call: string,
    readonly graph: GraphDef,
  ) {}

  function(name: string): FunctionDef {
    this.#functions ??= new Map(
      open(this.call, messages.FunctionDefLibrary, this.graph.library).function.map((f) => [f.signature?.name, f]),
    );
    const found = this.#functions.get(name);
    if (!found) throw new SyntaxError(`it calls ${quote(name)}, but the file has no such function`);
    return found;
  }

  nodesByName(nodes: NodeDef[]): Map<string, NodeDef> {
    let index = this.#indexes.get(nodes);
    if (index) return index;
    index = new Map();
    for (const node of nodes) {
      if (index.has(node.name)) throw new SyntaxError(`${this.call}: two nodes have the name ${quote(node.name)}`);
      index.set(node.name, node);
    }
    this.#indexes.set(nodes, index);
    return index;
  }

  prepare(node: NodeDef): PreparedOp {
    const prepared = this.#prepared.get(node) ?? prepareOp(node.op, new Attributes(this.call, node));
    this.#prepared.set(node, prepared);
    return prepared;
  }

  /** Functions that call each other many times make a small file a large graph. */
  countInputs(node: NodeDef): void {
    this.#inputsRead += node.input.length;
    checkLimit(this.call, 'inputs of nodes to run', this.#inputsRead, limits.entries);
  }
}
