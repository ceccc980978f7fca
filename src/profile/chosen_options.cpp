#include "profile/chosen_options.hpp"

#include <algorithm>
#include <utility>

#include "game/keys.hpp"

namespace quintet {
namespace {

bool is_free(const Binding& binding, const Options& options) {
  return !action_of({.code = binding.code, .label = binding.label}, options);
}

/// For an action that the player has chosen no key for, as when it is newer than their choices.
std::vector<Binding> usual_or_spare_keys(const ActionInfo& action, const Options& options) {
  std::vector<Binding> keys = keys_in_layout(action, 0);
  std::erase_if(keys, [&](const Binding& key) { return !is_free(key, options); });
  if (!keys.empty()) {
    return keys;
  }
  // T is left for hints.
  for (const char letter : std::string_view("QWESDFGBYUHNMOPAZXCVRIJKL")) {
    const std::string code = std::string("Key") + letter;
    std::vector<Binding> spare = keys_in_layout({.layouts = {{{code}}}}, 0);
    if (is_free(spare.front(), options)) {
      return spare;
    }
  }
  return keys;
}

}  // namespace

Options options_for(const GameInfo& game, const Settings& settings) {
  const GameSettings& chosen = settings.of(game.id);
  Options options;
  for (const OptionInfo& option : game.options.options) {
    const auto found = chosen.options.find(option.id);
    const int value = found == chosen.options.end() ? option.usual : found->second;
    options.values.push_back(std::clamp(value, option.lowest, option.highest));
  }
  for (const ActionInfo& action : game.options.actions) {
    const auto found = chosen.keys.find(action.id);
    options.keys.push_back(found == chosen.keys.end() ? std::vector<Binding>() : found->second);
  }
  for (std::size_t index = 0; index < options.keys.size(); ++index) {
    if (const ActionInfo& action = game.options.actions[index]; !chosen.keys.contains(action.id)) {
      options.keys[index] = usual_or_spare_keys(action, options);
    }
  }
  return options;
}

Text rebind(const GameInfo& game, Settings& settings, int action, const Key& key) {
  if (key.code.starts_with("Gamepad")) {
    return "controls.gamepad-fixed";
  }
  for (const std::string_view kept : {"Control", "Alt", "Meta", "Tab"}) {
    if (key.code.starts_with(kept)) {
      return "controls.browser-keys";
    }
  }
  Options options = options_for(game, settings);
  const std::optional<int> owner = action_of(key, options);
  const bool clashes = owner && *owner != action;
  if (clashes && key.code == "Escape") {
    return {};  // The player is backing out.
  }

  const Binding binding = binding_for(key);
  const std::vector<Binding> freed = std::exchange(options.keys[action], {binding});
  Text explanation;
  if (clashes) {
    std::vector<Binding>& others = options.keys[*owner];
    std::erase_if(others, [&](const Binding& other) { return matches(other, key); });
    others = others.empty() ? freed : others;
    explanation = {"controls.key-taken", name_key(binding), game.options.actions[*owner].label,
                   name_keys(others)};
  }
  for (std::size_t index = 0; index < options.keys.size(); ++index) {
    settings.change(game.id).keys[std::string(game.options.actions[index].id)] =
        options.keys[index];
  }
  return explanation;
}

void use_layout(const GameInfo& game, Settings& settings, int layout) {
  for (const ActionInfo& action : game.options.actions) {
    settings.change(game.id).keys[std::string(action.id)] = keys_in_layout(action, layout);
  }
}

}  // namespace quintet
