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

// Rows of this many bytes repay joining their totals one by one, so the ones taken together need not be neighbours.
inline constexpr int kFarRowBytes = 96;

// Not by a loop, which would keep them out of registers.
template <class Rule>
[[gnu::always_inline]] inline std::array<typename Rule::Partial, kPartials> empty_partials() {
  std::array<typename Rule::Partial, kPartials> partials;
  simd::unrolled<kPartials>([&](int i) { partials[i] = Rule::start(); });
  return partials;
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
  // The partials take turns along a short row. Of a long one they take two eighths each, and hop between them.
  const bool is_long = length / kLanes >= kStreams * kPageBytes / simd::kBytes;
  int groups = is_long ? length / kGroup & ~1 : length / kGroup;
  const int gap = is_long ? groups / 2 * simd::kBytes : simd::kBytes;
  const int two_steps = is_long ? simd::kBytes : 2 * kPartials * simd::kBytes;
  int step = kPartials * gap;
  const std::byte* tail = row + groups * kPartials * simd::kBytes;
  length -= groups * kGroup;
  do {
    auto partials = empty_partials<Rule>();
    for (const int end = std::max(groups - kGroupsInBlock, 0); groups > end; --groups) {
      simd::unrolled<kPartials>([&](int i) { partials[i] = Rule::step(partials[i], read(row + i * gap)); });
      row += step;
      step = two_steps - step;
    }
    auto rest = Rule::start();
    if (groups == 0) {
      for (; length >= kLanes; length -= kLanes, tail += simd::kBytes) rest = Rule::step(rest, read(tail));
      if (length > 0) rest = Rule::step(rest, read(tail, simd::first_lanes<Vector>(length)));
    }
    const auto block = Rule::merge(Rule::merge(partials[0], partials[1]), Rule::merge(partials[2], partials[3]));
    Rule::flush_across(total, Rule::merge(block, rest));
  } while (groups > 0);
}

template <class Rule>
concept FoldsRowsAbreast =
    std::is_floating_point_v<simd::Lane<typename Rule::Vector>> && requires { Rule::value(Rule::start()); };

// Where a vector is a partial too, a pair is combined first, and so counts once toward the depth.
template <class Rule, class Partial, class Vector>
[[gnu::always_inline]] inline Partial step_by_pair(Partial partial, Vector a, Vector b) {
  if constexpr (std::is_same_v<Partial, Vector>) {
    return Rule::merge(partial, Rule::step(a, b));
  } else {
    return Rule::step(Rule::step(partial, a), b);
  }
}

inline constexpr int kPairBytes = 2 * simd::kBytes;

// What a partial takes of its row at once. The two vectors of a tail, and then the lanes, have the rest of the depth.
template <class Rule>
inline constexpr int kAbreastBytes = std::min(Rule::kDepth - 1 - simd::kLanes<typename Rule::Vector>, 16) * kPairBytes;

// Each row has a partial of its own. Transposed, they fold into neighbouring totals with no work across lanes, which is
// most of what a short row would cost. `left` is the bytes to a row's end.
template <class Rule>
[[gnu::always_inline]] inline void fold_block_abreast(const RuleReader<Rule>& read, const std::byte* from, int pitch,
                                                      int left, simd::I8 last_lanes, std::byte* totals) {
  using Vector = Rule::Vector;
  constexpr int kLanes = simd::kLanes<Vector>;
  auto partials = empty_partials<Rule>();
  const auto for_each_row = [&](auto step) __attribute__((always_inline)) {
    simd::unrolled<kPartials>([&](int i) { partials[i] = step(partials[i], from + i * pitch); });
  };
  for (const std::byte* end = from + std::min(left & -kPairBytes, kAbreastBytes<Rule>); from != end; from += kPairBytes)
    for_each_row([&](auto p, auto* at) { return step_by_pair<Rule>(p, read(at), read(at + simd::kBytes)); });
  if (left < kAbreastBytes<Rule>) {
    if ((left & simd::kBytes) != 0) {
      for_each_row([&](auto p, auto* at) { return Rule::step(p, read(at)); });
      from += simd::kBytes;
    }
    if (left % simd::kBytes != 0) for_each_row([&](auto p, auto* at) { return Rule::step(p, read(at, last_lanes)); });
  }
  simd::unrolled<kPartials / kLanes>([&](int square) __attribute__((always_inline)) {
    Vectors<kLanes> rows;
    simd::unrolled<kLanes>([&](int i) { rows[i] = simd::as<simd::U8>(Rule::value(partials[square * kLanes + i])); });
    auto partial = Rule::start();
    rows = interleaved<simd::kBytes / kLanes>(rows);
    simd::unrolled<kLanes>([&](int i) { partial = Rule::step(partial, simd::as<Vector>(rows[i])); });
    Rule::flush(totals + square * kLanes * sizeof(typename Rule::Total), partial);
  });
}

// The registers hold the loads of half the streams, so the halves take turns.
template <class Rule>
[[gnu::always_inline]] inline void fold_rows_abreast(const RuleReader<Rule>& read, const FoldMatrix& m,
                                                     simd::I8 last_lanes) {
  // Unrolling is worth its bytes only for sums of float32.
  constexpr int kUnroll = std::is_same_v<typename Rule::Partial, simd::F32> ? 2 : 1;
  const std::byte* from = m.values;
  int left = m.length * sizeof(simd::Lane<typename Rule::Vector>);
  do {
    for (int first = 0; first < kStreams; first += kUnroll * kPartials) {
      simd::unrolled<kUnroll>([&](int half) __attribute__((always_inline)) {
        const int row = first + half * kPartials;
        fold_block_abreast(read, from + row * m.pitch, m.pitch, left, last_lanes,
                           m.totals + row * sizeof(typename Rule::Total));
      });
    }
    from += kAbreastBytes<Rule>;
  } while ((left -= kAbreastBytes<Rule>) > 0);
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
    const int groups = m.total_step != 0 ? m.rows / kStreams : 0;
    FoldMatrix group = m;
    if (are_far) group.pitch *= groups;
    std::array<Total, kStreams> gathered;
    // If a group's rows are neighbours, uncached groups take turns in streams.
    const int share = are_far || !m.is_uncached ? groups : divide_up(groups, kStreams);
    for (int left = groups, number = 0, start = 0; left > 0; --left, number += share) {
      if (number >= groups) number = ++start;
      const int first = are_far ? number : number * kStreams;
      if (are_far)
        simd::unrolled<kStreams>([&](int i) { gathered[i] = simd::load<Total>(total_of(first + i * groups)); });
      group.values = m.values + first * m.pitch;
      group.totals = are_far ? reinterpret_cast<std::byte*>(&gathered) : total_of(first);
      fold_rows_abreast(read, group, last_lanes);
      if (are_far) simd::unrolled<kStreams>([&](int i) { simd::store(total_of(first + i * groups), gathered[i]); });
    }
    done = groups * kStreams;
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
    // Several bands are more rows than a processor follows, unless they lie close.
    if (kBandsInFlush > 1 && m.is_uncached && std::abs(m.pitch) > 3 * kLineBytes)
      fetch_bands(matrix, sizeof(simd::Lane<Vector>), first, std::min(first + kBandsInFlush, bands), bands);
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
