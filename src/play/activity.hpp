#pragma once

#include <optional>
#include <string>

#include "coach/questions.hpp"
#include "game/hud.hpp"
#include "profile/notice.hpp"
#include "stage/scene.hpp"

namespace quintet {

/// What goes on in the canvas, beneath the menus: a visit's own play, or a theatre's show. It owns
/// its seats, and gives each its pane.
class Activity {
 public:
  Activity() = default;
  Activity(const Activity&) = delete;
  Activity& operator=(const Activity&) = delete;
  virtual ~Activity() = default;

  /// Call it before anything else, and whenever the stage or the settings may have changed.
  virtual void configure(const Stage& stage) = 0;

  virtual void advance(double seconds) = 0;
  virtual void draw(Frame& frame) = 0;

  /// True when the next frame would be the same as this one.
  virtual bool at_rest() const = 0;

  virtual void pause() = 0;
  virtual std::optional<Hud> hud() const = 0;

  /// Each of these is given once: a job for the worker, and a sentence for the player.
  virtual std::optional<Question> take_question() = 0;
  virtual std::optional<Notice> take_notice() = 0;

  virtual void hear(const Answer& answer) = 0;
};

}  // namespace quintet
