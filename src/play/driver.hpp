#pragma once

#include <optional>

#include "coach/questions.hpp"

namespace quintet {

class Seat;

/// Whoever makes a seat's moves: a person, a log or a bot.
class Driver {
 public:
  Driver() = default;
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  virtual ~Driver() = default;

  /// Whether the seat obeys gestures and keys.
  virtual bool takes_input() const { return false; }

  /// The seat has another run, or its run has gone back.
  virtual void start_afresh() = 0;

  /// Lets that much of the game's time pass.
  virtual void drive(Seat& seat, double seconds) = 0;

  /// Time alone would change nothing.
  virtual bool is_idle(const Seat& seat) const = 0;

  /// A job for the worker, and what comes of it. An answer may be late, or for someone else.
  virtual std::optional<Question> take_question(const Seat& /*seat*/) { return std::nullopt; }
  virtual void hear(Seat& /*seat*/, const Answer& /*answer*/) {}
};

}  // namespace quintet
