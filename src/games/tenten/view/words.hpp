#pragma once

#include "core/text.hpp"
#include "game/hud.hpp"
#include "games/tenten/view/controls.hpp"

// What the game says about a run. Players count rows and columns from 1.
namespace quintet::tenten {

/// Why a run that is over ended.
Text why_over(const Rules& rules);

/// For a screen reader: where the keys have a piece, or else the hint, or else what is in the dock.
/// A piece that is held where the hint has it is told as the hint. In Combo it adds what the move
/// in `preview` would score, or else what is special on the grid.
Text describe(const Rules& rules, const std::optional<Hand>& hand,
              const std::optional<Outcome>& preview, const std::optional<Move>& hint);

/// See `Hud::specials`.
decltype(Hud::specials) specials_in_sight(const Rules& rules);

}  // namespace quintet::tenten
