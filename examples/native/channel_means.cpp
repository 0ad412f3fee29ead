// Crops a picture, turns RGB into BGR, and averages each channel.
#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

#include "restride/restride.h"

int main() {
  using restride::DType;
  using restride::Layout;

  // Red grows downward, green to the right, and blue is constant.
  std::vector<uint8_t> pixels;
  for (uint8_t y = 0; y < 48; ++y) {
    for (uint8_t x = 0; x < 64; ++x) pixels.insert(pixels.end(), {y, x, 200});
  }
  std::array<double, 3> means{};

  try {
    restride::PointerMemory input(pixels.data());
    restride::PointerMemory output(means.data());
    const Layout crop = restride::StridedSlice("8:40, 16:48, ::-1").forward(Layout::dense({48, 64, 3}));
    const Layout planes = restride::Permute(restride::Dims{2, 0, 1}).forward(crop);

    restride::Context context;
    restride::Mean({.axes = restride::Dims{1, 2}})
        .forward(context, {.memory = &input, .dtype = DType::kUint8, .layout = planes},
                 {.memory = &output, .dtype = DType::kFloat64, .layout = Layout::dense({3})});
  } catch (const restride::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
  std::cout << "blue " << means[0] << ", green " << means[1] << ", red " << means[2] << '\n';
}
