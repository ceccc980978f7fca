#pragma once

#include "games/blocks/rules/rules.hpp"
#include "stage/motion.hpp"
#include "stage/scene.hpp"

namespace quintet::blocks {

/// The current block, which waits above the chosen column, and the next, in the HUD's window.
class Queue {
 public:
  explicit Queue(int column);

  /// The column that the waiting block is over, which may lie between two.
  float column() const { return column_.value(); }
  void glide_to(int column) { column_.aim(static_cast<float>(column)); }

  /// The player's move has begun.
  void follow(const Event& move);

  /// An earned piece pops up in the window.
  void present_prize();

  /// The waiting block shakes its head.
  void refuse();

  void advance(float seconds);
  bool running() const;
  void draw(Frame& frame, const Stage& stage, const Position& position) const;

 private:
  Glide column_;
  Tween deal_;
  Tween swap_;
  Tween prize_;
  Tween refusal_;
};

}  // namespace quintet::blocks
