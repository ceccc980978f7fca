#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> ShareReplaySheet::menu(Context& context) {
  const GameInfo& game = context.visit().info();
  const Replay& replay = *context.navigation.theatre()->replay();
  Menu menu{.title = "replay.share-title", .starts_at_top = true};
  if (const std::optional<std::string> link = write_link(replay)) {
    menu.text = "replay.in-link";
    menu.rows.push_back(link_row(
        game, *link, {"replay.message", marked_score(replay.score, replay.assisted), game.title}));
  } else {
    menu.text = "replay.too-long";
  }
  menu.rows.push_back(button(Row::Kind::Button, "save", "replay.save", "export", [&] {
    context.errands.emplace_back(errand::SaveFile{replay.file_name(), replay.write().dump()});
  }));
  menu.rows.push_back(done_row(context));
  return menu;
}

}  // namespace quintet
