#pragma once

#include "game/hud.hpp"
#include "games/bubbles/rules/rules.hpp"

namespace quintet::bubbles {

/// Puts Combo's meter and figure in `hud`, and the lines for the special pieces in sight. The
/// ceiling's count is left to the gauge, and to the description for those who cannot see that.
void add_combo_readout(Hud& hud, const State& state);

Meter meter_of(const State& state);

/// What the ceiling is about to do, if anything.
TextId warning_for(const State& state);

}  // namespace quintet::bubbles
