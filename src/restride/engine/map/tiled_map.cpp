#include "restride/engine/map/tiled_map.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "restride/engine/map/piece_mapper.h"
#include "restride/engine/rearrange/tile_shapes.h"
#include "restride/engine/staging/loan.h"
#include "restride/engine/staging/stage.h"
#include "restride/engine/tuning.h"

namespace restride {
namespace {

struct Job {
  const Program& program;
  Interpreter& interpreter;
  const Tensor& to;
  bool in_order;
};

// A bit for each input that is read where it lies.
using Lent = uint32_t;

// A destination that is added to is read as well, but not where another thread may be writing.
bool has_foreign_gaps(const Job& job, const Tensor& input) {
  if (&input != &job.to || !input.memory->placement().shared) return false;
  const auto [first, last] = input.layout.reach();
  return last - first >= input.layout.size();
}

// How many elements an operand has, counting a broadcast once.
int64_t distinct_in(const Dims& sizes, const Dims& strides) {
  int64_t count = 1;
  for (int axis = 0; axis < sizes.size(); ++axis) count *= strides[axis] == 0 ? 1 : sizes[axis];
  return count;
}

// For a job whose operands are each one short run. Returns false, having done nothing, for any other.
[[gnu::noinline]] bool map_at_once(const Job& job, const Plan& plan, Workspace workspace) {
  constexpr int kMostBytesOfOperand = 2 * (tuning::kMostCopiedAtOnce * 8 + 256);
  const Dims sizes = plan.sizes();
  const int64_t count = product(sizes);
  if (count > tuning::kMostCopiedAtOnce || plan.operands() * kMostBytesOfOperand > workspace.size()) return false;
  const Dims dense = Layout::dense(sizes).strides;
  if (plan.strides(kTo) != dense) return false;

  const auto run = [](int64_t start, int64_t length, int width) {
    return Runs{.start = start, .stride = 0, .count = 1, .length = length, .width = width};
  };
  Interpreter::Streams streams;
  for (int i = 0; i < job.program.inputs.size(); ++i) {
    const Tensor& input = *job.program.inputs[i];
    const int width = input.width();
    const auto [first, last] = plan.layout(kFrom + i).reach();
    if (last - first >= tuning::kMostCopiedAtOnce) return false;
    std::byte* staged = workspace.take((last - first + 1) * width);
    input.memory->read(run(first, last - first + 1, width), staged, 0);
    streams[i] = {.first = staged, .step = first == last ? 0 : width, .period = 0, .start = nullptr};
    const Dims strides = plan.strides(kFrom + i);
    if (first == last || strides == dense) continue;
    std::byte* packed = workspace.take(count * width);
    Rearranger(width, in_bytes(strides, width), in_bytes(dense, width))
        .run(staged + (plan.offsets[kFrom + i] - first) * width, packed, sizes);
    streams[i].first = packed;
  }
  std::byte* result = workspace.take(count * job.to.width());
  job.interpreter.run(streams, result, static_cast<int>(count));
  job.to.memory->write(run(plan.offsets[kTo], count, job.to.width()), result, 0);
  return true;
}

// An input's tiles, which lie in its own memory or on a stage.
class Source {
 public:
  Source(const Tensor& tensor, const Plan& plan, Operand operand, Gaps gaps, bool is_lent)
      : access(plan, operand, tensor.width(), gaps),
        bytes(distinct_in(access.sizes, access.strides) * access.footprint()),
        is_lent(is_lent),
        memory_(*tensor.memory),
        offset_(plan.offsets[operand]) {}

  void prepare(const Access& to, const Dims& tile, Workspace& workspace) {
    if (is_lent && is_in_reach(access, tile) && !gains_by_staging(access, to, tile)) {
      strides = in_bytes(access.strides, access.width);
    } else {
      strides = stage_.emplace(access, tile, is_crosswise(access, to), workspace).strides();
    }
  }

  void enter(const TileWalk& tiles) {
    tile_.offset = offset_ + dot(tiles.start(), access.strides);
    if (!stage_) {
      tile_.origin = memory_.address() + static_cast<size_t>(tile_.offset * access.width);
    } else if (fetched_.changes_to(tile_.offset, tiles.extents())) {
      tile_.origin = is_lent ? stage_->fetch_in_streams(memory_, tile_.offset, tiles.extents())
                             : stage_->fetch(memory_, tile_.offset, tiles.extents());
    }
  }

  PieceMapper::Place place_of(const Dims& start) const {
    return {.origin = tile_.origin + dot(start, strides), .offset = tile_.offset + dot(start, access.strides)};
  }

