#include "restride/engine/rearrange/direct_copy.h"

#include "restride/engine/rearrange/rearrange.h"
#include "restride/engine/rearrange/rearranger.h"
#include "restride/engine/rearrange/tile_shapes.h"
#include "restride/engine/staging/loan.h"
#include "restride/engine/staging/streamer.h"
#include "restride/engine/staging/tiling.h"
#include "restride/engine/tuning.h"

namespace restride {

bool copy_directly(Workspace workspace, Plan plan, const Tensor& from, const Tensor& to) {
  const int width = to.width();
  if (from.memory->address() == nullptr || to.memory->address() == nullptr) return false;
  if (to.layout.size() * width < tuning::kSmallestDirect) return false;
  const bool in_streams = is_uncached(to);
  const Access reads(plan, kFrom, width, Gaps::kRead);
  const Access writes(plan, kTo, width, Gaps::kNever);
  const Dims block = direct_block(reads, writes, in_streams);
  if (!is_in_reach(reads, block) || !is_in_reach(writes, block)) return false;
  Rearranger rearranger(width, in_bytes(reads.strides, width), in_bytes(writes.strides, width),
                        in_streams ? Rearranger::Target::kUncached : Rearranger::Target::kInPlace);
  const bool crosses = is_crosswise(reads, writes);
  if (!rearranger.needs_no_help(block, crosses)) return false;
  const bool may_overread = rearranger.overreads(block);
  if (may_overread) {
    const std::optional<Plan> end = cut_off_end(plan, kFrom, kernels::kMoveOverread / width);
    if (!end) return false;
    rearrange(workspace, from.with(end->layout(kFrom)), to.with(end->layout(kTo)), Direction::kAny);
  }

  const Dims sizes = plan.sizes();
  TileWalk blocks(sizes, block);
  do {
    const Dims& extents = blocks.extents();
    const auto part = [&](const Tensor& tensor, Operand side) {
      Layout layout = plan.layout(side);
      layout.shape = extents;
      layout.offset += dot(blocks.start(), layout.strides);
      return tensor.with(layout);
    };
    const auto address_of = [&](const Tensor& tensor) {
      return tensor.memory->address() + static_cast<size_t>(tensor.layout.offset * width);
    };
    const Tensor source = part(from, kFrom);
    const Tensor target = part(to, kTo);
    if (rearranger.needs_no_help(extents, crosses) && (may_overread || !rearranger.overreads(extents))) {
      rearranger.run(address_of(source), address_of(target), extents);
    } else {
      // A smaller block at an edge may take another kernel.
      rearrange(workspace, source, target, Direction::kAny);
    }
  } while (blocks.next());
  return true;
}

}  // namespace restride
