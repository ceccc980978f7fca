#include "games/balls/rules/bot.hpp"

#include <algorithm>
#include <limits>

#include <glm/geometric.hpp>

#include "core/casual.hpp"

namespace quintet::balls {
namespace {

constexpr int kPatienceTicks = 90;

/// A pile with nothing faster than this, in units a second, is calm enough to aim at.
constexpr float kAimableSpeed = 1;

constexpr int kGreedyAims = 41;

/// The casual player: the places that they might see, their chances in 100 of seeing each and of
/// seeing that a shake is ready, their widest slip, and their usual time once the ball has come.
constexpr int kCasualAims = 21;
constexpr int kCasualSight = 65;
constexpr int kCasualShakeSight = 25;
constexpr int kCasualSlipSteps = 350;
constexpr int kCasualTicks = 84;

bool aimable(const Box& box) {
  for (int index = 0; index < box.count(); ++index) {
    if (!box.ball(index).landed || glm::length(box.body(index).velocity) > kAimableSpeed) {
      return false;
    }
  }
  return true;
}

/// Of `aims` places spread from wall to wall, the first that costs least.
template <class Cost>
Command cheapest_drop(Piece piece, int aims, Cost cost_at) {
  Command best = drop_at(kBoxWidth / 2);
  float least = std::numeric_limits<float>::max();
  for (int aim = 0; aim < aims; ++aim) {
    const float x = aim_at(piece.exponent, aim, aims);
    if (const float cost = cost_at(x); cost < least) {
      least = cost;
      best = drop_at(x);
    }
  }
  return best;
}

/// A shake is kept until it would free several balls, or the pile is at the line.
bool is_time_to_shake(const Box& box) {
  constexpr std::size_t kWorthFreeing = 3;
  return box.buried().count() >= (box.top() > box.line() - 1 ? 1 : kWorthFreeing);
}

/// Look-ahead's choice. `box` and `combo` may have run on from those of `rules`.
Command best_command(const Rules& rules, const Box& box, const ComboPlay* combo,
                     const Weights& weights) {
  const Piece piece = rules.state().current;
  if (rules.can_shake() && is_time_to_shake(box)) {
    return kShake;
  }
  return cheapest_drop(piece, trial_aims(box.mode()), [&](float x) {
    return combo == nullptr ? cost_of_trial(box, piece, x, weights)
                            : cost_of_trial(box, *combo, piece, rules.state().next, x, weights);
  });
}

}  // namespace

std::optional<Command> Bot::choose(const Rules& rules) {
  if (!rules.ready()) {
    return std::nullopt;
  }
  if (skill_ == Skill::Random) {
    return rules.can_shake() && whim_.below(2) == 0 ? kShake : drop_at(whim_.between(0, kBoxWidth));
  }
  if (skill_ == Skill::Casual) {
    return choose_casually(rules);
  }
  const Box& box = rules.box();
  if (rules.ticking() && !aimable(box) && ++ticks_waited_ < kPatienceTicks) {
    return std::nullopt;
  }
  ticks_waited_ = 0;
  if (skill_ == Skill::LookAhead) {
    return best_command(rules, box, rules.combo(), weights_);
  }
  if (rules.can_shake() && box.buried().any()) {
    return kShake;
  }
  const Piece piece = rules.state().current;
  return cheapest_drop(piece, kGreedyAims,
                       [&](float x) { return cost_at_once(box, rules.combo(), piece, x); });
}

std::optional<Command> Bot::choose_casually(const Rules& rules) {
  if (ticks_waited_ == 0) {
    ticks_to_think_ = casual::ticks_to_think(whim_, kCasualTicks);
  }
  // No time passes for a pile that sleeps.
  if (rules.ticking() && ++ticks_waited_ < ticks_to_think_) {
    return std::nullopt;
  }
  ticks_waited_ = 0;
  const Box& box = rules.box();
  if (rules.can_shake() && box.buried().any() && casual::notices(whim_, kCasualShakeSight)) {
    return kShake;
  }
  const Piece piece = rules.state().current;
  const Command meant = cheapest_drop(piece, kCasualAims, [&](float x) {
    return casual::notices(whim_, kCasualSight)
               ? cost_at_a_glance(box, rules.combo(), piece, x, weights_)
               : std::numeric_limits<float>::max();
  });
  const auto slip = static_cast<float>(casual::slip(whim_, kCasualSlipSteps)) / kAimSteps;
  return drop_at(aim_of(meant) + slip);
}

Command Bot::advise(const Rules& rules) const {
  const Rules::State& state = rules.state();
  Box box = state.box;
  std::vector<Event> unseen;
  for (int tick = 0; tick < state.reload_ticks || (tick < kPatienceTicks && !aimable(box));
       ++tick) {
    box.tick(unseen);
  }
  std::optional<ComboPlay> combo = state.combo;
  if (combo) {
    combo->reckon(unseen, 0, 0);
  }
  // A box that is full takes no drop until something merges, so there is none to try.
  return box.count() < kMostBalls ? best_command(rules, box, combo ? &*combo : nullptr, weights_)
                                  : drop_at(kBoxWidth / 2);
}

}  // namespace quintet::balls
