#pragma once

#include <optional>
#include <utility>

#include "play/log_driver.hpp"
#include "play/seat.hpp"

namespace quintet {

/// The best bot, as a driver. Its game is a log that the worker is still writing.
class BotDriver final : public LogDriver {
 public:
  BotDriver(Slot slot, Terms terms) : LogDriver({.slot = slot, .terms = std::move(terms)}) {}

  /// A bot that never loses stops where a player's own log would begin to be forgotten.
  bool has_more() const override {
    return scouting() || (!fault() && !scouted().over() &&
                          recording().log.letters().size() < Run::kStoredLetters);
  }

  std::optional<Question> take_question(const Seat& seat) override {
    // It is asked for more once fewer moves than this are waiting to be shown.
    constexpr int kMovesInHand = 6;
    if (ticket_ || scouting() || !has_more() ||
        scouted().moves() - seat.run().game->moves() >= kMovesInHand) {
      return std::nullopt;
    }
    Question question = ask(Wanted::Moves, recording().slot, recording().terms, scouted());
    ticket_ = question.ticket;
    return question;
  }

  void hear(Seat& /*seat*/, const Answer& answer) override {
    if (ticket_ == answer.ticket) {
      ticket_.reset();
      extend(answer.log);
    }
  }

 private:
  std::optional<int> ticket_;
};

}  // namespace quintet
