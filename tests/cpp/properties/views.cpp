// The naive side of a chain knows no strides: it is a list of every element's position, which each step picks from.
#include <algorithm>

#include "properties/arguments.h"
#include "properties/properties.h"

namespace restride::testing {
namespace {

using Kind = Index::Kind;

struct Listing {
  Dims shape;
  Positions positions;

  // Keeps these indices of one axis.
  void take(int axis, const Positions& indices) {
    int64_t inner = 1;
    for (int i = axis + 1; i < shape.size(); ++i) inner *= shape[i];
    Positions taken;
    for (int64_t start = 0; start < std::ssize(positions); start += inner * shape[axis]) {
      for (const int64_t index : indices) {
        for (int64_t i = 0; i < inner; ++i) taken.push_back(positions[static_cast<size_t>(start + index * inner + i)]);
      }
    }
    positions = std::move(taken);
    shape[axis] = std::ssize(indices);
  }

  void reorder(const Dims& new_shape, const Positions& indices) {
    Positions taken;
    for (const int64_t index : indices) taken.push_back(positions[static_cast<size_t>(index)]);
    positions = std::move(taken);
    shape = new_shape;
  }
};

// Walks the whole axis, and keeps every `step`-th index that is within the bounds.
Positions indices_of(const Index& range, int64_t size) {
  const auto from_start = [size](int64_t bound) { return bound < 0 ? bound + size : bound; };
  const bool is_up = range.step > 0;
  Positions indices;
  for (int64_t i = 0, met = 0; i < size; ++i) {
    const int64_t index = is_up ? i : size - 1 - i;
    if (range.start && (is_up ? index < from_start(*range.start) : index > from_start(*range.start))) continue;
    if (range.stop && (is_up ? index >= from_start(*range.stop) : index <= from_start(*range.stop))) continue;
    if (met++ % range.step == 0) indices.push_back(index);
  }
  return indices;
}

// Whether some strides give these positions.
bool is_strided(const Listing& listing) {
  if (listing.positions.empty()) return true;
  Layout guess = Layout::dense(listing.shape, listing.positions[0]);
  for (int axis = 0; axis < guess.rank(); ++axis) {
    int64_t& stride = guess.strides[axis];
    if (guess.shape[axis] > 1) stride = listing.positions[static_cast<size_t>(stride)] - guess.offset;
  }
  return positions_of(guess) == listing.positions;
}

class Chain {
 public:
  Chain(Trial& trial, const Layout& start)
      : trial_(trial), layout_(start), listing_{.shape = start.shape, .positions = positions_of(start)} {}

  const Layout& layout() const { return layout_; }

  void step() {
    const auto view =
        trial_.random().pick({&Chain::slice, &Chain::slice, &Chain::slice, &Chain::permute, &Chain::permute,
                              &Chain::reshape, &Chain::reshape, &Chain::squeeze, &Chain::unsqueeze, &Chain::broadcast});
    (this->*view)();
    if (layout_.shape != listing_.shape)
      trial_.fail(text_of(layout_) + " should have shape " + text_of(listing_.shape));
    if (positions_of(layout_) != listing_.positions) trial_.fail(text_of(layout_) + " has the wrong elements");
  }

 private:
  void slice() {
    const std::vector<Index> indices = random_indices(trial_, layout_.shape);
    const Dims before = layout_.shape;
    layout_ = spell_slice(trial_, indices).forward(layout_);
    const auto named = std::ranges::count_if(
        indices, [](const Index& index) { return index.kind == Kind::kRange || index.kind == Kind::kPick; });
    Dims shape;
    int axis = 0;
    for (const Index& index : indices) {
      if (index.kind == Kind::kEllipsis) {
        for (auto i = named; i < before.size(); ++i) shape.push_back(before[axis++]);
      } else if (index.kind == Kind::kNewAxis) {
        shape.push_back(1);
      } else if (index.kind == Kind::kPick) {
        listing_.take(axis, {(index.start.value_or(0) + before[axis]) % before[axis]});
        ++axis;
      } else {
        listing_.take(axis, indices_of(index, before[axis]));
        shape.push_back(listing_.shape[axis++]);
      }
    }
    while (axis < before.size()) shape.push_back(before[axis++]);
    listing_.shape = shape;
  }

