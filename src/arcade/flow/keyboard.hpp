#pragma once

#include "arcade/flow/lobby.hpp"

namespace quintet {

/// Gives a key to its one owner: a binding that waits for one, the theatre, the game, or else the
/// arcade itself. Returns whether a menu may have changed.
bool route_key(Lobby& lobby, const Key& key);

}  // namespace quintet
