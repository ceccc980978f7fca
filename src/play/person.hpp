#pragma once

#include <optional>

#include "coach/hints.hpp"
#include "play/seat.hpp"

namespace quintet {

/// A driver whose moves come from the seat's gestures and keys, and who may ask for a hint.
class Person final : public Driver {
 public:
  Hints& hints() { return hints_; }
  const Hints& hints() const { return hints_; }

  bool takes_input() const override { return true; }
  void start_afresh() override { hints_ = {}; }

  void drive(Seat& seat, double seconds) override {
    for (int due = is_idle(seat) ? 0 : seat.ticks_due(seconds); due > 0 && !is_idle(seat); --due) {
      seat.tick();
    }
  }

  bool is_idle(const Seat& seat) const override { return !seat.run().game->ticking(); }

  std::optional<Question> take_question(const Seat& /*seat*/) override {
    return hints_.take_question();
  }

  void hear(Seat& seat, const Answer& answer) override {
    if (const std::optional<Command> advice = hints_.hear(answer, seat.run());
        advice && !seat.run().game->over()) {
      seat.view().suggest(*advice);
    }
  }

 private:
  Hints hints_;
};

}  // namespace quintet
