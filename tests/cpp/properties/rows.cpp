#include <algorithm>
#include <cmath>
#include <numeric>

#include "properties/properties.h"

namespace restride::testing {
namespace {

// A shape and one of its axes.
struct Axis {
  explicit Axis(Trial& trial) : shape(trial.shape()) {
    Random& random = trial.random();
    if (shape.empty()) shape.push_back(1);
    // Long rows are what outgrow a workspace.
    if (const int64_t size = product(shape); size > 0 && random.one_in(4)) {
      const int64_t rows = random.pick({1, 1, 2, 5, 20});
      shape = random.shuffled({divide_up(size, rows), rows});
    }
    index = random.one_in(2) ? static_cast<int>(std::ranges::max_element(shape) - shape.begin())
                             : random.index(shape.size());
    spelling = random.spelling_of(index, shape.size());
    trial.note("along axis " + std::to_string(index));
  }

  int64_t length() const { return shape[index]; }

  // The row-major indices of each row's elements.
  std::vector<Positions> rows() const {
    const Layout dense = Layout::dense(shape);
    std::vector<Positions> result;
    for (const int64_t first : length() == 0 ? Positions() : positions_of(dense.narrowed(index, 0, 1))) {
      result.push_back(positions_of({.shape = {length()}, .strides = {dense.strides[index]}, .offset = first}));
    }
    return result;
  }

  Dims shape;
  int index;
  int64_t spelling;
};

Tensor random_input(Trial& trial, const Dims& shape, std::initializer_list<Data> kinds) {
  Random& random = trial.random();
  return trial.input({.dtype = random.one_in(3) ? DType::kFloat32 : random.dtype(), .shape = shape},
                     random.pick(kinds));
}

// Now and then the input itself.
Tensor output_for(Trial& trial, const Spec& spec, Tensor& x) {
  const bool is_in_place = spec.dtype == x.dtype && !x.layout.may_overlap_itself() && trial.random().one_in(5);
  return is_in_place ? trial.read_and_written(x) : trial.output(spec, {&x});
}

Numbers log_softmax_of(const Numbers& values, const Axis& axis) {
  Numbers result(values.size());
  for (const Positions& row : axis.rows()) {
    Number peak = -kInfinity;
    Number sum = 0;
    for (const int64_t i : row) peak = std::max(peak, values[i]);
    for (const int64_t i : row) sum += std::exp(values[i] - peak);
    for (const int64_t i : row) result[i] = values[i] - peak - std::log(sum);
  }
  return result;
}

// The gradient of one op along an axis, stored or added.
class RowGradient {
 public:
  RowGradient(Trial& trial, const Dims& x_shape, const Dims& y_shape)
      : trial_(trial),
        write_(trial.random().pick({Write::kStore, Write::kAdd})),
        dy_(trial.input({.dtype = trial.random().float_dtype(), .shape = y_shape}, Data::kSmall)) {
    const Spec spec{.dtype = trial.random().float_dtype(), .shape = x_shape};
    const bool adds = write_ == Write::kAdd;
    trial.note(adds ? "dx to add to:" : "dx to store in:");
    dx_ = adds ? trial.tensor(spec.dtype, random_layout(trial.random(), x_shape, Use::kWrite), Data::kSmall)
               : trial.output(spec, {&dy_});
    dy = values_of(dy_);
    before_ = adds ? values_of(dx_) : Numbers(product(x_shape));
  }

  template <class Op>
  void expect(const Op& op, Tensors x, Tensors y, std::vector<Estimate> expected) {
    trial_.run(dx_,
               [&] { run_backward(op, trial_.context(), {.x = x, .y = y, .dy = dy_, .dx = {dx_}, .write = write_}); });
    for (size_t i = 0; i < expected.size(); ++i) {
      if (write_ == Write::kAdd)
        expected[i].error += epsilon_of(dx_.dtype) * std::abs(expected[i].value) + decode(dx_.dtype, 1);
      expected[i].value += before_[i];
    }
    trial_.expect_near(dx_, expected);
  }

  Numbers dy;

