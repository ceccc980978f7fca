#include "games/registry.hpp"

#include "arcade/registration.hpp"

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

Consoles registered_consoles() {
  return Registered::consoles();
}

}  // namespace quintet
