#include "games/bubbles/rules/state.hpp"

#include <algorithm>

namespace quintet::bubbles {
namespace {

void add_to(int& counted, int more) {
  counted = std::min(counted + more, kMostCounted);
}

void count_shot(Counts& counts, Hue hue, const Outcome& outcome) {
  const Match& match = outcome.match;
  counts.largest_fall = std::max(counts.largest_fall, match.fallen.count());
  add_to(counts.banks, outcome.bank_multiplier > 1 ? 1 : 0);
  add_to(counts.bombs, hue == Hue::Bomb ? 1 : 0);
  add_to(counts.rainbows, hue == Hue::Rainbow ? 1 : 0);
  add_to(counts.stones, match.stones);
  add_to(counts.ice, match.thawed.count());
  add_to(counts.captives, match.freed.count());
  add_to(counts.spare_shots, outcome.spare_shots);
}

/// Returns the prize, if it earns one. Only a colour earns a bomb, or one would lead to the next.
std::optional<Hue> feed_streak(Combo& combo, const ComboTuning& tuning, Hue hue, int fallen) {
  combo.feed(tuning.streak);
  if (fallen >= tuning.fallen_for_bomb && is_colour(hue)) {
    return Hue::Bomb;
  }
  if (combo.steps % tuning.steps_per_rainbow == 0) {
    return Hue::Rainbow;
  }
  return std::nullopt;
}

std::optional<Hue> special_due(const Setup& setup, std::int64_t shot) {
  if (is_every(setup.bomb_every, shot)) {
    return Hue::Bomb;
  }
  return is_every(setup.rainbow_every, shot) ? std::optional(Hue::Rainbow) : std::nullopt;
}

/// A shot is paid at the multiplier that the meter showed as it was aimed.
void apply_combo(State& state, Hue hue, bool banked, Outcome& outcome) {
  const ComboTuning tuning = state.combo_tuning();
  const Match& match = outcome.match;
  const int multiplier = state.combo.multiplier(tuning.streak);
  outcome.bank_multiplier = banked && match.made() ? tuning.bank_multiplier : 1;
  outcome.fall_multiplier = tuning.fall_multiplier(match.fallen.count());
  outcome.points = state.tuning().pop_points * match.popped.count() +
                   tuning.fall_points * match.fallen.count() +
                   tuning.captive_points * match.freed.count() + tuning.stone_points * match.stones;
  outcome.points *= multiplier * outcome.bank_multiplier * outcome.fall_multiplier;

  if (state.setup) {
    outcome.prize = special_due(*state.setup, state.shots + 1);
  } else if (match.made() && (banked || !tuning.only_banks_feed)) {
    outcome.prize = feed_streak(state.combo, tuning, hue, match.fallen.count());
  } else {
    outcome.lapsed = state.combo.miss();
  }

  if (tuning.rescue_clears && !match.freed.empty() && state.board.captives().empty()) {
    outcome.swept = state.board.filled();
    outcome.cleared = true;
  }
  state.par = std::max(state.par - 1, 0);
  if (outcome.cleared) {
    outcome.spare_shots = state.par;
    outcome.clear_points = state.par * tuning.spare_shot_points * multiplier;
  }
  count_shot(state.counts, hue, outcome);
}

void count_attack(Versus& versus, const VersusTuning& tuning, Outcome& outcome) {
  const Match& match = outcome.match;
  outcome.attack = tuning.attack_for(match.popped.count(), match.fallen.count(), outcome.cleared);
  outcome.cancelled = versus.inbox.cancel(outcome.attack);
  versus.attack = std::min(versus.attack + outcome.attack, kLargestCount);
  versus.best_attack = std::max(versus.best_attack, outcome.attack);
  versus.sent = std::min(versus.sent + outcome.attack - outcome.cancelled, kLargestCount);
  versus.idle_ticks = 0;
}

}  // namespace

int State::until_drop() const {
  return timed() ? (ticks_left + TickClock::kTicksPerSecond - 1) / TickClock::kTicksPerSecond
                 : lamps() - misses;
}

Outcome State::take_shot(Hue hue, Cell cell, bool banked) {
  Outcome outcome{.match = board.land(cell, hue)};
  outcome.cleared = board.filled().empty();
  const bool costs_a_lamp = over_par() || (!outcome.match.made() && !timed() && !is_versus());
  if (is_combo()) {
    apply_combo(*this, hue, banked, outcome);
  } else {
    outcome.points = outcome.match.points(tuning());
  }
  if (is_versus()) {
    count_attack(versus, tuning().versus, outcome);
  }

  if (outcome.cleared) {
    outcome.clear_points += tuning().clear_points;
  } else if (costs_a_lamp) {
    outcome.lamp_out = true;
    outcome.lowered = ++misses == lamps();
  }
  if (outcome.lowered) {
    lower_ceiling();
  }
  shots = std::min(shots + 1, kLargestCount);
  score = std::min(score + outcome.points + outcome.clear_points, kLargestCount);
  return outcome;
}

void State::lower_ceiling() {
  board.lower();
  misses = 0;
  ticks_left = tuning().ticks_between_drops(round);
}

}  // namespace quintet::bubbles
