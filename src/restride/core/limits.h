#pragma once

#include <cstdint>

namespace restride {

inline constexpr int kMaxRank = 16;

// A view costs nothing, so it only has to be countable in a JavaScript number.
inline constexpr int64_t kMaxViewElements = (int64_t{1} << 53) - 1;

// A computation visits every element, so a larger one (always a broadcast) would look like a hang.
inline constexpr int64_t kMaxComputedElements = int64_t{1} << 34;

inline constexpr int64_t kMaxResultBytes = int64_t{1} << 34;

inline constexpr int kMaxSliceTextLength = 1024;

}  // namespace restride
