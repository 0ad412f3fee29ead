// The input makes a property's choices: the op, its arguments, and each tensor's dtype, layout and memory.
// A mismatch is left uncaught, so that it ends the run with a description of the call.
#include <cstddef>
#include <cstdint>

#include "properties/properties.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {  // NOLINT(readability-identifier-naming)
  namespace testing = restride::testing;
  testing::Random random(size, {data, size});
  const testing::Property property = testing::kProperties[random.index(testing::kProperties.size())];
  testing::Trial trial(random, random.pick({50, 500, 500, 2000, 2000, 10000}));
  property(trial);
  return 0;
}
