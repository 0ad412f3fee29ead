#include "message.h"

namespace restride::bindings {
namespace {

class Writer {
 public:
  Writer& operator<<(int64_t number) {
    *next_++ = static_cast<double>(number);
    return *this;
  }

  Writer& operator<<(const Dims& numbers) {
    for (const int64_t number : numbers) *this << number;
    return *this;
  }

  Writer& operator<<(const Layout& layout) {
    return *this << layout.rank() << layout.size() << layout.is_contiguous() << layout.offset << layout.shape
                 << layout.strides;
  }

 private:
  double* next_ = mailbox.reply.data();
};

}  // namespace

std::string_view Message::text() {
  const auto start = static_cast<size_t>(number());
  const auto end = static_cast<size_t>(number());
  if (end > kMaxSliceTextLength)
    fail_range("the slice string is too long: the limit is {} bytes", {kMaxSliceTextLength});
  return {mailbox.text.data() + start, end - start};
}

Layout Message::layout() {
  const auto rank = static_cast<int>(next_[0]);
  Layout layout;
  layout.offset = static_cast<int64_t>(next_[3]);
  next_ += 4;
  for (int axis = 0; axis < rank; ++axis) {
    layout.add_axis(static_cast<int64_t>(next_[axis]), static_cast<int64_t>(next_[rank + axis]));
  }
  next_ += 2 * rank;
  return layout;
}

Tensor Message::tensor() {
  ArrayMemory& memory = memories_[memories_used_++];
  const auto slot = static_cast<int>(number());
  memory.bind(slot, {.buffer = static_cast<int>(number()), .byte_offset = integer(), .shared = flag()});
  const int64_t length = integer();
  Tensor tensor{.memory = &memory, .dtype = dtype(), .layout = layout()};
  if (length < 0 || (tensor.layout.size() > 0 && tensor.layout.reach().last >= length)) {
    fail(ErrorKind::kType, "the buffer under a tensor of shape {} is detached, or has shrunk and no longer covers it",
         {tensor.shape()});
  }
  return tensor;
}

void reply(double number) { mailbox.reply[0] = number; }

void reply(const Dims& list) { Writer() << list.size() << list; }

void reply(const Layout& layout) { Writer() << layout; }

void reply(const std::optional<Layout>& layout) { layout ? reply(*layout) : reply(-1); }

void reply(const Spec& spec) { Writer() << Layout::dense(spec.shape) << static_cast<int>(spec.dtype); }

void reply(const Error& error) {
  const size_t length = std::string_view(error.what()).copy(mailbox.text.data(), mailbox.text.size());
  const Fault fault = error.fault().value_or(Fault{.axis = -1, .value = 0, .size = 0});
  Writer() << static_cast<int>(error.kind()) << static_cast<int64_t>(length) << fault.axis << fault.value << fault.size;
}

}  // namespace restride::bindings
