#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "restride/core/layout.h"
#include "support/random.h"

namespace restride::testing {

using Positions = std::vector<int64_t>;

// Where each element lies, in row-major order.
Positions positions_of(const Layout& layout);

// 0, 1, ... up to `rank` - 1.
Dims all_axes(int rank);

// Often with two to four channels, or sizes beside a power of two; now and then empty, or of the highest rank.
Dims random_shape(Random& random, int64_t max_elements);

enum class Use : uint8_t { kRead, kWrite };

// Permuted, stepped, reversed, padded or interleaved; one that is only read may also repeat elements.
Layout random_layout(Random& random, const Dims& shape, Use use);

std::string text_of(const Dims& list);
std::string text_of(const Layout& layout);

}  // namespace restride::testing
