#include "screens/rows.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "profile/chosen_options.hpp"

namespace quintet {

void choose_contest(Context& context, Contest& contest) {
  context.navigation.set_link("");
  context.visit().choose(contest);
}

Row play_row(Context& context, TextId label) {
  return button(Row::Kind::Primary, "play", label, "play", [&] {
    context.navigation.set_link("");
    context.visit().play();
  });
}

Row tabs_row(Context& context, std::optional<Slot>& tab) {
  constexpr std::size_t kMostSideBySide = 4;
  const Slot chosen = tab.value_or(context.visit().contest().table());
  Row row{.id = "mode", .label = "menu.mode"};
  const std::vector<Slot> listed = listed_tables(context);
  for (const Slot table : listed) {
    row.value = table == chosen ? static_cast<int>(row.options.size()) : row.value;
    row.options.push_back(name_of_table(table));
  }
  row.kind = listed.size() > kMostSideBySide ? Row::Kind::Stepper : Row::Kind::Segments;
  row.choose = [listed, &tab](int index) { tab = listed[index]; };
  return row;
}

std::vector<Slot> listed_tables(Context& context) {
  std::vector<Slot> listed;
  for (const auto& contest : context.visit().contests().all()) {
    const Slot newest = contest->table();
    if (contest->is_open()) {
      listed.push_back(newest);
    }
    for (int edition = newest.edition() - 1; edition > 0; --edition) {
      const auto has_scores = [&](Table table) {
        return !context.profile.scores(newest.under(edition), table).top.empty();
      };
      if (std::ranges::any_of(kTables, has_scores)) {
        listed.push_back(newest.under(edition));
      }
    }
  }
  return listed;
}

Text name_of_table(Slot table) {
  return table == table.under_newest() ? table.mode_info().name : "mode.old-daily";
}

Row option_row(Context& context, int option) {
  const GameInfo& game = context.visit().info();
  Profile& profile = context.profile;
  const OptionInfo& info = game.options.options[option];
  Row row{.kind = info.lowest == 0 && info.highest == 1 ? Row::Kind::Toggle : Row::Kind::Stepper,
          .id = info.id,
          .label = info.label,
          .value = options_for(game, profile.settings()).values[option] - info.lowest,
          .choose = [&game, &info, &profile](int index) {
            profile.change_settings([&](Settings& settings) {
              settings.change(game.id).options[std::string(info.id)] = info.lowest + index;
            });
          }};
  for (int value = info.lowest; row.kind == Row::Kind::Stepper && value <= info.highest; ++value) {
    const auto shown = static_cast<int>(std::lround(static_cast<float>(value) * info.step));
    row.options.push_back(info.unit.empty() ? shown : Text(info.unit, shown));
  }
  return row;
}

Row home_row(Context& context, Row::Kind kind, TextId label) {
  return button(kind, "home", label, "home", [&] { context.navigation.enter(nullptr); });
}

Row challenge_row(Context& context, Row::Kind kind, const Boast& boast) {
  return button(kind, "challenge", "challenge.title", "share", [&context, boast] {
    context.navigation.open(ShareChallengeSheet{.boast = boast});
  });
}

Row file_row(Context& context, TextId label) {
  return button(Row::Kind::Button, "import", label, "import",
                [&] { context.errands.emplace_back(errand::ChooseFile{}); });
}

Row link_row(const GameInfo& game, const std::string& link, const Text& invitation) {
  return {.kind = Row::Kind::Link,
          .id = "link",
          .label = invitation,
          .letters = std::string(game.id) + "/" + link};
}

Row back_row(Context& context, Row::Kind kind, TextId label, std::string_view icon) {
  return button(kind, "back", label, icon, [&] { context.navigation.obey(Shortcut::Back); });
}

Row done_row(Context& context) {
  return back_row(context, Row::Kind::Primary, "menu.done");
}

Row opening_row(Context& context, Row::Kind kind, std::string_view id, TextId label,
                Screen (*make)()) {
  return button(kind, id, label, id, [&context, make] { context.navigation.open(make()); });
}

}  // namespace quintet
