#include "games/tetra/rules/bot.hpp"
#include "games/tetra/rules/tuning.hpp"
#include "tune/subject.hpp"

namespace quintet::tetra {
namespace {

using namespace tune;

Result play_for(int pieces, Rules rules, const Bot& bot) {
  std::int64_t hard_won_lines = 0;
  play(
      rules, bot, [&] { return rules.moves() >= pieces; },
      [&](const Event& event) {
        const Clear& clear = event.clear;
        hard_won_lines += clear.lines >= 4 || clear.spin != Spin::None ? clear.lines : 0;
      });
  return {.met_target = !rules.over(),
          .moves = rules.moves(),
          .part = hard_won_lines,
          .whole = rules.state().lines};
}

Result measure(Skill skill, std::uint64_t seed) {
  constexpr int kPieces = 2500;
  return play_for(kPieces, Rules(Terms{.mode = static_cast<int>(Mode::Marathon), .seed = seed}),
                  Bot(skill, Random(~seed)));
}

/// Hard-won lines, less a price for each game lost. So that some are lost, gravity is instant from
/// the start, the search is narrow, and pieces come with no bags to even them out.
double fitness(const Weights& weights, std::uint64_t seed) {
  constexpr int kPieces = 1000;
  constexpr int kBreadth = 3;
  constexpr int kLinesPerLoss = 60;
  Random deal(seed);
  std::int64_t total = 0;
  for (int left = kPieces; left > 0;) {
    Rules::State state{.level = kHighestStartingLevel};
    state.paint.fill(kEmptyRow);
    state.queue.resize(kPieces + Rules::kMostPreviews);
    for (Kind& kind : state.queue) {
      kind = static_cast<Kind>(deal.below(kKindCount));
    }
    const Result result =
        play_for(left, Rules(state), Bot(Skill::LookAhead, Random(0), weights, kBreadth));
    total += result.part - (result.met_target ? 0 : kLinesPerLoss);
    left -= static_cast<int>(result.moves);
  }
  return static_cast<double>(total);
}

}  // namespace

tune::Subject subject() {
  return {.id = "tetra",
          .target = "Marathon lasts 2,500 pieces",
          .share = "of lines by fours or T-spins",
          .measure = measure,
          .training = training_of<Weights, int>(fitness, {
                                                             {"hole", &Weights::hole},
                                                             {"holed_row", &Weights::holed_row},
                                                             {"cover", &Weights::cover},
                                                             {"row_edge", &Weights::row_edge},
                                                             {"column_edge", &Weights::column_edge},
                                                             {"shaft", &Weights::shaft},
                                                             {"rise", &Weights::rise},
                                                             {"wall", &Weights::wall},
                                                             {"cliff", &Weights::cliff},
                                                             {"flat", &Weights::flat},
                                                             {"height", &Weights::height},
                                                             {"danger", &Weights::danger},
                                                             {"choke", &Weights::choke},
                                                             {"ready_row", &Weights::ready_row},
                                                             {"landing", &Weights::landing},
                                                             {"burn", &Weights::burn},
                                                             {"burnt_line", &Weights::burnt_line},
                                                             {"four_lines", &Weights::four_lines},
                                                             {"spare_bar", &Weights::spare_bar},
                                                         })};
}

}  // namespace quintet::tetra
