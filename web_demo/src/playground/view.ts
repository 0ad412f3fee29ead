// The Playground: keeps the step cards, the grids, the code and the URL in line with the state.
import { codePanel } from '../code-panel.js';
import { button, byId, setText } from '../dom.js';
import { messageOf } from '../format.js';
import type { View } from '../main.js';
import { runChain } from './chain.js';
import { chainCode, tensorflowCode } from './code.js';
import { newStep } from './controls.js';
import { EXAMPLES, fromQuery, MAX_STEPS, MAX_TEXT, OPS, type Op, toQuery } from './state.js';
import { layoutOf, StepCard } from './step-card.js';
import { showTrace } from './trace.js';

const [FIRST_EXAMPLE] = EXAMPLES.values();

const shapeField = byId<HTMLInputElement>('shape');
const examples = byId<HTMLSelectElement>('example');
const adders = byId<HTMLFieldSetElement>('add-step');
const showChainCode = codePanel(byId('chain-code'), 'The chain as code');
const showTensorflowCode = codePanel(byId('tensorflow-code'), 'Slices as TensorFlow has them');

let state = fromQuery(FIRST_EXAMPLE);
let cards: StepCard[] = [];

function render(): void {
  const chain = runChain(state);
  const { input, stages, error } = chain;
  shapeField.ariaInvalid = String(!input);
  setText(byId('shape-error'), input ? '' : (error ?? ''));
  byId('shape-layout').replaceChildren(...(input ? layoutOf(input) : []));
  for (const [i, card] of cards.entries()) card.show(stages[i], input && i === stages.length ? error : '');
  adders.disabled = state.steps.length >= MAX_STEPS;
  adders.title = adders.disabled ? `A chain here has at most ${MAX_STEPS} steps` : '';
  showTrace(chain);
  showChainCode(input ? chainCode(input, stages) : '');
  showTensorflowCode(tensorflowCode(stages));
}

function changed(): void {
  render();
  setText(byId('link-error'), '');
  examples.value = '';
  history.replaceState(null, '', `#playground?${toQuery(state)}`);
  byId<HTMLAnchorElement>('to-playground').href = location.hash;
}

function rebuildCards(): void {
  const { steps } = state;
  const rearrange = (focusOn: number) => {
    rebuildCards();
    changed();
    (cards[focusOn]?.field ?? shapeField).focus();
  };
  cards = steps.map(
    (step, i) =>
      new StepCard(step, i + 1, steps.length, {
        changed,
        move(by) {
          steps.splice(i + by, 0, ...steps.splice(i, 1));
          rearrange(i + by);
        },
        remove() {
          steps.splice(i, 1);
          rearrange(Math.min(i, steps.length - 1));
        },
      }),
  );
  byId('steps').replaceChildren(...cards.map((card) => card.node));
}

function addStep(op: Op): void {
  const { input, stages } = runChain(state);
  state.steps.push(newStep(op, (stages.at(-1)?.output ?? input)?.shape ?? []));
  rebuildCards();
  changed();
  cards.at(-1)?.field.focus();
}

function load(query: string): void {
  let problem = '';
  try {
    state = fromQuery(query || FIRST_EXAMPLE);
  } catch (error) {
    problem = `This link was not loaded: ${messageOf(error)}.`;
  }
  setText(byId('link-error'), problem);
  byId<HTMLAnchorElement>('to-playground').href = `#playground?${toQuery(state)}`;
  examples.value = query || FIRST_EXAMPLE;
  examples.selectedIndex = Math.max(examples.selectedIndex, 0);
  shapeField.value = state.shape;
  rebuildCards();
  render();
}

shapeField.maxLength = MAX_TEXT;
shapeField.oninput = () => {
  state.shape = shapeField.value;
  changed();
};
adders.append(...OPS.map((op) => button(`+ ${op}`, () => addStep(op))));
examples.append(...[...EXAMPLES].map(([name, query]) => new Option(name, query)));
examples.onchange = () => {
  if (examples.value) location.hash = `playground?${examples.value}`;
};

export const view: View = { enter: load };
