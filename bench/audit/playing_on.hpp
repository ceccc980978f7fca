#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/reviewer.hpp"
#include "game/command_line.hpp"
#include "record/levels.hpp"

// Finds what a move is really worth, by letting the casual bot play on from it.
namespace quintet::audit {

/// The games that are to be looked at: those of a mode, or of one level after another.
struct Sample {
  const CommandLineEntry* entry = nullptr;
  Slot slot;
  std::optional<Levels> levels;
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

Review review_of(const Recording& recording);

}  // namespace quintet::audit
