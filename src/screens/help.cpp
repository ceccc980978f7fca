#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> HelpSheet::menu(Context& context) {
  return Menu{.title = "menu.help", .rows = {done_row(context)}};
}

}  // namespace quintet
