#include <algorithm>
#include <utility>

#include "game/keys.hpp"
#include "profile/chosen_options.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

Row layouts_row(const GameInfo& game, const Options& options, Profile& profile) {
  const auto& names = game.options.layout_names;
  return {
      .kind = Row::Kind::Segments,
      .id = "layout",
      .label = "Layout",
      .options = {names.begin(), names.end()},
      .value = layout_in_use(game.options, options).value_or(-1),
      .choose = [&game, &profile](int layout) {
        profile.change_settings([&](Settings& settings) { use_layout(game, settings, layout); });
      }};
}

Row action_row(ControlsSheet& sheet, const ActionInfo& action, int index, const Options& options) {
  const bool waiting = sheet.rebinding == index;
  // The row goes by its label, because an action may share its id with another row.
  Row row = button(Row::Kind::Item, action.label, action.label, "", [&sheet, index, waiting] {
    sheet.rebinding = waiting ? std::nullopt : std::optional(index);
    sheet.remark.clear();
  });
  row.detail = waiting ? "Press a key" : name_keys(options.keys[index], " or ");
  row.value = waiting ? 1 : 0;
  return row;
}

}  // namespace

std::optional<Menu> ControlsSheet::menu(Context& context) {
  const GameInfo& game = context.visit().info();
  const Options options = options_for(game, context.profile.settings());
  Menu menu{.title = "Controls",
            .text = remark.empty() ? "Pick an action to give it another key." : remark,
            .starts_at_top = true};
  for (int option = 0; option < std::ssize(game.options.options); ++option) {
    if (std::ranges::count(game.options.start_rows, game.options.options[option].id) == 0) {
      menu.rows.push_back(option_row(context, option));
    }
  }
  menu.rows.push_back(layouts_row(game, options, context.profile));
  for (int action = 0; action < std::ssize(game.options.actions); ++action) {
    menu.rows.push_back(action_row(*this, game.options.actions[action], action, options));
  }
  menu.rows.push_back(done_row(context));
  return menu;
}

void ControlsSheet::describe(Context& /*context*/, Json& message) const {
  if (rebinding) {
    message.set("takesKeys", true);
  }
}

bool ControlsSheet::key(Context& context, const Key& key) {
  const std::optional<int> action =
      key.down ? std::exchange(rebinding, std::nullopt) : std::nullopt;
  if (action) {
    context.profile.change_settings([&](Settings& settings) {
      remark = rebind(context.visit().info(), settings, *action, key);
    });
    context.navigation.mark_changed();
  }
  return action.has_value();
}

}  // namespace quintet
