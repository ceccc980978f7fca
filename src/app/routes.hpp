#pragma once

#include <string_view>

#include "screens/context.hpp"

// Ways in. None of them changes anything that is stored, and a bad one ends in a notice.
namespace quintet {

/// An unknown id is the home page. `link` is what follows the id in the address.
void open_route(Context& context, std::string_view game_id, std::string_view link);

/// An export is offered for import, and a replay is shown.
void open_file(Context& context, std::string_view bytes);

}  // namespace quintet
