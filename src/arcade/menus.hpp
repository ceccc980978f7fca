#pragma once

#include <optional>

#include "arcade/menu.hpp"
#include "arcade/navigation.hpp"
#include "arcade/profile.hpp"

// A menu's actions refer to the navigation and the profile that it was made from.
namespace quintet {

/// The menu of the screen that is on top, if it has one.
std::optional<Menu> current_menu(Navigation& navigation, Profile& profile);

// These are in files of their own.
Menu settings_menu(Navigation& navigation, Profile& profile);
Menu controls_menu(Navigation& navigation, Profile& profile);
Menu shop_menu(Navigation& navigation, Profile& profile);

/// The row of one of a game's options.
Row option_row(const GameInfo& game, int option, Profile& profile);

/// The button that steps back out of a screen.
Row back_row(Navigation& navigation, Row::Kind kind, std::string_view label,
             std::string_view icon = "");

}  // namespace quintet
