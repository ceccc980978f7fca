#pragma once

#include <bit>
#include <cstdint>

#include "core/field.hpp"

namespace quintet {

/// Reads one of 2, 4, 8 and so on up to 2^`most`, and returns its exponent.
inline int read_doublings(const Field& field, int most) {
  const auto value = static_cast<std::uint64_t>(field.integer64(2, std::int64_t{1} << most));
  if (!std::has_single_bit(value)) {
    field.expected("a power of two");
  }
  return std::countr_zero(value);
}

}  // namespace quintet
