#include "games/bubbles/rules/shots.hpp"

#include <algorithm>

#include "core/casual.hpp"

namespace quintet::bubbles {
namespace {

/// A casual player's chances, in hundredths, of seeing a straight shot and a bank shot, and of
/// thinking of the other bubble at all.
constexpr int kSeesStraight = 70;
constexpr int kSeesBank = 25;
constexpr int kThinksOfSwap = 60;

/// How finely they look, the narrowest gap that they try, and how far their aim strays.
constexpr Angle kGlanceStep = 5;
constexpr Angle kNarrowestGap = 15;
constexpr Angle kWidestSlip = 20;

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

std::vector<Shot> shots_noticed(const State& state, Random& whim) {
  const bool may_swap = casual::notices(whim, kThinksOfSwap);
  std::vector<Shot> shots;
  for (const Target& target : find_targets(state.board, kGlanceStep, Banks::Apart)) {
    // Nobody overlooks the easiest, or tries a shot whose end the guide does not show.
    const bool in_view =
        target.leeway >= kNarrowestGap && trace(state.board, target.angle).bounces <= 1;
    if (shots.empty() ||
        (in_view && casual::notices(whim, target.banked ? kSeesBank : kSeesStraight))) {
      add_shots(shots, state, target, may_swap);
    }
  }
  return shots;
}

Command with_a_slip(Command shot, Random& whim) {
  const Angle angle = shot.arguments[0] + casual::slip(whim, kWidestSlip);
  shot.arguments[0] = std::clamp(angle, -kWidestAngle, kWidestAngle);
  return shot;
}

}  // namespace quintet::bubbles
