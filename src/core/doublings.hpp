#pragma once

#include <cstdint>
#include <string>

#include "core/strings.hpp"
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

/// The same, as an argument to a message.
inline Text text_of(Exponent exponent) {
  return Text::verbatim(label_of(exponent));
}

/// The same from the value itself, or nothing for 0.
inline Text label_if_any(std::int64_t value) {
  return Text::verbatim(value == 0 ? "" : abbreviated(value));
}

/// Reads one of 2, 4, 8 and so on, up to the value of `most`.
Exponent read_doublings(const Field& field, Exponent most);

}  // namespace quintet
