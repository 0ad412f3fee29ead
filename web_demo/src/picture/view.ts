// The Picture view: edits each frame with restride and with a plain loop, shows the first, and times both.
import { codePanel } from '../code-panel.js';
import { byId, setText } from '../dom.js';
import { comparison, duration, list, messageOf } from '../format.js';
import type { View } from '../main.js';
import { medianTimes, type Times, timePerCall } from '../timing.js';
import { showCrop } from './crop-box.js';
import { blankResult, type Edits, readEdits } from './edits.js';
import { openCamera, openFile, openUrl, type Source } from './sources.js';
import { editWithLoop } from './with-loop.js';
import { editCode, editWithRestride } from './with-restride.js';

/** Times are the median of this many frames. A still picture rests after them. */
const SAMPLES = 15;
const SAMPLE_MILLISECONDS = 5;

const form = byId<HTMLFormElement>('edits');
const preview = byId<HTMLCanvasElement>('source');
const canvas = byId<HTMLCanvasElement>('result');
const picker = byId<HTMLInputElement>('file');
const showCode = codePanel(byId('picture-code'), 'The edits as code');

/** What lasts for as long as the edits and the source's size do. */
interface Job {
  key: string;
  edits: Edits;
  result: ImageData;
  loopResult: ImageData;
  samples: Times[];
}

let source: Source | undefined;
let job: Job | undefined;
let pendingFrame = 0;
let latestChoice = 0;

function jobFor(pixels: ImageData): Job {
  const edits = readEdits(form, pixels);
  const key = JSON.stringify([edits, pixels.width, pixels.height]);
  if (job?.key === key) return job;
  const result = blankResult(edits);
  canvas.width = result.width;
  canvas.height = result.height;
  canvas.classList.toggle('pooled', edits.pool > 1);
  byId('source-layout').textContent = `uint8 ${list([pixels.height, pixels.width, 4])}`;
  byId('result-layout').textContent = `uint8 ${list([result.height, result.width, 4])}`;
  showCrop(edits, pixels);
  showCode(editCode(edits));
  return { key, edits, result, loopResult: blankResult(edits), samples: [] };
}

function showTimes({ samples, result, loopResult }: Job, compare: boolean): void {
  const { restride, loop } = medianTimes(samples);
  setText(byId('frame-restride'), duration(restride));
  setText(byId('frame-loop'), duration(loop));
  setText(byId('frame-ratio'), comparison(loop / restride));
  if (samples.length < SAMPLES) setText(byId('frame-note'), 'Timing…');
  if (!compare) return;
  const agree = result.data.every((byte, i) => byte === loopResult.data[i]);
  setText(
    byId('frame-note'),
    `Time per frame, the median of ${SAMPLES}. ${agree ? 'Both give the same pixels.' : 'The pixels differ!'}`,
  );
}

function drawFrame(): void {
  if (!source) return;
  const pixels = source.frame();
  job = jobFor(pixels);
  const { edits, result, loopResult, samples } = job;
  const count = samples.push({
    restride: timePerCall(() => editWithRestride(pixels, edits, result), SAMPLE_MILLISECONDS),
    loop: timePerCall(() => editWithLoop(pixels, edits, loopResult), SAMPLE_MILLISECONDS),
  });
  if (count > SAMPLES) samples.shift();
  canvas.getContext('2d')?.putImageData(result, 0, 0);
  showTimes(job, count === SAMPLES);
  if (source.isLive || count < SAMPLES) requestFrame();
}

function requestFrame(): void {
  cancelAnimationFrame(pendingFrame);
  pendingFrame = requestAnimationFrame(drawFrame);
}

/** Switches to a source once it has opened, unless the visitor has chosen another or left by then. */
async function choose(buttonId: string, opening: Promise<Source>): Promise<void> {
  const choice = ++latestChoice;
  try {
    const opened = await opening;
    if (choice !== latestChoice) return opened.close();
    source?.close();
    [source, job] = [opened, undefined];
    for (const id of ['use-built-in', 'use-file', 'use-camera']) byId(id).ariaPressed = String(id === buttonId);
    setText(byId('source-error'), '');
    requestFrame();
  } catch (error) {
    setText(byId('source-error'), messageOf(error));
  }
}

const useBuiltIn = () => choose('use-built-in', openUrl(preview, 'picture.svg'));
const useFile = (file?: File) => file && choose('use-file', openFile(preview, file));

function onDrag(event: DragEvent): void {
  event.preventDefault();
  document.body.classList.toggle('dropping', event.type === 'dragover');
  if (event.type === 'drop') useFile(event.dataTransfer?.files[0]);
}

form.oninput = requestFrame;
byId('use-built-in').onclick = useBuiltIn;
byId('use-camera').onclick = () => choose('use-camera', openCamera(preview));
byId('use-file').onclick = () => picker.click();
picker.onchange = () => {
  useFile(picker.files?.[0]);
  picker.value = '';
};

const DRAG_EVENTS = ['dragover', 'dragleave', 'drop'] as const;

export const view: View = {
  enter() {
    for (const type of DRAG_EVENTS) addEventListener(type, onDrag);
    if (source) requestFrame();
    else useBuiltIn();
  },
  leave() {
    for (const type of DRAG_EVENTS) removeEventListener(type, onDrag);
    cancelAnimationFrame(pendingFrame);
    latestChoice++;
    source?.close();
    if (source?.isLive) source = undefined;
  },
};