 private:
  Trial& trial_;
  Write write_;
  Tensor dy_;
  Tensor dx_{};
  Numbers before_;
};

}  // namespace

void softmax_property(Trial& trial) {
  const Axis axis(trial);
  const Softmax op(axis.spelling, false);
  const bool is_log = trial.random().one_in(2);
  Tensor x = random_input(trial, axis.shape, {Data::kOrdinary, Data::kSmall, Data::kSpiked});
  const Tensor y = output_for(trial, op.output(x.spec()), x);
  Numbers values = values_of(x);
  for (Number& value : values) value = held_by(DType::kFloat64, value);

  const bool is_wide = y.dtype == DType::kFloat64;
  const Number wide_sum_error = static_cast<Number>(axis.length()) * 0x1p-53L;
  std::vector<Estimate> expected;
  for (const Number logarithm : log_softmax_of(values, axis)) {
    const Number error = is_wide ? 1e-14L + wide_sum_error + 4e-16L * -logarithm : 1e-6L + 1.4e-7L * -logarithm;
    const Number value = std::exp(logarithm);
    const Number least_normal = is_wide ? 0x1p-1021L : 0x1p-125L;
    expected.push_back(is_log ? Estimate{logarithm, error}
                              : Estimate{value, (value > 0 ? value * error : 0) + least_normal});
  }
  trial.run(y, [&] { Softmax(axis.spelling, is_log).forward(trial.context(), x, y); });
  trial.expect_near(y, expected);
}

void cumsum_property(Trial& trial) {
  const Axis axis(trial);
  const bool wraps = trial.random().one_in(3);
  const Cumsum op(axis.spelling, wraps);
  Tensor x = random_input(trial, axis.shape, {Data::kOrdinary, Data::kSmall, Data::kSpiked});
  const Tensor y = output_for(trial, op.output(x.spec()), x);
  const Numbers values = values_of(x);
  std::vector<Estimate> expected(values.size());
  for (const Positions& row : axis.rows()) {
    Number sum = 0;
    Number magnitude = 0;
    Integer exact = 0;
    for (const int64_t i : row) {
      if (is_float(x.dtype)) {
        magnitude += std::abs(values[i]);
        expected[i] = {sum += values[i], magnitude * static_cast<Number>(axis.length()) * 0x1p-53L};
      } else {
        exact += static_cast<Integer>(values[i]);
        expected[i] = {wraps ? wrapped(y.dtype, exact) : static_cast<Number>(exact)};
      }
    }
  }
  trial.run(y, [&] { op.forward(trial.context(), x, y); });
  trial.expect_near(y, expected);
}

void top_k_property(Trial& trial) {
  Random& random = trial.random();
  const Axis axis(trial);
  const int64_t length = axis.length();
  const int64_t k = std::min(length, random.pick<int64_t>({1, 2, 5, 50, length, random.between(0, length)}));
  const bool largest = !random.one_in(3);
  trial.note("the " + std::to_string(k) + (largest ? " largest" : " smallest"));
  Tensor x = random_input(trial, axis.shape, {Data::kBits, Data::kOrdinary, Data::kSmall, Data::kSpiked, Data::kEdges});
  const auto is_less = [](Number a, Number b) { return std::isnan(b) ? !std::isnan(a) : a < b; };
  if (random.one_in(4)) {
    Numbers rising = values_of(x);
    std::ranges::sort(rising, is_less);
    set_values(x, rising);
  }

  // A trial watches one output, so the other is a plain array.
  const TopK op(k, axis.spelling, largest);
  const Specs specs = op.outputs({x});
  const int watched = random.index(2);
  const Tensor y = trial.output(specs[watched], {&x});
  const Spec& spec = specs[1 - watched];
  std::vector<std::byte> bytes(product(spec.shape) * width_of(spec.dtype));
  PointerMemory memory(bytes.data());
  const Tensor other{.memory = &memory, .dtype = spec.dtype, .layout = Layout::dense(spec.shape)};

  const Numbers values = values_of(x);
  std::array expected = {Numbers(y.layout.size()), Numbers(y.layout.size())};
  Axis result = axis;
  result.shape = spec.shape;
  const std::vector<Positions> rows = axis.rows();
  const std::vector<Positions> places = result.rows();
  for (size_t row = 0; row < places.size(); ++row) {
    const auto value = [&](int64_t i) { return values[rows[row][i]]; };
    Positions order(length);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, [&](int64_t a, int64_t b) { return is_less(value(largest ? b : a), value(largest ? a : b)); });
    for (int64_t i = 0; i < k; ++i) {
      expected[0][places[row][i]] = value(order[i]);
      expected[1][places[row][i]] = static_cast<Number>(order[i]);
    }
  }
  trial.run(y, [&] { op.forward(trial.context(), {x}, {watched == 0 ? y : other, watched == 0 ? other : y}); });
  trial.expect_values(y, expected[watched]);
  const Tensor copied = trial.output(spec);
  copy(trial.context(), other, copied);
  trial.expect_values(copied, expected[1 - watched]);
}

