#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> RestartSheet::menu(Context& context) {
  const Visit& visit = context.visit();
  const std::int64_t score = visit.run().game->score();
  const bool counts = visit.ranked() && score > 0 && !visit.slot().mode_info().by_time;
  const Text text = counts ? Text("restart.ends-and-counts", score) : "restart.ends";
  const auto restart = [&] {
    context.navigation.close();
    context.navigation.set_link("");
    context.visit().restart();
  };
  return Menu{.title = "restart.title",
              .text = text.then(visit.contest().restart_warning(visit.run())),
              .rows = {back_row(context, Row::Kind::Primary, "restart.keep"),
                       button(Row::Kind::Button, "confirm", "menu.restart", "restart", restart)}};
}

}  // namespace quintet
