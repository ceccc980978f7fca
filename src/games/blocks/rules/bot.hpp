#pragma once

#include "core/game_bot.hpp"
#include "games/blocks/rules/rules.hpp"

namespace quintet::blocks {

/// What each flaw of a board costs the look-ahead bot.
struct Weights {
  int block = 10;
  int height_squared = 1;
  int full_column = 400;

  /// For each doubling between a block and a bigger one on top of it, or a smaller.
  int buried = 6;
  int step = 1;

  // Combo has these too.
  int stone = 30;
  int ice = 5;

  /// For the square of each row past the fourth that the tallest column reaches.
  int peak = 5;

  /// What it likes: a multiple of the streak, a miss to spare, a drop's charge towards a bomb, an
  /// earned piece, and each chance in 100 that a block yet to be dealt can merge.
  int multiple = 60;
  int spare_miss = 20;
  int charge = 3;
  int earned = 60;
  int opening = 4;

  /// The points that are worth a cost of 1.
  int points_per_cost = 180;
};

/// See `GameBot`. All skills keep their power-ups until they are stuck.
///
/// - Random takes any move that is allowed.
/// - Greedy takes the move that scores most at once without getting stuck, then the lowest column.
/// - LookAhead tries every way to place the two blocks that it can see, and takes the first move of
///   the pair that leaves the tidiest board. In Combo it weighs points and the streak too.
/// - Casual judges as LookAhead does, but only the block in hand, and only where it has looked.
class Bot {
 public:
  Bot(Skill skill, Random whim, const Weights& weights = {})
      : skill_(skill), whim_(whim), weights_(weights) {}

  void aim_for(const Objective& objective) { objective_ = objective; }

  Command choose(const Rules& rules);

  /// LookAhead's choice, but never a swap of two equal blocks, which the Swap button declines.
  Command advise(const Rules& rules) const;

 private:
  Skill skill_;
  Random whim_;
  Weights weights_;
  Objective objective_;
};

}  // namespace quintet::blocks
