#pragma once

#include "game/hud.hpp"
#include "games/balls/rules/rules.hpp"

namespace quintet::balls {

/// Its number, or its kind.
Text name_of(Piece piece);

/// Puts Combo's meter and its Shake button in `hud`, and the lines for what is special in sight.
void add_combo_readout(Hud& hud, const Rules& rules, const ComboPlay& combo);

}  // namespace quintet::balls
