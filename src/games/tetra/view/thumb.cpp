#include "games/tetra/view/thumb.hpp"

#include <algorithm>
#include <cmath>

#include "games/tetra/rules/rules.hpp"

namespace quintet::tetra {
namespace {

constexpr float kDecidingDistance = 0.5F;
constexpr float kShiftDistance = 1;

/// The first cell comes a little early, so that the piece is seen to answer.
constexpr float kFirstShiftDistance = 0.7F;

constexpr float kStepDistance = 0.8F;
constexpr float kHoldDistance = 1.6F;

/// A slide becomes a drop after this much travel that goes this many times as far down as across.
constexpr float kCornerDistance = 1.5F;
constexpr float kCornerSteepness = 2;

constexpr float kShortestFlick = 1.5F;
constexpr double kFlickCellsPerSecond = 24;
constexpr double kSampleSeconds = 0.05;

/// How many whole steps `distance` makes; no drag can use more than the well is tall.
int steps_in(float distance, float step) {
  return static_cast<int>(std::clamp<float>(distance / step, -kRows, kRows));
}

}  // namespace

Command tap_at(glm::vec2 point, const Layout& layout) {
  if (layout.hold.contains(point)) {
    return command(Verb::Hold);
  }
  return command(point.x < layout.bounds.centre().x ? Verb::TurnLeft : Verb::TurnRight);
}

void Thumb::read(const Gesture& gesture, const Layout& layout, bool has_piece, Commands& commands) {
  using Step = Gesture::Phase;
  if (gesture.phase == Step::Press) {
    doing_ = Doing::Deciding;
    press_ = older_ = newer_ = latest_ = gesture;
    anchor_ = corner_ = gesture.point;
  } else if (gesture.phase == Step::Drag) {
    note_speed(gesture);
    drag(gesture.point, has_piece, commands);
  } else if (gesture.phase == Step::Release) {
    drag(gesture.point, has_piece, commands);
    if (doing_ == Doing::Deciding && gesture.seconds - press_.seconds < kLongestTapSeconds) {
      commands.push_back(tap_at(press_.point, layout));
    } else if (doing_ == Doing::Dropping && flicked(gesture)) {
      commands.push_back(command(Verb::Hard));
    }
    doing_ = Doing::Nothing;
  } else {
    doing_ = Doing::Nothing;
  }
}

void Thumb::forget_piece() {
  const bool turning = doing_ == Doing::Shifting && corner_.y - latest_.point.y > kDecidingDistance;
  if (doing_ == Doing::Dropping || turning) {
    doing_ = Doing::Nothing;
  }
  corner_ = latest_.point;
}

void Thumb::drag(glm::vec2 point, bool has_piece, Commands& commands) {
  const glm::vec2 moved = point - anchor_;
  if (doing_ == Doing::Deciding &&
      std::hypot(moved.x, moved.y) >= std::max(kDecidingDistance, press_.tap_roll)) {
    if (std::abs(moved.x) > std::abs(moved.y)) {
      doing_ = Doing::Shifting;
      const float first_shift = std::max(kFirstShiftDistance, press_.tap_roll);
      anchor_.x += (moved.x < 0 ? -1.F : 1.F) * (first_shift - kShiftDistance);
    } else {
      doing_ = moved.y < 0 ? Doing::Dropping : Doing::Raising;
    }
  }

  if (doing_ == Doing::Shifting) {
    slide(point, has_piece, commands);
  } else if (doing_ == Doing::Dropping) {
    const int rows = std::max(steps_in(-moved.y, kStepDistance), 0);
    anchor_.y -= static_cast<float>(rows) * kStepDistance;
    commands.insert(commands.end(), rows, command(Verb::Down));
  } else if (doing_ == Doing::Raising && moved.y >= kHoldDistance) {
    doing_ = Doing::Nothing;
    commands.push_back(command(Verb::Hold));
  }
}

void Thumb::slide(glm::vec2 point, bool has_piece, Commands& commands) {
  const glm::vec2 leg = point - corner_;
  if (-leg.y > kCornerSteepness * std::abs(leg.x)) {
    if (-leg.y >= kCornerDistance) {
      doing_ = has_piece ? Doing::Dropping : Doing::Nothing;
      anchor_ = point;
    }
    return;
  }
  corner_ = point;
  older_ = newer_ = latest_;
  const int columns = steps_in(point.x - anchor_.x, kShiftDistance);
  anchor_.x += static_cast<float>(columns) * kShiftDistance;
  commands.insert(commands.end(), std::abs(columns),
                  command(columns < 0 ? Verb::Left : Verb::Right));
}

void Thumb::note_speed(const Gesture& gesture) {
  // A finger that rests after a slide sends nothing, and its rest is no part of the flick.
  if (doing_ == Doing::Shifting && gesture.seconds - latest_.seconds > kSampleSeconds) {
    latest_.seconds = gesture.seconds - kSampleSeconds;
    older_ = newer_ = latest_;
  }
  latest_ = gesture;
  if (gesture.seconds - newer_.seconds >= kSampleSeconds) {
    older_ = newer_;
    newer_ = gesture;
  }
}

bool Thumb::flicked(const Gesture& release) const {
  const double seconds = release.seconds - older_.seconds;
  return corner_.y - release.point.y >= kShortestFlick &&
         older_.point.y - release.point.y > kFlickCellsPerSecond * seconds;
}

}  // namespace quintet::tetra
