#pragma once

#include "games/tenten/rules/specials.hpp"
#include "stage/frame.hpp"

// What tells Combo's special pieces from plain ones. They look the same in every theme, and each
// has a shape of its own, so none needs a colour-blind symbol.
namespace quintet::tenten {

constexpr Colour kWood = rgb(0xdd9a4f);
constexpr Colour kGemBlue = rgb(0x45dcff);

/// What a block wears.
struct Trim {
  Special special = Special::None;

  /// Its colours are mixed with this, by its alpha, as the block's are lit or dimmed.
  Colour wash = kWhite.faded(0);

  /// A whole crate shows the crack that it is about to get.
  bool cracking = false;
};

/// `face` places the middle of the block's face.
void draw_trim(Frame& frame, const Pose& face, const Trim& trim);

/// The outline on an empty cell where a crate will land.
void draw_crate_mark(Frame& frame, glm::vec2 centre, float opacity);

/// The round arrow beside a piece that may be turned.
void draw_turn_badge(Frame& frame, const Pose& pose);

}  // namespace quintet::tenten
