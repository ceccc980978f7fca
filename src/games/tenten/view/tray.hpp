#pragma once

#include "games/tenten/view/look.hpp"
#include "stage/frame.hpp"

// The furniture that blocks stand on.
namespace quintet::tenten {

/// The tray with its hundred sunken slots. Those that blocks hide are left out.
void draw_tray(Frame& frame, const Look& look, Cells hidden);

/// What shapes a level's board.
void draw_walls(Frame& frame, const Look& look, Cells walls);

/// The plate under one piece of the dock. `lit` runs from 0 to 1.
void draw_plate(Frame& frame, const Look& look, glm::vec2 centre, Colour light, float lit);

/// Blitz's clock, as a fuse along the top of the tray. `share` of it is left.
void draw_fuse(Frame& frame, Colour colour, float share);

}  // namespace quintet::tenten
