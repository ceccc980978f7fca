#include "games/blocks/rules/bot.hpp"
#include "games/blocks/rules/tuning.hpp"
#include "tune/subject.hpp"

namespace quintet::blocks {
namespace {

using namespace tune;

Result measure(Skill skill, std::uint64_t seed) {
  Rules rules(Terms{.mode = static_cast<int>(Mode::Classic), .seed = seed});
  const auto reached = [&] { return rules.position().highest >= kGoal; };
  play(rules, Bot(skill, Random(~seed)), reached);
  return {.met_target = reached(), .moves = rules.moves()};
}

/// The drops that a game lasts. Its score would give the longest game nearly all the say.
double fitness(const Weights& weights, std::uint64_t seed) {
  constexpr int kGames = 4;
  double drops = 0;
  for (int game = 0; game < kGames; ++game) {
    Rules rules(Terms{.mode = static_cast<int>(Mode::Classic), .seed = seed + game});
    play(rules, Bot(Skill::LookAhead, Random(0), weights), [] { return false; });
    drops += static_cast<double>(rules.moves());
  }
  return drops / kGames;
}

}  // namespace

tune::Subject subject() {
  return {.id = "blocks",
          .target = "Classic reaches 2048",
          .measure = measure,
          .training =
              training_of<Weights, int>(fitness, {
                                                     {"block", &Weights::block},
                                                     {"height_squared", &Weights::height_squared},
                                                     {"full_column", &Weights::full_column},
                                                     {"buried", &Weights::buried},
                                                     {"step", &Weights::step},
                                                 })};
}

}  // namespace quintet::blocks
