#pragma once

#include "array_memory.h"
#include "restride/core/tensor.h"

namespace restride::bindings {

// A tensor over a typed array: Embind's class Tensor, and what every operand of an op is. JavaScript fills one of its
// own with `assign` and passes that, or for speed describes the tensor in a message, which then fills one for it.
class ArrayTensor {
 public:
  // Reads a description in a message, and returns where it ends.
  const double* read(const double* description);

  const Tensor& tensor() const { return tensor_; }
  // The same, but refuses one that its array no longer covers.
  const Tensor& checked() const;

  // The methods that JavaScript sees. Those that can fail return 0 if they do.
  void assign(int position);
  int handle() const { return static_cast<int>(reinterpret_cast<intptr_t>(this)); }
  int check_readable() const;
  // The message has the dtype and layout of what is to be written.
  int check_writable() const;
  // Replies with the answer.
  int overlaps(const ArrayTensor& other) const;

 private:
  ArrayMemory memory_;
  Tensor tensor_{};
};

// Reads a layout as `reply` wrote it, and returns where it ends.
const double* read_layout(const double* description, Layout& layout);

}  // namespace restride::bindings
