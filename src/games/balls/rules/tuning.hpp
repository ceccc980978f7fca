#pragma once

#include <array>

#include "games/balls/rules/measures.hpp"

namespace quintet::balls {

/// The numbers that a version of the rules may vary. A view reads them from the rules that it
/// shows.
struct Tuning {
  float dead_line = kHighestDeadLine;

  /// A ball may stay over the line for this long, and no longer.
  int grace_ticks = 120;

  int reload_ticks = 24;

  /// The chances of each value that is dealt, from 2 up, and the highest ball that lets it in.
  std::array<int, 6> deal_weights{30, 27, 23, 20, 14, 9};
  std::array<Exponent, 6> dealt_from{0, 0, 0, 0, 8, 10};
};

/// One for each version of the rules, from 1.
inline constexpr std::array kTunings{Tuning{}};

constexpr const Tuning& tuning_of(int version) {
  return kTunings[version - 1];
}

}  // namespace quintet::balls
