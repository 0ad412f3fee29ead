#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>

#include "restride/core/dims.h"
#include "restride/core/dtype.h"

namespace restride::testing {

// Makes a test's choices, the same ones on every platform. A fuzzer steers them with a script of bytes; once that is
// used up, they come from the seed.
class Random {
 public:
  explicit Random(uint64_t seed, std::span<const uint8_t> script = {}) : state_(seed), script_(script) {}

  // Never from the script, which bulk data would use up. This is SplitMix64.
  uint64_t bits() {
    uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
  }

  int64_t below(int64_t count) {
    uint64_t value = script_.empty() ? bits() : 0;
    for (int64_t rest = count - 1; rest > 0 && !script_.empty(); rest >>= 8) {
      value = value << 8 | script_.front();
      script_ = script_.subspan(1);
    }
    return static_cast<int64_t>(value % static_cast<uint64_t>(count));
  }

  int64_t between(int64_t least, int64_t most) { return least + below(most - least + 1); }
  int index(int count) { return static_cast<int>(below(count)); }
  bool one_in(int count) { return below(count) == count - 1; }

  template <class T>
  T pick(std::initializer_list<T> items) {
    return items.begin()[below(std::ssize(items))];
  }

  DType dtype() { return static_cast<DType>(below(kDTypeCount)); }
  DType float_dtype() { return pick({DType::kFloat32, DType::kFloat32, DType::kFloat64, DType::kFloat16}); }

  // `axis`, counted from either end.
  int64_t spelling_of(int64_t axis, int rank) { return one_in(3) ? axis - rank : axis; }

  Dims shuffled(Dims items) {
    for (int i = items.size() - 1; i > 0; --i) std::swap(items[i], items[index(i + 1)]);
    return items;
  }

 private:
  uint64_t state_;
  std::span<const uint8_t> script_;
};

}  // namespace restride::testing
