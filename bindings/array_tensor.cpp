#include "array_tensor.h"

#include "mailbox.h"
#include "restride/engine/plan/overlap.h"

namespace restride::bindings {

const double* read_layout(const double* description, Layout& layout) {
  const auto rank = static_cast<int>(description[0]);
  layout.offset = static_cast<int64_t>(description[3]);
  layout.shape.clear();
  layout.strides.clear();
  const double* sizes = description + 4;
  for (int axis = 0; axis < rank; ++axis) {
    layout.add_axis(static_cast<int64_t>(sizes[axis]), static_cast<int64_t>(sizes[rank + axis]));
  }
  return sizes + 2 * rank;
}

const double* ArrayTensor::read(const double* description) {
  const auto field = [description](int index) { return static_cast<int64_t>(description[index]); };
  const auto slot = static_cast<int>(field(0));
  memory_.bind(slot, field(4),
               {.buffer = static_cast<int>(field(1)), .byte_offset = field(2), .shared = field(3) != 0});
  // With no slot it is only a shape, such as that of a gradient which is not wanted.
  tensor_.memory = slot < 0 ? nullptr : &memory_;
  tensor_.dtype = static_cast<DType>(field(5));
  return read_layout(description + 6, tensor_.layout);
}

const Tensor& ArrayTensor::checked() const {
  const Layout& layout = tensor_.layout;
  const int64_t length = memory_.length();
  if (tensor_.memory != nullptr && (length < 0 || (layout.size() > 0 && layout.reach().last >= length))) {
    fail(ErrorKind::kType, "the buffer under a tensor of shape {} is detached, or has shrunk and no longer covers it",
         {layout.shape});
  }
  if (const Placement& place = memory_.placement();
      tensor_.memory != nullptr && place.buffer == 0 && layout.size() > 0 &&
      place.byte_offset + layout.reach().first * tensor_.width() < OWN_BYTES) {
    fail_range("a tensor of shape {} begins before its arena does; an arena's buffer needs its byteOffset too",
               {layout.shape});
  }
  return tensor_;
}

void ArrayTensor::assign(int position) { read(&mailbox.message[position]); }

int ArrayTensor::check_readable() const {
  return guarded([&] { check_computable(checked().shape()); });
}

int ArrayTensor::check_writable() const {
  return guarded([&] {
    Layout result;
    read_layout(&mailbox.message[1], result);
    check_output(checked(), {.dtype = static_cast<DType>(mailbox.message[0]), .shape = result.shape});
  });
}

int ArrayTensor::overlaps(const ArrayTensor& other) const {
  return guarded([&] { Reply() << may_overlap(checked(), other.checked()); });
}

}  // namespace restride::bindings
