#include "restride/engine/reduce/periods.h"

#include <algorithm>
#include <numeric>

#include "restride/core/dims.h"
#include "restride/engine/tuning.h"
#include "restride/kernels/simd/simd.h"

namespace restride {

std::optional<Periods::Choice> Periods::choose(const Accumulator& accumulator, const Tile& tile, float cost,
                                               Workspace workspace) {
  if (accumulator.kernels.join_totals == nullptr) return std::nullopt;
  // The kernels are fastest on rows of whole strips.
  constexpr int64_t kStrip = 4 * simd::kBytes;
  const int64_t most_spare_totals = workspace.size() / 4 / accumulator.total_width;
  std::optional<Choice> best;
  for (int axis = tile.sizes.size() - 1; axis >= 0; --axis) {
    const int64_t periods = tile.sizes[axis];
    const int64_t bytes = tile.strides[axis];
    if (tile.total_strides[axis] != 0 || periods < tuning::kFoldFewestPeriodRows || bytes == 0 ||
        bytes > tile.fixed_below)
      continue;
    const int64_t length = bytes / tile.width;
    const int64_t most = std::clamp<int64_t>(4 * kStrip / bytes, 1, periods / tuning::kFoldFewestPeriodRows);
    // Periods make a row only if they are sure to be neighbours.
    const int64_t in_row = bytes < tile.fixed_below ? std::min(kStrip / std::gcd(bytes, kStrip), most) : 1;
    // The kernels fold one long row of kept values as it is, with no spare totals.
    const bool is_plain_row = length == tile.sizes.back() && tile.total_strides.back() != 0;
    if (is_plain_row && in_row == 1 && bytes >= 4 * kStrip) continue;
    const bool stalls = tile.is_in_place && periods * bytes < tuning::kFoldWideSweep;
    const float stall = stalls ? tuning::kFoldStallCost * static_cast<float>(tile.width) : 0;
    const float own_cost = stall + (tuning::kFoldJoinCost * static_cast<float>(in_row) +
                                    tuning::kFoldPeriodCost / static_cast<float>(length)) /
                                       static_cast<float>(periods);
    if (own_cost >= cost || in_row * length > most_spare_totals) continue;
    cost = own_cost;
    best = Choice{.axis = axis, .length = static_cast<int>(length), .in_row = static_cast<int>(in_row)};
  }
  return best;
}

Periods::Periods(const Accumulator& accumulator, const Choice& choice, Workspace& workspace)
    : accumulator_(accumulator),
      choice_(choice),
      spare_totals_(workspace.take(choice.in_row * choice.length * accumulator.total_width)) {}

void Periods::fold(const kernels::FoldMatrix& tile, const FoldLoops& others) {
  const int width = width_of(accumulator_.value_dtype);
  const int total_width = accumulator_.total_width;
  const int length = choice_.length;
  const int in_row = choice_.in_row;
  const int count = tile.rows;

  // The loops within a period step through the spare totals, and those outside it through the values.
  FoldLoops joins = {{.size = in_row, .values = length * total_width}};
  FoldLoops outside;
  int span = 1;
  for (FoldLoop loop : others) {
    if (loop.size == 1) continue;
    const int reach = (loop.size - 1) * (loop.values / width);
    if (span + reach > length) {
      outside.push_back(loop);
      continue;
    }
    span += reach;
    loop.values = loop.values / width * total_width;
    joins.insert_sorted(loop, [](const FoldLoop& a, const FoldLoop& b) { return a.size > b.size; });
  }
  if (joins != joins_) flush();
  joins_ = joins;

  for_each_matrix(outside, outside.size(), tile, total_width, [&](const kernels::FoldMatrix& part) {
    if (part.totals != real_totals_) {
      flush();
      accumulator_.clear(spare_totals_, in_row * length);
      real_totals_ = part.totals;
    }
    const auto fold_rows = [&](int first, int periods, int rows) {
      // A row may as well end on a whole vector, since the totals of a gap are never joined.
      const int needed = (periods - 1) * length + span;
      accumulator_.kernels.down_columns({.values = part.values + first * part.pitch,
                                         .length = std::min(round_up(needed, simd::kBytes / width), periods * length),
                                         .rows = rows,
                                         .pitch = periods * part.pitch,
                                         .is_uncached = part.is_uncached,
                                         .totals = spare_totals_,
                                         .flip = part.flip});
    };
    if (count >= in_row) fold_rows(0, in_row, count / in_row);
    if (const int left = count % in_row; left > 0) fold_rows(count - left, left, 1);
  });
}

void Periods::flush() {
  if (real_totals_ == nullptr) return;
  FoldLoops joins = joins_;
  const FoldLoop longest = joins.remove(0);
  const kernels::FoldMatrix first{.values = spare_totals_,
                                  .rows = longest.size,
                                  .pitch = longest.values,
                                  .totals = real_totals_,
                                  .total_step = longest.totals};
  for_each_matrix(joins, joins.size(), first, accumulator_.total_width, accumulator_.kernels.join_totals);
  real_totals_ = nullptr;
}

}  // namespace restride
