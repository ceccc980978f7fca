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
  if (index_ == 0) {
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
    case Kind::Swapped:
    case Kind::Smashed:
    case Kind::Upgraded:
      break;
  }
  return kPowerupSeconds;
}

}  // namespace quintet::blocks
