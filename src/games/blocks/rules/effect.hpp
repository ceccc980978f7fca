#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "games/blocks/rules/aim.hpp"

// The plain facts of a move, from which a review's sentences are made. None depends on the deal.
namespace quintet::blocks {

struct DropEffect {
  Piece piece = kEmpty;
  Cell landing;

  /// What it landed on.
  Piece beneath = kEmpty;

  /// The steps of its chain, of which a blast may be the first, and the biggest block that it made.
  int chain = 0;
  Exponent made = kEmpty;

  bool wins = false;

  /// It could not have gone otherwise with another bottom row.
  bool is_clear_of_floor = false;

  /// Before any row rose.
  Position after;
};

struct Effect {
  int powerups_spent = 0;
  DropEffect drop;

  /// A row found a column full; or the next block cannot be dropped; and that was the end.
  bool crushed = false;
  bool stuck = false;
  bool lost = false;

  /// The best drop of the next block, unless it hangs on an unseen row; and whether any might
  /// merge.
  std::optional<DropEffect> sequel;
  bool next_can_merge = false;

  /// After both drops, if there are two.
  const Position& last() const { return sequel ? sequel->after : drop.after; }
};

/// `ready` is the game before the last of `commands`, which is the drop.
Effect effect_of(const Rules& ready, std::span<const Command> commands,
                 std::optional<Command> sequel, const Objective& objective);

}  // namespace quintet::blocks
