#pragma once

#include <cstdint>

#include "profile/profile.hpp"

namespace quintet {

/// The most that the game's collected tally has come to, in any table or saved run; or 0 if it
/// collects none. It is worked out and not stored, so it exports and merges as those do. Levels
/// are left out, since they start with pieces that the player did not make.
std::int64_t highest_ever(Profile& profile, const GameEntry& game);

}  // namespace quintet
