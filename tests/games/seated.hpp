#pragma once

#include "play/person.hpp"
#include "support/played.hpp"

namespace quintet {

/// A person at a board, for tests that are measured in pixels or in time.
struct Seated {
  /// `room` is the board's, in CSS pixels.
  Seated(Slot slot, const Json& snapshot, glm::vec2 room)
      : stage{.pane = {.canvas_size = room, .board = {.high = room}}} {
    seat.configure(stage, {});
    seat.take({slot, slot.terms(1), slot.game().resume(slot.terms(1), Field(snapshot))});
    stage.fit(seat.view());
  }

  glm::vec2 pixel_at(glm::vec2 point) const { return stage.camera.pixel_at(point); }

  void finger(Pointer::Action action, glm::vec2 pixel, int id = 1) {
    seat.pointer({.action = action, .id = id, .touch = true, .pixel = pixel});
  }

  void drag(glm::vec2 from, glm::vec2 to, int id = 1) {
    finger(Pointer::Action::Down, from, id);
    finger(Pointer::Action::Move, to, id);
    finger(Pointer::Action::Up, to, id);
  }

  void tap(glm::vec2 pixel, int id = 1) { drag(pixel, pixel, id); }

  void wait(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      seat.play(1 / 60.0);
      seat.animate(1 / 60.0);
    }
  }

  const Game& game() const { return *seat.run().game; }

  Feedback feedback;
  Person person;
  Seat seat{person, feedback};
  Stage stage;
};

}  // namespace quintet
