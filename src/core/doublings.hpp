#pragma once

#include <bit>
#include <cstdint>
#include <string>

#include "core/field.hpp"
#include "core/text.hpp"

namespace quintet {

/// A value as a power of two: exponent 1 is a 2, and exponent 11 is 2048.
using Exponent = int;

constexpr std::int64_t value_of(Exponent exponent) {
  return std::int64_t{1} << exponent;
}

/// As it is written on a piece: "2048", "16K".
inline std::string label_of(Exponent exponent) {
  return abbreviated(value_of(exponent));
}

/// Reads one of 2, 4, 8 and so on, up to the value of `most`.
inline Exponent read_doublings(const Field& field, Exponent most) {
  const auto value = static_cast<std::uint64_t>(field.integer64(2, value_of(most)));
  if (!std::has_single_bit(value)) {
    field.expected("a power of two");
  }
  return std::countr_zero(value);
}

}  // namespace quintet
