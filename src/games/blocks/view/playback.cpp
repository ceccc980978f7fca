#include "games/blocks/view/playback.hpp"

#include <cmath>

#include "games/blocks/view/layout.hpp"
#include "stage/motion.hpp"

namespace quintet::blocks {
namespace {

using Kind = Event::Kind;

/// The time to fall one row from rest. As under gravity, four rows take twice as long.
constexpr float kFallSeconds = 0.075F;
constexpr float kCloseGapSeconds = 0.13F;
constexpr float kSlideSeconds = 0.14F;
constexpr float kPowerupSeconds = 0.26F;
constexpr float kRetireSeconds = 0.5F;
constexpr float kFuseSeconds = 0.3F;
constexpr float kPushSeconds = 0.34F;

/// For a step that moves nothing. It is not 0, which progress could not be measured in.
constexpr float kInstantSeconds = 0.001F;

/// Pauses, in which the last step is taken in.
constexpr float kAfterLandingSeconds = 0.04F;
constexpr float kAfterMergeSeconds = 0.11F;
constexpr float kBeforeRetiringSeconds = 1.1F;

}  // namespace

void Playback::start(std::span<const Event> events) {
  events_.assign(events.begin(), events.end());
  index_ = 0;
  elapsed_ = 0;
}

float Playback::progress() const {
  return phase(elapsed_, wait_seconds(), wait_seconds() + motion_seconds());
}

float Playback::wait_seconds() const {
  if (index_ == 0 || step().kind == Kind::Counted) {
    return 0;
  }
  if (step().kind == Kind::Retired) {
    return kBeforeRetiringSeconds;
  }
  const Kind last = events_[index_ - 1].kind;
  return last == Kind::Dropped || last == Kind::Fell ? kAfterLandingSeconds : kAfterMergeSeconds;
}

float Playback::motion_seconds() const {
  switch (step().kind) {
    case Kind::Dropped:
      return kFallSeconds * std::sqrt(kWaitingHeight - centre_of(step().cell).y);
    case Kind::Fell:
      return kCloseGapSeconds;
    case Kind::Merged:
      return kSlideSeconds;
    case Kind::Retired:
      return kRetireSeconds;
    case Kind::Blasted:
      return kFuseSeconds;
    case Kind::Counted:
      return kInstantSeconds;
    case Kind::Pushed:
    case Kind::Crushed:
      return kPushSeconds;
    case Kind::Matched:
    case Kind::Swapped:
    case Kind::Smashed:
    case Kind::Upgraded:
      break;
  }
  return kPowerupSeconds;
}

}  // namespace quintet::blocks
