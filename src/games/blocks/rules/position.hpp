#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "games/blocks/rules/board.hpp"
#include "games/blocks/rules/tuning.hpp"

namespace quintet::blocks {

enum class Mode : std::uint8_t { Classic, Relaxed, Combo };

enum class Powerup : std::uint8_t { Hammer, Swap, Upgrade };
constexpr std::array kPowerups{Powerup::Hammer, Powerup::Swap, Powerup::Upgrade};
constexpr std::array<std::string_view, 3> kPowerupIds{"hammer", "swap", "upgrade"};
constexpr int kMostPowerups = 9999;

/// The one after `powerup` in the order that they are earned.
constexpr Powerup following(Powerup powerup) {
  return kPowerups[(static_cast<std::size_t>(powerup) + 1) % kPowerups.size()];
}

/// Far more than a run can count, and far from overflow.
constexpr int kMostCounted = 1'000'000;

/// What Combo adds to a position. In the other modes it never changes.
struct ComboState {
  /// An index into `kTwistTunings`.
  std::optional<int> twist;

  Combo streak;

  /// The streak's scoring drops since it last earned a bomb.
  int charge = 0;

  /// The drops until the next row. It is 0 only once a row has found no room, which ends the run.
  int countdown = 1;

  /// What the run has done: rows survived, pieces played, and stones and ice broken.
  int rows = 0;
  int longest_chain = 0;
  int wilds = 0;
  int bombs = 0;
  int stones = 0;
  int ice = 0;

  bool operator==(const ComboState&) const = default;
};

/// How a level departs from Combo. It has no streak, and so earns nothing.
struct Setup {
  /// How many different values are dealt.
  int values = 5;

  /// A row, a wild and a bomb each come once in this many drops; or with 0, never.
  int row_every = 0;
  int wild_every = 0;
  int bomb_every = 0;

  bool operator==(const Setup&) const = default;
};

/// Everything that the player can see.
struct Position {
  int version = 1;
  Mode mode = Mode::Classic;
  Board board;
  Piece current = kEmpty;
  Piece next = kEmpty;

  /// Where the last drop, hammer or upgrade was. It breaks ties between merges.
  int played_column = kColumns / 2;

  std::array<int, kPowerups.size()> powerups{};
  Powerup next_reward = Powerup::Hammer;

  /// The highest block of the run, which a hammer does not undo.
  Exponent highest = kEmpty;

  /// The lowest exponent that is dealt. Between moves it is the tuning's `lowest_dealt(highest)`.
  Exponent lowest = 1;

  std::int64_t score = 0;

  ComboState combo;
  std::optional<Setup> setup;

  const Tuning& tuning() const { return tuning_of(version); }
  const ComboTuning& combo_tuning() const {
    return combo.twist ? kTwistTunings[*combo.twist] : tuning().combo;
  }

  std::span<const int> deal_weights() const {
    return std::span(tuning().deal_weights).first(setup.value_or(Setup()).values);
  }
  bool is_combo() const { return mode == Mode::Combo; }
  bool has_rows() const { return is_combo() && (!setup || setup->row_every > 0); }
  int multiplier() const { return combo.streak.multiplier(combo_tuning().streak); }

  /// A row has come while a column was full.
  bool crushed() const { return combo.countdown == 0; }

  int& held(Powerup powerup) { return powerups[static_cast<std::size_t>(powerup)]; }
  int held(Powerup powerup) const { return powerups[static_cast<std::size_t>(powerup)]; }

  bool blocked(int column) const { return !board.takes(column, current); }

  /// The column may end the run: by being blocked, or by being full when a row comes.
  bool in_peril(int column) const { return has_rows() ? board.full(column) : blocked(column); }

  /// Classic is stuck when any column is blocked, and the other modes when all are.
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
