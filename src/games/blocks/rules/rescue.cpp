#include "games/blocks/rules/rescue.hpp"

#include <utility>
#include <vector>

namespace quintet::blocks {
namespace {

bool move_frees(const Rules& rules, Command move) {
  Rules trial = imagined(rules);
  std::vector<Event> events;
  return trial.apply(move, events) && !trial.position().stuck();
}

}  // namespace

bool only_swaps_in_vain(const Position& position) {
  Position swapped = position;
  std::swap(swapped.current, swapped.next);
  return position.stuck() && swapped.stuck() && position.held(Powerup::Hammer) == 0 &&
         position.held(Powerup::Upgrade) == 0;
}

bool swap_is_useless(const Position& position) {
  return position.current == position.next || only_swaps_in_vain(position);
}

bool frees(const Rules& rules, Powerup powerup) {
  if (powerup == Powerup::Swap) {
    return move_frees(rules, command(Verb::Swap));
  }
  bool found = false;
  rules.position().board.each_block([&](Cell cell, Exponent /*exponent*/) {
    found = found || move_frees(rules, command(verb_of(powerup), cell));
  });
  return found;
}

FatalDrops fatal_drops(const Rules& rules) {
  FatalDrops fatal{};
  if (rules.position().has_rows() && rules.position().combo.countdown == 1) {
    std::vector<Event> events;
    for (int column = 0; column < kColumns; ++column) {
      Rules trial = imagined(rules);
      fatal[column] = trial.apply(command(Verb::Drop, {.column = column}), events) &&
                      trial.position().crushed();
    }
  }
  return fatal;
}

}  // namespace quintet::blocks
