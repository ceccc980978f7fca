#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/text.hpp"

namespace quintet {

/// A bot's median score, and the Puzzle IQ that such a score is given.
struct Rung {
  TextId name;
  std::int64_t score = 0;
  int iq = 0;
};

/// At least two rungs, from the lowest up.
using Ladder = std::span<const Rung>;

constexpr int kLowestIq = 40;
constexpr int kHighestIq = 200;

/// A game rating, not a measure of anyone's mind. Between two rungs, each doubling of the score
/// adds the same number of points; past either end, the nearest such rate goes on.
int puzzle_iq(Ladder ladder, std::int64_t score);

/// The least score that is given at least this, which is above the lowest and not past the highest.
std::int64_t score_for_iq(Ladder ladder, int iq);

}  // namespace quintet
