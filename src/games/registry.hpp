#pragma once

#include "game/command_line.hpp"
#include "game/game.hpp"

namespace quintet {

/// Every game, in the order of the home page.
Games registered_games();

/// The same games; see `Linked` and `CommandLineEntry`.
Games registered_for_page();
Games registered_for_worker();
CommandLineEntries registered_for_command_line();

}  // namespace quintet
