#pragma once

#include "arcade/flow/lobby.hpp"
#include "core/json.hpp"

namespace quintet {

/// The "screen" message: all that the page needs to show where the player is.
Json screen_message(Lobby& lobby);

}  // namespace quintet
