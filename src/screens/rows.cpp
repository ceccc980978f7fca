#include "screens/rows.hpp"

#include <cmath>
#include <utility>

#include "profile/chosen_options.hpp"

namespace quintet {

Row play_row(Context& context, TextId label) {
  return button(Row::Kind::Primary, "play", label, "play", [&] {
    context.navigation.set_link("");
    context.visit().play();
  });
}

Row modes_row(Context& context, Row::Kind kind, Slot chosen, std::function<void(Contest&)> choose) {
  Row row{.kind = kind, .id = "mode", .label = "menu.mode"};
  std::vector<Contest*> listed;
  for (const auto& contest : context.visit().contests().all()) {
    if (contest->slot() == chosen) {
      row.value = static_cast<int>(listed.size());
    }
    if (contest->is_open()) {
      listed.push_back(contest.get());
      row.options.emplace_back(contest->slot().mode_info().name);
    }
  }
  row.choose = [listed, choose = std::move(choose)](int index) { choose(*listed[index]); };
  return row;
}

Row tabs_row(Context& context, std::optional<Slot>& tab) {
  return modes_row(context, Row::Kind::Segments, tab.value_or(context.visit().slot()),
                   [&tab](const Contest& contest) { tab = contest.slot(); });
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

Row challenge_row(Context& context, Row::Kind kind, Challenge challenge) {
  return button(kind, "challenge", "challenge.title", "share", [&context, challenge] {
    context.navigation.open(ShareChallengeSheet{.challenge = challenge});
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
