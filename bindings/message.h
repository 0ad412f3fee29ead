// How arguments and results cross between JavaScript and C++: as doubles in a fixed area, which is several times
// cheaper than Embind's own objects and vectors. js/bridge.ts writes what Message reads, and reads what `reply` writes.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string_view>

#include "array_memory.h"
#include "restride/core/error.h"
#include "restride/core/tensor.h"

namespace restride::bindings {

struct Mailbox {
  static constexpr int kNumbers = 1024;
  // One character more than a slice string may have, so that one which is too long shows.
  static constexpr int kTextBytes = kMaxSliceTextLength + 4;

  std::array<double, kNumbers> message;
  std::array<double, kNumbers> reply;
  std::array<char, kTextBytes> text;  // slice strings in, and an error's message out
};

inline constinit Mailbox mailbox{};

class Message {
 public:
  double number() { return *next_++; }
  bool flag() { return number() != 0; }
  DType dtype() { return static_cast<DType>(number()); }

  // Infinity and other huge values become huge integers, which every rule clamps or refuses.
  int64_t integer() {
    constexpr double kLargest = 0x1.fffffffffffffp62;
    return static_cast<int64_t>(std::clamp(number(), -kLargest, kLargest));
  }

  template <class List = Dims>
  List list() {
    List result;
    const int64_t size = integer();
    for (int64_t i = 0; i < size; ++i) {
      if (result.full()) fail_range("a list has {} entries, but the limit is {}", {size, result.size()});
      result.push_back(integer());
    }
    return result;
  }

  // Anything can be left out, by a NaN in its place.
  template <class T>
  std::optional<T> optional(T (Message::*read)()) {
    if (!std::isnan(*next_)) return (this->*read)();
    ++next_;
    return std::nullopt;
  }

  std::string_view text();
  Layout layout();

  // Refuses a tensor whose array no longer covers it.
  Tensor tensor();

 private:
  const double* next_ = mailbox.message.data();
  // As many as any call has: a cast's input, output and four coefficients.
  std::array<ArrayMemory, 6> memories_;
  size_t memories_used_ = 0;
};

void reply(double number);
void reply(const Dims& list);
void reply(const Layout& layout);
void reply(const std::optional<Layout>& layout);
// A dense layout, and then the dtype.
void reply(const Spec& spec);
void reply(const Error& error);

}  // namespace restride::bindings
