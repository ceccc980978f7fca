#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> AssistSheet::menu(Context& context) const {
  const bool hint = aid == Aid::Hint;
  const auto resume = [&] {
    context.navigation.close();
    context.visit().play();
  };
  const auto agree = [&context, resume, wanted = aid] {
    resume();
    context.visit().give(wanted);
  };
  return Menu{
      .title = "Play with help?",
      .text =
          "A hint or an undo marks this game as assisted. Its score is ranked apart, and "
          "cannot be your best.",
      .rows = {button(Row::Kind::Primary, "confirm", hint ? "Show the hint" : "Undo the move",
                      hint ? "hint" : "undo", agree),
               button(Row::Kind::Button, "back", "Play on without", "", resume)}};
}

}  // namespace quintet
