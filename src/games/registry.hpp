#pragma once

#include "arcade/console.hpp"
#include "arcade/game.hpp"

namespace quintet {

/// Every game, in the order of the home page.
Games registered_games();
Consoles registered_consoles();

}  // namespace quintet
