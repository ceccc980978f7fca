#pragma once

#include <array>

#include "games/blocks/view/block.hpp"
#include "games/blocks/view/playback.hpp"
#include "stage/motion.hpp"

namespace quintet::blocks {

/// The blocks in the grid: how they move through each step of a playback, and jiggle after it.
class Stacks {
 public:
  /// A step has taken effect.
  void follow(const Event& event, const Board& before);

  void advance(float seconds);
  bool running() const;

  /// `gloom` dims every column that is not blocked, from 0 to 1, as the game ends.
  void draw(Frame& frame, const Stage& stage, const Playback& playback, float gloom) const;

 private:
  struct Jiggle {
    Tween squash;
    Tween pulse;
  };

  Jiggle& jiggle(Cell cell) { return jiggles_[cell.column][cell.row]; }
  Block at_ease(Cell cell, Piece piece, bool calm) const;

  std::array<std::array<Jiggle, kRows + 1>, kColumns> jiggles_{};
};

}  // namespace quintet::blocks
