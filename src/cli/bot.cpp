#include <fstream>
#include <ostream>

#include "cli/commands.hpp"
#include "core/bad_input.hpp"
#include "game/headless.hpp"
#include "games/registry.hpp"
#include "record/run.hpp"

namespace quintet::cli {
namespace {

void check_written(const std::ofstream& file, const std::string& name) {
  if (!file) {
    throw BadInput("--replay: cannot write " + name);
  }
}

}  // namespace

void play_bot_games(const BotOptions& options, std::ostream& output) {
  // Read as fields, for messages that name the argument and list what it may be.
  const Json given = Json::object({{"GAME", options.game},
                                   {"--mode", options.mode},
                                   {"--rules", options.rules},
                                   {"--skill", options.skill}});
  const Field arguments(given);
  const GameEntry& entry = find_game(registered_games(), arguments["GAME"]);
  const Slot slot =
      options.mode.empty() ? Slot::of_mode(entry, 0) : find_slot(entry, arguments["--mode"]);
  const int version = arguments["--rules"].integer(1, entry.info.newest_rules());
  const auto skill = static_cast<Skill>(arguments["--skill"].choice(kSkillIds));

  // Opened first, so that a long run does not end in finding that it cannot be.
  std::ofstream file;
  if (!options.replay.empty() && options.games > 0) {
    file.open(options.replay, std::ios::binary);
    check_written(file, options.replay);
  }

  for (std::int64_t seed = options.seed; seed < options.seed + options.games; ++seed) {
    const Terms terms = slot.terms(seed, version);
    std::unique_ptr<Game> game = entry.start(terms);
    if (file.is_open() && seed == options.seed + options.games - 1) {
      Run run(slot, terms, Log::kMostLetters);
      play_out(run, *run.game, run.game->make_bot(skill, seed), options.max_moves);
      file << run.replay(0).write().dump() << '\n' << std::flush;
      check_written(file, options.replay);
      game = std::move(run.game);
    } else {
      play_out(*game, game->make_bot(skill, seed), options.max_moves);
    }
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
