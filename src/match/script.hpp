#pragma once

#include <cstdint>
#include <optional>

#include "record/run.hpp"

// How a rival plays: one move at a time, each worked out whole and then acted out by the tick.
namespace quintet {

/// A rival's next move in a game that is not over, with all its waiting. It begins with the game's
/// `lead_ticks`, and depends only on its arguments.
Log plan_move(const Game& game, const VersusInfo& versus, int rank, std::uint64_t whim);

/// The whim for the move that a side is about to plan. Two rivals with one deal play differently.
std::uint64_t whim_for(const Run& run, int side);

/// Acts plans out. As each begins with a wait, the next may be on its way for that long, and the
/// round is the same however long it took.
class Script {
 public:
  /// Makes the moves that are due on `board`, a run or a seat, and lets it tick. `ask` is called as
  /// a plan runs out, and `follow` must be before `can_go_on` turns false.
  template <class Board, class Ask>
  void play_tick(Board& board, Ask ask) {
    while (const std::optional<Command> command = take_command()) {
      board.apply(*command);
    }
    if (plan_ && plan_->ends_at(place_)) {
      plan_.reset();
      ticks_waited_ = 0;
      ask();
    }
    if (plan_) {
      plan_->next(place_);
    } else {
      ++ticks_waited_;
    }
    board.tick();
  }

  bool can_go_on(const VersusInfo& versus) const {
    return plan_ || ticks_waited_ < versus.lead_ticks;
  }

  void follow(Log plan);

  /// What is left to do of the plan. A script that follows it goes on as this one would.
  Log remainder() const;

 private:
  std::optional<Command> take_command();

  std::optional<Log> plan_ = Log();
  Log::Place place_;
  int ticks_waited_ = 0;
};

}  // namespace quintet
