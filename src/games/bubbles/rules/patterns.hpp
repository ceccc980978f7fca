#pragma once

#include <cstdint>

#include "games/bubbles/rules/board.hpp"

namespace quintet::bubbles {

/// A run meets every pattern before it meets one again.
constexpr int kPatternCount = 11;

/// The board that a round of Combo begins with. Rounds count from 1.
Board lay_out_pattern(const ComboTuning& tuning, int round, std::uint64_t boards_seed);

}  // namespace quintet::bubbles
