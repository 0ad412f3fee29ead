#include "arguments.h"

namespace restride::bindings {
namespace {

enum class SliceEntry : uint8_t { kEnd, kPick, kRange, kText, kMasked };

MaskedSlice read_masked_slice(Message& message) {
  using List = MaskedSlice::List;
  const auto mask = [&] { return static_cast<uint64_t>(message.integer()); };
  return {.begin = message.list<List>(),
          .end = message.list<List>(),
          .strides = message.optional(&Message::list<List>),
          .begin_mask = mask(),
          .end_mask = mask(),
          .ellipsis_mask = mask(),
          .new_axis_mask = mask(),
          .shrink_axis_mask = mask()};
}

std::optional<Dims> read_axes(Message& message) { return message.optional(&Message::list<Dims>); }

ReductionOptions read_reduction(Message& message) {
  return {.axes = read_axes(message), .keep_dims = message.flag(), .dtype = message.optional(&Message::dtype)};
}

Coefficient read_coefficient(Message& message) {
  return {.number = message.number(), .tensor = message.optional(&Message::tensor)};
}

}  // namespace

template <>
StridedSlice read(Message& message) {
  StridedSlice slice;
  const auto bound = [&] { return message.optional(&Message::integer); };
  for (SliceEntry entry{}; (entry = static_cast<SliceEntry>(message.number())) != SliceEntry::kEnd;) {
    if (entry == SliceEntry::kPick) slice.append({.kind = Index::Kind::kPick, .start = message.integer()});
    if (entry == SliceEntry::kRange) slice.append({.start = bound(), .stop = bound(), .step = bound().value_or(1)});
    if (entry == SliceEntry::kText) slice.append(message.text());
    if (entry == SliceEntry::kMasked) slice = StridedSlice(read_masked_slice(message));
  }
  return slice;
}

template <>
Permute read(Message& message) {
  return Permute(read_axes(message));
}

template <>
Reshape read(Message& message) {
  return Reshape{message.list(), static_cast<uint32_t>(message.integer())};
}

template <>
Squeeze read(Message& message) {
  return Squeeze(read_axes(message));
}

template <>
Unsqueeze read(Message& message) {
  return Unsqueeze(message.list());
}

template <>
Broadcast read(Message& message) {
  return Broadcast(message.list());
}

template <>
Mean read(Message& message) {
  return Mean{read_reduction(message), message.optional(&Message::tensor)};
}

template <>
Sum read(Message& message) {
  return Sum{read_reduction(message), message.flag()};
}

template <>
Extreme read(Message& message) {
  constexpr std::array kKinds = {Reduction::kMax, Reduction::kMin, Reduction::kArgmax, Reduction::kArgmin};
  return {kKinds[static_cast<size_t>(message.number())], read_reduction(message)};
}

template <>
L2Normalize read(Message& message) {
  return {message.integer(), message.number()};
}

template <>
Cast read(Message& message) {
  const DType dtype = message.dtype();
  CastOptions options{
      .axis = message.optional(&Message::integer), .round = message.optional(&Message::flag), .wrap = message.flag()};
  if (message.flag()) {
    options.scaling = Scaling{.scale = read_coefficient(message),
                              .offset = read_coefficient(message),
                              .mean = read_coefficient(message),
                              .std = read_coefficient(message)};
  }
  return Cast(dtype, options);
}

template <>
Pad read(Message& message) {
  return {message.list(), message.list(), message.tensor()};
}

template <>
Concat read(Message& message) {
  return {message.integer(), message.flag()};
}

}  // namespace restride::bindings
