#include "games/balls/rules/bot.hpp"
#include "tune/subject.hpp"

namespace quintet::balls {
namespace {

using namespace tune;

Result measure(Skill skill, std::uint64_t seed) {
  Rules rules(Terms{.seed = seed});
  const auto reached = [&] { return rules.box().highest() >= kGoal; };
  play(rules, Bot(skill, Random(~seed)), reached);
  return {.met_target = reached(), .moves = rules.moves()};
}

/// The drops that one game lasts. It takes seconds, so training takes about an hour.
double fitness(const Weights& weights, std::uint64_t seed) {
  Rules rules(Terms{.seed = seed});
  play(rules, Bot(Skill::LookAhead, Random(0), weights), [] { return false; });
  return static_cast<double>(rules.moves());
}

}  // namespace

tune::Subject subject() {
  return {.id = "balls",
          .target = "Reaches 2048",
          .measure = measure,
          .training = training_of<Weights, float>(fitness, {
                                                               {"ball", &Weights::ball},
                                                               {"moment", &Weights::moment},
                                                               {"too_high", &Weights::too_high},
                                                               {"apart", &Weights::apart},
                                                               {"buried", &Weights::buried},
                                                               {"unlike", &Weights::unlike},
                                                           })};
}

}  // namespace quintet::balls
