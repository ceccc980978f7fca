#include "core/text.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

Row kept_row(Context& context, Slot slot, KeptReplay kept, std::string_view id,
             std::string_view label) {
  Navigation& navigation = context.navigation;
  const std::optional<Replay> replay = context.profile.replay(slot, kept);
  Row row = button(Row::Kind::Item, id, label, "", [&navigation, replay] {
    if (replay) {
      navigation.watch(*replay);
    }
  });
  row.detail =
      replay ? with_commas(replay->score) + (replay->assisted ? ", assisted" : "") : "None yet";
  row.enabled = replay.has_value();
  return row;
}

}  // namespace

std::optional<Menu> ReplaysSheet::menu(Context& context) {
  const Slot slot = tab.value_or(context.visit().slot());
  return Menu{
      .title = "Replays",
      .rows = {kept_row(context, slot, KeptReplay::Best, "best", "Your best game"),
               kept_row(context, slot, KeptReplay::Latest, "latest", "Your latest game"),
               tabs_row(context, tab), file_row(context, "Open a replay file"), done_row(context)},
      .starts_at_top = true};
}

}  // namespace quintet
