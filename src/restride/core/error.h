#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "restride/core/dims.h"
#include "restride/core/dtype.h"

namespace restride {

// The JavaScript error class that each becomes.
enum class ErrorKind : uint8_t { kType, kRange, kSyntax };

// Where an index went wrong, so that a layer can say it again with 1-based numbers.
struct Fault {
  int axis;
  int64_t value;
  int64_t size;
};

// One value in a message. <format> would double the size of the module.
class Detail {
 public:
  Detail(int64_t number) : number_(number) {}
  Detail(const Dims& list) : list_(&list) {}
  Detail(std::string_view text) : text_(text) {}
  Detail(const char* text) : text_(text) {}
  Detail(DType dtype) : text_(name_of(dtype)) {}

 private:
  friend class Error;
  int64_t number_ = 0;
  const Dims* list_ = nullptr;
  std::optional<std::string_view> text_;
};

// Thrown by validation, before anything is written.
class Error : public std::exception {
 public:
  // Each `{}` in `pattern` stands for the next detail.
  Error(ErrorKind kind, const char* pattern, std::initializer_list<Detail> details, std::optional<Fault> fault);

  const char* what() const noexcept override { return message_.data(); }
  ErrorKind kind() const { return kind_; }
  const std::optional<Fault>& fault() const { return fault_; }

 private:
  void append(std::string_view text);
  void append(int64_t number);
  void append(const Dims& list);

  ErrorKind kind_;
  std::optional<Fault> fault_;
  int length_ = 0;
  std::array<char, 1024> message_{};
};

[[noreturn]] void fail(ErrorKind kind, const char* pattern, std::initializer_list<Detail> details = {});
[[noreturn]] void fail_range(const char* pattern, std::initializer_list<Detail> details = {});
[[noreturn]] void fail_at(const Fault& fault, const char* pattern, std::initializer_list<Detail> details);

}  // namespace restride
