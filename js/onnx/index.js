import { noMore } from '../core.js';
import { Graph } from '../graph/graph.js';
import { cut, graphOptions } from '../graph/plan.js';
import { bytesOf } from '../protobuf/index.js';
import { modelOf } from './model.js';
export function loadModel(bytes, options, ...extra) {
    const call = 'loadModel';
    noMore(call, extra);
    const piece = graphOptions(call, options);
    return new Graph(cut(call, modelOf(call, bytesOf(call, bytes)), piece));
}
