#include "games/tenten/rules/bot.hpp"
#include "tune/subject.hpp"

namespace quintet::tenten {
namespace {

using namespace tune;

Result measure(Skill skill, std::uint64_t seed) {
  constexpr int kPlacements = 3000;
  Rules rules(Terms{.mode = static_cast<int>(Mode::Original), .seed = seed});
  play(rules, Bot(skill, Random(~seed)), [&] { return rules.moves() >= kPlacements; });
  return {.met_target = rules.moves() >= kPlacements, .moves = rules.moves()};
}

/// Trios for each game lost. The real bot loses too seldom to learn from, so this one has a narrow
/// search, and is dealt the large pieces five times as often.
double fitness(const Weights& weights, std::uint64_t seed) {
  constexpr int kTrios = 2000;
  constexpr int kBreadth = 2;
  constexpr int kHarshness = 5;
  Chances chances = chances_for(tuning_of(1), Mode::Original, 0);
  for (std::size_t index = 0; index < kPieces.size(); ++index) {
    chances[index] *= kPieces[index].cells.count() >= kLongestPiece ? kHarshness : 1;
  }

  Random deal(seed);
  Cells filled;
  int games = 1;
  for (int trio = 0; trio < kTrios; ++trio) {
    Dock dock;
    for (std::optional<Piece>& slot : dock) {
      slot = kPieces[deal.weighted(chances)];
    }
    const Plan plan = plans_for(dock, filled, weights, kBreadth).front();
    const bool lost = plan.length < kSlots;
    filled = lost ? Cells() : plan.filled;
    games += lost ? 1 : 0;
  }
  return static_cast<double>(kTrios) / games;
}

}  // namespace

tune::Subject subject() {
  return {.id = "tenten",
          .target = "Original lasts 3,000 placements",
          .measure = measure,
          .training = training_of<Weights, int>(
              fitness, {
                           {"filled", &Weights::filled},
                           {"inland", &Weights::inland},
                           {"central", &Weights::central},
                           {"begun_line", &Weights::begun_line},
                           {"run", &Weights::run},
                           {"slit", &Weights::slit},
                           {"nook", &Weights::nook},
                           {"hole", &Weights::hole},
                           {"beyond_bar3", &Weights::beyond_bar3},
                           {"beyond_bar5", &Weights::beyond_bar5},
                           {"beyond_square", &Weights::beyond_square},
                           {"beyond_big_square", &Weights::beyond_big_square},
                           {"scarce_bar5", &Weights::scarce_bar5},
                           {"scarce_big_corner", &Weights::scarce_big_corner},
                           {"scarce_big_square", &Weights::scarce_big_square},
                       })};
}

}  // namespace quintet::tenten
