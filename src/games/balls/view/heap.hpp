#pragma once

#include <cstdint>
#include <vector>

#include "games/balls/rules/box.hpp"
#include "games/balls/view/moods.hpp"
#include "stage/motion.hpp"
#include "stage/scene.hpp"

namespace quintet::balls {

/// The balls in the box as they are seen: between their last two ticks, popping when new, and
/// flinching when struck.
class Heap {
 public:
  explicit Heap(const Box& box);

  /// After a tick or a shake, and after a drop, which moves nothing.
  void follow_tick();
  void follow_drop();

  void advance(float seconds);
  bool running() const;

  /// How far to draw between the last two ticks. Once ticks have stopped coming, it is the last.
  float blend(const Stage& stage) const { return since_tick_.running() ? stage.tick_fraction : 1; }

  /// `gloom` runs from 0 to 1 as every ball fades but the one that ended the game.
  void draw(Frame& frame, const Stage& stage, const Sight& hand, float gloom) const;

 private:
  struct Trace {
    std::int64_t id = 0;
    Body before;
    Body now;
    Tween pop;

    /// The last hard blow, as `Sphere::squash` is at its deepest.
    Tween flinch;
    glm::vec2 blow{0};
  };

  void trace_new_balls(bool popping);
  static void feel_blow(Trace& trace);

  const Box& box_;

  /// In the order of the box's balls.
  std::vector<Trace> traces_;
  Tween since_tick_;
};

}  // namespace quintet::balls
