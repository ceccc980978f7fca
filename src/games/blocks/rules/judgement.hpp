#pragma once

#include <span>
#include <vector>

#include "games/blocks/rules/rules.hpp"

// What the bots and the analyst share: the moves that are open, and what a position costs.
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

constexpr int kStuckCost = 100'000;

/// The drops that are allowed; when there are none, the power-ups.
Commands choices(const Rules& rules);

int untidiness(const Board& board, const Weights& weights);

/// What Combo adds to the cost of coming from one position to another.
int combo_cost(const Position& from, const Position& to, const Weights& weights);

/// Plays moves on copies of the rules.
class Imagination {
 public:
  Rules after(const Rules& rules, Command move) {
    Rules copy = imagined(rules);
    events_.clear();
    copy.apply(move, events_);
    return copy;
  }

  /// Those of the last move.
  std::span<const Event> events() const { return events_; }

 private:
  std::vector<Event> events_;
};

}  // namespace quintet::blocks
