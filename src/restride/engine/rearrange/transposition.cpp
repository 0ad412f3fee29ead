// The rows of a transposition are the axes that are contiguous in the destination, and its columns those that are
// contiguous, or nearly so, in the source. The two sides take turns to claim their next axis.
#include <algorithm>
#include <cstdlib>

#include "restride/engine/rearrange/patterns.h"
#include "restride/engine/tuning.h"

namespace restride {
namespace {

using kernels::Sweep;
using kernels::Transposition;

// One side of the matrix, with a table of where each of its positions lies in the other operand.
class Side {
 public:
  explicit Side(Transposition::Places& places) : places_(places) { places_[0] = 0; }

  int length() const { return length_; }
  int wanted() const { return wanted_; }

  // Whether it should take another axis: it is short, or its ragged end would waste much.
  bool is_open(int lanes) const { return is_shorter((length_ % lanes == 0 ? 2 : 6) * lanes); }

  bool is_shorter(int length) const { return !is_cut_ && length_ < length; }
  bool is_crowded() const { return kernels::crowding(places_, length_) > kernels::kWays; }

  // Adds an axis whose indices are `step` positions apart. One too long for the table is given a chunk.
  bool take(Sweep& axis, int step, int other_stride) {
    const int fit = (Transposition::kMaxSide - length_) / step + 1;
    if (fit < 2) return false;
    axis.chunk =
        axis.size <= fit ? axis.size : std::min(fit, round_up(divide_up(axis.size, divide_up(axis.size, fit)), 4));
    is_cut_ = axis.chunk < axis.size;
    const int inner = length_;
    const int count = axis.chunk;
    int* const places = places_.data();
    int length = inner;
    for (int index = 1; index < count; ++index) {
      for (; length < index * step; ++length) places[length] = places[length - 1];
      for (int i = 0; i < inner; ++i) places[length++] = places[i] + index * other_stride;
    }
    length_ = length;
    wanted_ *= axis.chunk;
    return true;
  }

  void pad_to(int length) {
    for (; length_ < length; ++length_) places_[length_] = places_[length_ - 1];
  }

 private:
  Transposition::Places& places_;
  int length_ = 1;
  int wanted_ = 1;
  bool is_cut_ = false;
};

bool is_free(const Sweep& axis) { return axis.chunk == 1; }

bool extend_rows(Nest& nest, Side& rows) {
  for (Sweep& axis : nest.axes) {
    if (is_free(axis) && axis.to == rows.length() * nest.width) return rows.take(axis, rows.length(), axis.from);
  }
  return false;
}

bool extend_columns(Nest& nest, Side& columns) {
  Sweep* nearest = nullptr;
  for (Sweep& axis : nest.axes) {
    if (!is_free(axis) || axis.from == 0) continue;
    if (nearest == nullptr || std::abs(axis.from) < std::abs(nearest->from)) nearest = &axis;
  }
  if (nearest == nullptr || nearest->from % nest.width != 0) return false;
  const int step = std::abs(nearest->from) / nest.width;
  // A first axis may be stepped. A later one must not leave more gap than there are columns.
  const int longest_step = columns.wanted() == 1 ? tuning::kSparsestColumns : 2 * columns.wanted();
  if (step < columns.length() || step > longest_step) return false;
  if (nearest->from < 0) nest.reverse(*nearest);
  return columns.take(*nearest, step, nearest->to);
}

}  // namespace

Cost plan_transposition(Nest& nest, Transposition& matrix) {
  const int lanes = Transposition::square_side(nest.width);
  Side rows(matrix.row_from);
  Side columns(matrix.column_to);
  if (!extend_rows(nest, rows) || !extend_columns(nest, columns)) return kImpossible;
  for (bool grew = true; grew;) {
    const bool cuts_lines = rows.is_shorter(tuning::kShortestCrowdedColumn / nest.width) && columns.is_crowded();
    grew = (rows.is_open(lanes) || cuts_lines) && extend_rows(nest, rows);
    grew |= columns.is_open(lanes) && extend_columns(nest, columns);
  }
  if (rows.length() < lanes) return kImpossible;
  const int fewest = Transposition::fewest_columns(nest.width);
  columns.pad_to(fewest);
  matrix.rows = rows.length();
  matrix.columns = columns.length();
  matrix.has_unwanted = columns.length() != columns.wanted();
  for (int i = nest.axes.size() - 1; i >= 0; --i) {
    if (nest.axes[i].chunk == nest.axes[i].size) nest.axes.remove(i);
  }

  const Cost vector_cost = 1.2F + 0.6F * static_cast<Cost>(log2_of(lanes));
  const int vectors = divide_up(matrix.rows, lanes) * round_up(matrix.columns, matrix.columns < lanes ? fewest : lanes);
  return (tuning::kTransposeCallCost + vector_cost * static_cast<Cost>(vectors)) /
         static_cast<Cost>(rows.wanted() * columns.wanted());
}

}  // namespace restride
