#pragma once

#include <array>
#include <optional>

#include "games/tetra/rules/scoring.hpp"

// What a bot knows of T-spins without steering a piece.
namespace quintet::tetra {

/// For each column, the number of rows up to its highest filled cell.
using Skyline = std::array<int, kColumns>;

Skyline skyline_of(const Well& well);

/// Whether a piece could drop straight to where it is.
bool is_under_the_sky(const Piece& piece, const Skyline& skyline);

/// The best spin with which a piece could come to `place`, which is one of its `Placements`. It
/// overlooks a mini that could also be slid into, unless the turn is made under the sky.
Spin spin_into(const Well& well, const Skyline& skyline, const Piece& place);

/// A place that is ready for a T to be spun into.
struct SpinSlot {
  Piece piece;
  int lines = 0;
};

/// The slot that would clear the most lines, of two shapes and their mirror images:
///
///     # . .      # . .
///     t t t      . . .
///     # t #    # t # .
///                t t #
///              # t # #
std::optional<SpinSlot> best_spin_slot(const Well& well, const Skyline& skyline);

}  // namespace quintet::tetra
