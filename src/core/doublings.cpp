#include "core/doublings.hpp"

#include <bit>

#include "core/field.hpp"

namespace quintet {

Exponent read_doublings(const Field& field, Exponent most) {
  const auto value = static_cast<std::uint64_t>(field.integer64(2, value_of(most)));
  if (!std::has_single_bit(value)) {
    field.expected("a power of two");
  }
  return std::countr_zero(value);
}

}  // namespace quintet
