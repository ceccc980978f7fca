#pragma once

#include "arcade/game_info.hpp"
#include "arcade/settings.hpp"

// A game's options and keys, as the player has set them.
namespace quintet {

Options options_for(const GameInfo& game, const Settings& settings);

}  // namespace quintet
