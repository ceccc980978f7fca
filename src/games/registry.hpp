#pragma once

#include "arcade/game.hpp"

namespace quintet {

/// Every game, in the order of the home page.
Games registered_games();

}  // namespace quintet
