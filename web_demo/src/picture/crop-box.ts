// The crop's outline on the source. Dragging it moves the same two sliders that a keyboard can.
import { byId } from '../dom.js';
import type { Edits } from './edits.js';

const box = byId('crop-box');
const frame = box.parentElement as HTMLElement;
const across = byId<HTMLInputElement>('across');
const down = byId<HTMLInputElement>('down');

export function showCrop({ left, top, width, height }: Edits, source: ImageData): void {
  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
  box.style.left = percent(left, source.width);
  box.style.top = percent(top, source.height);
  box.style.width = percent(width, source.width);
  box.style.height = percent(height, source.height);
}

box.onpointerdown = (start) => {
  const [firstAcross, firstDown] = [across.valueAsNumber, down.valueAsNumber];
  const slide = (slider: HTMLInputElement, from: number, moved: number, room: number) => {
    if (room > 0) slider.valueAsNumber = from + (100 * moved) / room;
  };
  box.setPointerCapture(start.pointerId);
  box.onpointermove = ({ clientX, clientY }) => {
    slide(across, firstAcross, clientX - start.clientX, frame.clientWidth - box.offsetWidth);
    slide(down, firstDown, clientY - start.clientY, frame.clientHeight - box.offsetHeight);
    across.dispatchEvent(new Event('input', { bubbles: true }));
  };
};
box.onlostpointercapture = () => {
  box.onpointermove = null;
};
