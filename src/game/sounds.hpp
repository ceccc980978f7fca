#pragma once

#include <string_view>
#include <vector>

#include "game/info.hpp"

namespace quintet {

constexpr std::string_view kTapSound = "tap";
constexpr std::string_view kNewBestSound = "new-best";
constexpr std::string_view kAwardSound = "award";

/// Every sound that may be cued in `game`, or on the home page if that is null, in the order to
/// bake them: the arcade's own, and then the game's.
std::vector<Sound> sounds_for(const GameInfo* game);

}  // namespace quintet
