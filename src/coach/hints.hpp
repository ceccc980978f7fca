#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "coach/questions.hpp"
#include "record/run.hpp"

namespace quintet {

/// A hint on its way to the worker and back. Play goes on meanwhile, so it may come too late.
class Hints {
 public:
  void ask_about(const Run& run) {
    question_ = ask(Wanted::Advice, run.slot(), run.terms(), *run.game);
    ticket_ = question_->ticket;
    asked_at_ = progress(run);
  }

  bool waiting() const { return ticket_.has_value(); }
  std::optional<Question> take_question() { return std::exchange(question_, std::nullopt); }

  /// The advice, unless it answers another question or the player has moved since.
  std::optional<Command> hear(const Answer& answer, const Run& run) {
    if (ticket_ != answer.ticket) {
      return std::nullopt;
    }
    ticket_.reset();
    Log::Place start;
    return progress(run) == asked_at_ ? answer.log.next(start) : std::nullopt;
  }

 private:
  static std::int64_t progress(const Run& run) {
    return run.slot().info().steered ? run.game->moves() : run.commands();
  }

  std::optional<Question> question_;
  std::optional<int> ticket_;
  std::int64_t asked_at_ = 0;
};

}  // namespace quintet
