#include "core/text.hpp"
#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> ShareReplaySheet::menu(Context& context) {
  const GameInfo& game = context.visit().info();
  const Replay& replay = *context.navigation.theatre()->replay();
  Menu menu{.title = "Share this replay", .starts_at_top = true};
  if (const std::optional<std::string> link = write_link(replay)) {
    menu.text = "The whole game is in the link.";
    menu.rows.push_back(link_row(game, *link,
                                 "Watch me make " + with_commas(replay.score) +
                                     (replay.assisted ? " (assisted)" : "") + " in " +
                                     std::string(game.title)));
  } else {
    menu.text = "This game does not fit in a link. Send it as a file, which Replays opens.";
  }
  menu.rows.push_back(button(Row::Kind::Button, "save", "Save as a file", "export", [&] {
    context.errands.emplace_back(errand::SaveFile{replay.file_name(), replay.write().dump()});
  }));
  menu.rows.push_back(done_row(context));
  return menu;
}

}  // namespace quintet
