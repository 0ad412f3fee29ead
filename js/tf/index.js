import { noMore } from '../core.js';
import { nodeLabel, within } from '../graph/errors.js';
import { Graph } from '../graph/graph.js';
import { cut, graphOptions } from '../graph/plan.js';
import { malformed } from '../protobuf/index.js';
import { documentOf, read } from '../protobuf/textual.js';
import { Attributes } from './attributes.js';
import { layerOf } from './layers.js';
import { messages } from './messages.js';
import { modelOf } from './model.js';
export function loadNode(nodeDef, ...extra) {
    const call = 'loadNode';
    noMore(call, extra);
    const node = read(call, messages.NodeDef, documentOf(call, nodeDef));
    if (!node.op)
        throw malformed(call, 'NodeDef', 'it has no op; for a whole graph, use loadGraph');
    const layer = within(call, nodeLabel(node.name, node.op), () => layerOf(node.op, new Attributes(call, node)));
    return node.name ? layer.setName(node.name) : layer;
}
export function loadGraph(graphDef, options, ...extra) {
    const call = 'loadGraph';
    noMore(call, extra);
    const piece = graphOptions(call, options);
    return new Graph(cut(call, modelOf(call, documentOf(call, graphDef)), piece));
}
