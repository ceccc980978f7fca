#include <algorithm>
#include <cmath>

#include "arcade/choices.hpp"
#include "arcade/menus/menus.hpp"

namespace quintet {
namespace {

using Kind = Row::Kind;

Row layouts_row(const GameInfo& game, const Options& options, Profile& profile) {
  const auto& names = game.options.layout_names;
  return {
      .kind = Kind::Segments,
      .id = "layout",
      .label = "Layout",
      .options = {names.begin(), names.end()},
      .value = layout_in_use(game, options).value_or(-1),
      .choose = [&game, &profile](int layout) {
        profile.change_settings([&](Settings& settings) { use_layout(game, settings, layout); });
      }};
}

Row action_row(Navigation& navigation, int index, const Options& options) {
  const ActionInfo& action = navigation.game()->options.actions[index];
  const bool waiting = navigation.rebinding == index;
  // The row goes by its label, because an action may share its id with another row.
  Row row = button(Kind::Item, action.label, action.label, "", [&navigation, index, waiting] {
    navigation.rebinding = waiting ? std::nullopt : std::optional(index);
    navigation.remark.clear();
  });
  row.detail = waiting ? "Press a key" : name_keys(options.keys[index], " or ");
  row.value = waiting ? 1 : 0;
  return row;
}

}  // namespace

Row option_row(const GameInfo& game, int option, Profile& profile) {
  const OptionInfo& info = game.options.options[option];
  Row row{.kind = info.lowest == 0 && info.highest == 1 ? Kind::Toggle : Kind::Stepper,
          .id = info.id,
          .label = std::string(info.label),
          .value = options_for(game, profile.settings()).values[option] - info.lowest,
          .choose = [&game, &info, &profile](int index) {
            profile.change_settings([&](Settings& settings) {
              settings.change(game.id).options[std::string(info.id)] = info.lowest + index;
            });
          }};
  for (int value = info.lowest; row.kind == Kind::Stepper && value <= info.highest; ++value) {
    const long shown = std::lround(static_cast<float>(std::abs(value)) * info.step);
    row.options.push_back((value < 0 ? "−" : "") + std::to_string(shown) + std::string(info.unit));
  }
  return row;
}

Menu controls_menu(Navigation& navigation, Profile& profile) {
  const GameInfo& game = *navigation.game();
  const Options options = options_for(game, profile.settings());
  Menu menu{.title = "Controls",
            .text = navigation.remark.empty() ? "Pick an action to give it another key."
                                              : navigation.remark,
            .starts_at_top = true};
  for (int option = 0; option < std::ssize(game.options.options); ++option) {
    if (std::ranges::count(game.options.start_rows, game.options.options[option].id) == 0) {
      menu.rows.push_back(option_row(game, option, profile));
    }
  }
  menu.rows.push_back(layouts_row(game, options, profile));
  for (int action = 0; action < std::ssize(game.options.actions); ++action) {
    menu.rows.push_back(action_row(navigation, action, options));
  }
  menu.rows.push_back(back_row(navigation, Kind::Primary, "Done"));
  return menu;
}

}  // namespace quintet
