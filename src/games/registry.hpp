#pragma once

#include "game/command_line.hpp"
#include "game/game.hpp"

namespace quintet {

/// Every game, in the order of the home page.
Games registered_games();
CommandLineEntries registered_for_command_line();

}  // namespace quintet
