#pragma once

#include <array>
#include <optional>

#include "game/hud.hpp"
#include "games/tetra/rules/rules.hpp"

// What the game says.
namespace quintet::tetra {

/// "T-spin double", "Tetra!"; nothing for a plain single.
Text name_of(const Clear& clear);

/// "Back to back", "Combo 2", both or nothing.
Text streak_of(const Clear& clear);

/// Lines and speed, or in Dig the rows left and speed; against the clock, also the time
/// and pieces a second.
std::array<HudStat, 4> stats_of(const Rules::State& state);

/// Marathon's pieces a second, fours and spins. The other modes have their clock to go by.
Figures figures_of(const Rules::State& state);

/// For a screen reader: how much is left, and where to dig. Nothing if none is in the well.
Text describe_garbage(const Rules::State& state);

/// For a game that is over: its banner, and a sentence on how it came to that.
TextId banner_of(const Rules::State& state);
Text reason_for(const Rules::State& state);

/// What Ultra's clock shows, once it is nearly out.
std::optional<int> last_seconds(const Rules::State& state);

}  // namespace quintet::tetra
