// @ts-check
// Writes a run into docs/: each section between its pair of marks in performance.md, and the chart beside it.
import { readFileSync, writeFileSync } from 'node:fs';

const PAGE = new URL('../../docs/performance.md', import.meta.url);

/** @type {(sections: Record<string, string>, chart?: string) => void} */
export function publish(sections, chart) {
  let page = readFileSync(PAGE, 'utf8');
  for (const [name, content] of Object.entries(sections)) {
    const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
    const [start, end] = [page.indexOf(open), page.indexOf(close)];
    if (start < 0 || end < start) throw new Error(`docs/performance.md has no ${open} ... ${close}`);
    page = `${page.slice(0, start)}${open}\n\n${content}\n\n${page.slice(end)}`;
  }
  writeFileSync(PAGE, page);
  if (chart) writeFileSync(new URL('benchmark.svg', PAGE), chart);
}
