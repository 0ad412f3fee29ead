import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { dump } from 'npyjs';
import sharp from 'sharp';

const folder = mkdtempSync(join(tmpdir(), 'restride-'));
after(() => rmSync(folder, { recursive: true }));

const example = (path) => fileURLToPath(new URL(`../../examples/${path}`, import.meta.url));

function run(path, ...args) {
  return spawnSync(process.execPath, [example(path), ...args], {
    encoding: 'utf8',
    env: { ...process.env, INIT_CWD: folder },
  });
}

function meansOf(name, contents, ...args) {
  writeFileSync(join(folder, name), contents);
  const { stdout, stderr } = run('crop-and-average/main.js', name, ...args);
  assert.equal(stderr, '');
  return JSON.parse(stdout.trim().split('\n').at(-1));
}

// Red is the row, green ten times the column, and blue 200.
const rows = [0, 1, 2, 3].map((y) => [0, 1, 2, 3].map((x) => [y, 10 * x, 200]));
const pixels = Uint8Array.from(rows.flat(2));
const picture = () => sharp(pixels, { raw: { width: 4, height: 4, channels: 3 } });

test('the main job gives the same means from each kind of file', async () => {
  const files = {
    'plain.png': await picture().png().toBuffer(),
    'with alpha.PNG': await picture().ensureAlpha().png().toBuffer(),
    'array.npy': Buffer.from(dump(pixels, [4, 4, 3])),
    'notepad.json': `\ufeff${JSON.stringify(rows, null, 1).replaceAll('\n', '\r\n')}`,
  };
  for (const [name, contents] of Object.entries(files)) assert.deepEqual(meansOf(name, contents), [200, 15, 1.5], name);
  assert.deepEqual(meansOf('plain.png', files['plain.png'], '--crop=-1:,:2'), [200, 5, 3]);
  assert.deepEqual(meansOf('row.json', '[1, 2, 4, 8]'), [3]);
});

test('the main job turns a photo as its camera noted, and follows a column-major array', async () => {
  const upsideDown = await picture().rotate(180).withMetadata({ orientation: 3 }).png().toBuffer();
  assert.deepEqual(meansOf('photo.png', upsideDown, '--crop=:1,:1'), [200, 0, 0]);
  const columns = Buffer.from(dump(Uint8Array.of(1, 2, 3, 4, 5, 6), [2, 3]))
    .toString('latin1')
    .replace('False', 'True ');
  assert.deepEqual(meansOf('columns.npy', Buffer.from(columns, 'latin1'), '--crop=:1,:'), [3]);
});

test('the main job has a picture of its own, and names a file that it cannot read', () => {
  assert.match(run('crop-and-average/main.js').stdout, /planes +\[3, 72, 128\]/);
  writeFileSync(join(folder, 'notes.txt'), 'no picture');
  for (const name of ['notes.txt', 'missing.png']) {
    const { status, stderr } = run('crop-and-average/main.js', name);
    assert.equal(status, 1);
    assert.ok(stderr.startsWith(`${name}: `), stderr);
  }
});

test('gradient descent makes its loss fall', () => {
  const losses = [...run('gradient-descent.js').stdout.matchAll(/loss (\S+)/g)].map((match) => Number(match[1]));
  assert.ok(losses.every((loss, i) => i === 0 || loss < losses[i - 1]));
  assert.ok(losses.at(-1) < losses[0] / 1e6);
});
