#pragma once

#include <optional>

#include "arcade/flow/lobby.hpp"
#include "arcade/menus/menu.hpp"

// A menu's actions refer to the lobby that it was made from.
namespace quintet {

/// The menu of the screen that is on top, if it has one.
std::optional<Menu> current_menu(Lobby& lobby);

// These are in files of their own. All but the first two need a visit.
Menu settings_menu(Lobby& lobby);
Menu import_menu(Lobby& lobby);
Menu start_menu(Lobby& lobby);
Menu controls_menu(Navigation& navigation, Profile& profile);
Menu shop_menu(Navigation& navigation, Profile& profile);
Menu replays_menu(Lobby& lobby);
Menu share_replay_menu(Lobby& lobby);
Menu share_challenge_menu(Navigation& navigation);

// Rows that several menus have.
Row option_row(const GameInfo& game, int option, Profile& profile);
Row play_row(Navigation& navigation, std::string_view label);
Row modes_row(Navigation& navigation, Row::Kind kind);
Row home_row(Navigation& navigation, Row::Kind kind, std::string_view label);
Row challenge_row(Navigation& navigation, Challenge challenge);
Row file_row(Lobby& lobby, std::string_view label);

/// Its id is also its icon.
Row sheet_row(Navigation& navigation, Row::Kind kind, Sheet sheet, std::string_view id,
              std::string_view label);

/// The button that steps back out of a screen.
Row back_row(Navigation& navigation, Row::Kind kind, std::string_view label,
             std::string_view icon = "");

}  // namespace quintet
