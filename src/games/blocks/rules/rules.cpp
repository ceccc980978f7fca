#include "games/blocks/rules/rules.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "games/blocks/rules/tuning.hpp"

namespace quintet::blocks {
namespace {

using Kind = Event::Kind;

std::int64_t saturating_add(std::int64_t score, std::int64_t points) {
  return score + std::min(points, std::numeric_limits<std::int64_t>::max() - score);
}

}  // namespace

Rules::Rules(int mode, std::uint64_t seed) : state_{.deal = Random(seed)} {
  Table& table = state_.table;
  table.mode = static_cast<Mode>(mode);
  table.powerups.fill(kTuning.starting_powerups);
  table.current = draw();
  table.next = draw();
}

bool Rules::over() const {
  const bool has_powerup = std::ranges::max(table().powerups) > 0;
  return state_.gave_up || (table().stuck() && !has_powerup);
}

bool Rules::allows(Command command) const {
  if (over() || !std::in_range<std::uint8_t>(command.verb)) {
    return false;
  }
  const Cell cell = cell_of(command);
  const Tier target = table().board.at(cell);
  switch (static_cast<Verb>(command.verb)) {
    case Verb::Drop:
      return cell.column >= 0 && cell.column < kColumns && !table().blocked(cell.column) &&
             !table().stuck();
    case Verb::Swap:
      return table().held(Powerup::Swap) > 0;
    case Verb::Hammer:
      return table().held(Powerup::Hammer) > 0 && target != kEmpty;
    case Verb::Upgrade:
      return table().held(Powerup::Upgrade) > 0 && target != kEmpty && target < kTopTier;
    case Verb::GiveUp:
      return table().stuck();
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
  Table& table = state_.table;
  const Cell landing = table.board.drop(column, table.current);
  table.played_column = column;
  note_block_made(table.current);
  table.current = table.next;
  table.next = draw();
  ++state_.drops;
  events.push_back({.kind = Kind::Dropped, .cell = landing, .after = table});
  settle(events);
}

void Rules::swap_queue(std::vector<Event>& events) {
  Table& table = state_.table;
  --table.held(Powerup::Swap);
  std::swap(table.current, table.next);
  events.push_back({.kind = Kind::Swapped, .after = table});
}

void Rules::hammer(Cell cell, std::vector<Event>& events) {
  Table& table = state_.table;
  --table.held(Powerup::Hammer);
  table.played_column = cell.column;
  table.board.set(cell, kEmpty);
  events.push_back({.kind = Kind::Smashed, .cell = cell, .after = table});
  settle(events);
}

void Rules::upgrade(Cell cell, std::vector<Event>& events) {
  Table& table = state_.table;
  --table.held(Powerup::Upgrade);
  table.played_column = cell.column;
  table.board.set(cell, table.board.at(cell) + 1);
  note_block_made(table.board.at(cell));
  events.push_back({.kind = Kind::Upgraded, .cell = cell, .after = table});
  settle(events);
}

/// A value is retired once the chain has stopped. Its gaps may start the chain again.
void Rules::settle(std::vector<Event>& events) {
  int chain = 0;
  run_chain(chain, events);
  while (state_.table.lowest < lowest_dealt(state_.table.highest)) {
    retire_below(lowest_dealt(state_.table.highest), events);
    run_chain(chain, events);
  }
}

void Rules::run_chain(int& chain, std::vector<Event>& events) {
  Table& table = state_.table;
  while (true) {
    if (table.board.close_gaps()) {
      events.push_back({.kind = Kind::Fell, .after = table});
    }
    const std::optional<Merge> merge = table.board.next_merge(table.played_column);
    if (!merge) {
      return;
    }
    table.board.apply(*merge);
    table.score = saturating_add(table.score, value_of(merge->result));
    note_block_made(merge->result);
    ++chain;
    events.push_back({.kind = Kind::Merged,
                      .cell = merge->cell,
                      .merge = *merge,
                      .chain = chain,
                      .after = table});
  }
}

void Rules::retire_below(Tier lowest, std::vector<Event>& events) {
  Table& table = state_.table;
  table.lowest = lowest;
  table.board.remove_below(lowest);
  for (Tier* queued : {&table.current, &table.next}) {
    if (*queued < lowest) {
      *queued = draw();
    }
  }
  events.push_back({.kind = Kind::Retired, .after = table});
}

void Rules::note_block_made(Tier tier) {
  Table& table = state_.table;
  if (tier <= table.highest) {
    return;
  }
  table.highest = tier;
  if (tier >= kTuning.first_reward) {
    int& held = table.held(table.next_reward);
    held = std::min(held + 1, kMostPowerups);
    table.next_reward = following(table.next_reward);
  }
}

Tier Rules::draw() {
  return state_.table.lowest + state_.deal.weighted(kTuning.deal_weights);
}

}  // namespace quintet::blocks
