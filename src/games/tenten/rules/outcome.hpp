#pragma once

#include "games/tenten/rules/board.hpp"
#include "games/tenten/rules/tuning.hpp"

namespace quintet::tenten {

/// All that decides what a placement does. Only Combo has more than `filled`.
struct Situation {
  Cells filled;
  Specials specials;
  Combo streak;

  /// Where crates will land with the next deal. A piece rubs out those that it covers.
  Cells marks;
};

/// All that a placement does, up to the next deal.
struct Outcome {
  Cells covered;
  Lines cleared;

  /// The cells that bombs reach, filled or not.
  Cells blast;

  /// The cells that are emptied, and the specials among them. Every broken crate is in `cracked`.
  Cells gone;
  Specials taken;

  /// The crates that crack, and stay.
  Cells dented;

  Situation after;
  int points = 0;

  /// What the points were multiplied by: the one that the player saw as they made the move.
  int multiplier = 1;

  /// The streak has come to its end.
  bool lapsed = false;

  bool swept() const { return after.filled == after.specials.walls; }
};

/// A placement in Combo. `corner` is one of the piece's places. The move, the ghost and the bots
/// all ask this.
Outcome outcome_of(const Situation& before, const Piece& piece, Cell corner,
                   const ComboTuning& tuning);

}  // namespace quintet::tenten
