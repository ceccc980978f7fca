#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

// The one motion language of all the games: things ease, overshoot a little and settle.
// Each curve takes a progress from 0 to 1.
namespace quintet {

constexpr float kPi = std::numbers::pi_v<float>;

constexpr float ease_in(float t) {
  return t * t;
}

constexpr float ease_out(float t) {
  return 1 - (1 - t) * (1 - t) * (1 - t);
}

/// Passes 1 by about a tenth, and comes back.
constexpr float overshoot(float t) {
  constexpr float kPull = 1.7F;
  const float left = t - 1;
  return 1 + left * left * ((kPull + 1) * left + kPull);
}

/// From 0 up to about 1, then swings about 0 and dies away to exactly 0.
inline float wobble(float t, float swings = 2) {
  return t >= 1 ? 0 : 1.7F * std::sin(t * kPi * swings) * (1 - t) * (1 - t);
}

/// The progress through the part of a longer progress that runs from `start` to `end`.
constexpr float phase(float t, float start, float end) {
  return std::clamp((t - start) / (end - start), 0.F, 1.F);
}

/// Runs from 0 to 1 in a set time. One that was never started has finished.
class Tween {
 public:
  void start(float seconds) {
    progress_ = 0;
    seconds_ = seconds;
  }

  void advance(float seconds) { progress_ = std::min(progress_ + seconds / seconds_, 1.F); }
  float progress() const { return progress_; }
  bool running() const { return progress_ < 1; }

 private:
  float progress_ = 1;
  float seconds_ = 1;
};

/// A number that chases a moving target, at the same speed whatever the frame rate, and arrives.
class Glide {
 public:
  /// `half_life` is the time, in seconds, in which it covers half of the way.
  Glide(float value, float half_life) : value_(value), target_(value), half_life_(half_life) {}

  void aim(float target) { target_ = target; }
  void jump(float value) { value_ = target_ = value; }

  void advance(float seconds) {
    constexpr float kArrived = 0.002F;
    const float gap = (value_ - target_) * std::exp2(-seconds / half_life_);
    value_ = std::abs(gap) < kArrived ? target_ : target_ + gap;
  }

  float value() const { return value_; }
  bool running() const { return value_ != target_; }

 private:
  float value_;
  float target_;
  float half_life_;
};

}  // namespace quintet
