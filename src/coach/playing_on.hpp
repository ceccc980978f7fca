#pragma once

#include <cstdint>

#include "game/slot.hpp"

namespace quintet {

/// Finds what a move is really worth, by letting the casual bot play on from it. This is what
/// defines a loss.
class PlayingOn {
 public:
  /// Quickly is by the game's `Sketch`, and so is the same as exactly where it has none.
  enum class Manner : std::uint8_t { Exactly, Quickly };

  /// The greater is the better.
  struct Result {
    /// Above 0 for reaching the goal, and sooner; below 0 for losing, and sooner.
    std::int64_t ending = 0;
    std::int64_t attainment = 0;

    auto operator<=>(const Result&) const = default;
  };

  /// `start` is a moment of decision, and must outlive this.
  PlayingOn(const Game& start, Steps move, Slot slot, const Objective& objective, Manner manner);

  /// One `deal` brings the same unseen things after any move, and the same whims of the bot.
  Result in(std::uint64_t deal) const;

 private:
  std::unique_ptr<Game> play_exactly(std::uint64_t deal, std::int64_t last_move) const;

  const Game* start_;
  Steps move_;
  Game::Sketch sketch_;
  bool is_a_race_;
};

/// 1 if the first is ahead, and -1 if it is behind.
constexpr int lead_of(PlayingOn::Result first, PlayingOn::Result second) {
  return static_cast<int>(first > second) - static_cast<int>(first < second);
}

}  // namespace quintet
