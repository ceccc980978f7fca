#include "game/keys.hpp"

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

}  // namespace

Binding binding_for(const Key& key) {
  return {.code = std::string(place_of(key.code)), .label = std::string(key.label)};
}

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

Text name_key(const Binding& key) {
  using Cap = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Cap, 4> kArrows{
      {{"ArrowLeft", "←"}, {"ArrowRight", "→"}, {"ArrowUp", "↑"}, {"ArrowDown", "↓"}}};
  constexpr std::array<Cap, 5> kWords{{{"Escape", "key.escape"},
                                       {"Space", "key.space"},
                                       {"Shift", "key.shift"},
                                       {"Enter", "key.enter"},
                                       {"Backspace", "key.backspace"}}};
  if (is_letter(key.label)) {
    return Text::verbatim(std::string{static_cast<char>(key.label[0] - 'a' + 'A')});
  }
  // A label of several ASCII letters is a word such as "enter", which the code spells better.
  const bool one_character =
      key.label.size() == 1 ? key.label != " " : !key.label.empty() && (key.label[0] & 0x80) != 0;
  if (one_character && !key.code.starts_with("Numpad")) {
    return Text::verbatim(key.label);
  }
  if (const auto* word = std::ranges::find(kWords, key.code, &Cap::first); word != kWords.end()) {
    return word->second;
  }
  const auto* arrow = std::ranges::find(kArrows, key.code, &Cap::first);
  return Text::verbatim(arrow == kArrows.end() ? std::string_view(key.code) : arrow->second);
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

Text name_keys(const std::vector<Binding>& keys) {
  std::vector<Text> names(keys.size());
  std::ranges::transform(keys, names.begin(), name_key);
  return Text::list(Text::Joint::Or, names);
}

std::optional<int> layout_in_use(const OptionsInfo& info, const Options& options) {
  for (int layout = 0; layout < std::ssize(info.layout_names); ++layout) {
    const auto in_layout = [&](const ActionInfo& action, const std::vector<Binding>& keys) {
      return keys == keys_in_layout(action, layout);
    };
    if (std::ranges::equal(info.actions, options.keys, in_layout)) {
      return layout;
    }
  }
  return std::nullopt;
}

}  // namespace quintet
