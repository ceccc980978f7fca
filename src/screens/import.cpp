#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> ImportSheet::menu(Context& context) const {
  const Import::Report report = import->preview(context.profile);
  Menu menu{.title = "Import this file?",
            .text = "Your own scores, purchases and games stay.",
            .lines = report.changes};
  menu.lines.insert(menu.lines.end(), report.omissions.begin(), report.omissions.end());
  if (report.changes.empty()) {
    menu.title = "Nothing to import";
    menu.text = "This file would change nothing.";
    menu.rows = {done_row(context)};
    return menu;
  }
  const auto apply = [this, &context] {
    import->apply(context.profile);
    context.navigation.close();
    if (Visit* visit = context.navigation.visit()) {
      visit->follow_import();
    }
    context.errands.emplace_back(errand::ShowNotice{"The file has been imported."});
  };
  menu.rows = {button(Row::Kind::Primary, "confirm", "Import", "import", apply),
               back_row(context, Row::Kind::Button, "Cancel")};
  return menu;
}

}  // namespace quintet
