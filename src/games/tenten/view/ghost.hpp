#pragma once

#include "games/tenten/rules/outcome.hpp"
#include "games/tenten/view/controls.hpp"
#include "games/tenten/view/look.hpp"
#include "stage/scene.hpp"

namespace quintet::tenten {

/// Lights the cells that a piece would cover, the lines that it would clear, and all that its bombs
/// would reach. `glow` runs from 0 to 1 as they light up.
void draw_ghost(Frame& frame, const Look& look, const Outcome& outcome, Colour colour, float glow);

/// The bot's move: a frame round the piece's slot, and its outline on the grid. See
/// `Hint::arrival`.
void draw_hint(Frame& frame, const Stage& stage, const Layout& layout, const Move& move,
               float arrival);

/// Marks the blocks that are in the way of a piece.
void draw_clashes(Frame& frame, const Look& look, Cells clashes);

}  // namespace quintet::tenten
