#pragma once

#include <algorithm>
#include <vector>

#include "arcade/registration.hpp"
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

inline Console console_of(const GameEntry& game) {
  const Consoles consoles = registered_consoles();
  const auto found = std::ranges::find(consoles, &game, &Console::entry);
  return found == consoles.end() ? Registration<Drizzle>::console() : *found;
}

}  // namespace quintet
