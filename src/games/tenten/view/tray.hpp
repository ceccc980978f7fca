#pragma once

#include "games/tenten/view/look.hpp"
#include "stage/frame.hpp"

// The furniture that blocks stand on.
namespace quintet::tenten {

/// The tray with its hundred sunken slots. Its rim is mixed with `light`, by that colour's alpha.
void draw_tray(Frame& frame, const Look& look, Colour light);

/// What shapes a level's board.
void draw_walls(Frame& frame, const Look& look, Cells walls);

/// The one shelf that the dock's pieces stand on, from the middle of its first slot to its last.
void draw_shelf(Frame& frame, const Look& look, glm::vec2 first, glm::vec2 last);

/// A slot of the dock lights up under the hand.
void draw_slot_light(Frame& frame, glm::vec2 centre, Colour colour);

/// Blitz's clock, as a fuse along the top of the tray. `share` of it is left.
void draw_fuse(Frame& frame, Colour colour, float share);

}  // namespace quintet::tenten
