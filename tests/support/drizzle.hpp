#pragma once

#include "arcade/game.hpp"

namespace quintet {

/// A tiny real-time game, which holds the shared layers to what such a game needs: ticks, "Get
/// ready" and saves in mid-fall. A drop falls for 30 to 49 ticks; catch it in its last ten, by any
/// key or touch, for a point. Three misses end the game.
const GameEntry& drizzle();

/// The registered games, and then Drizzle.
Games games_and_drizzle();

}  // namespace quintet
