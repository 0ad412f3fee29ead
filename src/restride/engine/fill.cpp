#include "restride/engine/fill.h"

#include <cstdlib>

#include "restride/engine/access.h"
#include "restride/engine/copy.h"

namespace restride {

void fill(Context& context, const Tensor& to, const Tensor& value) {
  const Layout everywhere{.shape = to.shape(), .strides = Dims::filled(to.rank(), 0), .offset = value.layout.offset};
  copy_apart(context.workspace(), value.with(everywhere), to);
}

void clear(Context& context, const Tensor& to) { fill(context, to, Scalar<uint64_t>(to.dtype, 0)); }

void fill_around(Context& context, const Tensor& to, const Selections& selected, const Tensor& value) {
  // Leaving out a shorter stretch than this saves less than the extra call costs.
  constexpr int64_t kWorthSkipping = 1024;
  AxisOrder outermost_first;
  for (int axis = 0; axis < to.rank(); ++axis) {
    outermost_first.insert_sorted(
        axis, [&](int a, int b) { return std::abs(to.layout.strides[a]) > std::abs(to.layout.strides[b]); });
  }
  Layout rest = to.layout;
  for (const int axis : outermost_first) {
    const auto [first, count, step] = selected[axis];
    const int64_t size = rest.shape[axis];
    if (count == size || rest.size() == 0) continue;
    if ((count > 1 && std::abs(step) > 1) || count * std::abs(rest.strides[axis]) * to.width() < kWorthSkipping) {
      return fill(context, to.with(rest), value);
    }
    const int64_t start = step < 0 ? first - count + 1 : first;
    fill(context, to.with(rest.narrowed(axis, 0, start)), value);
    fill(context, to.with(rest.narrowed(axis, start + count, size - start - count)), value);
    rest = rest.narrowed(axis, start, count);
  }
}

void clear_around(Context& context, const Tensor& to, const Selections& selected) {
  fill_around(context, to, selected, Scalar<uint64_t>(to.dtype, 0));
}

}  // namespace restride
