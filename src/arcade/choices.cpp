#include "arcade/choices.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace quintet {
namespace {

bool is_letter(std::string_view label) {
  return label.size() == 1 && label[0] >= 'a' && label[0] <= 'z';
}

/// The two Shift keys count as one.
std::string_view place_of(std::string_view code) {
  return code.starts_with("Shift") ? "Shift" : code;
}

/// A letter is the key whose cap shows it, wherever the keyboard puts that, so that what we call it
/// is always true. Any other key, and any key of another alphabet, is known by its place.
bool matches(const Binding& binding, const Key& key) {
  return is_letter(binding.label) && is_letter(key.label) ? binding.label == key.label
                                                          : binding.code == place_of(key.code);
}

std::vector<Binding> keys_in_layout(const ActionInfo& action, int layout) {
  std::vector<Binding> keys;
  for (const std::string_view code : action.layouts[layout]) {
    if (code.starts_with("Key")) {
      keys.push_back({std::string(code), {static_cast<char>(code.back() - 'A' + 'a')}});
    } else if (!code.empty()) {
      keys.push_back({std::string(code), ""});
    }
  }
  return keys;
}

std::string name_key(const Binding& key) {
  using Cap = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Cap, 5> kCaps{{{"ArrowLeft", "←"},
                                      {"ArrowRight", "→"},
                                      {"ArrowUp", "↑"},
                                      {"ArrowDown", "↓"},
                                      {"Escape", "Esc"}}};
  if (is_letter(key.label)) {
    return {static_cast<char>(key.label[0] - 'a' + 'A')};
  }
  // A label of several ASCII letters is a word such as "enter", which the code spells better.
  const bool one_character =
      key.label.size() == 1 ? key.label != " " : !key.label.empty() && (key.label[0] & 0x80) != 0;
  if (one_character && !key.code.starts_with("Numpad")) {
    return key.label;
  }
  const auto* cap = std::ranges::find(kCaps, key.code, &Cap::first);
  return cap == kCaps.end() ? key.code : std::string(cap->second);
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
    options.keys.push_back(found == chosen.keys.end() ? keys_in_layout(action, 0) : found->second);
  }
  return options;
}

std::optional<int> action_of(const Key& key, const Options& options) {
  for (int action = 0; action < std::ssize(options.keys); ++action) {
    if (std::ranges::any_of(options.keys[action],
                            [&](const Binding& binding) { return matches(binding, key); })) {
      return action;
    }
  }
  return std::nullopt;
}

std::string name_keys(const std::vector<Binding>& keys, std::string_view separator) {
  std::string names;
  for (const Binding& key : keys) {
    names += std::string(names.empty() ? "" : separator) + name_key(key);
  }
  return names;
}

std::string rebind(const GameInfo& game, Settings& settings, int action, const Key& key) {
  if (key.code.starts_with("Gamepad")) {
    return "A gamepad's buttons are fixed, so nothing has changed.";
  }
  for (const std::string_view kept : {"Control", "Alt", "Meta", "Tab"}) {
    if (key.code.starts_with(kept)) {
      return "Ctrl, Alt, Command and Tab belong to the browser, so nothing has changed.";
    }
  }
  Options options = options_for(game, settings);
  const std::optional<int> owner = action_of(key, options);
  const bool clashes = owner && *owner != action;
  if (clashes && key.code == "Escape") {
    return "";  // The player is backing out.
  }

  const Binding binding{.code = std::string(place_of(key.code)), .label = std::string(key.label)};
  const std::vector<Binding> freed = std::exchange(options.keys[action], {binding});
  std::string explanation;
  if (clashes) {
    std::vector<Binding>& others = options.keys[*owner];
    std::erase_if(others, [&](const Binding& other) { return matches(other, key); });
    others = others.empty() ? freed : others;
    explanation = name_key(binding) + " belonged to " +
                  std::string(game.options.actions[*owner].label) + ", which now uses " +
                  name_keys(others, " or ") + ".";
  }
  for (std::size_t index = 0; index < options.keys.size(); ++index) {
    settings.change(game.id).keys[std::string(game.options.actions[index].id)] =
        options.keys[index];
  }
  return explanation;
}

std::optional<int> layout_in_use(const GameInfo& game, const Options& options) {
  for (int layout = 0; layout < std::ssize(game.options.layout_names); ++layout) {
    const auto in_layout = [&](const ActionInfo& action, const std::vector<Binding>& keys) {
      return keys == keys_in_layout(action, layout);
    };
    if (std::ranges::equal(game.options.actions, options.keys, in_layout)) {
      return layout;
    }
  }
  return std::nullopt;
}

void use_layout(const GameInfo& game, Settings& settings, int layout) {
  for (const ActionInfo& action : game.options.actions) {
    settings.change(game.id).keys[std::string(action.id)] = keys_in_layout(action, layout);
  }
}

}  // namespace quintet
