#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <string_view>

namespace quintet {

/// Text that lives in place, for labels that are rebuilt every frame: it never allocates.
/// What does not fit is cut off.
class ShortText {
 public:
  ShortText() = default;

  /// Joins pieces of text and whole numbers: `ShortText("+", points)`.
  template <class... Parts>
  explicit ShortText(const Parts&... parts) {
    (append(parts), ...);
  }

  std::string_view view() const { return {letters_.data(), size_}; }
  bool empty() const { return size_ == 0; }
  bool operator==(const ShortText& other) const { return view() == other.view(); }

 private:
  void append(std::string_view text) {
    const std::size_t count = std::min(text.size(), letters_.size() - size_);
    std::ranges::copy(text.substr(0, count), letters_.begin() + size_);
    size_ += count;
  }

  void append(std::int64_t number) {
    std::array<char, 20> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    append(std::string_view(digits.data(), end));
  }

  std::array<char, 96> letters_{};
  std::size_t size_ = 0;
};

}  // namespace quintet
