// The part of `Rules` that only Combo plays: multiplied points, earned pieces and rising rows.

#include <algorithm>
#include <utility>

#include "games/blocks/rules/points.hpp"
#include "games/blocks/rules/rules.hpp"

namespace quintet::blocks {
namespace {

void count_up(int& count, int more = 1) {
  count = std::min(count + more, kMostCounted);
}

}  // namespace

void Rules::begin_combo(std::optional<int> twist) {
  Position& position = state_.position;
  position.combo.twist = twist;
  position.combo.countdown = position.combo_tuning().drops_before_row(0);
  for (int row = 0; row < position.combo_tuning().starting_rows; ++row) {
    add_row();
  }
}

void Rules::play_combo(Cell landing, std::vector<Event>& events) {
  const int blasts = set_off(landing, events);
  count_drop(settle(events, blasts));
  Position& position = state_.position;
  const bool row_is_due = position.has_rows() && position.combo.countdown == 1;
  position.combo.countdown -= position.has_rows() && !row_is_due ? 1 : 0;
  events.push_back({.kind = Event::Kind::Counted, .after = position});
  if (row_is_due) {
    push(events);
  }
}

/// Returns the steps of the chain so far: a blast that hits anything is the first.
int Rules::set_off(Cell landing, std::vector<Event>& events) {
  Position& position = state_.position;
  const Piece piece = position.board.at(landing);
  if (piece == kWild) {
    match_wild(position.board, landing, position.lowest);
    note_block_made(position.board.at(landing));
    count_up(position.combo.wilds);
    events.push_back({.kind = Event::Kind::Matched, .cell = landing, .after = position});
  }
  if (piece != kBomb) {
    return 0;
  }
  const Damage damage = blast(position.board, landing);
  const int chain = damage.value > 0 || damage.stones > 0 ? 1 : 0;
  count_up(position.combo.bombs);
  score_step(saturating_times(damage.value, position.combo_tuning().blast_factor), damage, 1);
  events.push_back(
      {.kind = Event::Kind::Blasted, .cell = landing, .chain = chain, .after = position});
  return chain;
}

/// A whole move is paid at the multiplier that the meter showed as it was made.
void Rules::score_step(std::int64_t value, const Damage& damage, int chain) {
  Position& position = state_.position;
  const ComboTuning& combo_tuning = position.combo_tuning();
  count_up(position.combo.stones, damage.stones);
  count_up(position.combo.ice, damage.ice);
  const std::int64_t plain =
      saturating_add(value, std::int64_t{damage.stones} * combo_tuning.stone_points);
  const int factor = combo_tuning.chain_factor(chain) * position.multiplier();
  position.score = saturating_add(position.score, saturating_times(plain, factor));
}

/// An earned piece takes the place of the block just dealt, so that the deal stays in step for
/// everyone who plays a seed.
void Rules::count_drop(int chain) {
  Position& position = state_.position;
  ComboState& combo = position.combo;
  const ComboTuning& combo_tuning = position.combo_tuning();
  combo.longest_chain = std::max(combo.longest_chain, chain);
  if (position.setup) {
    position.next = is_every(position.setup->wild_every, moves()) ? kWild : position.next;
    position.next = is_every(position.setup->bomb_every, moves()) ? kBomb : position.next;
    return;
  }
  if (chain == 0) {
    combo.charge = combo.streak.miss() ? 0 : combo.charge;
    return;
  }
  combo.streak.feed(combo_tuning.streak);
  combo.charge = std::min(combo.charge + 1, combo_tuning.bomb_charge);
  if (chain >= combo_tuning.wild_chain) {
    position.next = kWild;  // A bomb that is due waits for the next merge.
  } else if (combo.charge == combo_tuning.bomb_charge) {
    position.next = kBomb;
    combo.charge = 0;
  }
}

void Rules::push(std::vector<Event>& events) {
  Position& position = state_.position;
  if (position.board.full(position.board.tallest())) {
    position.combo.countdown = 0;
    events.push_back({.kind = Event::Kind::Crushed, .after = position});
    return;
  }
  add_row();
  count_up(position.combo.rows);
  position.combo.countdown = position.setup
                                 ? position.setup->row_every
                                 : position.combo_tuning().drops_before_row(position.combo.rows);
  events.push_back({.kind = Event::Kind::Pushed, .after = position});
}

/// No block of a row equals one that it touches, so a push never merges, and a player can tell
/// what it will do. A row takes as many draws on any board.
void Rules::add_row() {
  Position& position = state_.position;
  const ComboTuning& combo_tuning = position.combo_tuning();
  const int values = static_cast<int>(position.deal_weights().size());
  const Exponent lowest = position.lowest + combo_tuning.row_doublings;

  // A column's place in this shuffled order decides what it gets: stones first, and then ice.
  std::array<int, kColumns> places{};
  for (int column = 0; column < kColumns; ++column) {
    const int other = state_.deal.below(column + 1);
    places[column] = places[other];
    places[other] = column;
  }

  Exponent left = kEmpty;
  for (int column = 0; column < kColumns; ++column) {
    Exponent exponent = lowest + state_.deal.weighted(position.deal_weights());
    while (exponent == left || exponent == position.board.at({column, 0})) {
      exponent = lowest + (exponent - lowest + 1) % values;
    }
    left = exponent;
    const int place = places[column] - combo_tuning.row_stones;
    const Piece block = place < combo_tuning.row_ice ? kIce + exponent : exponent;
    position.board.push_up(column, place < 0 ? kStone : block);
  }
  note_block_made(position.board.highest());
}

}  // namespace quintet::blocks
