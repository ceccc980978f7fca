#pragma once

#include <bit>
#include <cstdint>
#include <string>

#include "core/field.hpp"
#include "core/text.hpp"

namespace quintet {

/// A value as a power of two: tier 1 is a 2, and tier 11 is 2048.
using Tier = int;

constexpr std::int64_t value_of(Tier tier) {
  return std::int64_t{1} << tier;
}

/// As it is written on a piece: "2048", "16K".
inline std::string label_of(Tier tier) {
  return abbreviated(value_of(tier));
}

/// Reads one of 2, 4, 8 and so on, up to the value of `most`.
inline Tier read_doublings(const Field& field, Tier most) {
  const auto value = static_cast<std::uint64_t>(field.integer64(2, value_of(most)));
  if (!std::has_single_bit(value)) {
    field.expected("a power of two");
  }
  return std::countr_zero(value);
}

}  // namespace quintet
