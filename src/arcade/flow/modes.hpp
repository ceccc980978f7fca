#pragma once

#include "arcade/stored/profile.hpp"

// Which mode a game's start screen opens in.
namespace quintet {

/// The mode that was last chosen or played, unless only another has a saved run. A short game is
/// opened only for the sake of one.
int opening_mode(const GameEntry& game, Profile& profile);

void remember_mode(Slot slot, Profile& profile);

}  // namespace quintet
