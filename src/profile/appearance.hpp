#pragma once

#include "game/info.hpp"
#include "profile/settings.hpp"

// Which theme is worn. A null game stands for the home page.
namespace quintet {

/// The theme chosen in the shop; else the first free one that is as dark or light as the player
/// wants; else the game's first.
int theme_index(const GameInfo* game, const Settings& settings);
std::span<const Theme> themes_of(const GameInfo* game);
const Theme& theme_for(const GameInfo* game, const Settings& settings);

/// The game's scenery, with the theme's own batches if it has any.
Scenery scenery_for(const GameInfo& game, int theme);

}  // namespace quintet
