// Every constant that was chosen by measuring, with its reason. None of them changes a result.
#pragma once

#include <cstdint>

namespace restride::tuning {

// The machine

inline constexpr int kCacheLine = 64;
inline constexpr int kPage = 4096;

// Staging

// Past this, a longer run saves less in calls than crowded rows lose in the cache.
inline constexpr int64_t kLongStagedRow = 1000;
// With this much to spare, a stage takes some leeway in which to move its tile about.
inline constexpr int64_t kRoomyWorkspace = 512 << 10;

// What it costs to end a run in a typed array, in the bytes that a block move would carry in the same time: a call,
// which for a read has to make a view of its run; or for a short run, a loop and each of its elements.
inline constexpr int64_t kReadCallBytes = 1536;
inline constexpr int64_t kWriteCallBytes = 640;
inline constexpr int64_t kRunLoopBytes = 12;
inline constexpr int64_t kRunElementBytes = 16;
// So many runs pay for the crossing that moves them.
inline constexpr int64_t kLongBatch = 16;

// Rearranging. Sizes are in bytes.

// A run that both sides share goes straight from memory to memory from this length on.
inline constexpr int64_t kStraightRun = 1024;
// Choosing tiles would be most of the cost of a copy with no more elements than this.
inline constexpr int64_t kMostCopiedAtOnce = 256;

// A read waits for the start of each run and a write does not, so where a staged tile cannot have long runs on both
// sides, the destination's are the shorter.
inline constexpr int64_t kShortestRead = 4096;
inline constexpr int64_t kShortestWrite = 2048;
inline constexpr int64_t kAmpleRun = 8192;          // at which a call costs next to nothing
inline constexpr int64_t kSmallTile = 256 << 10;    // fits any second-level cache
inline constexpr int64_t kLargeTile = 1088 << 10;   // a megabyte, or a little more for runs that carry gaps
inline constexpr int64_t kStagedPiece = 128 << 10;  // long moves gain more than the first-level cache would

// In place no call has to be repaid, so a run need only be long enough to be fetched ahead.
inline constexpr int64_t kRunInPlace = 1024;
// So many of a transposition's rows, a line of each, fit the first-level cache.
inline constexpr int64_t kMostRowsInPlace = 256;
// Shorter runs in the destination make fewer rows, and so many that crowd the cache still fit the second level.
inline constexpr int64_t kCrowdedRun = 512;
inline constexpr int64_t kTileInPlace = 64 << 10;  // small, since the last one may have to be staged
// A kernel that goes straight on for less than this is not foreseen, and its tile is best brought into the cache first.
inline constexpr int kSteadySweep = 1024;
inline constexpr int kSteadyColumn = 896;  // of a transposition that has few
// Short columns that follow on from each other are foreseen too; but only those of four-byte elements, which are stored
// four at a time, gain by not being fetched.
inline constexpr int kLongestPackedColumn = 384;
// A transposition's columns are fetched a strip at a time, and not with their tile, if they are this long and this far
// apart. Nearer ones share pages, so a strip of them would be too few streams.
inline constexpr int kShortestFetchedColumn = 256;
inline constexpr int kNearestFetchedColumns = kPage / 2;
// A transposition's source is staged if it needs more lines than this in each set of a first-level cache. In place
// they evict each other before they are used up, which takes twice as long on AMD's processors.
inline constexpr int kMostCrowding = 11;
// Where columns crowd the cache, a transposition makes them this long if it can, so that few lines are stored twice.
inline constexpr int kShortestCrowdedColumn = 256;
// So many rows that crowd the cache call for a tile of another shape, and in a map for a stage.
inline constexpr int64_t kManyRows = 32;
// So are this many on a page each, which is more than the first-level TLB holds.
inline constexpr int64_t kManyPages = 96;

// A smaller copy is a tile or two anyway, and gains nothing from blocks.
inline constexpr int64_t kSmallestDirect = 2 * kTileInPlace;
// Past this, a copy waits for each line unless it goes in streams; or, if it is a transposition, in tiles that are
// fetched ahead. A quick last-level cache hides that, as AMD's does, but on a Xeon those take half the time of blocks.
inline constexpr int64_t kLargestCached = 1 << 20;
// Elements in a block that goes in streams. The longer they are, the fewer of them have to be got going.
inline constexpr int64_t kStreamedBlock = 8 << 20;
// A shuffle goes in fewer streams than a plain copy, since each of its planes is one too. Eight would be some 10%
// faster on a Xeon, and are 20% slower on AMD's processors.
inline constexpr int kShuffledStreams = 4;
// Streams take turns after about this much. Shorter stretches cost calls, and longer ones leave the others idle.
inline constexpr int kStretch = 1024;
inline constexpr int kShortestStreamedRow = 256;

// A tile of fewer elements moves one at a time, sooner than a better kernel could be chosen.
inline constexpr int kFewestPlanned = 128;
// Chunks that repay starting a kernel's inner loop, and calling the kernel.
inline constexpr int kShortestSweep = 8;
inline constexpr int kChunksInCall = 64;
// Pixels. In a shorter row, the last chunk of a split would repeat too much unless it is a single vector.
inline constexpr int kShortestDeepSplit = 40;
// A transposition loads the gaps between its columns too, so they may be this many elements apart at most.
inline constexpr int kSparsestColumns = 4;
// An axis of the destination with no more bytes than this is shuffled whole, since its vectors would be part empty.
inline constexpr int kShortCellAxis = 64;

// In cycles, roughly.
inline constexpr float kElementCost = 1.5F;      // to move one element
inline constexpr float kShortRunCost = 2;        // to move a run that is shorter than a vector
inline constexpr float kSweepCost = 8;           // to start and end a loop of shuffles
inline constexpr float kTransposeCallCost = 20;  // to start and end a matrix

// Mapping

// Elements that a program takes at a time: enough to pay for calling each kernel, and few enough that half a dozen
// registers stay in the first-level cache.
inline constexpr int kMapBlock = 384;
// A program of one step needs no registers, and takes this many at a time if a list repeats beside its other inputs.
inline constexpr int kRepeatedBlock = 4 * kMapBlock;
// With fewer elements in a run, calling the kernels costs more than packing the operand would.
inline constexpr int64_t kShortestMappedRun = 96;
// An input with fewer elements is staged even if it has an address, which costs less than keeping clear of its end.
inline constexpr int64_t kFewestLent = 1024;
// So is one whose end, which must be staged, is more than one part in this many.
inline constexpr int64_t kStagedEndShare = 8;
// No thinner end is worth a cut along an axis further in, which would shorten the destination's runs.
inline constexpr int64_t kThinEndShare = 16;

// Rows

// Bytes. A panel of this size stays in a first-level cache from one pass to the next.
inline constexpr int kSmallPanel = 24 << 10;

// Bytes. Lying across its rows, a panel grows to this for the sake of longer lines; it fits any second-level cache.
inline constexpr int kLargePanel = 256 << 10;

// Bytes. Each line of a panel that lies across its rows costs a call. Shorter lines than this spend more on those calls
// than they would on fetching the rows again for each pass.
inline constexpr int kShortestPanelLine = 1024;

// The most rows in a panel. Their terms and totals have to stay in the first-level cache too.
inline constexpr int kMostPanelRows = 1024;

// Elements. Lines shorter than this leave vectors part empty, so a panel is turned if that makes them longer.
inline constexpr int kShortestUnturnedLine = 16;

// The shares of the workspace for all of a job's panels, and for what is kept about their rows. The map engine, which
// fills and drains the panels, has the rest.
inline constexpr int kPanelsShare = 4;
inline constexpr int kRowTermsShare = 8;

// Bytes. Lines as long as this are moved by one call each, with no planning.
inline constexpr int kShortestDirectLine = 256;

// Bytes of the workspace that a shortlist leaves for panels and the map engine. Of a small workspace it takes a
// quarter.
inline constexpr int kLeftByShortlist = 1536 << 10;

// Entries that a shortlist has room for beyond twice `k`, so that a small `k` is not cut back to every few values.
inline constexpr int kShortlistMargin = 64;

// Filling and taking

// The share of the workspace that holds a padding's value, over and over: at best, about a first-level cache.
inline constexpr int kFillerShare = 256;

// Bytes. Leaving a shorter stretch out of a fill saves less than the extra call costs.
inline constexpr int64_t kShortestUnfilled = 1024;

// Bytes. Shorter runs do not repay a call each, and another for the padding between them.
inline constexpr int64_t kShortestFilledRun = 1024;

// Bytes. A tile of picked elements, which shares the first-level cache with their offsets.
inline constexpr int kPickedTile = 32 << 10;

// Fetching one run from a memory with no address costs as much as moving this many more bytes in bulk.
inline constexpr int64_t kBytesWorthOnePick = 48;

// Reducing

// Up to this many values, gathering them one by one costs less than planning tiles; if they lie within this many bytes,
// which are read at once.
inline constexpr int kSmallReductionValues = 128;
inline constexpr int kSmallReductionBytes = 4096;

// A staged tile fits any second-level cache. One in place is read only once, and has its rows far apart.
inline constexpr int64_t kReduceStagedTile = 256 << 10;
inline constexpr int64_t kReduceTileInPlace = 384 << 10;
// A last tile of this many bytes is cut in two, so that only one part in this many is staged.
inline constexpr int64_t kFoldCutTile = 16 << 10;
inline constexpr int64_t kFoldCutShare = 16;
// Bytes in a run, at which a call is a small part of reading it, and of writing it.
inline constexpr int64_t kReduceLongRead = 8192;
inline constexpr int64_t kReduceLongWrite = 1024;
// Values of a tile for each total, so that flushing into totals is a small part.
inline constexpr int64_t kReduceDeepTile = 16;
// Enough totals in a block that planning its write is a small part.
inline constexpr int64_t kReduceBlockTotals = 2048;

// Rows of fewer elements than this leave the kernels mostly starting and stopping.
inline constexpr int64_t kFoldLongRow = 16;
// The same for an arg-max along rows, which mispredicts a branch in each.
inline constexpr int64_t kFoldLongSearch = 128;
// Setting up periods or packing costs a tile of this many elements more than it saves.
inline constexpr int64_t kFoldSmallTile = 64;
// With fewer rows of periods, joining the spare totals one by one would be most of the work.
inline constexpr int64_t kFoldFewestPeriodRows = 8;

// Periods that span fewer bytes than this, in place, wait for memory a page at a time.
inline constexpr int64_t kFoldWideSweep = 32 << 10;

// In cycles, roughly.
inline constexpr float kFoldStallCost = 0.075F;  // for each byte of those
inline constexpr float kFoldRowCost = 20;        // to start and end a row
inline constexpr float kFoldPackingCost = 1;     // to pack an element
inline constexpr float kFoldJoinCost = 3;        // to clear, fill and join a spare total
inline constexpr float kFoldPeriodCost = 150;    // to start and end a fold of periods

// Resampling

// The longest part of a row that is resampled at once. A 4K row of RGBA fits, so most pictures are read in address
// order.
inline constexpr int kResampleStripBytes = 16 << 10;

// The same where sixteen rows are transposed together, and both copies must stay in the second-level cache.
inline constexpr int kResampleBlockStripBytes = 4 << 10;

// Neighbouring strips read a window's worth of the same inputs, so a strip has at least this many outputs.
inline constexpr int kResampleLeastStrip = 16;

// Rows are read, and written, about this many bytes at a time: enough to repay a call, and still in the nearest cache.
inline constexpr int kResampleBatchBytes = 30 << 10;

// The most rows that are read at once.
inline constexpr int kResampleMostRows = 64;
// In a rotated picture the rows make up the runs, so more are read, in strips narrow enough to stay in the cache.
inline constexpr int kResampleRotatedRows = 256;
inline constexpr int kResampleRotatedStripBytes = 2 << 10;

// The most outputs of an axis whose taps are kept at once.
inline constexpr int kResampleMostOutputs = 4096;

// A pass holds this many windows' worth of slabs, so that sliding them back to the front is a small part of its work.
inline constexpr int kResampleWindowsHeld = 3;

// With this many rows read for each one made, few are used twice, and keeping them costs more than redoing them.
inline constexpr double kResampleFusedRows = 1.4;

// A float32 sum of more taps than this could be off by 1e-5, so they are added in float64.
inline constexpr int kResampleMostFloat32Taps = 256;

// A window with more taps is summed in parts, of the second size. Parts cannot share inputs with the next output's.
inline constexpr int kResampleMostTaps = 16 << 10;
inline constexpr int kResamplePartTaps = 1 << 10;

// Rows up to this long are mostly overhead, so a stack of such pictures is resampled as the channels of one.
inline constexpr int kResampleTinyRow = 16;
// So many at a time, which lets each be read and written whole.
inline constexpr int kResampleTinyPictures = 32;

// Floats take the shrinking axes first if the usual order would make a tensor this many times the input and the result.
inline constexpr int kResampleMostSwelling = 16;

// Sixteen axes, each with its buffers, fit in this. A smaller workspace is replaced.
inline constexpr int kResampleLeastWorkspace = 256 << 10;

}  // namespace restride::tuning
