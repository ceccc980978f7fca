#pragma once

#include "arcade/game_info.hpp"
#include "arcade/settings.hpp"

// Which theme is worn. In both functions a null game stands for the home page.
namespace quintet {

/// The first of the game's themes that is as dark or light as the player wants; else its first.
int theme_index(const GameInfo* game, const Settings& settings);
const Theme& theme_for(const GameInfo* game, const Settings& settings);

}  // namespace quintet
