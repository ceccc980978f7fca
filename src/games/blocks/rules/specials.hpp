#pragma once

#include <cstdint>

#include "games/blocks/rules/board.hpp"

// What Combo's special pieces do to a board. A move and its preview both call these.
namespace quintet::blocks {

/// What a merge or a blast did, besides merging.
struct Damage {
  int stones = 0;
  int ice = 0;

  /// Of all the blocks that were blown up.
  std::int64_t value = 0;
};

/// The wild at `cell` becomes the biggest block that it touches and can match, or else `otherwise`.
void match_wild(Board& board, Cell cell, Exponent otherwise);

/// Breaks each stone, and thaws each iced block, that touches any block of `merge`.
Damage crack_beside(Board& board, const Merge& merge);

/// The middle of a blast: the piece that the bomb lands on, or on the floor the bomb itself.
Cell blast_centre(Cell bomb);
bool in_blast(Cell bomb, Cell cell);

/// Empties the three by three cells about the centre.
Damage blast(Board& board, Cell bomb);

/// The first thing that a drop would do.
struct Preview {
  Cell landing;

  /// What rests there: for a wild, the block that it becomes.
  Piece piece = kEmpty;

  /// After the first merge or the blast, before anything falls.
  Board after;
};

/// The column must take the piece. `lowest` is the lowest exponent that is dealt.
Preview preview_drop(const Board& board, int column, Piece piece, Exponent lowest);

}  // namespace quintet::blocks