void row_gradient_property(Trial& trial) {
  enum Kind : uint8_t { kSoftmax, kLogSoftmax, kNormalize, kCumsum };
  Random& random = trial.random();
  const Axis axis(trial);
  const Kind kind = random.pick({kSoftmax, kLogSoftmax, kNormalize, kCumsum});
  const double epsilon = random.pick({1e-12, 4.5});
  trial.note("gradient of kind " + std::to_string(kind) + ", with epsilon " + text_of(epsilon));
  const Spec spec{.dtype = random.float_dtype(), .shape = axis.shape};
  const Tensor x = trial.input(spec, Data::kSmall);
  const Tensor y = trial.output(spec);
  const Softmax softmax(axis.spelling, kind == kLogSoftmax);
  softmax.forward(trial.context(), x, y);
  RowGradient gradient(trial, axis.shape, axis.shape);

  const Numbers saved = values_of(kind == kNormalize ? x : y);
  const Numbers& dy = gradient.dy;
  std::vector<Estimate> expected(saved.size());
  for (const Positions& row : axis.rows()) {
    Number sum = 0;
    Number dot = 0;
    Number squares = 0;
    for (const int64_t i : row) {
      sum += dy[i];
      dot += dy[i] * saved[i];
      squares += saved[i] * saved[i];
    }
    const Number norm = std::max<Number>(std::sqrt(squares), epsilon);
    for (const int64_t i : row) {
      if (kind == kSoftmax) expected[i] = {saved[i] * (dy[i] - dot), 1e-13L};
      if (kind == kLogSoftmax) expected[i] = {dy[i] - std::exp(saved[i]) * sum, 1e-13L * (1 + std::abs(sum))};
      if (kind == kNormalize)
        expected[i] = {(dy[i] - (norm > epsilon ? saved[i] * dot / squares : 0)) / norm, 1e-13L / norm};
      if (kind == kCumsum) expected[i] = {std::exchange(sum, sum - dy[i])};
    }
  }
  if (kind == kNormalize) return gradient.expect(L2Normalize(axis.spelling, epsilon), {x}, {}, expected);
  if (kind == kCumsum) return gradient.expect(Cumsum(axis.spelling), {}, {}, expected);
  gradient.expect(softmax, {}, {y}, expected);
}

namespace {

// Checks the gradient of an op that only moves elements. `sources` has each result's index in the input, or -1.
template <class Op>
void check_moved_back(Trial& trial, const Op& op, const Dims& shape, const Dims& y_shape, const Positions& sources,
                      Tensors saved = {}) {
  RowGradient gradient(trial, shape, y_shape);
  std::vector<Estimate> expected(product(shape));
  for (size_t i = 0; i < sources.size(); ++i) {
    if (sources[i] >= 0) expected[sources[i]].value += gradient.dy[i];
  }
  gradient.expect(op, {}, saved, expected);
}

template <class Op>
void check_moves(Trial& trial, const Op& op, const Dims& shape, const Positions& sources, Tensor* parameter = nullptr) {
  if (trial.random().one_in(3)) return check_moved_back(trial, op(), shape, op().output_shape(shape), sources);
  Tensor x = trial.input({.dtype = trial.random().dtype(), .shape = shape}, Data::kBits);
  const Tensor y = trial.output(op().output(x.spec()), {&x, parameter != nullptr ? parameter : &x});
  const Bits bits = bits_of(x);
  Bits expected;
  for (const int64_t source : sources) expected.push_back(source < 0 ? 0 : bits[source]);
  // Pad reads its margins from the part of the output that is done.
  trial.read_and_written(y);
  trial.run(y, [&] { op().forward(trial.context(), x, y); });
  trial.expect_bits(y, expected);
}

// The row-major indices of the elements that a list for each axis picks. An entry of -1 gives -1.
Positions picked_by(const Dims& shape, const std::vector<Positions>& lists) {
  Positions result = {0};
  for (int axis = 0; axis < shape.size(); ++axis) {
    Positions longer;
    for (const int64_t outer : result) {
      for (const int64_t i : lists[axis]) longer.push_back(outer < 0 || i < 0 ? -1 : outer * shape[axis] + i);
    }
    result = longer;
  }
  return result;
}

// The index that position `i` of a padded axis repeats, found by walking back a reflection or a period at a time.
int64_t repeated(PadMode mode, int64_t i, int64_t size) {
  if (mode == PadMode::kConstant) return i < 0 || i >= size ? -1 : i;
  if (mode == PadMode::kEdge || size == 1) return std::clamp<int64_t>(i, 0, size - 1);
  const int64_t doubled = mode == PadMode::kSymmetric ? 1 : 0;
  while (i < 0 || i >= size) {
    if (mode == PadMode::kWrap) {
      i += i < 0 ? size : -size;
    } else {
      i = i < 0 ? -i - doubled : 2 * (size - 1) + doubled - i;
    }
  }
  return i;
}

}  // namespace

