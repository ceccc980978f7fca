#pragma once

#include "core/json.hpp"
#include "game/game.hpp"
#include "profile/settings.hpp"
#include "screens/context.hpp"

// What we tell the host, apart from screens. web/bridge/messages.ts has the same shapes as types,
// and tests/boundary checks one against the other.
namespace quintet {

/// What is fixed when the engine is built: the games, and the layouts that both sides must know.
Json catalogue(Games games);

/// A null game is the home page.
Json game_message(const GameInfo* game);
Json preferences_message(const GameInfo* game, const Settings& settings, int theme, bool calm);

Json scenery_message(const Scenery& scenery);
Json hud_message(const Hud& hud);
Json cue_message(const Cue& cue);
Json vibration_message(const Vibration& vibration);
Json errand_message(const Errand& errand);

}  // namespace quintet
