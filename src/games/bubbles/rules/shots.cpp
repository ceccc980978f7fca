#include "games/bubbles/rules/shots.hpp"

#include <algorithm>

#include "core/casual.hpp"

namespace quintet::bubbles {
namespace {

/// How finely a player looks.
constexpr Angle kGlanceStep = 5;

void add_shots(std::vector<Shot>& shots, const State& state, const Target& target, bool may_swap) {
  shots.push_back({shoot(target.angle), target, state.current, state.next});
  if (may_swap && state.next != state.current) {
    shots.push_back({shoot(target.angle, true), target, state.next, state.current});
  }
}

}  // namespace

std::vector<Shot> every_shot(const State& state) {
  std::vector<Shot> shots;
  for (const Target& target :
       find_targets(state.board, 1, state.is_combo() ? Banks::Apart : Banks::Alike)) {
    add_shots(shots, state, target, true);
  }
  return shots;
}

std::vector<Shot> shots_noticed(const State& state, const Eye& eye, Random& whim) {
  const bool may_swap = casual::notices(whim, eye.thinks_of_swap);
  const Tracer tracer(state.board);
  std::vector<Shot> shots;
  for (const Target& target : find_targets(state.board, kGlanceStep, Banks::Apart)) {
    // Nobody overlooks the easiest, or tries a shot whose end the guide does not show.
    const bool in_view =
        target.leeway >= eye.narrowest_gap && tracer.trace(target.angle).bounces <= 1;
    if (shots.empty() ||
        (in_view && casual::notices(whim, target.banked ? eye.sees_bank : eye.sees_straight))) {
      add_shots(shots, state, target, may_swap);
    }
  }
  return shots;
}

Command with_a_slip(Command shot, Angle widest_slip, Random& whim) {
  const Angle angle = shot.arguments[0] + casual::slip(whim, widest_slip);
  shot.arguments[0] = std::clamp(angle, -kWidestAngle, kWidestAngle);
  return shot;
}

}  // namespace quintet::bubbles
