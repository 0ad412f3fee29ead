// A cell is a few vectors of the destination: its short inner axes, and enough steps of the next axis to end on a
// vector's edge. Knowing where each byte of a cell comes from, each of its vectors is covered with the fewest loads.
// The same shuffles then serve every cell of the tile. A cell for packing is one vector or less, from one load.
#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>

#include "restride/engine/rearrange/patterns.h"
#include "restride/engine/tuning.h"

namespace restride {
namespace {

using kernels::Shuffle;
using kernels::Sweep;
using simd::kBytes;

constexpr int kGap = std::numeric_limits<int>::max();

struct Cell {
  std::array<int, kMaxCellBytes + kBytes> sources;  // for each byte, its place in the source
  int bytes;
  int elements = 1;

  explicit Cell(int width) : bytes(width) { std::iota(sources.begin(), sources.begin() + width, 0); }

  void pad_to(int size) {
    for (; bytes < size; ++bytes) sources[bytes] = kGap;
  }

  void repeat(const Sweep& axis, int count) {
    const int inner = bytes;
    for (int index = 1; index < count; ++index) {
      pad_to(index * axis.to);
      for (int i = 0; i < inner; ++i) sources[bytes++] = sources[i] == kGap ? kGap : sources[i] + index * axis.from;
    }
    elements *= count;
  }

  // Of the places in the source. A gap is higher than any.
  int lowest() const { return *std::min_element(sources.begin(), sources.begin() + bytes); }
  int highest() const { return *std::max_element(sources.begin(), sources.begin() + bytes); }
};

Cell take_cell(Nest& nest) {
  Cell cell(nest.width);
  // In place, an axis may step into the gaps of those inside it. It cannot join their cell.
  while (!nest.axes.empty() && nest.axes[0].to >= cell.bytes) {
    Sweep& axis = nest.axes[0];
    if (cell.bytes < kBytes && axis.size * axis.to <= tuning::kShortCellAxis) {
      cell.repeat(axis, axis.size);
      nest.axes.remove(0);
      continue;
    }
    int steps = kBytes / std::gcd(axis.to, kBytes);
    if (steps * axis.to > kMaxCellBytes)
      steps = cell.bytes < kBytes ? std::max(tuning::kShortCellAxis / axis.to, 1) : 1;
    axis.chunk = std::min(steps, axis.size);
    cell.repeat(axis, axis.chunk);
    break;
  }
  cell.pad_to(kBytes);
  return cell;
}

// Adds the shuffles that fill the vector at `start`. Any after the first keep what those before have written.
void cover_vector(const Cell& cell, int start, Shuffles& shuffles) {
  std::array<int, kBytes> missing{};
  std::copy_n(cell.sources.begin() + start, kBytes, missing.begin());
  int lowest = std::ranges::min(missing);
  while (lowest != kGap) {
    Shuffle next{};
    next.to = start;
    next.kept = simd::splat<simd::U8>(0xff);
    // The first need not keep bytes that a later one writes.
    const bool is_first = std::equal(missing.begin(), missing.end(), cell.sources.begin() + start);
    for (int i = 0; i < kBytes && is_first; ++i) next.kept[i] = missing[i] == kGap ? 0xff : 0;
    for (; lowest != kGap && next.loads < Shuffle::kMaxLoads; ++next.loads) {
      next.from[next.loads] = lowest;
      for (int i = 0; i < kBytes; ++i) {
        const bool is_loaded = missing[i] < lowest + kBytes;
        next.picks[next.loads][i] = is_loaded ? static_cast<uint8_t>(missing[i] - lowest) : Shuffle::kNoByte;
        if (!is_loaded) continue;
        next.kept[i] = 0;
        missing[i] = kGap;
      }
      lowest = std::ranges::min(missing);
    }
    shuffles.push_back(next);
  }
}

}  // namespace

Cost plan_shuffles(Nest& nest, Shuffles& shuffles, bool may_rewrite_gaps) {
  const Cell cell = take_cell(nest);
  if (!may_rewrite_gaps && cell.highest() == kGap) return kImpossible;
  shuffles.clear();
  for (int start = 0; start < cell.bytes;) {
    if (cell.sources[start] == kGap) {
      ++start;
      continue;
    }
    cover_vector(cell, std::min(start, cell.bytes - kBytes), shuffles);
    start += kBytes;
  }

  int longest_sweep = 1;
  for (const Sweep& axis : nest.axes) longest_sweep = std::max(longest_sweep, axis.size / axis.chunk);
  Cost cost = 0;
  for (const Shuffle& shuffle : shuffles) {
    const int loads = shuffle.loads + (simd::any(shuffle.kept) ? 1 : 0);
    cost += 0.7F + 0.8F * static_cast<Cost>(loads) + tuning::kSweepCost / static_cast<Cost>(longest_sweep);
  }
  return cost / static_cast<Cost>(cell.elements);
}

Cost plan_packing(Nest& nest, kernels::Packing& packing) {
  Cell cell(nest.width);
  while (nest.axes.size() > 1 && nest.axes[0].to == cell.bytes && nest.axes[0].size * cell.bytes <= kBytes) {
    const Sweep axis = nest.axes.remove(0);
    cell.repeat(axis, axis.size);
  }
  Sweep& pixels = nest.axes[0];
  const int room = kBytes - 1 - (cell.highest() - cell.lowest());
  if (pixels.to != cell.bytes || room < 0) return kImpossible;
  pixels.chunk =
      std::min({pixels.size, kBytes / cell.bytes, pixels.from == 0 ? kBytes : room / std::abs(pixels.from) + 1});
  cell.repeat(pixels, pixels.chunk);

  const int lowest = cell.lowest();
  nest.from += lowest;
  packing = kernels::Packing();
  packing.pattern.loads = 1;
  packing.is_in_order = true;
  for (int i = 0; i < cell.bytes; ++i) {
    packing.pattern.picks[0][i] = static_cast<uint8_t>(cell.sources[i] - lowest);
    packing.is_in_order &= cell.sources[i] - lowest == i;
  }
  const Cost chunk_cost = packing.is_in_order ? 1.0F : 1.5F;
  const auto chunks = static_cast<Cost>(divide_up(pixels.size, pixels.chunk));
  return (chunk_cost + 1.5F * tuning::kSweepCost / chunks) / static_cast<Cost>(cell.elements);
}

}  // namespace restride
