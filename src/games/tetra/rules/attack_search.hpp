#pragma once

#include "games/tetra/rules/advice.hpp"
#include "games/tetra/rules/attack_weights.hpp"
#include "games/tetra/rules/rules.hpp"

namespace quintet::tetra {

/// How far and how well a player looks ahead. The work is at most `breadth` boards for each piece
/// in sight, so it never depends on a clock.
struct Foresight {
  /// How many pieces of the queue it reads.
  int previews = Rules::kVersusPreviews;

  /// How many boards it keeps in mind after each piece.
  int breadth = 1;

  bool holds = true;

  /// Without this it sees only straight drops.
  bool spins = true;

  /// Each first move seems to cost up to this much more than it does.
  int misjudgement = 0;
};

/// The first move of the line of play that makes the most attack and leaves the best board, by a
/// beam search. A piece must be falling. `whim` is drawn on only to misjudge.
Advice best_attack(const Rules& rules, const Foresight& foresight, const AttackWeights& weights,
                   Random& whim);

}  // namespace quintet::tetra
