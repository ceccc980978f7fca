#include "game/game.hpp"

#include <vector>

#include "core/bad_input.hpp"

namespace quintet {

std::unique_ptr<Game> GameEntry::start(const Terms& terms) const {
  if (terms.start.empty()) {
    return make_game(terms, nullptr);
  }
  const Json snapshot = Json::parse(terms.start);
  return resume(terms, Field(snapshot));
}

const GameEntry& find_game(Games games, const Field& id) {
  std::vector<std::string_view> ids;
  for (const GameEntry* game : games) {
    ids.push_back(game->info.id);
  }
  return *games[id.choice(ids)];
}

int read_rules_version(const GameInfo& game, const Field& version) {
  if (version.integer64(1) > game.newest_rules()) {
    throw NewerInput();
  }
  return version.integer();
}

}  // namespace quintet
