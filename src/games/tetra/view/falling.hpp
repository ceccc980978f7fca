#pragma once

#include "games/tetra/rules/rules.hpp"
#include "stage/motion.hpp"
#include "stage/scene.hpp"

namespace quintet::tetra {

/// The piece in hand. It is drawn a few hundredths of a second behind the rules, so that it slides
/// and swings instead of jumping; its projection is always exact.
class FallingPiece {
 public:
  FallingPiece();

  void follow(const Event& event);
  void advance(float seconds);
  bool running() const;
  void draw(Frame& frame, const Stage& stage, const Rules& rules, bool projection) const;

 private:
  /// How far the drawing still is from where the piece is.
  Glide lag_x_;
  Glide lag_y_;
  Glide lag_radians_;

  Tween entry_;

  /// The last hard drop, and the streak that it leaves.
  Event drop_;
  Tween streak_;
};

}  // namespace quintet::tetra