void take_property(Trial& trial) {
  Random& random = trial.random();
  const Axis axis(trial);
  const int64_t size = axis.length();
  const int64_t most = size == 0 ? 0 : std::max<int64_t>(8, 20000 * size / std::max<int64_t>(product(axis.shape), 1));
  Dims shape = size == 0 ? Dims{0} : random_shape(random, std::min<int64_t>(most, random.pick({10, 20000})));
  while (shape.size() + axis.shape.size() - 1 > kMaxRank) shape.remove(0);
  const DType dtype = random.pick({DType::kInt32, DType::kInt64, DType::kUint8, DType::kInt16, DType::kUint64});
  Numbers numbers(product(shape));
  for (Number& number : numbers) number = static_cast<Number>(random.bits() % (2 * size)) - static_cast<Number>(size);
  Tensor indices = trial.tensor(dtype, random_layout(random, shape, Use::kRead));
  set_values(indices, numbers);

  std::vector<Positions> lists;
  for (const int64_t extent : axis.shape) lists.push_back(positions_of(Layout::dense({extent})));
  lists[axis.index].clear();
  for (const Number index : values_of(indices))
    lists[axis.index].push_back((static_cast<int64_t>(index) + size) % size);
  check_moves(trial, [&] { return Take(indices, axis.spelling); }, axis.shape, picked_by(axis.shape, lists), &indices);
}

void pad_mode_property(Trial& trial) {
  Random& random = trial.random();
  const Dims shape = trial.shape();
  const auto mode = static_cast<PadMode>(random.index(5));
  Dims before;
  Dims after;
  std::vector<Positions> lists;
  int64_t growth = 1;
  for (const int64_t size : shape) {
    const auto width = [&](int64_t most_cropped) {
      return growth > 8 || size == 0
                 ? 0
                 : random.pick<int64_t>({0, 1, 2, size, random.below(5 * size), -random.below(most_cropped)});
    };
    before.push_back(width(size));
    const int64_t first = std::max<int64_t>(-before.back(), 0);
    after.push_back(width(size - first));
    const int64_t kept = size - first + std::min<int64_t>(after.back(), 0);
    Positions& list = lists.emplace_back();
    for (int64_t i = -before.back(); i < size + after.back(); ++i) {
      const int64_t source = repeated(mode, i - first, kept);
      list.push_back(source < 0 ? -1 : first + source);
    }
    growth *= size == 0 ? 1 : divide_up<int64_t>(std::ssize(list), size);
  }
  trial.note("mode " + std::to_string(static_cast<int>(mode)) + ", " + text_of(before) + " and " + text_of(after));
  const Tensor zero = trial.input({.dtype = DType::kUint8, .shape = {}}, Numbers{0});
  check_moves(trial, [&] { return Pad(before, after, zero, mode); }, shape, picked_by(shape, lists));
}

void windows_property(Trial& trial) {
  Random& random = trial.random();
  const Axis axis(trial);
  if (axis.shape.size() == kMaxRank) return;
  const int64_t length = axis.length();
  const int64_t size = std::clamp<int64_t>(random.pick<int64_t>({0, 1, 2, 3, 20, length - 2, length}), 0, length);
  const int64_t step = random.pick({1, 1, 2, 3, 7, 100});
  trial.note("windows of " + std::to_string(size) + ", " + std::to_string(step) + " apart");
  Dims shape = axis.shape;
  shape[axis.index] = (length - size) / step + 1;
  const Layout dense = Layout::dense(axis.shape);
  Layout starts = dense;
  starts.shape = shape;
  starts.strides[axis.index] *= step;
  Positions sources;
  for (const int64_t start : positions_of(starts)) {
    for (int64_t i = 0; i < size; ++i) sources.push_back(start + i * dense.strides[axis.index]);
  }
  shape.push_back(size);

  const Windows op(size, axis.spelling, step);
  const Tensor x = trial.input({.dtype = random.dtype(), .shape = axis.shape}, Data::kBits);
  const Bits bits = bits_of(x);
  Bits expected;
  for (const int64_t source : sources) expected.push_back(bits[source]);
  trial.expect_bits(x.with(op.forward(x.layout)), expected);
  check_moved_back(trial, op, axis.shape, shape, sources);
}

void top_k_gradient_property(Trial& trial) {
  const Axis axis(trial);
  const Tensor x = trial.input({.dtype = DType::kFloat32, .shape = axis.shape}, Data::kOrdinary);
  const TopK op(trial.random().between(0, axis.length()), axis.spelling);
  const Specs specs = op.outputs({x});
  const std::array y = {trial.output(specs[0]), trial.output(specs[1])};
  op.forward(trial.context(), {x}, std::span<const Tensor>(y));
  const Layout dense = Layout::dense(axis.shape);
  Positions sources = positions_of(dense.narrowed(axis.index, 0, 1).stretched(specs[0].shape));
  const Numbers indices = values_of(y[1]);
  for (size_t i = 0; i < sources.size(); ++i)
    sources[i] += static_cast<int64_t>(indices[i]) * dense.strides[axis.index];
  check_moved_back(trial, op, axis.shape, specs[0].shape, sources, std::span<const Tensor>(y));
}

}  // namespace restride::testing
