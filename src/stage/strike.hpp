#pragma once

#include "stage/effects.hpp"
#include "stage/motion.hpp"

// How attack looks in a match, in any game.
namespace quintet {

/// The attack that has come to a board and has yet to land. That which is ripe may land at any
/// move. A meter draws it solid and the rest hollow, so that the two differ in more than colour.
struct Waiting {
  int all = 0;
  int ripe = 0;
};

constexpr Colour kRipeColour = kDanger;
constexpr Colour kUnripeColour = kGold;

/// A sentence, or none if nothing waits.
Text describe_waiting(Waiting waiting);

/// A meter swells as attack comes.
class ThreatMotion {
 public:
  /// Returns whether to sound the alarm: not for each drop of a trickle, as rising pressure is.
  bool grow();

  void advance(float seconds);
  bool running() const { return swelling_.running() || hush_.running(); }

  /// From 0 up to about 1, and back.
  float swell(bool calm) const { return calm ? 0 : wobble(swelling_.progress()); }

 private:
  Tween swelling_;
  Tween hush_;
};

/// A move's attack.
struct Strike {
  int sent = 0;
  int cancelled = 0;

  /// Where it was made, and where each part of it flies.
  glm::vec2 origin{0};
  glm::vec2 meter{0};
  glm::vec2 away{0};

  /// Its captions, which choose their own colours.
  glm::vec2 words{0};
  TextStyle style;
  int sent_channel = 0;
  int cancelled_channel = 0;
};

void show_strike(Effects& effects, const Strike& strike);

}  // namespace quintet
