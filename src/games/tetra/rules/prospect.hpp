#pragma once

#include "games/tetra/rules/attack.hpp"
#include "games/tetra/rules/attack_weights.hpp"

// How a bot that plays for attack imagines a move, and judges what it leaves.
namespace quintet::tetra {

/// A board as it would be after some moves. It holds nothing that a player could not know.
struct Prospect {
  Well well;
  Streak streak;

  /// The piece that is in hand beside the next of the queue: as a rule, the held one.
  Kind spare = Kind::O;

  /// How many of the well's rows are garbage.
  int garbage = 0;

  /// The rows on the meter, and those that would have left it for the well. Their holes are
  /// unknown, so they count only as height.
  int waiting = 0;
  int risen = 0;

  bool operator==(const Prospect&) const = default;
};

/// More than any well costs, and small enough to add up along a whole line of play.
constexpr int kToppingOutCost = 10'000'000;

/// Locks `piece`, and returns what that costs, apart from the board that is left.
int cost_of_locking(Prospect& prospect, const Piece& piece, Spin spin, const Tuning& tuning,
                    const AttackWeights& weights);

/// What a board costs as it stands. Up to `slots` slots for T-spins count in its favour.
int cost_of_prospect(const Prospect& prospect, int slots, const AttackWeights& weights);

}  // namespace quintet::tetra
