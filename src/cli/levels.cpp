#include <fstream>
#include <ostream>

#include "cli/commands.hpp"
#include "core/bad_input.hpp"
#include "games/registry.hpp"

namespace quintet::cli {

Levels levels_of(const GameEntry& game) {
  if (!game.info.journey.exists()) {
    throw BadInput(std::string(game.info.id) + " has no levels");
  }
  return {game, level_text_of(game.info.id)};
}

void list_levels(const std::string& game, std::optional<std::int64_t> proof,
                 const std::string& replay, std::ostream& output) {
  const Json given = Json::object({{"GAME", game}, {"--proof", proof.value_or(1)}});
  const Levels levels = levels_of(find_game(registered_games(), Field(given)["GAME"]));
  if (proof) {
    const Replay win = levels.win(Field(given)["--proof"].integer(1, kLevels));
    std::ofstream file(replay, std::ios::binary);
    if (!(file << win.write().dump() << '\n' << std::flush)) {
      throw BadInput("--replay: cannot write " + replay);
    }
    return;
  }
  for (int level = 1; level <= kLevels; ++level) {
    const Field entry = levels.entry(level);
    const Field objective = entry["objective"];
    const Replay win = levels.win(level);
    const Json won =
        Json::object({{"moves", win.moves}, {"score", win.score}, {"stars", win.stars}});
    output << Json::object({{"level", level},
                            {"goal", objective["goals"].copy()},
                            {"limit", objective["moveLimit"].copy()},
                            {"stars", objective["stars"].copy()},
                            {"proof", won},
                            {"casualWins", entry["casualWins"].copy()},
                            {"randomWins", entry["randomWins"].copy()}})
                  .dump()
           << '\n';
  }
}

}  // namespace quintet::cli
