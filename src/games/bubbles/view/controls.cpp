#include "games/bubbles/view/controls.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "games/bubbles/view/layout.hpp"
#include "stage/motion.hpp"

namespace quintet::bubbles {
namespace {

/// A tap turns by a degree, or with Shift by a tenth. A hold waits a moment, then gathers speed.
constexpr Angle kTapTurn = kTenthsInDegree;
constexpr Angle kFineTurn = 1;
constexpr Angle kFastestTurnPerTick = 15;
constexpr int kTicksBeforeTurning = 9;

constexpr Angle kHintPull = 15;

/// The next bubble with its label: over 44 pixels each way on the smallest screen.
constexpr Rect kSwapButton{.low = {-kOuterHalfWidth, kDeckBottom - 0.4F}, .high = {-1.5F, 0}};
constexpr float kPortholeRadius = 0.9F;

bool swaps_at(glm::vec2 point) {
  return kSwapButton.contains(point) || glm::length(point) < kPortholeRadius;
}

Angle within_reach(Angle angle) {
  return std::clamp(angle, -kWidestAngle, kWidestAngle);
}

}  // namespace

void Controls::gesture(const Gesture& gesture, Commands& commands) {
  switch (gesture.phase) {
    case Gesture::Phase::Hover:
      point_at(gesture.point);
      break;
    case Gesture::Phase::Press:
      aim_before_drag_ = aim_;
      grip_ = Grip::Swapping;
      drag_to(gesture.point);
      break;
    case Gesture::Phase::Drag:
      drag_to(gesture.point);
      break;
    case Gesture::Phase::Release:
      drag_to(gesture.point);
      if (grip_ == Grip::Aiming || grip_ == Grip::Swapping) {
        commands.push_back(grip_ == Grip::Aiming ? shoot(aim_) : kSwap);
      } else if (grip_ == Grip::Withdrawn) {
        aim_ = aim_before_drag_;
      }
      grip_ = Grip::None;
      break;
    case Gesture::Phase::Cancel:
      aim_ = aim_before_drag_;
      grip_ = Grip::None;
      break;
    case Gesture::Phase::Leave:
      break;
  }
}

/// A press is a swap for as long as it has never left the two queued bubbles.
void Controls::drag_to(glm::vec2 point) {
  if (grip_ == Grip::None || (grip_ == Grip::Swapping && swaps_at(point))) {
    return;
  }
  grip_ = point.y > 0 ? Grip::Aiming : Grip::Withdrawn;
  point_at(point);
}

void Controls::point_at(glm::vec2 point) {
  if (!(point.y > 0) || std::isnan(point.x)) {
    return;
  }
  const float tenths = std::atan2(point.x, point.y) * (180 * kTenthsInDegree / kPi);
  aim_ = within_reach(static_cast<Angle>(std::lround(tenths)));
  if (hint_ && std::abs(aim_ - *hint_) <= kHintPull) {
    aim_ = *hint_;
  }
}

bool Controls::key(const Key& key, Commands& commands) {
  if (arrows_.take(key)) {
    turn(key.down ? kTapTurn : 0);
    return true;
  }
  if (key.code == "ShiftLeft" || key.code == "ShiftRight") {
    shifts_[key.code == "ShiftLeft" ? 0 : 1] = key.down;
    return true;
  }
  const bool shoots = key.confirms() || key.code == "ArrowUp";
  const bool swaps = key.code == "ArrowDown";
  if (key.down && (shoots || swaps)) {
    commands.push_back(shoots ? shoot(aim_) : kSwap);
  }
  return shoots || swaps;
}

void Controls::advance(float seconds) {
  arrows_.advance(seconds, [&](int ticks_held) {
    turn(std::clamp(ticks_held - kTicksBeforeTurning, 0, kFastestTurnPerTick));
  });
}

void Controls::turn(Angle by) {
  const bool finely = shifts_[0] || shifts_[1];
  aim_ = within_reach(aim_ + arrows_.direction() * (finely ? std::min(by, kFineTurn) : by));
}

void Controls::let_go() {
  arrows_ = {};
  shifts_ = {};
  grip_ = Grip::None;
}

void Controls::follow_hint(Angle angle) {
  hint_ = aim_ = aim_before_drag_ = within_reach(angle);
}

}  // namespace quintet::bubbles
