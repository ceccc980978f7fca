#include "match/match.hpp"

#include <ostream>

#include "cli/commands.hpp"
#include "games/registry.hpp"

namespace quintet::cli {

void play_matches(const MatchOptions& options, std::ostream& output) {
  const Json given =
      Json::object({{"GAME", options.game}, {"A", options.first}, {"B", options.second}});
  const Field arguments(given);
  const GameEntry& entry = find_game(registered_games(), arguments["GAME"]);
  if (!entry.info.versus.exists()) {
    arguments["GAME"].expected("a game that has rivals");
  }
  const BothSides<int> ranks{arguments["A"].integer(1, kRivals) - 1,
                             arguments["B"].integer(1, kRivals) - 1};
  check_last_seed(options.seed, options.games);

  const Slot slot = Slot::of_versus(entry);
  for (std::int64_t index = 0; index < options.games; ++index) {
    const std::int64_t seed = options.seed + index;
    const Round round = play_round(slot, slot.terms(seed), ranks);
    const Json line = Json::object({{"seed", seed},
                                    {"winner", round.winner.value_or(0)},
                                    {"ticks", round.ticks},
                                    {"attack", Json::array(round.efforts, &Effort::attack)},
                                    {"moves", Json::array(round.efforts, &Effort::moves)}});
    output << line.dump() << '\n' << std::flush;
  }
}

}  // namespace quintet::cli
