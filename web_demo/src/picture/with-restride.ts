// The edits as restride calls, to run and to show.
import { type Tensor, tensor } from 'restride';
import { applyCall, type Call, callCode } from '../calls.js';
import { type Edits, editedSize } from './edits.js';

const TURNS: Call[][] = [
  [],
  [
    ['permute', [1, 0, 2]],
    ['slice', ':, ::-1'],
  ],
  [['slice', '::-1, ::-1']],
  [
    ['permute', [1, 0, 2]],
    ['slice', '::-1'],
  ],
];

function callsFor(edits: Edits): Call[] {
  const { left, top, width, height, mirror, upend, turns, pool } = edits;
  const [rows, columns] = editedSize(edits);
  const calls: Call[] = [['slice', `${top}:${top + height}, ${left}:${left + width}`]];
  if (mirror || upend) calls.push(['slice', `${upend ? '::-1' : ':'}, ${mirror ? '::-1' : ':'}`]);
  calls.push(...TURNS[turns]);
  if (pool > 1) calls.push(['reshape', [rows, pool, columns, pool, 4]], ['mean', [1, 3], { dtype: 'uint8' }]);
  return calls;
}

export function editWithRestride(source: ImageData, edits: Edits, result: ImageData): void {
  const edited = callsFor(edits).reduce<Tensor>(applyCall, tensor(source));
  if (edits.split) {
    const panels = tensor(result).reshape([result.height, 3, -1, 4]);
    for (const c of [0, 1, 2]) panels.slice(null, c, null, c).set(edited.slice('...', c));
  } else {
    edited.clone({ out: result });
  }
}

const SPLIT_CODE = `const panels = tensor(result).reshape([result.height, 3, -1, 4]);
for (const c of [0, 1, 2]) panels.slice(null, c, null, c).set(edited.slice('...', c));`;

export function editCode(edits: Edits): string {
  const calls = callsFor(edits).map((call) => `\n  ${callCode(call)}`);
  const write = edits.split ? SPLIT_CODE : 'edited.clone({ out: result });';
  return `// source and result are ImageData\nconst edited = tensor(source)${calls.join('')};\n${write}`;
}