  Access access;
  int64_t bytes;
  bool is_lent;
  Dims strides;  // in bytes

 private:
  const Memory& memory_;
  int64_t offset_;
  std::optional<Stage> stage_;
  LastTile fetched_;
  PieceMapper::Place tile_{};
};

using Sources = std::span<std::optional<Source>>;

// The input whose runs the tiles should suit, besides the destination's: of those that are not far smaller than the
// largest, one that lies crosswise if any does.
const Source* main_of(Sources sources, const Access& to) {
  int64_t most_bytes = 0;
  for (const auto& source : sources) most_bytes = std::max(most_bytes, source->bytes);
  const Source* main = nullptr;
  int64_t best = 0;
  for (const auto& source : sources) {
    const bool crosses = source->bytes >= most_bytes / 16 && is_crosswise(source->access, to);
    const int64_t merit = source->bytes + (crosses ? most_bytes : 0);
    if (merit <= best) continue;
    best = merit;
    main = &*source;
  }
  return main;
}

TileRoom room_for(Sources sources, const Access& to, int workspace_bytes) {
  // Spacing its rows may double a stage, and what is left over is for each buffer's margins.
  int64_t for_tiles = workspace_bytes / 6;
  const int64_t for_pieces = workspace_bytes / 4;
  const int64_t tiny = for_tiles / (2 * kMaxMapInputs);
  int64_t in_tile = 0;
  int64_t in_piece = 2 * to.footprint() + to.width;
  for (const auto& source : sources) {
    // A short list takes no more room in a large tile than in a small one.
    for_tiles -= source->bytes <= tiny ? source->bytes : 0;
    in_tile += source->bytes <= tiny ? 0 : source->access.footprint();
    in_piece += source->access.width;
  }
  return {.tile = for_tiles / std::max<int64_t>(in_tile, 1), .piece = for_pieces / in_piece};
}

TileShapes shapes_for(const Access& from, bool is_lent, const Access& to, const TileRoom& room) {
  if (is_lent) {
    // A narrow source's runs may leave a wide destination too little of such a tile.
    const Dims tile = shape_in_place(from, to, room, tuning::kRunInPlace, tuning::kSmallTile);
    if (to.run_bytes(tile) >= std::min(tuning::kRunInPlace * 3 / 4, to.run_bytes(to.sizes)))
      return {.tile = tile, .piece = tile};
  }
  return staged_shapes(from, to, room);
}

// `dims`, with `value` for each axis along which whole runs of the destination are alike.
Dims where_runs_repeat(Sources sources, const Access& to, Dims dims, int64_t value) {
  for (const int axis : std::span(to.order).subspan(1)) {
    if (std::ranges::all_of(sources, [&](const auto& source) { return source->access.strides[axis] == 0; }))
      dims[axis] = value;
  }
  return dims;
}

[[gnu::noinline]] void map_in_tiles(const Job& job, const Plan& plan, Lent lent, Workspace workspace) {
  const int count = job.program.inputs.size();
  const int width = job.to.width();
  Memory& memory = *job.to.memory;
  const Access to(plan, kTo, width, gaps_in_destination(plan, job.to));
  std::array<std::optional<Source>, kMaxMapInputs> storage;
  const Sources sources(storage.data(), count);
  for (int i = 0; i < count; ++i) {
    const Tensor& input = *job.program.inputs[i];
    sources[i].emplace(input, plan, kFrom + i, has_foreign_gaps(job, input) ? Gaps::kNever : Gaps::kRead,
                       (lent >> i & 1) != 0);
  }

  // For a shift, the tiles must follow the destination's addresses.
  const Source* main = job.in_order ? nullptr : main_of(sources, to);
  const Access& from = main != nullptr ? main->access : to;
  const TileShapes shapes =
      shapes_for(from, main != nullptr && main->is_lent, to, room_for(sources, to, workspace.size()));
  PieceMapper::Sides sides{.inputs = {}, .target = {}, .width = width, .piece = shapes.piece};
  for (auto& source : sources) {
    source->prepare(to, shapes.tile, workspace);
    sides.inputs.push_back(&source->strides);
  }
  Stage target(to, shapes.piece, is_crosswise(from, to), workspace);
  // Gaps that may be rewritten are merged on a stage, many elements at a time.
  const bool is_in_place = memory.address() != nullptr && !target.has_gaps() && is_in_reach(to, shapes.piece);
  const Dims to_strides = is_in_place ? in_bytes(to.strides, width) : target.strides();
  // A run that repeats is worked out once, in a buffer of its own, and copied from there.
  sides.piece = where_runs_repeat(sources, to, shapes.piece, 1);
  std::byte* const runs = sides.piece != shapes.piece ? workspace.take(product(sides.piece) * width) : nullptr;
  const Dims run_strides = packed_strides(sides.piece, to.order, width);
  Rearranger repeater(width, where_runs_repeat(sources, to, run_strides, 0), to_strides,
                      is_in_place ? Rearranger::Target::kInPlace : Rearranger::Target::kWorkspace);
  sides.is_in_place = is_in_place && runs == nullptr;
  sides.target = runs != nullptr ? run_strides : to_strides;
  PieceMapper::Walk walk(job.program, sides, to.order);
  if (walk.cost > 0 && from.order != to.order) {
    const PieceMapper::Walk by_input(job.program, sides, from.order);
    if (by_input.cost < walk.cost) walk = by_input;
  }
  PieceMapper mapper(job.program, job.interpreter, sides, walk, workspace);

  PieceMapper::Places places{};
  Dims built;
  std::byte* piece = nullptr;
  TileWalk tiles(to.sizes, shapes.tile);
  do {
    for (auto& source : sources) source->enter(tiles);
    TileWalk pieces(tiles.extents(), shapes.piece);
    do {
      const Dims& extents = pieces.extents();
      // A broadcast builds the same piece again and again, so it is only pushed again.
      bool is_new = built != extents || target.has_gaps();
      built = extents;
      for (int i = 0; i < count; ++i) {
        const PieceMapper::Place place = sources[i]->place_of(pieces.start());
        is_new |= place.offset != places[i].offset;
        places[i] = place;
      }
      const int64_t at = plan.offsets[kTo] + dot(tiles.start(), to.strides) + dot(pieces.start(), to.strides);
      if (is_in_place) {
        piece = memory.address() + static_cast<size_t>(at * width);
      } else if (is_new) {
        piece = target.next_origin();
        if (target.has_gaps()) target.pull(memory, at, extents, piece);
      }
      if (runs != nullptr && is_new) mapper.run(places, runs, where_runs_repeat(sources, to, extents, 1));
      if (is_new || is_in_place) {
        runs != nullptr ? repeater.run(runs, piece, extents) : mapper.run(places, piece, extents);
      }
      if (!is_in_place) target.push(memory, at, extents, piece, target.strides());
    } while (pieces.next());
  } while (tiles.next());
}

void map_part(const Job& job, const Plan& plan, Lent lent, Workspace workspace) {
  if (!map_at_once(job, plan, workspace)) map_in_tiles(job, plan, lent, workspace);
}

// Kernels read a little past a run, so the end of an input must be staged before the rest can be lent. This takes it
// out of `plan` and maps it. Returns false if it is too much of the whole.
[[gnu::noinline]] bool trim_end(const Job& job, Plan& plan, int input, Workspace workspace) {
  const Tensor& tensor = *job.program.inputs[input];
  const Operand operand = kFrom + input;
  const int64_t margin = tensor.layout.reach().last - plan.layout(operand).reach().last;
  const int64_t missing = kernels::kWidestGroupBytes / tensor.width() - margin;
  if (missing <= 0) return true;
  const std::optional<Plan> end = cut_off_end(plan, operand, missing);
  if (end) map_part(job, *end, 0, workspace);
  return end.has_value();
}

}  // namespace

void map_tiled(Workspace workspace, const Program& program, const Tensor& to, Direction direction) {
  if (to.layout.size() == 0) return;
  Plan plan(to.layout);
  for (const Tensor* input : program.inputs) plan.add(&input->layout);
  plan.follow_destination();
  for (int axis = 0; direction == Direction::kDown && axis < plan.rank(); ++axis) plan.reverse(axis);

  Interpreter interpreter(program, to.dtype, workspace);
  const Job job{.program = program, .interpreter = interpreter, .to = to, .in_order = direction != Direction::kAny};
  Lent lent = 0;
  for (int i = 0; i < program.inputs.size() && !job.in_order; ++i) {
    if (program.inputs[i]->memory->address() == nullptr || has_foreign_gaps(job, *program.inputs[i])) continue;
    if (distinct_in(plan.sizes(), plan.strides(kFrom + i)) >= tuning::kFewestLent && trim_end(job, plan, i, workspace))
      lent |= 1U << i;
  }
  map_part(job, plan, lent, workspace);
}

}  // namespace restride
