#include <algorithm>
#include <utility>

#include "game/keys.hpp"
#include "play/key_actions.hpp"
#include "profile/chosen_options.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

void take_layout(Context& context, int layout) {
  context.profile.change_settings(
      [&](Settings& settings) { use_layout(context.visit().info(), settings, layout); });
}

Row layouts_row(ControlsSheet& sheet, Context& context, const Options& options) {
  const OptionsInfo& info = context.visit().info().options;
  const std::optional<int> in_use = layout_in_use(info, options);
  return {.kind = Row::Kind::Segments,
          .id = "layout",
          .label = "controls.layout",
          .options = {info.layout_names.begin(), info.layout_names.end()},
          .value = in_use.value_or(-1),
          .choose = [&sheet, &context, in_use](int layout) {
            if (in_use) {
              take_layout(context, layout);
            } else {
              sheet.proposed_layout = layout;
            }
          }};
}

Menu layout_question(ControlsSheet& sheet, Context& context, int layout) {
  const auto keep = [&sheet] { sheet.proposed_layout.reset(); };
  const auto replace = [&sheet, &context, layout] {
    take_layout(context, layout);
    sheet = {};
  };
  return {.title = "controls.replace-title",
          .text = {"controls.replace-text", context.visit().info().options.layout_names[layout]},
          .rows = {button(Row::Kind::Primary, "keep", "controls.keep", "", keep),
                   button(Row::Kind::Button, "confirm", "controls.replace", "controls", replace)}};
}

/// What to say if the player has given an action the key for a hint or for an undo.
TextId aid_displaced(std::string_view meant_before) {
  if (meant_before == kHintAction) {
    return "controls.was-hint";
  }
  return meant_before == kUndoAction ? "controls.was-undo" : "";
}

Row action_row(ControlsSheet& sheet, const ActionInfo& action, int index, const Options& options) {
  const bool waiting = sheet.rebinding == index;
  // The row goes by its label, because an action may share its id with another row.
  Row row = button(Row::Kind::Item, action.label, action.label, "", [&sheet, index, waiting] {
    sheet.rebinding = waiting ? std::nullopt : std::optional(index);
    sheet.remark = {};
  });
  row.detail = waiting ? "controls.press" : name_keys(options.keys[index]);
  row.value = waiting ? 1 : 0;
  return row;
}

GameInfo game_for(const ControlsSheet& sheet, Context& context) {
  return sheet.side ? as_played_by_two(context.visit().info()) : context.visit().info();
}

Row sides_row(ControlsSheet& sheet, int side) {
  return {.kind = Row::Kind::Segments,
          .id = "side",
          .label = "versus.two-players",
          .detail = "versus.gamepads",
          .options = {Text("versus.player", 1), Text("versus.player", 2)},
          .value = side,
          .choose = [&sheet](int chosen) { sheet = {.side = chosen}; }};
}

}  // namespace

std::optional<Menu> ControlsSheet::menu(Context& context) {
  if (proposed_layout) {
    return layout_question(*this, context, *proposed_layout);
  }
  const GameInfo game = game_for(*this, context);
  const Options options = options_for(game, context.profile.settings());
  Menu menu{.title = "controls.title",
            .text = remark.empty() ? "controls.pick" : remark,
            .starts_at_top = true};
  for (int option = 0; option < std::ssize(game.options.options); ++option) {
    if (std::ranges::count(game.options.start_rows, game.options.options[option].id) == 0) {
      menu.rows.push_back(option_row(context, option));
    }
  }
  menu.rows.push_back(side ? sides_row(*this, *side) : layouts_row(*this, context, options));
  for (int action = 0; action < std::ssize(game.options.actions); ++action) {
    if (const ActionInfo& info = game.options.actions[action]; !side || side_of(info) == side) {
      menu.rows.push_back(action_row(*this, info, action, options));
    }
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
    const GameInfo game = game_for(*this, context);
    context.profile.change_settings([&](Settings& settings) {
      const std::string_view meant = action_for(key, game, options_for(game, settings));
      remark = rebind(game, settings, *action, key);
      remark = remark.empty() && !side ? aid_displaced(meant) : remark;
    });
    context.navigation.mark_changed();
  }
  return action.has_value();
}

}  // namespace quintet
