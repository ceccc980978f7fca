#pragma once

#include "game/hud.hpp"
#include "record/run.hpp"

namespace quintet {

/// How a level stands. It allocates nothing.
LevelHud level_hud(const JourneyInfo& journey, const Terms& terms, const Game& game);

}  // namespace quintet
