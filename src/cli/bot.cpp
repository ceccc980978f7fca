#include <ostream>

#include "arcade/headless.hpp"
#include "cli/commands.hpp"
#include "games/registry.hpp"

namespace quintet::cli {

void play_bot_games(const BotOptions& options, std::ostream& output) {
  // Read as fields, for messages that name the argument and list what it may be.
  const Json given =
      Json::object({{"GAME", options.game}, {"--mode", options.mode}, {"--skill", options.skill}});
  const Field arguments(given);
  const GameEntry& entry = find_game(registered_games(), arguments["GAME"]);
  const int mode = options.mode.empty() ? 0 : find_mode(entry.info, arguments["--mode"]);
  const auto skill = static_cast<Skill>(arguments["--skill"].choice(kSkillIds));

  for (std::int64_t seed = options.seed; seed < options.seed + options.games; ++seed) {
    const std::unique_ptr<Game> game = entry.start(mode, seed);
    play_out(*game, game->make_bot(skill, seed), options.max_moves);
    Json line = Json::object({{"seed", seed},
                              {"score", game->score()},
                              {"moves", game->moves()},
                              {"over", game->over()},
                              {"signature", Json::bits(signature(*game))}});
    if (options.snapshot) {
      line.set("snapshot", game->snapshot());
    }
    output << line.dump() << '\n' << std::flush;
  }
}

}  // namespace quintet::cli
