// @ts-check
// Breaks a copy of the C++ in one place at a time, and expects the Catch2 tests to notice each.
// Words on the command line choose the mutants whose names contain one.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root } from '../shell.js';
import { prefix, tool } from '../toolchain.js';

/** @type {[name: string, file: string, right: string, wrong: string][]} */
const MUTANTS = [
  ['tail of a sweep', 'engine/rearrange/rearranger.cpp', 'at < size; at += chunk', 'at + 1 < size; at += chunk'],
  ['tail of a transpose', 'kernels/move/transpose.cpp', 'rows - kStep);', 'rows - kStep) & ~1;'],
  ['tail of a flat transpose', 'kernels/move/transpose.cpp', '(next += kSide) < end', '(next += kSide) < end - 1'],
  ['part of a row', 'engine/rearrange/sweeps.cpp', '  return part;', '  return nest.axes[axis].chunk += 1, part;'],
  [
    'tail of a short run',
    'kernels/move/move.cpp',
    'length - Count * sizeof(Part)]',
    'length - Count * sizeof(Part) - 1]',
  ],
  ['tail of a row', 'kernels/fold/fold_loops.h', 'if (length > 0) rest', 'if (length > 1) rest'],
  ['tail of the columns', 'kernels/fold/fold_loops.h', 'std::min(left, kLanes)', 'kLanes'],
  ['tail of the pixels', 'kernels/fold/sum.cpp', 'if (m.rows > 0) fold', 'if (m.rows > 1) fold'],
  ['tail of the periods', 'engine/reduce/periods.cpp', 'left > 0) fold_rows', 'left > 1) fold_rows'],
  ['tail of the weights', 'kernels/fold/weighted_sum.cpp', 'm.length % 2 != 0', 'm.length == 1'],
  [
    'tail of a conversion',
    'engine/map/converter.cpp',
    'if (whole == count) return;',
    'if (whole + 1 >= count) return;',
  ],
  ['tail of rows abreast', 'kernels/fold/fold_loops.h', 'left % simd::kBytes != 0', 'left % simd::kBytes > 4'],
  ['odd vector of rows abreast', 'kernels/fold/fold_loops.h', '(left & simd::kBytes) != 0', 'left / simd::kBytes == 1'],
  ['depth of rows abreast', 'kernels/fold/fold_loops.h', 'std::min(Rule::kDepth - 1', 'std::max(Rule::kDepth + 16'],
  ['rows of a short transpose', 'kernels/move/transpose.cpp', 'rows < rows_in_step(width))', 'rows < 0)'],
  ['sets of a crowded cache', 'kernels/move/transpose.cpp', 'lines / std::popcount(sets)', 'lines / 64'],
  ['tail of a packed row', 'kernels/move/move.cpp', 'int i = 0; i < bytes', 'int i = 1; i < bytes'],
  ['excess of a packed row', 'engine/rearrange/rearranger.cpp', 'to - simd::kBytes + chunk', 'to - 12 + chunk'],
  ['excess of a square', 'kernels/move/transpose.cpp', 'kBytes > rows * Width', 'kBytes > rows * Width + 1'],
  ['tail of the streams', 'engine/rearrange/sweeps.cpp', 'kShuffledStreams);', 'kShuffledStreams); --streams.size;'],
  ['tail of streamed runs', 'engine/staging/streamer.cpp', 'i < count; ++i', 'i + 1 < count; ++i'],
  [
    'order of unwanted columns',
    'kernels/move/transpose.cpp',
    'has_unwanted ? last - place : place',
    'has_unwanted ? place : place',
  ],
  ['tail of the strips', 'kernels/move/transpose.cpp', 'first < matrix.columns;', 'first + 1 < matrix.columns;'],
  ['halves of a square', 'kernels/move/transpose.cpp', 'half(i), half(i + Columns)', 'half(i + Columns), half(i)'],
  ['tail of a repeated run', 'kernels/move/move.cpp', 'divide_up(count, kPlaces)', 'count / kPlaces'],
  ['odd group of a long row', 'kernels/fold/fold_loops.h', 'length / kGroup & ~1', 'length / kGroup'],
  ['tail of a filler', 'engine/rearrange/straight_copy.cpp', 'if (rest > 0)', 'if (rest > 1)'],
  ['tail of a streamed sum', 'kernels/fold/sum.cpp', 'beside.length %= kLanes<Vector>', 'beside.length = 0'],
  ['depth of a narrow index', 'kernels/fold/max.cpp', 'm.first_index + first_row', 'm.first_index'],
  ['lanes of a split', 'kernels/simd/registers.h', 'shuffle<1, 3, 4, 7>', 'shuffle<1, 3, 4, 6>'],
  [
    'lanes of a reversal',
    'kernels/move/move.cpp',
    '{planes[2], planes[1], planes[0]}',
    '{planes[2], planes[0], planes[1]}',
  ],
  ['lanes of RGB', 'kernels/map/convert.cpp', 'i / 4 * 3', 'i / 4 * 4'],
  ['lanes of RGBA', 'kernels/map/convert.cpp', 'load<I32>(from) & 0xff', 'load<I32>(from) & 0x7f'],
  ['lanes of a maximum', 'kernels/fold/max.cpp', 'kLanes<V> > 8', 'kLanes<V> > 16'],
  ['depth of a byte sum', 'kernels/fold/sum.cpp', 'kBits == 8 ? 64', 'kBits == 8 ? 72'],
  ['depth of a float sum', 'kernels/fold/fold.h', 'kShallowSum = 16', 'kShallowSum = 32'],
  ['NaN in a join', 'kernels/fold/max.cpp', 'b > a || std::isnan(b)', 'b > a'],
  ['edge of a tile', 'engine/staging/tiling.cpp', 'start_[axis] >= box_[axis]', 'start_[axis] + 1 >= box_[axis]'],
  [
    'edge of a reused piece',
    'engine/staging/tiling.h',
    'offset == offset_ && extents == extents_',
    'extents == extents_',
  ],
  ['edge of a batch of gaps', 'engine/rearrange/straight_copy.cpp', 'gaps.count > 0', 'gaps.count > 1'],
  ['edge of a period', 'engine/reduce/periods.cpp', 'span + reach > length', 'span + reach > length + 1'],
  ['edge of a small copy', 'engine/rearrange/rearrange.cpp', 'plan.offsets[kFrom] - first', '0'],
  ['edge of the padding', 'engine/reduce/tile_reducer.cpp', 'all_of(bytes,', 'all_of(bytes + 8,'],
  ['gap in a destination', 'engine/rearrange/tile_shapes.cpp', '!to.memory->placement().shared && ', ''],
  ['begin mask', 'ops/views/strided_slice.cpp', 'has(slice.begin_mask)', 'has(slice.end_mask)'],
  [
    'mask precedence',
    'ops/views/strided_slice.cpp',
    'has(slice.new_axis_mask)',
    'has(slice.new_axis_mask & ~slice.shrink_axis_mask)',
  ],
  ['mask of an end going down', 'ops/views/strided_slice.cpp', 'down ? -1 : 0', 'down ? 0 : 0'],
];

