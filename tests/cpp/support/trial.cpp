#include "support/trial.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstring>

#include "support/fence.h"

namespace restride::testing {
namespace {

constexpr int64_t kGuardBytes = 64;

// As in JavaScript, temporaries have no address.
class ArrayContext : public Context {
 public:
  using Context::Context;

  std::unique_ptr<Memory> allocate(DType dtype, int64_t count) override {
    const auto size = static_cast<size_t>(count * width_of(dtype));
    const auto buffer = std::make_shared<Buffer>(Buffer{.storage = Storage::kArray,
                                                        .bytes = std::vector(size, std::byte{0x7b}),
                                                        .is_written = std::vector<uint8_t>(size)});
    const CheckedMemory::Extent all{.first_byte = 0, .elements = count, .width = width_of(dtype)};
    return std::make_unique<CheckedMemory>(buffer, --last_id_, all);
  }

 private:
  int last_id_ = 0;
};

Context& some_context(Random& random) {
  static Context smallest(Workspace::kSmallest);
  static Context best;
  static ArrayContext smallest_for_arrays(Workspace::kSmallest);
  static ArrayContext middling_for_arrays(3 * Workspace::kSmallest + 1000);
  static ArrayContext best_for_arrays;
  return *random.pick<Context*>({&smallest, &best, &smallest_for_arrays, &middling_for_arrays, &best_for_arrays});
}

// Kernels read past what was pulled, so leave something there that would show: NaN, or a huge number.
void soil(Workspace workspace, Random& random) {
  const int size = std::min(workspace.size() - 1024, 256 << 10);
  std::memset(workspace.take(size), random.pick({0xff, 0x7b, 0xfb}), static_cast<size_t>(size));
}

const CheckedMemory& memory_of(const Tensor& tensor) { return dynamic_cast<const CheckedMemory&>(*tensor.memory); }

int64_t length_of(const Layout& layout) {
  int64_t last = layout.offset;
  for (int axis = 0; axis < layout.rank(); ++axis) {
    last += (layout.shape[axis] - 1) * std::max<int64_t>(layout.strides[axis], 0);
  }
  return layout.size() == 0 ? layout.offset : last + 1;
}

uint64_t ordinary_bits(DType dtype, uint64_t noise) {
  if (dtype == DType::kBool) return (noise & 256) != 0 ? noise : 0;
  if (!is_float(dtype)) return noise;
  const int fraction_bits = std::array{10, 23, 52}[static_cast<size_t>(width_of(dtype) / 4)];
  const int exponent_bits = 8 * width_of(dtype) - 1 - fraction_bits;
  const uint64_t exponent = (1U << (exponent_bits - 1)) - 7 + (noise >> 53 & 1023) % 13;
  return (noise & ~(((uint64_t{1} << exponent_bits) - 1) << fraction_bits)) | exponent << fraction_bits;
}

std::string text_of_element(const Tensor& tensor, size_t index) {
  Dims place = tensor.shape();
  auto rest = static_cast<int64_t>(index);
  for (int axis = place.size() - 1; axis >= 0; --axis) {
    place[axis] = rest % tensor.shape()[axis];
    rest /= tensor.shape()[axis];
  }
  return "element " + text_of(place) + " is " + text_of(values_of(tensor)[index]);
}

}  // namespace

std::string text_of(Number value) {
  std::array<char, 64> text{};
  const int length = std::snprintf(text.data(), text.size(), "%.20Lg", value);
  return {text.data(), static_cast<size_t>(length)};
}

Bits bits_of(const Tensor& tensor) {
  const CheckedMemory& memory = memory_of(tensor);
  const Positions positions = positions_of(tensor.layout);
  Bits bits(positions.size());
  for (size_t i = 0; i < bits.size(); ++i) bits[i] = memory.get(positions[i]);
  return bits;
}

Numbers values_of(const Tensor& tensor) {
  const Bits bits = bits_of(tensor);
  Numbers values(bits.size());
  for (size_t i = 0; i < bits.size(); ++i) values[i] = decode(tensor.dtype, bits[i]);
  return values;
}

void set_bits(const Tensor& tensor, const Bits& bits) {
  const CheckedMemory& memory = memory_of(tensor);
  const Positions positions = positions_of(tensor.layout);
  for (size_t i = 0; i < positions.size(); ++i) memory.set(positions[i], bits.at(i));
}

void set_values(const Tensor& tensor, const Numbers& values) {
  Bits bits;
  for (const Number value : values) bits.push_back(encode(tensor.dtype, value));
  set_bits(tensor, bits);
}

Trial::Trial(Random& random, int64_t max_elements, Context* context)
    : random_(random),
      max_elements_(max_elements),
      context_(context != nullptr ? context : &some_context(random)),
      is_native_(random.one_in(4)) {
  soil(context_->workspace(), random);
  note("workspace of " + std::to_string(context_->workspace().size()) + " bytes");
}

std::shared_ptr<Buffer> Trial::new_buffer(int64_t bytes) {
  const auto size = static_cast<size_t>(round_up<int64_t>(bytes + 2 * kGuardBytes, 8));
  auto buffer = std::make_shared<Buffer>();
  buffer->storage = is_native_ ? Storage::kPointer
                               : random_.pick({Storage::kArray, Storage::kArray, Storage::kShared, Storage::kPointer});
  buffer->bytes.resize(size);
  buffer->is_written.resize(size);
  for (size_t at = 0; at < size; at += 8) {
    const uint64_t noise = random_.bits();
    std::memcpy(&buffer->bytes[at], &noise, 8);
  }
  return buffers_.emplace_back(buffer);
}

Tensor Trial::place(const std::shared_ptr<Buffer>& buffer, int id, int64_t first_byte, const Tensor& like) {
  const CheckedMemory::Extent extent{
      .first_byte = kGuardBytes + first_byte, .elements = length_of(like.layout), .width = like.width()};
  memories_.push_back(std::make_unique<CheckedMemory>(buffer, id, extent));
  const char* storage = std::array{"pointer ", "array ", "shared array "}[static_cast<size_t>(buffer->storage)];
  note(std::string(name_of(like.dtype)) + ", " + text_of(like.layout) + ", at byte " + std::to_string(first_byte) +
       " of " + storage + std::to_string(id));
  return tensors_.emplace_back(Tensor{.memory = memories_.back().get(), .dtype = like.dtype, .layout = like.layout});
}

void Trial::fill(const Tensor& tensor, Data data) {
  if (data == Data::kBits || tensor.layout.size() == 0) return;
  const DType dtype = tensor.dtype;
  Bits pool = data == Data::kEdges ? edges_of(dtype) : Bits();
  if (data == Data::kSmall || (data == Data::kSpiked && random_.one_in(3))) {
    for (int value = -4; value <= 4; ++value) pool.push_back(encode(dtype, value));
  }
  Bits bits(static_cast<size_t>(tensor.layout.size()));
  for (uint64_t& element : bits) {
    element = pool.empty() ? ordinary_bits(dtype, random_.bits()) : pool[random_.bits() % pool.size()];
  }
  for (int spikes = data == Data::kSpiked ? random_.pick({1, 2, 5, 40}) : 0; spikes > 0; --spikes) {
    const Number spike = random_.pick({kNan, kInfinity, -kInfinity, 3e38L, -3e38L, 1000.0L, -1000.0L});
    bits[random_.one_in(8) ? bits.size() - 1 : random_.bits() % bits.size()] = encode(dtype, spike);
  }
  set_bits(tensor, bits);
}

Tensor Trial::tensor(DType dtype, const Layout& layout, Data data) {
  const int64_t first_byte = random_.below(4) * width_of(dtype);
  const auto buffer = new_buffer(first_byte + length_of(layout) * width_of(dtype));
  const Tensor result = place(buffer, next_id_++, first_byte, {.memory = nullptr, .dtype = dtype, .layout = layout});
  fill(result, data);
  return result;
}

Tensor Trial::input(const Spec& spec, const Numbers& values) {
  const Tensor result = tensor(spec.dtype, layout(spec, Use::kWrite));
  set_values(result, values);
  return result;
}

Tensor Trial::output(const Spec& spec, std::initializer_list<Tensor*> inputs) {
  const Layout chosen = layout(spec, Use::kWrite);
  Tensor* input = inputs.size() > 0 && random_.one_in(5) ? random_.pick(inputs) : nullptr;
  return input != nullptr ? output_over(*input, spec.dtype, chosen) : tensor(spec.dtype, chosen);
}

Tensor Trial::output_over(Tensor& input, DType dtype, const Layout& layout) {
  const int64_t input_bytes = length_of(input.layout) * input.width();
  const int64_t output_bytes = length_of(layout) * width_of(dtype);
  // Level with each other, a little apart, or far enough that only their ends meet.
  const auto start = [&](int64_t other_bytes, int width) {
    const int64_t other = other_bytes / width;
    return width * random_.pick<int64_t>({0, 0, 0, 1, random_.below(40), random_.below(other + 1), other - other / 99});
  };
  const int64_t input_start = start(output_bytes, input.width());
  const int64_t output_start = start(input_bytes, width_of(dtype));
  const auto buffer = new_buffer(std::max(input_start + input_bytes, output_start + output_bytes));
  const Bits bits = bits_of(input);
  note("which input moves, to share the output's buffer:");
  input = place(buffer, next_id_, input_start, input);
  set_bits(input, bits);
  // Two SharedArrayBuffer objects may be the same memory.
  if (buffer->storage == Storage::kShared && random_.one_in(2)) ++next_id_;
  return place(buffer, next_id_++, output_start, {.memory = nullptr, .dtype = dtype, .layout = layout});
}

void Trial::run(const Tensor& out, const std::function<void()>& call) {
  std::vector<std::vector<std::byte>> expected;
  for (const auto& buffer : buffers_) {
    expected.push_back(buffer->bytes);
    std::ranges::fill(buffer->is_written, 0);
  }
  try {
    const Fence fence(buffers_, tensors_, out);
    call();
  } catch (const std::exception& error) {
    fail(error.what());
  }

  const CheckedMemory& memory = memory_of(out);
  for (size_t i = 0; i < buffers_.size(); ++i) {
    Buffer& buffer = *buffers_[i];
    const bool is_output = &buffer == &memory.buffer();
    const int width = out.width();
    for (const int64_t position : is_output ? positions_of(out.layout) : Positions()) {
      constexpr uint64_t kUnwritten = 0;
      const auto at = static_cast<size_t>(memory.extent().first_byte + position * width);
      copy_element(&expected[i][at], &buffer.bytes[at], width);
      copy_element(&buffer.is_written[at], &kUnwritten, width);
    }
    const size_t size = buffer.bytes.size();
    if (std::memcmp(buffer.bytes.data(), expected[i].data(), size) != 0) fail("bytes outside the output changed");
    const bool may_rewrite = is_output && buffer.storage == Storage::kArray;
    if (!may_rewrite && std::memchr(buffer.is_written.data(), 1, size) != nullptr) {
      fail("bytes outside the output were rewritten, which another thread may own");
    }
  }
}

void Trial::expect_size(const Tensor& tensor, size_t size) const {
  if (static_cast<size_t>(tensor.layout.size()) != size) fail("expected " + std::to_string(size) + " elements");
}

void Trial::expect_bits(const Tensor& tensor, const Bits& expected) const {
  expect_size(tensor, expected.size());
  const Bits actual = bits_of(tensor);
  for (size_t i = 0; i < actual.size(); ++i) {
    if (actual[i] == expected[i]) continue;
    fail(text_of_element(tensor, i) + ", not the bits of " + text_of(decode(tensor.dtype, expected[i])));
  }
}

void Trial::expect_values(const Tensor& tensor, const Numbers& expected) const {
  expect_size(tensor, expected.size());
  const Numbers actual = values_of(tensor);
  for (size_t i = 0; i < actual.size(); ++i) {
    const bool is_equal = actual[i] == expected[i] && std::signbit(actual[i]) == std::signbit(expected[i]);
    if (is_equal || (std::isnan(actual[i]) && std::isnan(expected[i]))) continue;
    fail(text_of_element(tensor, i) + ", not " + text_of(expected[i]));
  }
}

void Trial::expect_near(const Tensor& tensor, const std::vector<Estimate>& expected) const {
  expect_size(tensor, expected.size());
  const Numbers actual = values_of(tensor);
  for (size_t i = 0; i < actual.size(); ++i) {
    const Number error = std::isfinite(expected[i].value) ? expected[i].error : 0;
    const Number least = held_by(tensor.dtype, expected[i].value - error);
    const Number most = held_by(tensor.dtype, expected[i].value + error);
    if (std::isnan(least) ? std::isnan(actual[i]) : least <= actual[i] && actual[i] <= most) continue;
    fail(text_of_element(tensor, i) + ", not from " + text_of(least) + " to " + text_of(most));
  }
}

}  // namespace restride::testing
