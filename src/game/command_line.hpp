#pragma once

#include <memory>
#include <span>

#include "core/game_notation.hpp"
#include "game/game.hpp"

namespace quintet {

/// What only the command line and the tests ask of a game; see `GameNotation`. It stands apart from
/// `GameEntry` and `Game`, so that the page's module is linked without it.
struct CommandLineEntry {
  const GameEntry* entry;
  bool real_time;
  std::span<const Tool> tools;

  /// Throws BadInput.
  std::unique_ptr<Game> (*from_position)(const Terms& terms, const Field& position);

  /// These two take a game of `entry`'s.
  Json (*position)(const Game& game);

  /// Reads and plays a move of a case. Returns whether it changed anything, or throws BadInput.
  bool (*play_move)(Game& game, const Field& move);
};

using CommandLineEntries = std::span<const CommandLineEntry>;

}  // namespace quintet
