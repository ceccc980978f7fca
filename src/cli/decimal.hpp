#pragma once

#include <string>

namespace quintet::cli {

/// CLI11 takes a leading zero to mean octal, so each whole number goes through this first. Its
/// other spellings, such as 0x10 and 1_000, are left as they are.
inline std::string without_leading_zeros(std::string number) {
  const std::size_t first = number.find_first_not_of(" \t+-");
  const std::size_t digit = number.find_first_not_of("0_',", first);
  if (digit != std::string::npos && number[first] == '0' && number[digit] >= '1' &&
      number[digit] <= '9') {
    number.erase(first, digit - first);
  }
  return number;
}

}  // namespace quintet::cli
