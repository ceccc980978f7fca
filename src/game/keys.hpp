#pragma once

#include <optional>
#include <vector>

#include "core/text.hpp"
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

Text name_key(const Binding& key);

/// "C or Shift".
Text name_keys(const std::vector<Binding>& keys);

std::vector<Binding> keys_in_layout(const ActionInfo& action, int layout);

/// The index of the layout that the keys are in, unless the player has made their own.
std::optional<int> layout_in_use(const OptionsInfo& info, const Options& options);

}  // namespace quintet
