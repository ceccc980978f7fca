#include "games/tetra/rules/styles.hpp"

#include <array>

namespace quintet::tetra {
namespace {

/// For those who make no T-spins: a T is any piece, and a hole is never a step towards something.
constexpr AttackWeights kPlain{.overhang = 200,
                               .cavity = 200,
                               .roof = 200,
                               .cover = 25,
                               .step = 30,
                               .step_squared = 6,
                               .height = 20,
                               .danger = 25,
                               .ready_row = -50,
                               .spare_ready_row = 0,
                               .chute_at_wall = -40,
                               .chute_near_wall = 0,
                               .back_to_back = 0,
                               .spare_t = 0,
                               .spare_i = -80,
                               .attack = -110,
                               .burn = 100,
                               .burnt_line = 40,
                               .four_lines = -100,
                               .wasted_t = 0};

/// It clears each line as soon as it can.
constexpr Style snail() {
  Style style{.hands = {.looking_ticks = 96, .key_ticks = 15, .slips_in_1000 = 50},
              .foresight = {.previews = 0, .holds = false, .spins = false, .misjudgement = 150},
              .weights = kPlain};
  style.weights.ready_row = 0;
  style.weights.attack = 0;
  style.weights.four_lines = 0;
  style.weights.burn = -250;
  style.weights.burnt_line = 0;
  return style;
}

/// It wants big clears, and minds too little what it covers on the way.
constexpr Style duckling() {
  Style style{.hands = {.looking_ticks = 50, .key_ticks = 9, .slips_in_1000 = 50},
              .foresight = {.previews = 1,
                            .breadth = 3,
                            .holds = false,
                            .spins = false,
                            .misjudgement = 200},
              .weights = kPlain};
  style.weights.roof = 100;
  style.weights.burn = 60;
  style.weights.burnt_line = 0;
  return style;
}

/// It stacks nine columns, and waits for an I.
constexpr Style beaver() {
  Style style{.hands = {.looking_ticks = 33, .key_ticks = 7, .slips_in_1000 = 15},
              .foresight = {.previews = 1, .breadth = 4, .spins = false, .misjudgement = 60},
              .weights = kPlain};
  style.weights.chute_width = 1;
  style.weights.choke = 100;
  style.weights.burn = 250;
  style.weights.four_lines = -400;
  return style;
}

/// It builds a tower beside a wide chute, and then clears a line with every piece.
constexpr Style frog() {
  Style style{.hands = {.looking_ticks = 22, .key_ticks = 6, .slips_in_1000 = 15},
              .foresight = {.previews = 3, .breadth = 8, .spins = false, .misjudgement = 30},
              .weights = kPlain};
  style.weights.chute_width = 3;
  style.weights.choke = 40;
  style.weights.height = 0;
  style.weights.danger = 12;
  style.weights.burn = 0;
  style.weights.burnt_line = 60;
  style.weights.combo = -120;
  style.weights.haste = 90;
  return style;
}

/// It keeps low, and digs before it does anything else.
constexpr Style badger() {
  Style style{.hands = {.looking_ticks = 15, .key_ticks = 5, .slips_in_1000 = 12},
              .foresight = {.previews = 3, .breadth = 10, .spins = false, .misjudgement = 30},
              .weights = kPlain};
  style.weights.cover = 60;
  style.weights.height = 40;
  style.weights.dug_row = -200;
  return style;
}

/// It would rather spin a T than clear four lines.
constexpr Style octopus() {
  Style style{.hands = {.looking_ticks = 9, .key_ticks = 4, .rows_a_tick = 2, .slips_in_1000 = 10},
              .foresight = {.previews = 2, .breadth = 8, .misjudgement = 40}};
  style.weights.spin_single -= 150;
  style.weights.spin_double -= 100;
  style.weights.spin_triple -= 100;
  style.weights.four_lines += 250;
  style.weights.back_to_back /= 2;
  return style;
}

/// It makes fours and T-spins alike, and is loath to break a run of them.
constexpr Style owl() {
  Style style{.hands = {.looking_ticks = 7, .key_ticks = 3, .rows_a_tick = 4, .slips_in_1000 = 10},
              .foresight = {.previews = 3, .breadth = 10, .misjudgement = 30}};
  style.weights.back_to_back *= 2;
  style.weights.burn += 80;
  return style;
}

constexpr Style dragon() {
  return {.hands = {.looking_ticks = 5, .key_ticks = 2, .rows_a_tick = 20, .slips_in_1000 = 15},
          .foresight = {.breadth = 8, .misjudgement = 50}};
}

}  // namespace

const Style& style_of_rank(int rank) {
  static constexpr std::array<Style, kRivals> kLadder{snail(),  duckling(), beaver(), frog(),
                                                      badger(), octopus(),  owl(),    dragon()};
  return kLadder[rank];
}

}  // namespace quintet::tetra
