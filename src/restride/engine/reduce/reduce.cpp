#include "restride/engine/reduce/reduce.h"

#include <cassert>

#include "restride/engine/map/copy.h"
#include "restride/engine/plan/overlap.h"
#include "restride/engine/reduce/blocks.h"
#include "restride/engine/reduce/pixels.h"
#include "restride/engine/reduce/small.h"

namespace restride {
namespace {

// Data that the quick accumulator gives up on is rare, so the whole job is then done again.
void reduce_apart(const ReduceJob& job, const Accumulator& quick, Workspace workspace) {
  if (!reduce_if_pixels(job, workspace) && !reduce_in_blocks(job, quick, workspace))
    reduce_in_blocks(job, accumulator_for(job, Precision::kFull), workspace);
}

void reduce_large(Context& context, const ReduceJob& job, const Accumulator& quick) {
  const Tensor* weights = job.options.weights;
  if (!may_overlap(job.from, job.to) && (weights == nullptr || !may_overlap(*weights, job.to))) {
    return reduce_apart(job, quick, context.workspace());
  }
  // The result is the smaller side to set apart.
  const Temporary result(context, job.to.spec());
  reduce_apart({.from = job.from, .to = result, .options = job.options, .count = job.count}, quick,
               context.workspace());
  copy_apart(context.workspace(), result, job.to);
}

}  // namespace

void reduce(Context& context, const Tensor& from, const Tensor& to, const ReduceOptions& options) {
  const int64_t results = to.layout.size();
  if (results == 0) return;
  assert(from.rank() == to.rank() && from.layout.size() > 0);
  ReduceOptions checked = options;
  checked.wrap &= !is_float(from.dtype) && is_integer(to.dtype) && options.weights == nullptr;
  const ReduceJob job{.from = from, .to = to, .options = checked, .count = from.layout.size() / results};
  const Accumulator quick = accumulator_for(job, Precision::kQuick);
  if (!reduce_if_small(job, quick, context.workspace())) reduce_large(context, job, quick);
}

}  // namespace restride
