#pragma once

#include <cstdint>

#include "core/command.hpp"
#include "games/tetra/view/layout.hpp"
#include "stage/gestures.hpp"

namespace quintet::tetra {

/// A tap on the Hold box holds, and any other turns towards its half of the picture.
Command tap_at(glm::vec2 point, const Layout& layout);

/// One-thumb play. A touch picks its axis once it has gone half a cell, and further than a tap
/// rolls. A slide may turn a sharp corner into a drop, but a drop keeps to its axis, so that it
/// never drifts sideways. Lengths are in cells.
class Thumb {
 public:
  void read(const Gesture& gesture, const Layout& layout, bool has_piece, Commands& commands);

  /// The piece has gone, so a downward drag must not go on to drop the next one.
  void forget_piece();

 private:
  enum class Doing : std::uint8_t { Nothing, Deciding, Shifting, Dropping, Raising };

  void drag(glm::vec2 point, bool has_piece, Commands& commands);
  void slide(glm::vec2 point, bool has_piece, Commands& commands);
  void note_speed(const Gesture& gesture);
  bool flicked(const Gesture& release) const;

  Doing doing_ = Doing::Nothing;
  Gesture press_;

  /// Where the finger would be if it had moved by whole steps.
  glm::vec2 anchor_{0};

  /// Where a drop began, or where a slide last went anywhere but steeply down.
  glm::vec2 corner_{0};

  /// Two recent samples, the older of which is far enough back to give a steady speed.
  Gesture older_;
  Gesture newer_;
  Gesture latest_;
};

}  // namespace quintet::tetra
