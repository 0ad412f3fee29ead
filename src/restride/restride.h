// The whole library. examples/native/ shows it in use, and docs/architecture.md how it works.
#pragma once

#include "restride/core/error.h"
#include "restride/core/tensor.h"
#include "restride/engine/context.h"
#include "restride/ops/broadcast.h"
#include "restride/ops/cast.h"
#include "restride/ops/concat.h"
#include "restride/ops/l2_normalize.h"
#include "restride/ops/pad.h"
#include "restride/ops/permute.h"
#include "restride/ops/reductions.h"
#include "restride/ops/reshape.h"
#include "restride/ops/squeeze.h"
#include "restride/ops/strided_slice.h"
