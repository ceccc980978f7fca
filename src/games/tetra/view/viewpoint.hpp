#pragma once

#include <optional>
#include <string_view>

#include "games/tetra/view/layout.hpp"
#include "stage/camera.hpp"
#include "stage/gestures.hpp"
#include "stage/motion.hpp"

namespace quintet::tetra {

/// The camera. It drifts with the piece and the stack, and the player can pan it further. Panning
/// moves only the eye, which shows the cubes' sides; their faces never move, so the well reads the
/// same.
class Viewpoint {
 public:
  explicit Viewpoint(const Rules& rules);

  /// Each returns whether the input was for the camera. A drag on the compass pans; a tap resets.
  bool key(std::string_view action);
  bool gesture(const Gesture& gesture, const Layout& layout);

  /// The whole cabinet dips by `depth` cells, and springs back.
  void jolt(float depth);

  /// The eye swings across to the other side of the well, and comes back.
  void sweep();

  /// A calm camera neither drifts, dips nor sweeps. The player can still pan it.
  void set_calm(bool calm);

  void advance(float seconds);
  bool running() const;
  Framing framing(const Layout& layout) const;
  glm::vec2 pan() const { return {pan_x_.value(), pan_y_.value()}; }

 private:
  void pan_to(glm::vec2 pan);
  float wanted_x() const;
  float wanted_y() const;
  float wanted_top() const;

  const Rules& rules_;
  bool calm_ = false;
  Glide drift_x_;
  Glide drift_y_;
  Glide top_;

  glm::vec2 pan_{0};
  Glide pan_x_;
  Glide pan_y_;

  /// While the compass is held: where it was last, and how far it has been moved in all.
  std::optional<glm::vec2> grip_;
  float travelled_ = 0;

  Tween sweep_;
  Tween jolt_;
  float jolt_depth_ = 0;
};

}  // namespace quintet::tetra
