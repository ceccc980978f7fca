#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "games/blocks/rules/board.hpp"
#include "games/blocks/rules/tuning.hpp"

namespace quintet::blocks {

enum class Mode : std::uint8_t { Classic, Relaxed };

enum class Powerup : std::uint8_t { Hammer, Swap, Upgrade };
constexpr std::array kPowerups{Powerup::Hammer, Powerup::Swap, Powerup::Upgrade};
constexpr std::array<std::string_view, 3> kPowerupIds{"hammer", "swap", "upgrade"};
constexpr int kMostPowerups = 9999;

/// The one after `powerup` in the order that they are earned.
constexpr Powerup following(Powerup powerup) {
  return kPowerups[(static_cast<std::size_t>(powerup) + 1) % kPowerups.size()];
}

/// Everything that the player can see.
struct Position {
  int version = 1;
  Mode mode = Mode::Classic;
  Board board;
  Exponent current = kEmpty;
  Exponent next = kEmpty;

  /// Where the last drop, hammer or upgrade was. It breaks ties between merges.
  int played_column = kColumns / 2;

  std::array<int, kPowerups.size()> powerups{};
  Powerup next_reward = Powerup::Hammer;

  /// The highest block of the run, which a hammer does not undo.
  Exponent highest = kEmpty;

  /// The lowest exponent that is dealt. Between moves it is the tuning's `lowest_dealt(highest)`.
  Exponent lowest = 1;

  std::int64_t score = 0;

  const Tuning& tuning() const { return tuning_of(version); }

  int& held(Powerup powerup) { return powerups[static_cast<std::size_t>(powerup)]; }
  int held(Powerup powerup) const { return powerups[static_cast<std::size_t>(powerup)]; }

  bool blocked(int column) const { return !board.takes(column, current); }

  /// Classic is stuck when any column is blocked, and Relaxed when all are.
  bool stuck() const {
    int count = 0;
    for (int column = 0; column < kColumns; ++column) {
      count += blocked(column) ? 1 : 0;
    }
    return mode == Mode::Classic ? count > 0 : count == kColumns;
  }

  bool operator==(const Position&) const = default;
};

}  // namespace quintet::blocks
