#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/reviewer.hpp"
#include "game/command_line.hpp"
#include "record/levels.hpp"

// The games that the audit looks at, and what their moves are really worth.
namespace quintet::audit {

/// Calibrating and tuning use seeds from the second on, so that no check is on a game they saw.
constexpr int kFirstCheckingSeed = 7001;
constexpr int kFirstTuningSeed = 100'000;

/// Those of a mode, or of one level after another.
struct Sample {
  const CommandLineEntry* entry = nullptr;
  Slot slot;
  std::optional<Levels> levels;
  int version = 1;
  int first_seed = 0;
  int games = 0;
  int most_moves = 0;
  int deals = 0;

  Terms terms(int game) const;

  /// That game, as a bot of this skill plays it.
  Recording play(int game, Skill skill) const;
};

Steps move_by(Skill skill, std::uint64_t seed, const Game& before);

/// In hundredths: how many more deals `first` does better in than `second`. Both are made at
/// `game`, which is a moment of decision.
int edge_of(const Sample& sample, const Game& game, const Steps& first, const Steps& second);

/// The same for the better move of an account, over the one that was played.
int edge_of(const Sample& sample, const LoggedMove& move);

/// A game of Look-ahead's with one bad move in it.
struct Planted {
  Recording recording;
  std::int64_t move = 0;
};

/// The move is chosen by playing on, and so owes nothing to the analyst that is to find it. Nothing
/// if no move that was tried is plainly bad.
std::optional<Planted> plant(const Sample& sample, int game);

Review review_of(const Recording& recording);

}  // namespace quintet::audit
