#include "support/layouts.h"

#include <algorithm>
#include <bit>

namespace restride::testing {
namespace {

// From 1 to `most`, with every order of magnitude as likely as any other.
int64_t any_magnitude(Random& random, int64_t most) {
  const int64_t top = std::max<int64_t>(most >> random.below(std::bit_width(static_cast<uint64_t>(most))), 1);
  return random.between(top / 2 + 1, top);
}

int64_t random_size(Random& random, int64_t most, bool is_last) {
  if (random.one_in(100)) return 0;
  if (!is_last && random.one_in(10)) return 1;
  if (!is_last && random.one_in(3)) return std::min(random.between(2, 4), most);
  const int64_t size = is_last ? random.between(most / 2 + 1, most) : any_magnitude(random, most);
  if (size < 4 || !random.one_in(3)) return size;
  return std::min(static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(size))) + random.between(-1, 1), most);
}

}  // namespace

Positions positions_of(const Layout& layout) {
  Positions positions = {layout.offset};
  if (layout.size() == 0) return {};
  for (int axis = 0; axis < layout.rank(); ++axis) {
    Positions finer(positions.size() * static_cast<size_t>(layout.shape[axis]));
    auto next = finer.begin();
    for (const int64_t start : positions) {
      for (int64_t i = 0; i < layout.shape[axis]; ++i) *next++ = start + i * layout.strides[axis];
    }
    positions = std::move(finer);
  }
  return positions;
}

Dims all_axes(int rank) {
  Dims axes;
  for (int axis = 0; axis < rank; ++axis) axes.push_back(axis);
  return axes;
}

Dims random_shape(Random& random, int64_t max_elements) {
  const int rank = random.one_in(20) ? random.index(kMaxRank + 1) : random.pick({1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6});
  int64_t left = random.one_in(3) ? any_magnitude(random, max_elements) : max_elements;
  Dims shape;
  for (int axis = 0; axis < rank; ++axis) {
    const int to_come = rank - 1 - axis;
    const int64_t most = std::max(left >> to_come, std::min<int64_t>(left, 2));
    shape.push_back(random_size(random, most, to_come == 0));
    left /= std::max<int64_t>(shape.back(), 1);
  }
  return random.shuffled(shape);
}

Layout random_layout(Random& random, const Dims& shape, Use use) {
  Layout layout = Layout::dense(shape, random.one_in(2) ? random.below(20) : 0);
  if (layout.size() == 0 || random.one_in(5)) return layout;
  const Dims order = random.one_in(2) ? random.shuffled(all_axes(shape.size())) : all_axes(shape.size());
  // Gaps stop once they have spread the elements this far, which keeps buffers small.
  const int64_t roomy = std::max<int64_t>(3, 20000 / layout.size());
  int64_t span = 1;
  int64_t elements = 1;
  int64_t inner_stride = 0;
  for (int i = shape.size() - 1; i >= 0; --i) {
    const auto axis = static_cast<int>(order[i]);
    const int64_t size = shape[axis];
    int64_t stride = span;
    if (span < roomy * elements && random.one_in(4)) {
      stride = random.pick({span + 1, span + 1, span + 3, 2 * span, 2 * span, 3 * span, 4 * span});
      if (roomy > 100 && random.one_in(2)) stride = span + random.below(100);
    }
    if (use == Use::kRead && random.one_in(8)) stride = random.one_in(4) ? random.below(span) : 0;
    if (i == shape.size() - 1 && i > 0 && shape[static_cast<int>(order[i - 1])] <= 3 && random.one_in(10)) {
      // Two axes that interleave and never meet: 3a + 4b, with b below 3.
      stride = inner_stride = 3;
    } else if (std::exchange(inner_stride, 0) != 0) {
      stride = 4;
    }
    // The stride of a single element must not matter.
    if (size == 1 && random.one_in(2)) stride = random.below(1000);
    span = std::max(span + (size - 1) * stride, size > 1 && !random.one_in(8) ? size * stride : 0);
    elements *= size;
    const bool is_reversed = random.one_in(5);
    layout.strides[axis] = is_reversed ? -stride : stride;
    if (is_reversed) layout.offset += (size - 1) * stride;
  }
  return layout;
}

std::string text_of(const Dims& list) {
  std::string text;
  for (const int64_t item : list) text += (text.empty() ? "" : ", ") + std::to_string(item);
  return "{" + text + "}";
}

std::string text_of(const Layout& layout) {
  return "shape " + text_of(layout.shape) + ", strides " + text_of(layout.strides) + ", offset " +
         std::to_string(layout.offset);
}

}  // namespace restride::testing
