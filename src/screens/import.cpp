#include "core/text.hpp"
#include "play/closing.hpp"
#include "screens/rows.hpp"

namespace quintet {

namespace {

Row clash_row(Import& import, const Import::Clash& clash) {
  return {.kind = Row::Kind::Segments,
          .id = clash.key,
          .label = std::string(clash.slot.info().title) + ", " +
                   std::string(clash.slot.mode_info().name),
          .icon = "play",
          .options = {"Mine: " + with_commas(clash.our_score),
                      "The file's: " + with_commas(clash.their_score)},
          .value = clash.takes_theirs ? 1 : 0,
          .choose = [&import, slot = clash.slot](int value) { import.choose(slot, value == 1); }};
}

void carry_out(const Import& import, Context& context) {
  Profile& profile = context.profile;
  // Another game that gives way ends as at a restart, so that its score and its coins count.
  for (const Import::Clash& clash : import.preview(profile).clashes) {
    if (clash.takes_theirs && !clash.same_deal) {
      close_run(profile, Contests(clash.slot.game(), profile).in(clash.slot),
                profile.load_run(clash.slot));
    }
  }
  import.apply(profile);
  context.errands.emplace_back(
      profile.records().has_unwritten()
          ? Notice{.text = "Not all of the file could be saved, so some of it lasts only until "
                           "this tab closes. Keep the file.",
                   .stays = Notice::Stays::UntilDismissed}
          : Notice{.text = "The file has been imported.", .stays = Notice::Stays::AMoment});
  context.navigation.close();
  if (Visit* visit = context.navigation.visit()) {
    visit->follow_import();
  }
}

}  // namespace

std::optional<Menu> ImportSheet::menu(Context& context) const {
  const Import::Report report = import->preview(context.profile);
  Menu menu{.title = "Import this file?",
            .text = "Your own scores and purchases stay.",
            .lines = report.changes};
  menu.lines.insert(menu.lines.end(), report.omissions.begin(), report.omissions.end());
  if (report.changes.empty() && report.clashes.empty()) {
    menu.title = "Nothing to import";
    menu.text = "This file would change nothing.";
    menu.rows = {done_row(context)};
    return menu;
  }
  if (!report.clashes.empty()) {
    menu.text =
        "Your own scores and purchases stay. Where you and the file each have a game in progress, "
        "choose one.";
  }
  for (const Import::Clash& clash : report.clashes) {
    menu.rows.push_back(clash_row(*import, clash));
  }
  menu.rows.push_back(button(Row::Kind::Primary, "confirm", "Import", "import",
                             [this, &context] { carry_out(*import, context); }));
  menu.rows.push_back(back_row(context, Row::Kind::Button, "Cancel"));
  return menu;
}

}  // namespace quintet
