#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> InitialsSheet::menu(Context& context) {
  const Visit& visit = context.visit();
  Profile& profile = context.profile;
  const Row letters{.kind = Row::Kind::Letters,
                    .id = "initials",
                    .label = "initials.label",
                    .letters = profile.settings().initials,
                    .type = [&](std::string_view text) {
                      sign(profile, visit.run().table(), visit.receipt(), text);
                    }};
  const int place = visit.receipt().place.value_or(0) + 1;
  return Menu{.title = ResultsScreen::title(visit),
              .text = {visit.run().assisted ? "initials.assisted-place" : "initials.place", place},
              .rows = {letters, done_row(context)},
              .starts_at_top = true};
}

void InitialsSheet::describe(Context& context, Json& message) {
  message.set("result", ResultsScreen::write_result(context.visit()));
}

}  // namespace quintet
