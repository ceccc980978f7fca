#pragma once

#include <concepts>
#include <optional>
#include <string_view>

#include "core/command.hpp"
#include "core/field.hpp"
#include "core/json.hpp"
#include "core/terms.hpp"

namespace quintet {

/// Rules as JSON and moves as text. A snapshot is the whole state, for saves, but for the version
/// and the mode, which the terms give. A position is what a player can see, for cases; what it
/// leaves out is taken from `fresh`. Readers throw BadInput.
template <class Notation, class Rules>
concept GameNotation =
    requires(const Rules& rules, const Rules& fresh, const Field& field, const Terms& terms) {
      { Notation::write_snapshot(rules) } -> std::same_as<Json>;
      { Notation::read_snapshot(field, terms) } -> std::same_as<Rules>;
      { Notation::write_position(rules) } -> std::same_as<Json>;
      { Notation::read_position(field, fresh) } -> std::same_as<Rules>;
      { Notation::read_move(field) } -> std::same_as<Command>;
    };

/// A notation whose moves take time, such as a drop that first waits for the next ball, plays them
/// itself. It returns whether the move changed anything.
template <class Notation, class Rules>
concept PlaysItsOwnMoves = requires(Rules& rules, Command command) {
  { Notation::play_move(rules, command) } -> std::same_as<bool>;
};

/// Tallies that change nothing in play may be kept out of the snapshot, whose form signatures and
/// released replays pin. A saved run has them as its snapshot's "counts", which `read_snapshot`
/// takes if they are there.
template <class Notation, class Rules>
concept KeepsCounts = requires(const Rules& rules) {
  { Notation::write_counts(rules) } -> std::same_as<std::optional<Json>>;
};

/// A subcommand that a game adds to the command line. It takes one argument, and prints one value.
struct Tool {
  std::string_view name;
  std::string_view summary;
  std::string_view argument;

  /// `argument` is text. `now_seconds` is a steady clock, for a tool that times itself.
  Json (*run)(const Field& argument, double (*now_seconds)());
};

}  // namespace quintet
