#pragma once

#include <optional>

#include "arcade/menu.hpp"
#include "arcade/navigation.hpp"
#include "arcade/profile.hpp"

namespace quintet {

/// The menu of the screen that is on top, if it has one. Its actions refer to both arguments.
std::optional<Menu> current_menu(Navigation& navigation, Profile& profile);

}  // namespace quintet
