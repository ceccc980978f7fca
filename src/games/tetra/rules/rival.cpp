#include "games/tetra/rules/rival.hpp"

#include <algorithm>
#include <utility>

namespace quintet::tetra {

std::optional<Command> Rival::choose(const Rules& rules) {
  if (!rules.has_piece()) {
    return std::nullopt;
  }
  if (std::exchange(move_, rules.moves()) != rules.moves()) {
    aim_.reset();
    route_.clear();
    ticks_to_wait_ = about(style_.hands.looking_ticks);
  }
  // Nobody goes on looking at a piece that is about to lock.
  const bool hurried = rules.state().falling.resting_ticks > rules.tuning().lock_ticks / 2;
  if (ticks_to_wait_ > 0 && !hurried) {
    --ticks_to_wait_;
    return std::nullopt;
  }
  if (!aim_) {
    aim(rules);
  }
  const Verb key = next_key(rules);
  ticks_to_wait_ = ticks_after(key);
  return command(key);
}

void Rival::aim(const Rules& rules) {
  Advice advice = best_attack(rules, style_.foresight, style_.weights, whim_);
  if (whim_.below(1000) < style_.hands.slips_in_1000) {
    // One tap too many or too few, and the piece drops wherever that leaves it.
    const Well& well = rules.state().well;
    Piece above = advice.target.moved({whim_.below(2) == 0 ? -1 : 1, 0});
    above.corner.y = entering(above.kind).corner.y;
    advice.target = well.fits(above) ? well.landing(above) : advice.target;
  }
  aim_ = advice;
}

/// Gravity may take the piece off its route, or even past the way to its place. It then finds
/// another route, or failing that thinks again.
Verb Rival::next_key(const Rules& rules) {
  const Rules::State& state = rules.state();
  for (const bool again : {false, true}) {
    if (again) {
      aim_ = best_attack(rules, style_.foresight, style_.weights, whim_);
    }
    if (aim_ && std::exchange(aim_->hold_first, false)) {
      route_.clear();
      return Verb::Hold;
    }
    if (aim_ && (route_.empty() || route_.back().from != rules.piece())) {
      route_ = Routes(state.well, rules.piece(), false).steps_to_lock(state.well, aim_->target);
    }
    if (!route_.empty()) {
      const Verb key = route_.back().verb;
      route_.pop_back();
      return key;
    }
  }
  return Verb::Hard;
}

/// The fast drop is a key that is held, and so takes no tap for each row.
int Rival::ticks_after(Verb key) {
  if (key == Verb::Down && !route_.empty() && route_.back().verb == Verb::Down) {
    return ++rows_dropped_ % style_.hands.rows_a_tick == 0 ? 1 : 0;
  }
  return about(style_.hands.key_ticks);
}

/// Within a half either way.
int Rival::about(int ticks) {
  return ticks - ticks / 2 + whim_.below(ticks / 2 * 2 + 1);
}

}  // namespace quintet::tetra
