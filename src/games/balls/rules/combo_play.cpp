#include "games/balls/rules/combo_play.hpp"

#include <algorithm>
#include <span>

#include "core/terms.hpp"

namespace quintet::balls {
namespace {

void earn(Special special, int& owed, std::vector<Event>& events) {
  if (owed < kMostOwed) {
    ++owed;
    events.push_back({.kind = Event::Kind::Earned, .special = special});
  }
}

/// Counts down, and starts again from `period` each time that it returns true.
bool falls_due(int& drops_left, int period) {
  const bool due = --drops_left == 0;
  drops_left = due ? period : drops_left;
  return due;
}

}  // namespace

ComboPlay::ComboPlay(int version, std::optional<Twist> twisted_by)
    : twist(twisted_by),
      tuning(twist ? twisted(tuning_of(version).combo, *twist) : tuning_of(version).combo),
      until_lowering(tuning.drops_per_lowering),
      until_stone(tuning.drops_per_stone) {}

void ComboPlay::set_up(const Setup& level) {
  setup = level;
  std::ranges::fill(std::span(tuning.deal_weights).subspan(level.values), 0);
  tuning.merges_per_shake = std::max(level.shake_every, 1);
}

std::int64_t ComboPlay::reckon(std::vector<Event>& events, std::size_t first, std::int64_t score) {
  using enum Event::Kind;
  // A hit is paid at the multiplier that the meter showed as it fell.
  const int shown = multiplier();
  for (std::size_t index = first, end = events.size(); index < end; ++index) {
    // A copy, since the list may grow.
    const Event event = events[index];
    if (event.hit && !setup) {
      count_hit(events);
    }
    std::int64_t points = 0;
    if (event.kind == Merged) {
      points = value_of(event.exponent) * event.link;
      count_merge(event, events);
    } else if (event.kind == Broken || event.kind == Freed) {
      points = worth(event.piece());
    } else if (event.kind == Missed && streak.miss()) {
      events.push_back({.kind = Lapsed, .place = event.place});
    }
    counts.stones += event.kind == Broken && event.special == Special::Stone ? 1 : 0;
    counts.bombs += event.kind == Exploded ? 1 : 0;
    counts.shakes += event.kind == Shaken ? 1 : 0;
    counts.freed += event.kind == Freed ? 1 : 0;
    events[index].points = points * shown;
    score = std::min(score + events[index].points, kHighestScore);
  }
  return score;
}

void ComboPlay::count_hit(std::vector<Event>& events) {
  streak.feed(tuning.streak);
  if (streak.steps % tuning.hits_per_bomb == 0) {
    earn(Special::Bomb, bombs_owed, events);
  }
}

void ComboPlay::count_merge(const Event& merge, std::vector<Event>& events) {
  ++counts.merges;
  counts.wilds += merge.special == Special::Wild ? 1 : 0;
  counts.longest_chain = std::max<std::int64_t>(counts.longest_chain, merge.link);
  if (merge.link == tuning.links_for_wild && !setup) {
    earn(Special::Wild, wilds_owed, events);
  }
  if (has_shake() && !charged()) {
    ++charge;
    if (charged()) {
      events.push_back({.kind = Event::Kind::Charged});
    }
  }
}

Special ComboPlay::take_special(std::int64_t drop) {
  if (setup) {
    if (is_every(setup->stone_every, drop)) {
      return Special::Stone;
    }
    if (is_every(setup->bomb_every, drop)) {
      return Special::Bomb;
    }
    return is_every(setup->wild_every, drop) ? Special::Wild : Special::None;
  }
  if (falls_due(until_stone, tuning.drops_per_stone)) {
    return Special::Stone;
  }
  if (wilds_owed > 0) {
    --wilds_owed;
    return Special::Wild;
  }
  if (bombs_owed > 0) {
    --bombs_owed;
    return Special::Bomb;
  }
  return Special::None;
}

bool ComboPlay::take_lowering() {
  return !setup && falls_due(until_lowering, tuning.drops_per_lowering);
}

}  // namespace quintet::balls
