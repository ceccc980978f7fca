#include "arcade/game.hpp"

#include <vector>

namespace quintet {

const GameEntry& find_game(Games games, const Field& id) {
  std::vector<std::string_view> ids;
  for (const GameEntry* game : games) {
    ids.push_back(game->info.id);
  }
  return *games[id.choice(ids)];
}

int find_mode(const GameEntry& game, const Field& id) {
  std::vector<std::string_view> ids;
  ids.reserve(game.modes.size());
  for (const ModeInfo& mode : game.modes) {
    ids.push_back(mode.id);
  }
  return id.choice(ids);
}

std::vector<ModeInfo> all_modes(const GameInfo& game) {
  std::vector<ModeInfo> modes(game.modes.begin(), game.modes.end());
  modes.push_back({.id = "daily", .name = "Daily", .summary = game.short_game.summary});
  modes.push_back({.id = "challenge", .name = "Challenge", .summary = game.short_game.summary});
  return modes;
}

ShortGame terms_of(const GameInfo& game, int mode) {
  return mode < std::ssize(game.modes) ? ShortGame{.mode = mode} : game.short_game;
}

}  // namespace quintet
