#pragma once

#include <algorithm>
#include <vector>

#include "game/registration.hpp"
#include "games/registry.hpp"

namespace quintet {

struct Drizzle;

/// The registered games, and the tiny one in tests/drizzle.
inline Games games_and_drizzle() {
  static const std::vector<const GameEntry*> games = [] {
    std::vector<const GameEntry*> all(registered_games().begin(), registered_games().end());
    all.push_back(&Registration<Drizzle>::entry());
    return all;
  }();
  return games;
}

inline CommandLineEntry command_line_entry_of(const GameEntry& game) {
  const CommandLineEntries listed = registered_for_command_line();
  const auto found = std::ranges::find(listed, &game, &CommandLineEntry::entry);
  return found == listed.end() ? Registration<Drizzle>::for_command_line() : *found;
}

}  // namespace quintet
