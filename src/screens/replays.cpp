#include "screens/review_ways.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

Row kept_row(Context& context, Slot slot, KeptReplay kept, std::string_view id, TextId label) {
  Navigation& navigation = context.navigation;
  const std::optional<Replay> replay = context.profile.replay(slot, kept);
  Row row = button(Row::Kind::Item, id, label, "", [&navigation, replay] {
    if (replay) {
      navigation.watch(*replay);
    }
  });
  row.detail = replay ? marked_score(replay->score, replay->assisted) : "replays.none";
  row.enabled = replay.has_value();
  return row;
}

}  // namespace

std::optional<Menu> ReplaysSheet::menu(Context& context) {
  const Slot slot = tab.value_or(context.visit().contest().table());
  Menu menu{.title = "replays.title",
            .rows = {kept_row(context, slot, KeptReplay::Best, "best", "replays.best"),
                     kept_row(context, slot, KeptReplay::Latest, "latest", "replays.latest"),
                     tabs_row(context, tab)},
            .starts_at_top = true};
  add_study_rows(context, menu.rows);
  menu.rows.push_back(file_row(context, "replays.open"));
  menu.rows.push_back(done_row(context));
  return menu;
}

}  // namespace quintet
