// What the tests with written-out answers share.
#pragma once

#include <catch.hpp>
#include <string>
#include <utility>

#include "support/trial.h"

template <>
struct Catch::StringMaker<restride::Dims> {
  static std::string convert(const restride::Dims& list) { return restride::testing::text_of(list); }
};

template <>
struct Catch::StringMaker<restride::testing::Number> {
  static std::string convert(restride::testing::Number value) { return restride::testing::text_of(value); }
};

namespace restride::testing {

// An error of one kind, whose message has these words.
class Refusal : public Catch::MatcherBase<Error> {
 public:
  Refusal(ErrorKind kind, std::string words) : kind_(kind), words_(std::move(words)) {}

  bool match(const Error& error) const override {
    return error.kind() == kind_ && std::string_view(error.what()).find(words_) != std::string_view::npos;
  }
  std::string describe() const override {
    return "is of kind " + std::to_string(static_cast<int>(kind_)) + " and says '" + words_ + "'";
  }

 private:
  ErrorKind kind_;
  std::string words_;
};

#define CHECK_REFUSED(kind, words, ...) CHECK_THROWS_MATCHES((__VA_ARGS__), Error, Refusal(ErrorKind::kind, words))

inline Layout view_of(const Dims& shape, const char* slice, const Dims& axes) {
  return Permute(axes).forward(StridedSlice(slice).forward(Layout::dense(shape)));
}

// A test case's tensors.
class Example {
 protected:
  Tensor tensor(DType dtype, const Dims& shape, const Numbers& values) {
    return trial_.input({.dtype = dtype, .shape = shape}, values);
  }
  Tensor list(DType dtype, const Numbers& values) { return tensor(dtype, {std::ssize(values)}, values); }
  Tensor blank(DType dtype, const Dims& shape) { return trial_.output({.dtype = dtype, .shape = shape}); }

  // Runs an op that computes.
  template <class Op>
  Tensor apply(const Op& op, const Tensor& x) {
    const Tensor y = trial_.output(op.output(x.spec()));
    trial_.run(y, [&] { op.forward(trial_.context(), x, y); });
    return y;
  }

  template <class Op>
  Numbers values(const Op& op, const Tensor& x) {
    return values_of(apply(op, x));
  }

  Random random_{0};
  Trial trial_{random_};
};

}  // namespace restride::testing
