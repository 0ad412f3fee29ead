// Each op's buttons and number fields. They only write the step's text, which stays the one source of truth.
import { button, element } from '../dom.js';
import { parseIntegers } from './chain.js';
import { type SliceItem, spelledOut, toItems, toText, wholeAxis } from './slice-items.js';
import type { Op, Step } from './state.js';

export type Edit = (change: Partial<Step>) => void;
type Shape = readonly number[];

/** `step` has run on a tensor of this `shape` without error. */
type Controls = (step: Step, shape: Shape, edit: Edit) => HTMLElement;

const chips = (...children: (Node | string)[]) => element('div', { className: 'chips' }, ...children);
const hint = (text: string) => element('span', { className: 'hint' }, text);
const axesOf = (step: Step, shape: Shape) =>
  parseIntegers(step.op, step.text).map((axis) => (axis < 0 ? axis + shape.length : axis));

function toggle(label: string, isOn: boolean, onclick: () => void): HTMLElement {
  return button(label, onclick, { ariaLabel: label, ariaPressed: String(isOn) });
}

function numberField(label: string, value: string, placeholder: string, write: (value: string) => void): HTMLElement {
  const field = element('input', { type: 'number', className: 'code', ariaLabel: label, value, placeholder });
  field.oninput = () => {
    if (!field.validity.badInput) write(field.value);
  };
  return field;
}

const sliceControls: Controls = (step, shape, edit) => {
  const items = spelledOut(toItems(step.text), shape.length);
  const change = (item: SliceItem, fields: object) => {
    Object.assign(item, fields);
    edit({ text: toText(items) });
  };
  const table = element('div', { className: 'slice-axes' }, ...['', 'start', 'stop', 'step', ''].map(hint));
  items
    .filter((item) => item.kind === 'range' || item.kind === 'pick')
    .forEach((item, axis) => {
      const pick = button(
        'pick',
        () => change(item, item.kind === 'pick' ? wholeAxis() : { kind: 'pick', index: '0' }),
        {
          ariaLabel: `axis ${axis} pick`,
          ariaPressed: String(item.kind === 'pick'),
          title: 'Take one index, and drop the axis',
        },
      );
      const fields =
        item.kind === 'pick'
          ? [numberField(`axis ${axis} index`, item.index, '0', (index) => change(item, { index: index || '0' }))]
          : (['start', 'stop', 'step'] as const).map((part) =>
              numberField(`axis ${axis} ${part}`, item[part], '·', (value) => change(item, { [part]: value })),
            );
      table.append(hint(`axis ${axis}`), element('div', { className: 'bounds' }, ...fields), pick);
    });
  table.hidden = shape.length === 0;
  return table;
};

const permuteControls: Controls = (step, shape, edit) => {
  const axes = axesOf(step, shape);
  const swap = (i: number) =>
    button('⇄', () => edit({ text: axes.toSpliced(i - 1, 2, axes[i], axes[i - 1]).join(', ') }), {
      ariaLabel: `swap places ${i - 1} and ${i}`,
    });
  return chips(...axes.flatMap((axis, i) => [...(i ? [swap(i)] : []), hint(`axis ${axis}`)]));
};

/** Shapes one move away: flat, two neighbours merged, or one axis split by its smallest factor. */
function nearbyShapes(shape: Shape): Shape[] {
  const merged = shape.slice(1).map((size, i) => shape.toSpliced(i, 2, shape[i] * size));
  const split = shape.flatMap((size, i) => {
    const factor = [2, 3, 5, 7].find((prime) => size > prime && size % prime === 0);
    return factor ? [shape.toSpliced(i, 1, factor, size / factor)] : [];
  });
  return [shape, [-1], ...merged, ...split];
}

const reshapeControls: Controls = (step, shape, edit) => {
  const current = parseIntegers(step.op, step.text).join(', ');
  const texts = new Set(nearbyShapes(shape).map((sizes) => sizes.join(', ')));
  return chips(...[...texts].slice(0, 8).map((text) => toggle(`[${text}]`, text === current, () => edit({ text }))));
};

const meanControls: Controls = (step, shape, edit) => {
  const chosen = axesOf(step, shape);
  const axes = [...shape.keys()];
  const flip = (axis: number) => edit({ text: axes.filter((i) => chosen.includes(i) !== (i === axis)).join(', ') });
  return chips(
    ...axes.map((axis) => toggle(`axis ${axis}`, chosen.includes(axis), () => flip(axis))),
    toggle('keepDims', !!step.keepDims, () => edit({ keepDims: !step.keepDims })),
  );
};

export const CONTROLS: Record<Op, Controls> = {
  slice: sliceControls,
  permute: permuteControls,
  reshape: reshapeControls,
  mean: meanControls,
};

/** A step that is valid for `shape`, and visibly does something. */
export function newStep(op: Op, shape: Shape): Step {
  const texts = {
    slice: shape.length ? '..., ::2' : 'None',
    permute: [...shape.keys()].reverse().join(', '),
    reshape: '-1',
    mean: shape.length ? '-1' : '',
  };
  return { op, text: texts[op] };
}
