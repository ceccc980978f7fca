#pragma once

#include <optional>

#include <glm/vec2.hpp>

#include "games/bubbles/rules/rules.hpp"
#include "stage/motion.hpp"
#include "stage/scene.hpp"

namespace quintet::bubbles {

/// A bubble on its way along a flight that the rules have already settled.
class Flyer {
 public:
  void launch(const Flight& flight, Hue hue);
  void advance(float seconds) { progress_.advance(seconds); }
  bool arrived() const { return !progress_.running(); }

  /// Where it met a wall, once for each that it has met since the last call.
  std::optional<glm::vec2> take_bounce();

  void draw(Frame& frame, const Stage& stage) const;

 private:
  double distance() const { return flight_.length * progress_.progress(); }

  Flight flight_;
  Hue hue_ = Hue::Red;
  Tween progress_;
  int bounces_taken_ = 0;
};

}  // namespace quintet::bubbles
