#pragma once

#include <span>

#include "game/view.hpp"
#include "games/balls/rules/box.hpp"
#include "stage/effects.hpp"
#include "stage/feedback.hpp"
#include "stage/showcase.hpp"

namespace quintet::balls {

/// Answers what happens in the box with confetti, words, sounds and vibration.
class Reactions {
 public:
  Reactions(const Box& box, Effects& effects, Showcase& showcase, Feedback& feedback)
      : box_(box),
        effects_(effects),
        showcase_(showcase),
        feedback_(feedback),
        highest_(box.highest()) {}

  void recall(Collection collection);

  /// The highest exponent of the player's other runs.
  Exponent collected() const { return collected_; }

  /// The events of one tick, or of one drop. Returns whether they made a new highest ball.
  bool react(std::span<const Event> events);

 private:
  void merge(const Event& event);
  void praise(const Event& event);
  void celebrate(const Event& event);
  void end(const Event& event);
  void sound_loudest_impact(std::span<const Event> events);
  void sound_alarm();

  const Box& box_;
  Effects& effects_;
  Showcase& showcase_;
  Feedback& feedback_;
  Exponent highest_;
  Exponent collected_ = 0;
  bool discovering_ = false;

  /// Merges that each followed hard on the last.
  int chain_ = 0;
  int ticks_since_merge_ = 0;

  /// An impact is heard only if it beats this speed, which jumps with each one and then dies away.
  float masking_speed_ = 0;
};

}  // namespace quintet::balls
