#include "games/tetra/rules/bot.hpp"
#include "tune/subject.hpp"

namespace quintet::tetra {
namespace {

Rules new_versus(std::uint64_t seed) {
  return Rules(Terms{.mode = static_cast<int>(Mode::Versus), .seed = seed});
}

tune::Result measure_attack(Skill skill, std::uint64_t seed) {
  constexpr int kPieces = 500;
  Rules rules = new_versus(seed);
  tune::play(rules, Bot(skill, Random(~seed)), [&] { return rules.moves() >= kPieces; });
  return {.met_target = !rules.over(),
          .moves = rules.moves(),
          .part = rules.exchange().attack,
          .whole = rules.moves()};
}

/// The attack made with `pieces`, less a price for each game lost. Before a piece, an attack of one
/// to four rows comes so many times in 100.
std::int64_t attack_under_fire(const Style& style, int pieces, int attacks_in_100, Random& dice) {
  constexpr int kRowsPerLoss = 20;
  constexpr int kLargestAttack = 4;
  std::int64_t total = 0;
  Rules rules = new_versus(dice.next());
  Rules::Events unseen;
  for (int piece = 0; piece < pieces; ++piece) {
    if (dice.below(100) < attacks_in_100) {
      unseen.clear();
      rules.apply(incoming(1 + dice.below(kLargestAttack)), unseen);
    }
    const std::int64_t before = rules.moves();
    tune::play(rules, Rival(style, Random(0)), [&] { return rules.moves() > before; });
    if (rules.over()) {
      total += rules.exchange().attack - kRowsPerLoss;
      rules = new_versus(dice.next());
    }
  }
  return total + rules.exchange().attack;
}

/// A narrow search plays many more pieces in the time, and makes the mistakes to learn from.
double attack_fitness(const AttackWeights& weights, std::uint64_t seed) {
  constexpr int kBreadth = 12;
  constexpr int kCalmPieces = 500;
  constexpr int kPiecesUnderFire = 200;
  constexpr int kAttacksIn100 = 20;
  const Style style{
      .hands = kChampion.hands, .foresight = {.breadth = kBreadth}, .weights = weights};
  Random dice(seed);
  const std::int64_t under_fire = attack_under_fire(style, kPiecesUnderFire, kAttacksIn100, dice);
  return static_cast<double>(under_fire + attack_under_fire(style, kCalmPieces, 0, dice));
}

}  // namespace

tune::Subject versus_subject() {
  const std::vector<tune::Dial<AttackWeights, int>> dials{
      {"overhang", &AttackWeights::overhang},
      {"cavity", &AttackWeights::cavity},
      {"roof", &AttackWeights::roof},
      {"cover", &AttackWeights::cover},
      {"step", &AttackWeights::step},
      {"step_squared", &AttackWeights::step_squared},
      {"height", &AttackWeights::height},
      {"danger", &AttackWeights::danger},
      {"ready_row", &AttackWeights::ready_row},
      {"spare_ready_row", &AttackWeights::spare_ready_row},
      {"chute_at_wall", &AttackWeights::chute_at_wall},
      {"chute_near_wall", &AttackWeights::chute_near_wall},
      {"slot_for_none", &AttackWeights::slot_for_none},
      {"slot_for_one", &AttackWeights::slot_for_one},
      {"slot_for_two", &AttackWeights::slot_for_two},
      {"slot_for_three", &AttackWeights::slot_for_three},
      {"back_to_back", &AttackWeights::back_to_back},
      {"spare_t", &AttackWeights::spare_t},
      {"spare_i", &AttackWeights::spare_i},
      {"attack", &AttackWeights::attack},
      {"burn", &AttackWeights::burn},
      {"burnt_line", &AttackWeights::burnt_line},
      {"four_lines", &AttackWeights::four_lines},
      {"spin_single", &AttackWeights::spin_single},
      {"spin_double", &AttackWeights::spin_double},
      {"spin_triple", &AttackWeights::spin_triple},
      {"mini_spin", &AttackWeights::mini_spin},
      {"wasted_t", &AttackWeights::wasted_t},
  };
  return {.id = "tetra-versus",
          .target = "Versus lasts 500 pieces, alone",
          .share = "of a row of attack a piece",
          .measure = measure_attack,
          .training = tune::training_of(attack_fitness, dials)};
}

}  // namespace quintet::tetra
