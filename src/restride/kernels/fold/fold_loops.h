// The loops behind sums and maxima. A rule says how vectors combine:
//
//   Vector, Partial, Total   what is loaded, what is kept in registers, and what is kept in memory
//   kDepth                   how many vectors a partial may take before it joins a total
//   kFlips                   whether FoldMatrix::flip applies
//   identity(), start()      the vector that changes nothing, and the empty partial
//   step, merge, join        partial with vector, partial with partial, and total with total
//   flush, flush_across      each lane into its own total, and all lanes into one
//   value                    a partial as a vector again, if the rule allows that
#pragma once

#include "restride/kernels/fold/common.h"
#include "restride/kernels/simd/registers.h"

namespace restride::kernels {

inline constexpr int kPageBytes = 4096;
// Rows of this many bytes repay joining their totals one by one, so the ones taken together need not be neighbours.
inline constexpr int kFarRowBytes = 96;

// Not by a loop, which would keep them out of registers.
template <class Rule>
[[gnu::always_inline]] inline std::array<typename Rule::Partial, kPartials> empty_partials() {
  return {Rule::start(), Rule::start(), Rule::start(), Rule::start()};
}

template <class Rule>
class RuleReader {
 public:
  using Vector = Rule::Vector;

  explicit RuleReader(const FoldMatrix& matrix) : flip_(simd::opaque(simd::splat<simd::U64>(matrix.flip))) {}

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
  // The partials take turns along a short row, and a quarter each of a long one.
  const int quarter = length / kGroup * simd::kBytes;
  const int gap = quarter >= kPageBytes ? quarter : simd::kBytes;
  const int step = quarter >= kPageBytes ? simd::kBytes : kPartials * simd::kBytes;
  const std::byte* tail = row + kPartials * quarter;
  do {
    auto partials = empty_partials<Rule>();
    const int groups = std::min(length / kGroup, kGroupsInBlock);
    for (int group = 0; group < groups; ++group, row += step) {
      simd::unrolled<kPartials>([&](int i) { partials[i] = Rule::step(partials[i], read(row + i * gap)); });
    }
    length -= groups * kGroup;
    auto rest = Rule::start();
    if (length < kGroup) {
      for (; length >= kLanes; length -= kLanes, tail += simd::kBytes) rest = Rule::step(rest, read(tail));
      if (length > 0) rest = Rule::step(rest, read(tail, simd::first_lanes<Vector>(length)));
      length = 0;
    }
    const auto block = Rule::merge(Rule::merge(partials[0], partials[1]), Rule::merge(partials[2], partials[3]));
    Rule::flush_across(total, Rule::merge(block, rest));
  } while (length > 0);
}

template <class Rule>
concept FoldsRowsAbreast =
    std::is_floating_point_v<simd::Lane<typename Rule::Vector>> && requires { Rule::value(Rule::start()); };

// Each row has a partial of its own. Transposed, they fold into neighbouring totals with no work across lanes, which is
// most of what a short row would cost.
template <class Rule>
[[gnu::always_inline]] inline void fold_rows_abreast(const RuleReader<Rule>& read, const FoldMatrix& m,
                                                     simd::I8 last_lanes) {
  using Vector = Rule::Vector;
  constexpr int kLanes = simd::kLanes<Vector>;
  constexpr int kWidth = simd::kBytes / kLanes;
  constexpr int kBlockBytes = (Rule::kDepth - (kLanes - 1)) * simd::kBytes;
  const int bytes = m.length * kWidth;
  for (int start = 0; start < bytes; start += kBlockBytes) {
    auto partials = empty_partials<Rule>();
    const int end = std::min(start + kBlockBytes, bytes & -simd::kBytes);
    for (int at = start; at < end; at += simd::kBytes) {
      simd::unrolled<kPartials>(
          [&](int i) { partials[i] = Rule::step(partials[i], read(m.values + i * m.pitch + at)); });
    }
    if (end < start + kBlockBytes) {
      simd::unrolled<kPartials>(
          [&](int i) { partials[i] = Rule::step(partials[i], read(m.values + i * m.pitch + end, last_lanes)); });
    }
    simd::unrolled<kPartials / kLanes>([&](int square) __attribute__((always_inline)) {
      Vectors<kLanes> rows;
      simd::unrolled<kLanes>([&](int i) { rows[i] = simd::as<simd::U8>(Rule::value(partials[square * kLanes + i])); });
      auto partial = Rule::start();
      rows = interleaved<kWidth>(rows);
      simd::unrolled<kLanes>([&](int i) { partial = Rule::step(partial, simd::as<Vector>(rows[i])); });
      Rule::flush(m.totals + square * kLanes * sizeof(typename Rule::Total), partial);
    });
  }
}

template <class Rule>
[[gnu::noinline]] void fold_along_rows(const FoldMatrix& matrix) {
  using Total = Rule::Total;
  const FoldMatrix m = matrix;
  const RuleReader<Rule> read(m);
  const auto total_of = [&](int row) { return m.totals + row * m.total_step * sizeof(Total); };
  int done = 0;
  if constexpr (FoldsRowsAbreast<Rule>) {
    using Vector = Rule::Vector;
    const simd::I8 last_lanes = simd::opaque(simd::first_lanes<Vector>(m.length % simd::kLanes<Vector>));
    const bool are_far = m.total_step != 1 || m.length * simd::kBytes >= kFarRowBytes * simd::kLanes<Vector>;
    const int groups = m.total_step != 0 ? m.rows / kPartials : 0;
    FoldMatrix group = m;
    if (are_far) group.pitch *= groups;
    std::array<Total, kPartials> gathered;
    for (int number = 0; number < groups; ++number) {
      const int first = are_far ? number : number * kPartials;
      if (are_far)
        simd::unrolled<kPartials>([&](int i) { gathered[i] = simd::load<Total>(total_of(first + i * groups)); });
      group.values = m.values + first * m.pitch;
      group.totals = are_far ? reinterpret_cast<std::byte*>(&gathered) : total_of(first);
      fold_rows_abreast(read, group, last_lanes);
      if (are_far) simd::unrolled<kPartials>([&](int i) { simd::store(total_of(first + i * groups), gathered[i]); });
    }
    done = groups * kPartials;
  }
  for (int row = done; row < m.rows; ++row) fold_row(read, m.values + row * m.pitch, m.length, total_of(row));
}

template <class Rule>
[[gnu::noinline]] void fold_down_columns(const FoldMatrix& matrix) {
  using Vector = Rule::Vector;
  constexpr int kLanes = simd::kLanes<Vector>;
  constexpr int kTotalsBytes = kLanes * sizeof(typename Rule::Total);
  // Where totals are much wider than values, a flush must serve a few bands.
  constexpr int kBandsInFlush = kTotalsBytes > 32 ? kTotalsBytes / 16 : 1;
  static_assert(kBandsInFlush * kBandRows <= Rule::kDepth);
  const FoldMatrix m = matrix;
  const RuleReader<Rule> read(m);
  const int bands = divide_up(m.rows, kBandRows);
  for (int first = 0; first < bands; first += kBandsInFlush) {
    const auto for_each_row = [&](const std::byte* top, auto take) __attribute__((always_inline)) {
      for (int band = first; band < (kBandsInFlush == 1 ? first + 1 : std::min(first + kBandsInFlush, bands)); ++band) {
        for (int row = band; row < m.rows; row += bands) take(top + row * m.pitch);
      }
    };
    const std::byte* top = m.values;
    std::byte* totals = m.totals;
    int left = m.length;
    for (; left >= kPartials * kLanes; left -= kPartials * kLanes) {
      auto partials = empty_partials<Rule>();
      for_each_row(top, [&](const std::byte* from) __attribute__((always_inline)) {
        simd::unrolled<kPartials>([&](int i) { partials[i] = Rule::step(partials[i], read(from + i * simd::kBytes)); });
      });
      simd::unrolled<kPartials>([&](int i) { Rule::flush(totals + i * kTotalsBytes, partials[i]); });
      top += kPartials * simd::kBytes;
      totals += kPartials * kTotalsBytes;
    }
    for (; left > 0; left -= kLanes, top += simd::kBytes, totals += kTotalsBytes) {
      const simd::I8 mask = simd::first_lanes<Vector>(std::min(left, kLanes));
      auto partial = Rule::start();
      for_each_row(top, [&](const std::byte* from) { partial = Rule::step(partial, read(from, mask)); });
      Rule::flush(totals, partial);
    }
  }
}

template <class Rule>
void join_totals(const FoldMatrix& matrix) {
  using Total = Rule::Total;
  const FoldMatrix m = matrix;
  for (int row = 0; row < m.rows;) {
    std::byte* place = m.totals + row * m.total_step * sizeof(Total);
    auto total = simd::load<Total>(place);
    for (const int end = m.total_step == 0 ? m.rows : row + 1; row < end; ++row) {
      total = Rule::join(total, simd::load<Total>(m.values + row * m.pitch));
    }
    simd::store(place, total);
  }
}

template <class Rule>
inline constexpr FoldKernels kFoldKernels = {.along_rows = fold_along_rows<Rule>,
                                             .down_columns = fold_down_columns<Rule>,
                                             .join_totals = join_totals<Rule>,
                                             .shortest_row = FoldsRowsAbreast<Rule> ? kLongestPixel + 1 : INT32_MAX};

}  // namespace restride::kernels
