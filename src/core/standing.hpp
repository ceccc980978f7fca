#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/terms.hpp"

namespace quintet {

enum class Verdict : std::uint8_t { Going, Won, Lost };

/// Something that the rules count, such as "lines". Goals are stored under its name.
struct Tally {
  std::string_view name;
  std::int64_t count = 0;
};

/// `judge` adds the first two to every game's tallies. A mode that is ranked by time has the third.
constexpr std::string_view kScoreTally = "score";
constexpr std::string_view kMovesTally = "moves";
constexpr std::string_view kTicksTally = "ticks";

/// The ways in which an objective ends a run.
constexpr std::string_view kGoalsMet = "goals-met";
constexpr std::string_view kLastedToTheLimit = "lasted-to-the-limit";
constexpr std::string_view kOutOfMoves = "out-of-moves";

/// What the rules say of a run. It holds facts and no words, and making one allocates nothing.
struct Standing {
  static constexpr int kMostTallies = 16;

  Verdict verdict = Verdict::Going;

  /// Once it is over: one of the three above, or a name of the game's own, such as "time-up".
  std::string_view why;

  /// A practice run goes in no table, and earns nothing.
  bool ranked = true;

  /// Those with no name are unused.
  std::array<Tally, kMostTallies> tallies{};

  bool over() const { return verdict != Verdict::Going; }
  bool won() const { return verdict == Verdict::Won; }

  /// Nothing if the game counts no such thing.
  std::optional<std::int64_t> tally(std::string_view name) const;

  /// How far the goal's tally is from its amount, which is 0 once it is met.
  std::int64_t shortfall(const Goal& goal) const;
  bool meets(const Goal& goal) const { return tally(goal.tally) && shortfall(goal) == 0; }
};

/// How far a run has come.
struct Progress {
  std::int64_t score = 0;
  std::int64_t moves = 0;

  /// Its last move is still taking effect, as when a ball is falling.
  bool settling = false;
};

constexpr bool is_at_limit(const Objective& objective, std::int64_t moves) {
  return objective.move_limit > 0 && moves >= objective.move_limit;
}

/// The rules' own standing, held to an objective. A move that meets the goals wins even if it would
/// also lose, and the last move that the limit allows has until it has settled.
Standing judge(Standing standing, Progress progress, const Objective& objective);

/// The stars that a win would earn, if it took this many moves.
int stars_for(const Objective& objective, std::int64_t moves);

}  // namespace quintet
