#include "games/bubbles/rules/bot.hpp"
#include "tune/subject.hpp"

namespace quintet::bubbles {
namespace {

using namespace tune;

Rules whole_game(Bot bot, std::uint64_t seed) {
  Rules rules(Terms{.mode = static_cast<int>(Mode::Classic), .seed = seed});
  play(rules, bot, [] { return false; });
  return rules;
}

Result measure(Skill skill, std::uint64_t seed) {
  const Rules rules = whole_game(Bot(skill, Random(~seed)), seed);
  return {.moves = rules.moves(), .score = rules.score()};
}

double fitness(const Weights& weights, std::uint64_t seed) {
  return static_cast<double>(whole_game(Bot(Skill::LookAhead, Random(0), weights), seed).score());
}

}  // namespace

tune::Subject subject() {
  return {
      .id = "bubbles",
      .target = "Classic's median score",
      .measure = measure,
      .training = training_of<Weights, int>(fitness, {
                                                         {"bubble", &Weights::bubble},
                                                         {"loner", &Weights::loner},
                                                         {"group", &Weights::group},
                                                         {"buried_group", &Weights::buried_group},
                                                         {"hold", &Weights::hold},
                                                         {"danger", &Weights::danger},
                                                         {"ripe_fall", &Weights::ripe_fall},
                                                         {"safe_misses", &Weights::safe_misses},
                                                     })};
}

}  // namespace quintet::bubbles
