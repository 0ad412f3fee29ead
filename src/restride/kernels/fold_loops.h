// The loops behind sums and maxima. A rule says how vectors combine:
//
//   Vector, Partial, Total   what is loaded, what is kept in registers, and what is kept in memory
//   kDepth                   how many vectors a partial may take before it joins a total
//   kFlips                   whether FoldTile::flip applies
//   identity(), start()      the vector that changes nothing, and the empty partial
//   step, merge, join        partial with vector, partial with partial, and total with total
//   flush, flush_across      each lane into its own total, and all lanes into one
#pragma once

#include <algorithm>
#include <array>

#include "restride/kernels/fold.h"
#include "restride/kernels/simd.h"

namespace restride::kernels {

// Enough independent partials to hide an addition's latency.
inline constexpr int kPartials = 4;

template <class Rule>
class RuleReader {
 public:
  using Vector = Rule::Vector;

  explicit RuleReader(const FoldTile& tile) : flip_(simd::opaque(simd::splat<simd::U64>(tile.flip))) {}

  Vector operator()(const std::byte* from) const {
    const auto bits = simd::load<simd::U64>(from);
    return simd::as<Vector>(Rule::kFlips ? bits ^ flip_ : bits);
  }

  // Lanes outside the mask change nothing.
  Vector operator()(const std::byte* from, simd::I8 mask) const {
    return simd::select(mask, (*this)(from), Rule::identity());
  }

 private:
  simd::U64 flip_;
};

template <class Rule>
[[gnu::always_inline]] inline void fold_row(const RuleReader<Rule>& read, const std::byte* row, int length,
                                            std::byte* total) {
  using Vector = Rule::Vector;
  constexpr int kLanes = simd::kLanes<Vector>;
  constexpr int kGroup = kPartials * kLanes;
  constexpr int kGroupsInBlock = Rule::kDepth - 3;  // three merges follow
  do {
    std::array<typename Rule::Partial, kPartials> partials;
    partials.fill(Rule::start());
    const int groups = std::min(length / kGroup, kGroupsInBlock);
    for (int group = 0; group < groups; ++group, row += kPartials * simd::kBytes) {
      simd::unrolled<kPartials>([&](int i) { partials[i] = Rule::step(partials[i], read(row + i * simd::kBytes)); });
    }
    length -= groups * kGroup;
    auto rest = Rule::start();
    if (length < kGroup) {
      for (; length >= kLanes; length -= kLanes, row += simd::kBytes) rest = Rule::step(rest, read(row));
      if (length > 0) rest = Rule::step(rest, read(row, simd::first_lanes<Vector>(length)));
      length = 0;
    }
    const auto block = Rule::merge(Rule::merge(partials[0], partials[1]), Rule::merge(partials[2], partials[3]));
    Rule::flush_across(total, Rule::merge(block, rest));
  } while (length > 0);
}

template <class Rule>
void fold_along_rows(const FoldTile& tile) {
  const FoldTile t = tile;
  const RuleReader<Rule> read(t);
  for (int row = 0; row < t.rows; ++row) {
    fold_row(read, t.values + row * t.pitch, t.length, t.totals + row * t.total_step * sizeof(typename Rule::Total));
  }
}

template <class Rule>
void fold_down_columns(const FoldTile& tile) {
  using Vector = Rule::Vector;
  constexpr int kLanes = simd::kLanes<Vector>;
  constexpr int kTotalsBytes = kLanes * sizeof(typename Rule::Total);
  const FoldTile t = tile;
  const RuleReader<Rule> read(t);
  for (int first_row = 0; first_row < t.rows; first_row += Rule::kDepth) {
    const int rows = std::min(t.rows - first_row, Rule::kDepth);
    const std::byte* top = t.values + first_row * t.pitch;
    std::byte* totals = t.totals;
    int left = t.length;
    for (; left >= kPartials * kLanes; left -= kPartials * kLanes) {
      std::array<typename Rule::Partial, kPartials> partials;
      partials.fill(Rule::start());
      for (int row = 0; row < rows; ++row) {
        const std::byte* from = top + row * t.pitch;
        simd::unrolled<kPartials>([&](int i) { partials[i] = Rule::step(partials[i], read(from + i * simd::kBytes)); });
      }
      simd::unrolled<kPartials>([&](int i) { Rule::flush(totals + i * kTotalsBytes, partials[i]); });
      top += kPartials * simd::kBytes;
      totals += kPartials * kTotalsBytes;
    }
    for (; left > 0; left -= kLanes, top += simd::kBytes, totals += kTotalsBytes) {
      const simd::I8 mask = simd::first_lanes<Vector>(std::min(left, kLanes));
      auto partial = Rule::start();
      for (int row = 0; row < rows; ++row) partial = Rule::step(partial, read(top + row * t.pitch, mask));
      Rule::flush(totals, partial);
    }
  }
}

template <class Rule>
void join_totals(const FoldTile& tile) {
  using Total = Rule::Total;
  const FoldTile t = tile;
  for (int row = 0; row < t.rows;) {
    std::byte* place = t.totals + row * t.total_step * sizeof(Total);
    auto total = simd::load<Total>(place);
    for (const int end = t.total_step == 0 ? t.rows : row + 1; row < end; ++row) {
      total = Rule::join(total, simd::load<Total>(t.values + row * t.pitch));
    }
    simd::store(place, total);
  }
}

template <class Rule>
inline constexpr FoldKernels kFoldKernels = {
    .along_rows = fold_along_rows<Rule>, .down_columns = fold_down_columns<Rule>, .join_totals = join_totals<Rule>};

}  // namespace restride::kernels
