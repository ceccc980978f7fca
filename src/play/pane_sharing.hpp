#pragma once

#include "match/referee.hpp"
#include "stage/pane.hpp"

// How the two boards of a match share the room that one has alone. A board's `shape` is the size of
// what it frames, in its own units.
namespace quintet {

/// Side by side, as equals. Each window is its side of the canvas.
BothSides<Pane> halves_of(const Pane& whole, glm::vec2 shape);

/// Whether a board is nearly as large in a half as in the whole.
bool halves_suffice(const Pane& whole, glm::vec2 shape);

/// The first board gives up a strip for the second, beside it or above, whichever costs it less.
BothSides<Pane> with_a_strip(const Pane& whole, glm::vec2 shape);

/// For a miniature, which draws nothing outside its room.
Pane inset_in(const Pane& whole, Rect room);

}  // namespace quintet
