// Builds each op from the start of a message. js/ops.ts sends the same arguments in the same order.
#pragma once

#include "message.h"
#include "restride/restride.h"

namespace restride::bindings {

template <class Op>
Op read(Message& message);

template <>
StridedSlice read(Message& message);
template <>
Permute read(Message& message);
template <>
Reshape read(Message& message);
template <>
Squeeze read(Message& message);
template <>
Unsqueeze read(Message& message);
template <>
Broadcast read(Message& message);
template <>
Mean read(Message& message);
template <>
Sum read(Message& message);
template <>
Extreme read(Message& message);
template <>
L2Normalize read(Message& message);
template <>
Cast read(Message& message);
template <>
Pad read(Message& message);
template <>
Concat read(Message& message);

}  // namespace restride::bindings
