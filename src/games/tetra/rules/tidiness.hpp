#pragma once

#include "games/tetra/rules/well.hpp"

namespace quintet::tetra {

/// What locking `piece` costs one who plans nothing, and only keeps the stack low and tidy.
int tidy_cost(Well well, const Piece& piece);

}  // namespace quintet::tetra
