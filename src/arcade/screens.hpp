#pragma once

#include "arcade/navigation.hpp"
#include "arcade/profile.hpp"
#include "core/json.hpp"

namespace quintet {

/// The "screen" message: all that the page needs to show where the player is.
Json screen_message(Games games, Navigation& navigation, Profile& profile);

}  // namespace quintet
