#pragma once

#include <cstdint>
#include <string>

#include "core/text.hpp"

namespace quintet {

class Field;

/// A value as a power of two: exponent 1 is a 2, and exponent 11 is 2048.
using Exponent = int;

constexpr std::int64_t value_of(Exponent exponent) {
  return std::int64_t{1} << exponent;
}

/// As it is written on a piece: "2048", "16K".
inline std::string label_of(Exponent exponent) {
  return abbreviated(value_of(exponent));
}

/// The same from the value itself, or nothing for 0.
inline std::string label_if_any(std::int64_t value) {
  return value == 0 ? "" : abbreviated(value);
}

/// Reads one of 2, 4, 8 and so on, up to the value of `most`.
Exponent read_doublings(const Field& field, Exponent most);

}  // namespace quintet
