import { nn, noMore, options, show } from '../core.js';
import { encode } from '../protobuf/index.js';
import { shapeMessage, write } from './attributes.js';
import { Budget } from './budget.js';
import { formats } from './layers.js';
import { messages } from './messages.js';
import { fullType } from './packages.js';
const call = 'saveModule';
// BigDL up to 0.9 refuses a version that sorts after its own.
const version = '0.5.0';
const encodedShape = (sizes) => encode(messages.Shape, shapeMessage(sizes));
export function saveModule(root, given, ...extra) {
    noMore(call, extra, 'layer, {dllib}');
    const { dllib = false } = options(call, given, ['dllib']);
    if (typeof dllib !== 'boolean')
        throw new TypeError(`${call}: dllib must be true or false, not ${show(dllib)}`);
    if (!(root instanceof nn.Layer))
        throw new TypeError(`${call}: expected a layer, but got ${show(root)}`);
    const budget = new Budget(call);
    let lastId = 0;
    const save = (layer, depth) => {
        const isSequential = layer instanceof nn.Sequential;
        const format = formats[layer.kind];
        if (!isSequential && !format)
            throw new TypeError(`${call}: BigDL has no layer like ${layer.label}`);
        const labor = format?.labor?.(layer.config).setNamePostfix(layer.getNamePostfix());
        const typeNames = write.strings(Array(format?.typeParameters ?? 1).fill('Float'));
        const attributes = {
            ...format?.save(layer.config),
            ...(labor && { is_keras_module: write.bool(true) }),
            module_tags: typeNames,
            module_numerics: typeNames,
            ...(depth === 1 && { global_storage: { nameAttrListValue: { name: 'global_storage' } } }),
        };
        const entries = Object.entries(attributes);
        const modules = isSequential ? layer.modules : labor ? [labor] : [];
        budget.admit(depth, entries.length, modules.length);
        const inputShape = layer.declaredShape;
        return encode(messages.BigDLModule, {
            name: layer.hasName() ? layer.getName() : '',
            // BigDL takes modules of one id to be one module.
            id: ++lastId,
            subModules: modules.map((inner) => save(inner, depth + 1)),
            moduleType: fullType(format?.type ?? 'nn.Sequential', dllib),
            attr: Object.fromEntries(entries.map(([key, value]) => [key, encode(messages.AttrValue, value)])),
            version,
            train: true,
            namePostfix: layer.getNamePostfix(),
            inputShape: inputShape && encodedShape(inputShape),
            outputShape: inputShape && encodedShape(layer.getOutputShape()),
        });
    };
    return save(root, 1);
}
