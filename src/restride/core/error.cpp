#include "restride/core/error.h"

#include <charconv>
#include <utility>

namespace restride {

Error::Error(ErrorKind kind, const char* pattern, std::initializer_list<Detail> details, std::optional<Fault> fault)
    : kind_(kind), fault_(fault) {
  std::string_view rest = pattern;
  for (const Detail& detail : details) {
    const size_t hole = rest.find("{}");
    append(std::string_view(rest.begin(), rest.begin() + hole));
    rest.remove_prefix(hole + 2);
    if (detail.list_ != nullptr) {
      append(*detail.list_);
    } else if (detail.text_) {
      append(*detail.text_);
    } else {
      append(detail.number_);
    }
  }
  append(rest);
}

void Error::append(std::string_view text) {
  for (const char letter : text) {
    if (std::cmp_less(length_ + 1, message_.size())) message_[length_++] = letter;
  }
}

void Error::append(int64_t number) {
  std::array<char, 20> digits{};
  append({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

void Error::append(const Dims& list) {
  append("[");
  for (int i = 0; i < list.size(); ++i) {
    if (i > 0) append(", ");
    append(list[i]);
  }
  append("]");
}

void fail(ErrorKind kind, const char* pattern, std::initializer_list<Detail> details) {
  throw Error(kind, pattern, details, std::nullopt);
}

void fail_range(const char* pattern, std::initializer_list<Detail> details) {
  fail(ErrorKind::kRange, pattern, details);
}

void fail_at(const Fault& fault, const char* pattern, std::initializer_list<Detail> details) {
  throw Error(ErrorKind::kRange, pattern, details, fault);
}

}  // namespace restride
