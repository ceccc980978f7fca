#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

// What a player can adjust in one game: numbers, switches and keys.
namespace quintet {

struct OptionInfo {
  /// It is stored under this, and is the id of its menu row.
  std::string_view id;
  TextId label;

  /// An option that runs from 0 to 1 is a switch.
  int lowest = 0;
  int highest = 1;
  int usual = 0;

  /// The player sees the value times `step`, rounded; with a `unit`, as that message's argument.
  float step = 1;
  TextId unit;

  /// The other modes play at its usual value.
  bool first_mode_only = false;
};

/// Something that a key does, and that the player can give to another key.
struct ActionInfo {
  std::string_view id;
  TextId label;

  /// Up to two key codes, in each of the game's layouts.
  std::array<std::array<std::string_view, 2>, 2> layouts{};
};

struct OptionsInfo {
  std::span<const OptionInfo> options;
  std::span<const ActionInfo> actions;
  std::array<TextId, 2> layout_names{};

  /// The start screen's rows, where the usual ones will not do: ids of options, and "mode",
  /// "controls" and "quit". The options that are left out go on the Controls screen.
  std::span<const std::string_view> start_rows;
};

/// A key that the player has bound. See `Key` for the two fields.
struct Binding {
  std::string code;
  std::string label;

  bool operator==(const Binding&) const = default;
};

/// The player's choices, in the order of `OptionsInfo::options` and `OptionsInfo::actions`.
struct Options {
  std::vector<int> values;
  std::vector<std::vector<Binding>> keys;
};

}  // namespace quintet
