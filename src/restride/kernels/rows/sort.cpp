#include "restride/kernels/rows/sort.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <utility>

#include "restride/core/dims.h"
#include "restride/kernels/simd/math.h"

namespace restride::kernels {
namespace {

// Up to here, comparing every pair costs less than clearing and adding up a radix sort's counts.
constexpr int kMostCompared = 96;
// The counts of a digit, and a cache line for each of its values, should stay near the processor.
constexpr int kWidestDigit = 11;
// A list longer than this is first split by its top digit, so that the other digits are sorted by within a cache. Small
// neighbouring parts are then sorted together, up to the second size.
constexpr size_t kMostUnsplit = 40 << 10;
constexpr size_t kMostJoined = 2 << 10;

// An entry's place is the number of those that come before it. Counting them takes no branch.
template <class Key>
[[gnu::noinline]] void sort_by_counting(const Entry<Key>* from, Entry<Key>* to, int count) {
  using Keys = KeyVector<Key>;
  constexpr int kLanes = simd::kLanes<Keys>;
  const auto lanes = simd::generate<Keys>([](int lane) { return lane; });
  for (int first = 0; first < count; first += kLanes) {
    const int end = std::min(first + kLanes, count);
    const auto keys = simd::generate<Keys>([&](int lane) { return from[std::min(first + lane, count - 1)].key; });
    auto places = simd::splat<Keys>(first);
    for (int i = 0; i < first; ++i) places += simd::as<Keys>(from[i].key > keys);
    for (int i = first; i < end; ++i) places -= simd::as<Keys>((from[i].key == keys) & (i - first < lanes));
    for (int i = first; i < count; ++i) places -= simd::as<Keys>(from[i].key < keys);
    for (int i = first; i < end; ++i) to[places[i - first]] = from[i];
  }
}

using Counts = std::array<uint32_t, 1 << kWidestDigit>;

// Some bits of the distance from the least key.
template <class Key>
struct Digit {
  using Bits = std::make_unsigned_t<Key>;
  Bits least;
  int shift;
  uint32_t mask;

  uint32_t of(Key key) const { return static_cast<uint32_t>((static_cast<Bits>(key) - least) >> shift) & mask; }
};

// Moves the entries into the order of one digit. Each count ends up as where its digit's entries end.
template <class Key>
[[gnu::noinline]] void sort_by_digit(std::span<Entry<Key>> entries, Entry<Key>* to, Digit<Key> digit, Counts& counts) {
  std::memset(counts.data(), 0, (digit.mask + 1) * sizeof(uint32_t));
  for (const Entry<Key>& entry : entries) ++counts[digit.of(entry.key)];
  for (uint32_t value = 0, place = 0; value <= digit.mask; ++value) place += std::exchange(counts[value], place);
  for (const Entry<Key> entry : entries) to[counts[digit.of(entry.key)]++] = entry;
}

// The least key, and the bits in which the distances from it differ.
template <class Key>
struct Spread {
  std::make_unsigned_t<Key> least;
  int lowest_bit;
  int end_bit;
};

template <class Key>
[[gnu::noinline]] Spread<Key> spread_of(std::span<Entry<Key>> entries) {
  using Bits = std::make_unsigned_t<Key>;
  using Keys = KeyVector<Key>;
  const auto first = simd::splat<Keys>(entries[0].key);
  Keys least = first;
  Keys greatest = first;
  Keys differences{};
  // The even lanes have the keys. The last vector may repeat one.
  constexpr size_t kStep = simd::kBytes / sizeof(Entry<Key>);
  for (size_t at = 0; at < entries.size(); at += kStep) {
    const auto some = simd::load<Keys>(&entries[std::min(at, entries.size() - kStep)]);
    least = simd::lesser(least, some);
    greatest = simd::larger(greatest, some);
    differences |= some ^ first;
  }
  constexpr int kLast = 2 * (kStep - 1);
  const auto low = static_cast<Bits>(std::min<Key>(least[0], +least[kLast]));
  const auto high = static_cast<Bits>(std::max<Key>(greatest[0], +greatest[kLast]));
  return {.least = low,
          .lowest_bit = std::countr_zero(static_cast<Bits>(differences[0] | differences[kLast])),
          .end_bit = static_cast<int>(std::bit_width(high - low))};
}

// Only the bits in which keys differ are sorted by, so narrow dtypes take a single pass.
template <class Key>
Entry<Key>* sort_by_digits(std::span<Entry<Key>> entries, Entry<Key>* spare) {
  // Lists that are in order, either way, are common. Any other fails these tests at once.
  if (std::ranges::is_sorted(entries, {}, &Entry<Key>::key)) return entries.data();
  if (std::ranges::adjacent_find(entries, std::less_equal(), &Entry<Key>::key) == entries.end()) {
    std::ranges::reverse_copy(entries, spare);
    return spare;
  }
  const Spread<Key> spread = spread_of(entries);
  const int bits = spread.end_bit - spread.lowest_bit;
  const auto digit = [&](int shift, int width) {
    return Digit<Key>{.least = spread.least, .shift = shift, .mask = (1U << width) - 1};
  };
  Counts counts;
  if (entries.size() > kMostUnsplit && bits > kWidestDigit) {
    sort_by_digit(entries, spare, digit(spread.end_bit - kWidestDigit, kWidestDigit), counts);
    for (size_t value = 0, start = 0; start < entries.size(); start = counts[value++]) {
      while (value + 1 < counts.size() && counts[value + 1] - start <= kMostJoined) ++value;
      const std::span part(spare + start, counts[value] - start);
      if (const Entry<Key>* sorted = sort_entries(part, &entries[start]); sorted != part.data()) {
        std::memcpy(part.data(), sorted, part.size_bytes());
      }
    }
    return spare;
  }
  const int widest = std::clamp(log2_of(static_cast<int>(entries.size())) + 1, 8, kWidestDigit);
  const int width = divide_up(bits, divide_up(bits, widest));
  for (int shift = spread.lowest_bit; shift < spread.end_bit; shift += width) {
    sort_by_digit(entries, spare, digit(shift, width), counts);
    entries = {std::exchange(spare, entries.data()), entries.size()};
  }
  return entries.data();
}

}  // namespace

template <class Key>
Entry<Key>* sort_entries(std::span<Entry<Key>> entries, Entry<Key>* spare) {
  if (entries.size() > kMostCompared) return sort_by_digits(entries, spare);
  sort_by_counting(entries.data(), spare, static_cast<int>(entries.size()));
  return spare;
}

template Entry<int32_t>* sort_entries(std::span<Entry<int32_t>> entries, Entry<int32_t>* spare);
template Entry<int64_t>* sort_entries(std::span<Entry<int64_t>> entries, Entry<int64_t>* spare);

}  // namespace restride::kernels
