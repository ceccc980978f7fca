#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// The little formatting and scanning that we need. <format> would add 200 kB to the wasm. What a
// player reads is a `Text`.
namespace quintet {

/// 1234567 becomes "1,234,567".
std::string with_commas(std::int64_t number) noexcept;

/// Up to four digits stay as they are; then "16K", "131K", "1M", "2B" and so on, rounded down.
std::string abbreviated(std::int64_t number) noexcept;

/// "2:05" for 125 seconds. It is short enough to need no allocation.
std::string as_clock(std::int64_t seconds) noexcept;

/// Sixteen lower-case digits.
std::string hexadecimal(std::uint64_t bits) noexcept;

/// As many whole characters of UTF-8 as fit.
std::string_view cut_to(std::string_view text, std::size_t most_bytes);

/// Nothing unless all of `text` is a whole number.
std::optional<std::int64_t> as_integer(std::string_view text);

/// A cell of a position's row: "." is empty, "#" is filled, and a letter may name a colour.
constexpr bool is_cell_mark(char mark) {
  return mark == '.' || mark == '#' || (mark >= 'A' && mark <= 'Z') || (mark >= 'a' && mark <= 'z');
}

/// "drop, swap or hammer".
std::string alternatives(std::span<const std::string_view> names);

}  // namespace quintet
