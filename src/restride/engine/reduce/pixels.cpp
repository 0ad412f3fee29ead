#include "restride/engine/reduce/pixels.h"

#include <algorithm>

#include "restride/engine/tuning.h"
#include "restride/kernels/fold/fold.h"

namespace restride {
namespace {

constexpr int kWidth = sizeof(float);
constexpr int kFewestPixels = 4;

bool is_dense_float32(const Tensor& tensor) { return tensor.dtype == DType::kFloat32 && tensor.layout.is_contiguous(); }

bool has_pixels(const ReduceJob& job) {
  const Reduction reduction = job.options.reduction;
  if ((reduction != Reduction::kMean && reduction != Reduction::kSum) || job.options.weights != nullptr) return false;
  if (job.count < 2 || job.count > kernels::kLongestPixel || job.to.layout.size() < kFewestPixels) return false;
  return is_dense_float32(job.from) && is_dense_float32(job.to) && job.from.shape().back() == job.count &&
         job.to.shape().back() == 1;
}

}  // namespace

bool reduce_if_pixels(const ReduceJob& job, Workspace workspace) {
  if (!has_pixels(job)) return false;
  const auto channels = static_cast<int>(job.count);
  const int64_t pixels = job.to.layout.size();
  const int64_t bytes = std::min<int64_t>(tuning::kReduceStagedTile, workspace.size() / 2);
  const int64_t batch = std::min(pixels, bytes / kWidth / channels);
  std::byte* const staged_pixels = workspace.take(batch * channels * kWidth);
  std::byte* const staged_results = workspace.take(batch * kWidth);
  const auto place = [](const Tensor& tensor, const Runs& run, std::byte* stage) {
    std::byte* const address = tensor.memory->address();
    return address != nullptr ? address + static_cast<size_t>(run.start * kWidth) : stage;
  };
  for (int64_t next = 0; next < pixels; next += batch) {
    const int64_t count = std::clamp<int64_t>(pixels - next, kFewestPixels, batch);
    const int64_t first = std::min(next, pixels - count);
    const auto run_of = [&](const Tensor& tensor, int step) {
      return Runs{.start = tensor.layout.offset + first * step,
                  .stride = 0,
                  .count = 1,
                  .length = count * step,
                  .width = kWidth};
    };
    const Runs read = run_of(job.from, channels);
    const Runs written = run_of(job.to, 1);
    std::byte* const from = place(job.from, read, staged_pixels);
    std::byte* const to = place(job.to, written, staged_results);
    if (from == staged_pixels) job.from.memory->read(read, from, 0);
    const int divisor = job.options.reduction == Reduction::kMean ? channels : 1;
    if (!kernels::merge_channels(from, to, static_cast<int>(count), channels, divisor)) return false;
    if (to == staged_results) job.to.memory->write(written, to, 0);
  }
  return true;
}

}  // namespace restride
