#include "games/registry.hpp"

#include "game/registration.hpp"

namespace quintet {

/// Each name is a `GameDefinition` in the game's own folder.
using Registered = Registry<  //
    struct Blocks,            //
    struct Tetra,             //
    struct TenTen,            //
    struct Balls,             //
    struct Bubbles>;

Games registered_games() {
  return Registered::games();
}

Games registered_for_page() {
  return Registered::for_page();
}

Games registered_for_worker() {
  return Registered::for_worker();
}

CommandLineEntries registered_for_command_line() {
  return Registered::for_command_line();
}

}  // namespace quintet
