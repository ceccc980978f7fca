#include <fstream>
#include <limits>
#include <ostream>

#include "cli/commands.hpp"
#include "core/bad_input.hpp"
#include "core/strings.hpp"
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

/// Those of `--level`, if it is given.
std::optional<Terms> level_terms(const GameEntry& entry, const BotOptions& options) {
  if (!options.level) {
    return std::nullopt;
  }
  const Json given = Json::object({{"--level", *options.level}});
  return levels_of(entry).proof(Field(given)["--level"].integer(1, kLevels)).terms;
}

void remark_on_lost_beginning(const Recording& recording, const std::string& name,
                              std::ostream& remarks) {
  if (recording.lacks_its_beginning()) {
    const std::unique_ptr<Game> first = recording.begin();
    remarks << name << ": the game is too long for one replay, so its first "
            << with_commas(first->moves()) << " moves and " << with_commas(first->score())
            << " points are missing\n";
  }
}

}  // namespace

void check_last_seed(std::int64_t seed, std::int64_t games) {
  constexpr std::int64_t kLastSeed = std::numeric_limits<std::int64_t>::max();
  if (games - 1 > kLastSeed - seed) {
    throw BadInput("--games: the last game's seed would be past " + std::to_string(kLastSeed));
  }
}

void play_bot_games(const BotOptions& options, std::ostream& output, std::ostream& remarks) {
  // Read as fields, for messages that name the argument and list what it may be.
  const Json given = Json::object({{"GAME", options.game},
                                   {"--mode", options.mode},
                                   {"--rules", options.rules},
                                   {"--skill", options.skill}});
  const Field arguments(given);
  const GameEntry& entry = find_game(registered_games(), arguments["GAME"]);
  const std::optional<Terms> level = level_terms(entry, options);
  const Slot usual = level ? Slot::of_journey(entry) : Slot::of_mode(entry, 0);
  const Slot slot = options.mode.empty() ? usual : find_slot(entry, arguments["--mode"]);
  const int version = arguments["--rules"].integer(1, entry.info.newest_rules());
  const auto skill = static_cast<Skill>(arguments["--skill"].choice(kSkillIds));
  check_last_seed(options.seed, options.games);

  // Opened first, so that a long run does not end in finding that it cannot be.
  std::ofstream file;
  if (!options.replay.empty() && options.games > 0) {
    file.open(options.replay, std::ios::binary);
    check_written(file, options.replay);
  }

  for (std::int64_t index = 0; index < options.games; ++index) {
    const std::int64_t seed = options.seed + index;
    const Terms terms = level.value_or(slot.terms(seed, version));
    std::unique_ptr<Game> game = entry.start(terms);
    if (file.is_open() && index == options.games - 1) {
      Run run(slot, terms, Log::kMostLetters);
      play_out(run, *run.game, run.game->make_bot(skill, seed), options.max_moves);
      const Replay replay = run.replay(0);
      file << replay.write().dump() << '\n' << std::flush;
      check_written(file, options.replay);
      remark_on_lost_beginning(replay.recording, options.replay, remarks);
      game = std::move(run.game);
    } else {
      play_out(*game, game->make_bot(skill, seed), options.max_moves);
    }
    Json line = Json::object({{"seed", seed},
                              {"score", game->score()},
                              {"moves", game->moves()},
                              {"over", game->over()},
                              {"signature", Json::bits(signature(*game))}});
    if (level) {
      line.set("won", game->standing().won());
      line.set("stars", stars_won(terms, *game));
    }
    if (slot == Slot::of_versus(entry)) {
      line.set("attack", game->exchange().attack);
    }
    if (options.snapshot) {
      line.set("snapshot", game->snapshot());
    }
    output << line.dump() << '\n' << std::flush;
  }
}

}  // namespace quintet::cli
