#include "core/strings.hpp"

#include <array>
#include <charconv>
#include <memory>

namespace quintet {

std::string with_commas(std::int64_t number) noexcept {
  std::string text = std::to_string(number);
  const int first_digit = number < 0 ? 1 : 0;
  for (int at = static_cast<int>(text.size()) - 3; at > first_digit; at -= 3) {
    text.insert(at, ",");
  }
  return text;
}

std::string abbreviated(std::int64_t number) noexcept {
  constexpr std::array kSuffixes{"", "K", "M", "B", "T", "Q", "QI"};
  int thousands = 0;
  if (number > 9999) {
    while (number > 999) {
      number /= 1000;
      ++thousands;
    }
  }
  return std::to_string(number) + kSuffixes[thousands];
}

std::string as_clock(std::int64_t seconds) noexcept {
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

std::string hexadecimal(std::uint64_t bits) noexcept {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  for (int shift = 60; shift >= 0; shift -= 4) {
    text += kDigits[(bits >> shift) & 0xfU];
  }
  return text;
}

std::string_view cut_to(std::string_view text, std::size_t most_bytes) {
  const auto continues_a_character = [&](std::size_t at) {
    return at < text.size() && (static_cast<unsigned char>(text[at]) & 0xc0U) == 0x80U;
  };
  while (most_bytes > 0 && continues_a_character(most_bytes)) {
    --most_bytes;
  }
  return text.substr(0, most_bytes);
}

std::optional<std::int64_t> as_integer(std::string_view text) {
  const char* end = std::to_address(text.end());
  std::int64_t value = 0;
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

std::string alternatives(std::span<const std::string_view> names) {
  std::string text;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index > 0) {
      text += index + 1 == names.size() ? " or " : ", ";
    }
    text += names[index];
  }
  return text;
}

}  // namespace quintet
