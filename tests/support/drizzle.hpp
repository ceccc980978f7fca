#pragma once

#include <vector>

#include "games/registry.hpp"

namespace quintet {

struct Drizzle;

/// The registered games, and the tiny one in tests/drizzle.
inline Games games_and_drizzle() {
  static const std::vector<const GameEntry*> games = [] {
    std::vector<const GameEntry*> all(registered_games().begin(), registered_games().end());
    all.push_back(&entry_of<Drizzle>());
    return all;
  }();
  return games;
}

}  // namespace quintet
