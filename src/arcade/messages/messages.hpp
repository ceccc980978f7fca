#pragma once

#include <string_view>

#include "arcade/game.hpp"
#include "arcade/stored/settings.hpp"
#include "core/json.hpp"

// What we tell the host, apart from screens. web/bridge/messages.ts has the same shapes as types,
// and tests/boundary checks one against the other.
namespace quintet {

/// What is fixed when the engine is built: the games, and the layouts that both sides must know.
Json catalogue(Games games);

/// A null game is the home page.
Json game_message(const GameInfo* game);
Json preferences_message(const GameInfo* game, const Settings& settings, int theme, bool calm);
Json write_theme(const Theme& theme);

Json scenery_message(const Scenery& scenery);
Json hud_message(const Hud& hud);
Json cue_message(const Cue& cue);
Json vibration_message(const Vibration& vibration);
Json notice_message(std::string_view text);
Json download_message(std::string_view name, std::string_view text);

}  // namespace quintet
