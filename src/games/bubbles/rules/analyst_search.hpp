#pragma once

#include <cstdint>
#include <vector>

#include "core/appraisal.hpp"
#include "games/bubbles/rules/rules.hpp"
#include "games/bubbles/rules/targets.hpp"

// Weighs a shot against the others that were open, allowing for a finger's error.
namespace quintet::bubbles {

/// What one shot really does. Nothing is dealt or laid out, so nothing unseen can sway a judgement.
struct Aftermath {
  State state;
  Outcome outcome;
  Verdict verdict = Verdict::Going;
  Cell cell = 0;
  Hue fired = Hue::Red;
  Hue kept = Hue::Red;
};

Aftermath aftermath_of(const State& state, const Objective& objective, Command shot);

/// The targets that may be asked of a player: wide enough for a finger, and with an end that the
/// guide shows. There is always one.
std::vector<Target> fair_targets(const State& state, Angle step);

/// The most bubbles that one fair shot of `hue` would pop and drop.
int largest_haul(const Board& board, const std::vector<Target>& targets, Hue hue);

struct Comparison {
  /// The widest lead of any shot over the played one, and that one's over the middle one, in
  /// points.
  std::int64_t cost = 0;
  std::int64_t margin = 0;
};

/// One shot leads another by the less that is shown by the shots themselves and by their near
/// misses, so a hair-thin gap is neither advised nor blamed. A lead is the lesser of
/// that to a player who loads clusters, and that to one who takes points at once.
Comparison compare_shot(const State& state, const Objective& objective, Command played,
                        Depth depth);

struct Lead {
  Command shot;

  /// Over the played one, in points.
  std::int64_t lead = 0;
};

/// Up to `most` shots that lead the played one, each to another end. Those whose leads to the two
/// players add up to most come first. There are none if the played one cost nothing.
std::vector<Lead> better_shots(const State& state, const Objective& objective, Command played,
                               std::size_t most);

}  // namespace quintet::bubbles
