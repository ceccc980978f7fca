#pragma once

#include <cstdint>
#include <optional>
#include <ranges>

#include "coach/playing_on.hpp"
#include "coach/reviewer.hpp"
#include "game/command_line.hpp"
#include "record/levels.hpp"

// The games that the audit looks at, and what their moves are really worth.
namespace quintet::audit {

/// Calibrating and tuning use seeds from the second on, so that no check is on a game they saw.
constexpr int kFirstCheckingSeed = 9001;
constexpr int kFirstTuningSeed = 100'000;

/// Those of a mode, or of one level after another.
struct Sample {
  const CommandLineEntry* entry = nullptr;
  Slot slot;
  std::optional<Levels> levels;
  int version = 1;
  int first_seed = 0;
  int skipped = 0;
  int games = 0;
  int most_moves = 0;
  int deals = 0;

  auto numbers() const { return std::views::iota(skipped, skipped + games); }
  Terms terms(int game) const;

  /// That game, as a bot of this skill plays it.
  Recording play(int game, Skill skill) const;

  PlayingOn playing_on(const Game& game, const Steps& move, PlayingOn::Manner manner) const;
};

Steps move_by(Skill skill, std::uint64_t seed, const Game& before);

/// In hundredths: how many more deals `first` does better in than `second`. Both are made at
/// `game`, which is a moment of decision.
int edge_of(const Sample& sample, const Game& game, const Steps& first, const Steps& second,
            PlayingOn::Manner manner);

/// The same for the better move of an account, over the one that was played, quickly.
int edge_of(const Sample& sample, const LoggedMove& move);

Review review_of(const Recording& recording);

}  // namespace quintet::audit
