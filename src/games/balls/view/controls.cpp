#include "games/balls/view/controls.hpp"

#include <algorithm>
#include <limits>

#include "games/balls/view/layout.hpp"

namespace quintet::balls {
namespace {

/// A tap moves the aim by a hair. Holding starts slowly, for fine aim, and gathers speed.
constexpr float kTapUnits = 0.1F;
constexpr float kSlideGainPerTick = 0.7F;
constexpr float kFastestSlide = 12;

/// It has no sides, since a drag past a wall is the way to put a ball against it.
constexpr float kEndless = std::numeric_limits<float>::infinity();
constexpr Rect kDragArea{.low = {-kEndless, -kWallThickness}, .high = {kEndless, kHoldHeight + 2}};
constexpr float kDragSlack = 2;

}  // namespace

void Controls::gesture(const Gesture& gesture, Commands& commands) {
  using Phase = Gesture::Phase;
  if (gesture.phase == Phase::Leave) {
    return;
  }
  if (gesture.phase == Phase::Press) {
    aim_before_drag_ = aim_;
    drag_.emplace(kDragArea, gesture.point, kDragSlack);
  } else if (drag_) {
    drag_->move_to(gesture.point);
  }
  const bool called_off = gesture.phase == Phase::Cancel || withdrawn();
  aim_ = called_off ? aim_before_drag_ : gesture.point.x;
  if (gesture.phase == Phase::Release && !called_off) {
    release(commands);
  }
  if (gesture.phase == Phase::Release || gesture.phase == Phase::Cancel) {
    drag_.reset();
  }
}

bool Controls::key(const Key& key, Commands& commands) {
  if (arrows_.take(key)) {
    if (key.down) {
      aim_ = within_walls(aim_, rules_.state().current.exponent);
      slide(kTapUnits);
    }
    return true;
  }
  if (rules_.combo() != nullptr && (key.code == "ArrowUp" || key.letter() == 's')) {
    if (key.down) {
      shake(commands);
    }
    return true;
  }
  const bool drops = key.confirms() || key.code == "ArrowDown";
  if (drops && key.down) {
    release(commands);
  }
  return drops;
}

void Controls::release(Commands& commands) {
  early_release_ = aim_;
  before_tick(commands);
}

void Controls::shake(Commands& commands) const {
  if (rules_.can_shake()) {
    commands.push_back(kShake);
  }
}

void Controls::before_tick(Commands& commands) {
  if (early_release_ && rules_.ready()) {
    commands.push_back(drop_at(*early_release_));
    early_release_.reset();
  }
}

void Controls::advance(float seconds) {
  arrows_.advance(seconds, [&](int ticks_held) {
    slide(std::min(kSlideGainPerTick * static_cast<float>(ticks_held), kFastestSlide) *
          kTickSeconds);
  });
}

/// Kept within the reach of the smallest ball, and not of the held one: which ball is held can
/// change in mid-frame, and the aim must not depend on the frame rate.
void Controls::slide(float distance) {
  aim_ = within_walls(aim_ + static_cast<float>(arrows_.direction()) * distance, 1);
}

void Controls::offer_aim(float x) {
  if (!drag_ && !sliding()) {
    aim_ = x;
  }
}

void Controls::let_go() {
  drag_.reset();
  arrows_ = {};
  early_release_.reset();
}

float Controls::aim() const {
  return within_walls(early_release_.value_or(aim_), rules_.state().current.exponent);
}

}  // namespace quintet::balls