  void permute() {
    Dims axes = trial_.random().shuffled(all_axes(layout_.rank()));
    const Layout dense = Layout::dense(listing_.shape);
    Layout permuted;
    for (int64_t& axis : axes) {
      permuted.add_axis(dense.shape[static_cast<int>(axis)], dense.strides[static_cast<int>(axis)]);
      axis = trial_.random().spelling_of(axis, layout_.rank());
    }
    trial_.note("permute " + text_of(axes));
    layout_ = Permute(axes).forward(layout_);
    listing_.reorder(permuted.shape, positions_of(permuted));
  }

  void reshape() {
    listing_.shape = random_reshape(trial_, layout_.shape);
    Dims target = listing_.shape;
    if (layout_.size() > 0 && !target.empty() && trial_.random().one_in(2)) {
      target[trial_.random().index(target.size())] = -1;
    }
    const std::optional<Layout> view = Reshape(target).forward(layout_);
    if (!view && is_strided(listing_)) trial_.fail("this reshape of " + text_of(layout_) + " could be a view");
    layout_ = view.value_or(layout_);
    if (!view) listing_.shape = layout_.shape;
  }

  void squeeze() {
    const bool is_all = trial_.random().one_in(2);
    Dims axes;
    for (int axis = layout_.rank() - 1; axis >= 0; --axis) {
      if (layout_.shape[axis] != 1 || (!is_all && trial_.random().one_in(2))) continue;
      axes.push_back(trial_.random().spelling_of(axis, layout_.rank()));
      listing_.shape.remove(axis);
    }
    trial_.note("squeeze " + text_of(axes));
    layout_ = (is_all ? Squeeze() : Squeeze(axes)).forward(layout_);
  }

  void unsqueeze() {
    Dims axes;
    listing_.shape.clear();
    for (int axis = 0; axis <= layout_.rank(); ++axis) {
      while (layout_.rank() + axes.size() < kMaxRank && trial_.random().one_in(4)) {
        axes.push_back(listing_.shape.size());
        listing_.shape.push_back(1);
      }
      if (axis < layout_.rank()) listing_.shape.push_back(layout_.shape[axis]);
    }
    for (int64_t& axis : axes) axis = trial_.random().spelling_of(axis, listing_.shape.size());
    trial_.note("unsqueeze " + text_of(axes));
    layout_ = Unsqueeze(trial_.random().shuffled(axes)).forward(layout_);
  }

  void broadcast() {
    if (std::exchange(has_grown_, true)) return;
    const Dims target = random_stretch(trial_, layout_.shape);
    Dims lined_up = Dims::filled(target.size() - layout_.rank(), 1);
    for (const int64_t size : layout_.shape) lined_up.push_back(size);
    layout_ = Broadcast(target).forward(layout_);
    listing_.reorder(target, indices_in(lined_up, target));
  }

  Trial& trial_;
  Layout layout_;
  Listing listing_;
  bool has_grown_ = false;
};

}  // namespace

void view_chain_property(Trial& trial) {
  const DType dtype = trial.random().dtype();
  const Tensor base = trial.tensor(dtype, Layout::dense(trial.shape()));
  Chain chain(trial, base.layout);
  for (int64_t steps = trial.random().between(1, 5); steps > 0; --steps) chain.step();

  Tensor x = base.with(chain.layout());
  trial.note("the view has " + text_of(x.layout));
  const Tensor y =
      trial.random().one_in(2) ? trial.output(x.spec(), {&x}) : trial.tensor(dtype, Layout::dense(x.shape()));
  const Bits expected = bits_of(x);
  trial.run(y, [&] { Cast(dtype).forward(trial.context(), x, y); });
  trial.expect_bits(y, expected);
}

}  // namespace restride::testing
