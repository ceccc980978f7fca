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
  return Menu{.title = "assist.title",
              .text = context.visit().journey() != nullptr ? "level.with-help" : "assist.text",
              .rows = {button(Row::Kind::Primary, "confirm", hint ? "assist.hint" : "assist.undo",
                              hint ? "hint" : "undo", agree),
                       button(Row::Kind::Button, "back", "assist.without", "", resume)}};
}

}  // namespace quintet
