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

int find_mode(const GameInfo& game, const Field& id) {
  std::vector<std::string_view> ids;
  for (const ModeInfo& mode : game.modes) {
    ids.push_back(mode.id);
  }
  return id.choice(ids);
}

}  // namespace quintet
