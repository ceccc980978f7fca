#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "screens/context.hpp"
#include "screens/menu.hpp"

// Rows that several menus have. Their actions refer to the context that they were made from.
namespace quintet {

/// On the start screen.
void choose_contest(Context& context, Contest& contest);

Row play_row(Context& context, TextId label);
/// The tables as tabs to look at, which changes nothing but `tab`.
Row tabs_row(Context& context, std::optional<Slot>& tab);
/// One for each contest that is open, and for each older edition that has a score in it.
std::vector<Slot> listed_tables(Context& context);
Text name_of_table(Slot table);
Row option_row(Context& context, int option);
Row home_row(Context& context, Row::Kind kind, TextId label);
Row challenge_row(Context& context, Row::Kind kind, const Boast& boast);
Row file_row(Context& context, TextId label);
Row link_row(const GameInfo& game, const std::string& link, const Text& invitation);

/// The button that steps back out of a screen.
Row back_row(Context& context, Row::Kind kind, TextId label, std::string_view icon = "");
Row done_row(Context& context);

/// Opens the screen that `make` gives. Its id is also its icon.
Row opening_row(Context& context, Row::Kind kind, std::string_view id, TextId label,
                Screen (*make)());

template <class SheetType>
Row sheet_row(Context& context, Row::Kind kind, std::string_view id, TextId label) {
  return opening_row(context, kind, id, label, []() -> Screen { return SheetType{}; });
}

}  // namespace quintet
