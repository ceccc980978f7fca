#pragma once

#include <cstdint>

#include "game/slot.hpp"

namespace quintet {

/// Finds what moves are really worth, by letting the casual bot play on from them. This is what
/// defines a loss.
class PlayingOn {
 public:
  /// The greater is the better.
  struct Result {
    /// Above 0 for reaching the goal, and sooner; below 0 for losing, and sooner.
    std::int64_t ending = 0;
    std::int64_t attainment = 0;

    auto operator<=>(const Result&) const = default;
  };

  /// `start` is a moment of decision, and must outlive this.
  PlayingOn(const Game& start, Slot slot, const Objective& objective)
      : start_(start), is_a_race_(!objective.goals.empty() || slot.mode_info().by_time) {}

  /// One `deal` brings the same unseen things after any move, and the same whims of the bot.
  Result after(const Steps& move, std::uint64_t deal) const;

 private:
  const Game& start_;
  bool is_a_race_;
};

/// 1 if the first is ahead, and -1 if it is behind.
constexpr int lead_of(PlayingOn::Result first, PlayingOn::Result second) {
  return static_cast<int>(first > second) - static_cast<int>(first < second);
}

}  // namespace quintet
