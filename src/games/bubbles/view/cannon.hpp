#pragma once

#include <cstdint>

#include "games/bubbles/rules/flight.hpp"
#include "stage/motion.hpp"
#include "stage/scene.hpp"

namespace quintet::bubbles {

/// The little machine that shoots, with the bubble in its porthole and the next one beside it.
class Cannon {
 public:
  enum class Mood : std::uint8_t { Content, Worried, Beaten };

  /// It swings round, quickly enough to keep up with a finger.
  void turn_to(Angle angle);

  /// It points along the shot at once, recoils, and takes the next bubble in.
  void fire(Angle angle);
  void swap();

  /// The bubble in the porthole shrinks away as `old`, and swells back in its new colour.
  void recolour(Hue old);

  /// It beams for a moment.
  void cheer();

  void advance(float seconds);
  bool running() const;
  void draw(Frame& frame, const Stage& stage, Mood mood) const;
  void draw_queue(Frame& frame, const Stage& stage, Hue current, Hue next) const;

 private:
  void draw_barrel(Frame& frame, const Stage& stage) const;
  void draw_face(Frame& frame, Mood mood) const;

  static constexpr float kTurnHalfLife = 0.018F;

  /// Clockwise from straight up.
  Glide radians_{0, kTurnHalfLife};

  Tween recoil_;
  Tween cheer_;

  /// The next bubble hops into the porthole. In a swap, the two pass each other.
  Tween hop_;
  bool swapping_ = false;

  Tween recolouring_;
  Hue old_hue_ = Hue::Red;
};

}  // namespace quintet::bubbles
