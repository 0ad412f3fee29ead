#include "restride/engine/map/fill.h"

#include <algorithm>
#include <cstdlib>

#include "restride/engine/map/copy.h"
#include "restride/engine/rearrange/straight_copy.h"
#include "restride/engine/staging/access.h"
#include "restride/engine/staging/streamer.h"
#include "restride/engine/tuning.h"

namespace restride {
namespace {

// `layout` in a shape that differs from its own only by axes of size 1.
Layout lined_up(const Layout& layout, const Dims& shape) {
  Layout result;
  result.offset = layout.offset;
  int next = 0;
  for (const int64_t size : shape) {
    while (size != 1 && layout.shape[next] == 1) ++next;
    result.add_axis(size, size == 1 ? 0 : layout.strides[next++]);
  }
  return result;
}

// How many elements lie side by side in both layouts, along their last axes.
int64_t shared_run(const Layout& a, const Layout& b) {
  int64_t run = 1;
  for (int axis = a.rank() - 1; axis >= 0; --axis) {
    if (a.shape[axis] > 1 && (a.strides[axis] != run || b.strides[axis] != run)) break;
    run *= a.shape[axis];
  }
  return run;
}

}  // namespace

void fill(Context& context, const Tensor& to, const Tensor& value) {
  copy_apart(context.workspace(), everywhere(value, to.shape()), to);
}

void clear(Context& context, const Tensor& to) { fill(context, to, Scalar<uint64_t>(to.dtype, 0)); }

Tensor selected_part(Tensor whole, const Selections& selected) {
  Layout& layout = whole.layout;
  for (int axis = 0; axis < layout.rank(); ++axis) {
    layout.shape[axis] = selected[axis].count;
    layout.offset += selected[axis].first * layout.strides[axis];
    layout.strides[axis] *= selected[axis].step;
  }
  return whole;
}

void fill_around(Context& context, const Tensor& to, const Selections& selected, const Tensor& value) {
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
    if ((count > 1 && std::abs(step) > 1) ||
        count * std::abs(rest.strides[axis]) * to.width() < tuning::kShortestUnfilled) {
      return fill(context, to.with(rest), value);
    }
    const int64_t start = step < 0 ? first - count + 1 : first;
    fill(context, to.with(rest.narrowed(axis, 0, start)), value);
    fill(context, to.with(rest.narrowed(axis, start + count, size - start - count)), value);
    rest = rest.narrowed(axis, start, count);
  }
}

void copy_and_fill_around(Context& context, const Tensor& from, const Tensor& to, const Selections& selected,
                          const Tensor& value) {
  if (from.layout.size() == 0) return fill(context, to, value);
  const Tensor part = selected_part(to, selected);
  const Tensor source = from.with(lined_up(from.layout, part.shape()));
  const int64_t around = to.layout.size() - part.layout.size();
  const bool is_one_pass = around > 0 && from.dtype == to.dtype && to.layout.is_contiguous() &&
                           shared_run(source.layout, part.layout) * to.width() >= tuning::kShortestFilledRun;
  Workspace workspace = context.workspace();
  if (!is_one_pass) {
    fill_around(context, to, selected, value);
    return copy_apart(workspace, source, part);
  }
  const int64_t count = std::min<int64_t>(workspace.size() / tuning::kFillerShare / to.width(), around);
  PointerMemory values(workspace.take(count * to.width()));
  copy_apart(workspace, everywhere(value, {count}),
             {.memory = &values, .dtype = to.dtype, .layout = Layout::dense({count})});
  Plan plan(part.layout, source.layout);
  plan.follow_destination();
  Streamer streamer(to.memory->address());
  copy_straight(plan, *from.memory, is_uncached(to) ? streamer : *to.memory, to.width(),
                {.reach = to.layout.reach(), .values = values.address(), .count = count});
}

void clear_around(Context& context, const Tensor& to, const Selections& selected) {
  fill_around(context, to, selected, Scalar<uint64_t>(to.dtype, 0));
}

}  // namespace restride
