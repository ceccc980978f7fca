#pragma once

#include <span>
#include <vector>

#include "games/blocks/rules/rules.hpp"

namespace quintet::blocks {

/// Plays a move's events one after another, so that each step of a chain is seen.
/// A step waits, moves, and then takes effect; the position lags the rules until the last has.
class Playback {
 public:
  explicit Playback(const Position& position) : position_(position) {}

  /// The playback must have finished.
  void start(std::span<const Event> events);

  /// Calls `on_step(event, before)` for each step that takes effect within `seconds`.
  template <class OnStep>
  void advance(float seconds, OnStep on_step) {
    elapsed_ += seconds;
    while (running() && elapsed_ >= wait_seconds() + motion_seconds()) {
      elapsed_ -= wait_seconds() + motion_seconds();
      const Position before = position_;
      position_ = events_[index_].after;
      on_step(events_[index_++], before);
    }
  }

  bool running() const { return index_ < events_.size(); }

  /// The position before the step under way.
  const Position& position() const { return position_; }

  /// The position for the queue and the power-ups, which answer the player's own move at once.
  const Position& hand() const { return running() && index_ == 0 ? events_[0].after : position_; }

  /// The step under way, which needs `running()`, and how far its motion has come, from 0 to 1.
  const Event& step() const { return events_[index_]; }
  float progress() const;

 private:
  float wait_seconds() const;
  float motion_seconds() const;

  Position position_;
  std::vector<Event> events_;
  std::size_t index_ = 0;
  float elapsed_ = 0;
};

}  // namespace quintet::blocks
