#pragma once

#include "games/tenten/view/look.hpp"
#include "games/tenten/view/trim.hpp"
#include "stage/frame.hpp"

namespace quintet::tenten {

/// One block. `pose` places the middle of its face, and `shadow` is the strength of the shadow
/// painted under it, which falls further away the higher the block is.
void draw_block(Frame& frame, const Look& look, const Pose& pose, Colour colour, float shadow = 1,
                const Trim& trim = {});

/// All the blocks of a piece, about the middle of its box. It may turn only about z. `wash` is
/// for its gems and bombs: see `Trim`.
void draw_piece(Frame& frame, const Look& look, const Piece& piece, const Pose& pose, Colour colour,
                float shadow = 1, float block_size = 1, Colour wash = kWhite.faded(0));

/// What a block that is out of play looks like, by `amount` from 0 to 1: grey, and faint.
Colour dimmed(const Look& look, Colour colour, float amount);

}  // namespace quintet::tenten
