#include "games/blocks/rules/rules.hpp"

#include <algorithm>
#include <utility>

#include "games/blocks/rules/points.hpp"

namespace quintet::blocks {
namespace {

using Kind = Event::Kind;

}  // namespace

Rules::Rules(const Terms& terms) : state_{.deal = Random(terms.seed)} {
  Position& position = state_.position;
  position.version = terms.version;
  position.mode = static_cast<Mode>(terms.mode);
  if (position.is_combo()) {
    begin_combo(terms.twist);
  } else {
    position.powerups.fill(tuning().starting_powerups);
  }
  position.current = draw();
  position.next = draw();
}

bool Rules::over() const {
  const bool has_powerup = std::ranges::max(position().powerups) > 0;
  return state_.gave_up || position().crushed() || (position().stuck() && !has_powerup);
}

Standing Rules::standing() const {
  const Exponent highest = position().highest;
  const ComboState& combo = position().combo;
  int stones_left = 0;
  int ice_left = 0;
  position().board.each_block([&](Cell /*cell*/, Piece piece) {
    stones_left += piece == kStone ? 1 : 0;
    ice_left += is_iced(piece) ? 1 : 0;
  });
  Standing standing{
      .tallies = {{{kHighestTally, highest == kEmpty ? 0 : value_of(highest)},
                   {kComboTally, combo.streak.best_multiplier(position().combo_tuning().streak)},
                   {kStreakTally, combo.streak.longest},
                   {kChainTally, combo.longest_chain},
                   {kRowsTally, combo.rows},
                   {kWildsTally, combo.wilds},
                   {kBombsTally, combo.bombs},
                   {kStonesTally, combo.stones},
                   {kIceTally, combo.ice},
                   {kStonesLeftTally, stones_left},
                   {kIceLeftTally, ice_left}}}};
  if (over()) {
    standing.verdict = Verdict::Lost;
    const std::string_view cause = position().crushed() ? "crushed" : "stuck";
    standing.why = state_.gave_up ? "gave-up" : cause;
  }
  return standing;
}

bool Rules::allows(Command command) const {
  if (over() || !std::in_range<std::uint8_t>(command.verb)) {
    return false;
  }
  const Cell cell = cell_of(command);
  const Exponent target = position().board.at(cell);
  switch (static_cast<Verb>(command.verb)) {
    case Verb::Drop:
      return cell.column >= 0 && cell.column < kColumns && !position().blocked(cell.column) &&
             !position().stuck();
    case Verb::Swap:
      return position().held(Powerup::Swap) > 0;
    case Verb::Hammer:
      return position().held(Powerup::Hammer) > 0 && target != kEmpty;
    case Verb::Upgrade:
      return position().held(Powerup::Upgrade) > 0 && target != kEmpty && target < kTopExponent;
    case Verb::GiveUp:
      return position().stuck();
  }
  return false;
}

bool Rules::apply(Command command, std::vector<Event>& events) {
  if (!allows(command)) {
    return false;
  }
  switch (static_cast<Verb>(command.verb)) {
    case Verb::Drop:
      drop(cell_of(command).column, events);
      break;
    case Verb::Swap:
      swap_queue(events);
      break;
    case Verb::Hammer:
      hammer(cell_of(command), events);
      break;
    case Verb::Upgrade:
      upgrade(cell_of(command), events);
      break;
    case Verb::GiveUp:
      state_.gave_up = true;
      break;
  }
  return true;
}

void Rules::drop(int column, std::vector<Event>& events) {
  Position& position = state_.position;
  const Cell landing = position.board.drop(column, position.current);
  position.played_column = column;
  note_block_made(exponent_of(position.current));
  position.current = position.next;
  position.next = draw();
  ++state_.drops;
  events.push_back({.kind = Kind::Dropped, .cell = landing, .after = position});
  if (position.is_combo()) {
    play_combo(landing, events);
  } else {
    settle(events);
  }
}

void Rules::swap_queue(std::vector<Event>& events) {
  Position& position = state_.position;
  --position.held(Powerup::Swap);
  std::swap(position.current, position.next);
  events.push_back({.kind = Kind::Swapped, .after = position});
}

void Rules::hammer(Cell cell, std::vector<Event>& events) {
  Position& position = state_.position;
  --position.held(Powerup::Hammer);
  position.played_column = cell.column;
  position.board.set(cell, kEmpty);
  events.push_back({.kind = Kind::Smashed, .cell = cell, .after = position});
  settle(events);
}

void Rules::upgrade(Cell cell, std::vector<Event>& events) {
  Position& position = state_.position;
  --position.held(Powerup::Upgrade);
  position.played_column = cell.column;
  position.board.set(cell, position.board.at(cell) + 1);
  note_block_made(position.board.at(cell));
  events.push_back({.kind = Kind::Upgraded, .cell = cell, .after = position});
  settle(events);
}

/// A value is retired once the chain has stopped. Its gaps may start the chain again. Returns the
/// chain's steps, of which there have been `chain` so far.
int Rules::settle(std::vector<Event>& events, int chain) {
  run_chain(chain, events);
  while (state_.position.lowest < tuning().lowest_dealt(state_.position.highest)) {
    retire_below(tuning().lowest_dealt(state_.position.highest), events);
    run_chain(chain, events);
  }
  return chain;
}

void Rules::run_chain(int& chain, std::vector<Event>& events) {
  Position& position = state_.position;
  while (true) {
    if (position.board.close_gaps()) {
      events.push_back({.kind = Kind::Fell, .after = position});
    }
    const std::optional<Merge> merge = position.board.next_merge(position.played_column);
    if (!merge) {
      return;
    }
    position.board.apply(*merge);
    ++chain;
    if (position.is_combo()) {
      score_step(value_of(merge->result), crack_beside(position.board, *merge), chain);
    } else {
      position.score = saturating_add(position.score, value_of(merge->result));
    }
    note_block_made(merge->result);
    events.push_back({.kind = Kind::Merged,
                      .cell = merge->cell,
                      .merge = *merge,
                      .chain = chain,
                      .after = position});
  }
}

void Rules::retire_below(Exponent lowest, std::vector<Event>& events) {
  Position& position = state_.position;
  position.lowest = lowest;
  position.board.remove_below(lowest);
  for (Piece* queued : {&position.current, &position.next}) {
    if (*queued < lowest) {
      *queued = draw();
    }
  }
  events.push_back({.kind = Kind::Retired, .after = position});
}

void Rules::note_block_made(Exponent exponent) {
  Position& position = state_.position;
  if (exponent <= position.highest) {
    return;
  }
  position.highest = exponent;
  if (exponent >= tuning().first_reward && !position.is_combo()) {
    int& held = position.held(position.next_reward);
    held = std::min(held + 1, kMostPowerups);
    position.next_reward = following(position.next_reward);
  }
}

Exponent Rules::draw() {
  return state_.position.lowest + state_.deal.weighted(position().deal_weights());
}

Rules imagined(const Rules& rules) {
  Rules::State state = rules.state();
  state.deal = Random(0);
  return Rules(state);
}

}  // namespace quintet::blocks
