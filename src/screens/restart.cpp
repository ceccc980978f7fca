#include "core/text.hpp"
#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> RestartSheet::menu(Context& context) {
  const Visit& visit = context.visit();
  const std::int64_t score = visit.run().game->score();
  std::string text = "This ends the game in progress.";
  if (visit.ranked() && score > 0 && !visit.slot().mode_info().by_time) {
    text += " Its score of " + with_commas(score) + " still counts.";
  }
  text += visit.contest().restart_warning(visit.run());
  const auto restart = [&] {
    context.navigation.close();
    context.navigation.set_link("");
    context.visit().restart();
  };
  return Menu{.title = "Start again?",
              .text = text,
              .rows = {back_row(context, Row::Kind::Primary, "Keep it"),
                       button(Row::Kind::Button, "confirm", "Restart", "restart", restart)}};
}

}  // namespace quintet