const copy = join(root, 'build', 'mutants');
for (const part of ['CMakeLists.txt', 'CMakePresets.json', 'src', 'tests/cpp', 'examples/native']) {
  cpSync(join(root, part), join(copy, part), { recursive: true });
}
tool('cmake', ['--preset', 'native', `-DCATCH2_HEADERS=${join(prefix, 'include', 'catch2')}`], { cwd: copy });

function testsPass() {
  const folder = join(copy, 'build', 'native');
  tool('cmake', ['--build', folder, '--target', 'tests'], { stdio: ['ignore', 'ignore', 'inherit'] });
  return spawnSync(join(folder, 'tests', 'cpp', 'tests'), ['--abort'], { stdio: 'ignore' }).status === 0;
}

/** @type {(mutant: (typeof MUTANTS)[number]) => boolean} */
function survives([name, file, right, wrong]) {
  const path = join(copy, 'src', 'restride', file);
  const source = readFileSync(path, 'utf8');
  if (source.split(right).length !== 2) fail(`${name}: ${file} must have "${right}" exactly once`);
  writeFileSync(path, source.replace(right, wrong));
  const passes = testsPass();
  writeFileSync(path, source);
  console.log(`${passes ? 'MISSED' : 'caught'}  ${name}`);
  return passes;
}

if (!testsPass()) fail('The tests fail with nothing broken.');
const words = process.argv.slice(2);
const chosen = MUTANTS.filter(([name]) => words.length === 0 || words.some((word) => name.includes(word)));
const missed = chosen.filter(survives).length;
if (missed > 0) fail(`The tests missed ${missed} of ${chosen.length} mutants.`);
console.log(`The tests caught all ${chosen.length} mutants.`);
