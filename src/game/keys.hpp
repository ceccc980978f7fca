#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/options.hpp"
#include "stage/gestures.hpp"

// How a key is matched with a binding, and what it is called.
namespace quintet {

Binding binding_for(const Key& key);

/// A letter is the key whose cap shows it, wherever the keyboard puts that, so that what we call it
/// is always true. Any other key, and any key of another alphabet, is known by its place.
bool matches(const Binding& binding, const Key& key);

/// The index of the action that has this key.
std::optional<int> action_of(const Key& key, const Options& options);

std::string name_key(const Binding& key);

/// The caps of an action's keys, with `separator` between: "C or Shift".
std::string name_keys(const std::vector<Binding>& keys, std::string_view separator);

std::vector<Binding> keys_in_layout(const ActionInfo& action, int layout);

/// The index of the layout that the keys are in, unless the player has made their own.
std::optional<int> layout_in_use(const OptionsInfo& info, const Options& options);

}  // namespace quintet
