#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/tick_clock.hpp"
#include "play/activity.hpp"
#include "record/replay.hpp"

namespace quintet {

/// Something to watch, with the controls of a video. It stores nothing. A place in it is a count of
/// moves, or in a match of seconds.
class Theatre : public Activity {
 public:
  /// What may be shared, if anything.
  virtual const Replay* replay() const { return nullptr; }

  virtual void seek(std::int64_t place) = 0;

  void play_or_pause() {
    if (!playing_ && has_ended()) {
      seek(0);
    }
    playing_ = !playing_;
  }

  void change_speed() { speed_ = (speed_ + 1) % static_cast<int>(kSpeeds.size()); }

  void step(int places) {
    pause();
    seek(place_shown() + places);
  }

  void pause() final { playing_ = false; }

 protected:
  bool playing() const { return playing_; }
  float speed() const { return kSpeeds[speed_]; }

  /// How much of the show a frame of that length is.
  double sped_up(double seconds) const {
    return std::clamp(seconds * speed(), 0.0, TickClock::kLongestFrameSeconds);
  }

 private:
  virtual bool has_ended() const = 0;
  virtual std::int64_t place_shown() const = 0;

  static constexpr std::array kSpeeds{1.F, 2.F, 4.F, 8.F, 0.5F};

  bool playing_ = true;
  int speed_ = 0;
};

}  // namespace quintet
