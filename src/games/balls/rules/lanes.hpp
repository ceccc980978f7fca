#pragma once

#include <array>

// Four floats at once: SSE or NEON natively, and SIMD128 in wasm. Each operation here rounds just
// as its scalar twin does, so every platform gets the same bits.
namespace quintet::balls {

constexpr int kLanes = 4;

using Lanes = float __attribute__((vector_size(kLanes * sizeof(float))));

constexpr Lanes splat(float value) {
  return Lanes{value, value, value, value};
}

/// A comparison and a choice, because the platforms' own minimum and maximum disagree about -0.
inline Lanes lesser(Lanes a, Lanes b) {
  return b < a ? b : a;
}

inline Lanes greater(Lanes a, Lanes b) {
  return a < b ? b : a;
}

inline Lanes within(Lanes value, Lanes limit) {
  return lesser(greater(value, -limit), limit);
}

/// Turns four things of four parts into four parts of four things, and back.
inline std::array<Lanes, kLanes> transposed(Lanes a, Lanes b, Lanes c, Lanes d) {
  const Lanes ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
  const Lanes cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5);
  const Lanes ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
  const Lanes cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
  return {__builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5),
          __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7),
          __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5),
          __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7)};
}

}  // namespace quintet::balls
