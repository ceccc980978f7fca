#include "play/closing.hpp"
#include "screens/rows.hpp"

namespace quintet {

namespace {

Row clash_row(Import& import, const Import::Clash& clash) {
  return {
      .kind = Row::Kind::Segments,
      .id = clash.key,
      .label = {"import.clash", clash.slot.info().title, clash.slot.mode_info().name},
      .icon = "play",
      .options = {Text("import.mine", clash.our_score), Text("import.theirs", clash.their_score)},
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
          ? Notice{.text = "import.not-all-saved", .stays = Notice::Stays::UntilDismissed}
          : Notice{.text = "import.done", .stays = Notice::Stays::AMoment});
  context.navigation.close();
  if (Visit* visit = context.navigation.visit()) {
    visit->follow_import();
    context.navigation.follow_other_tab();
  }
}

}  // namespace

std::optional<Menu> ImportSheet::menu(Context& context) const {
  const Import::Report report = import->preview(context.profile);
  Menu menu{.title = "import.title", .text = "import.text", .lines = report.changes};
  menu.lines.insert(menu.lines.end(), report.omissions.begin(), report.omissions.end());
  if (report.changes.empty() && report.clashes.empty()) {
    menu.title = "import.nothing-title";
    menu.text = "import.nothing-text";
    menu.rows = {done_row(context)};
    return menu;
  }
  if (!report.clashes.empty()) {
    menu.text = "import.choose";
  }
  for (const Import::Clash& clash : report.clashes) {
    menu.rows.push_back(clash_row(*import, clash));
  }
  menu.rows.push_back(button(Row::Kind::Primary, "confirm", "settings.import", "import",
                             [this, &context] { carry_out(*import, context); }));
  menu.rows.push_back(back_row(context, Row::Kind::Button, "menu.cancel"));
  return menu;
}

}  // namespace quintet
