#pragma once

#include <memory>
#include <utility>

#include "game/game.hpp"

namespace quintet {

/// The picture on a game's start screen.
class TitlePicture {
 public:
  explicit TitlePicture(const GameEntry& game) : scene_(game.make_title()) {}

  Scene& scene() const { return *scene_; }

  /// For a player who wants less motion, it makes its entrance before it is seen, and keeps still.
  void advance(float seconds, bool calm) {
    constexpr int kQuarterSecondsOfEntrance = 20;
    const bool was_still = std::exchange(still_, calm);
    if (!calm) {
      scene_->advance(seconds);
    }
    for (int step = 0; calm && !was_still && step < kQuarterSecondsOfEntrance; ++step) {
      scene_->advance(0.25F);
    }
  }

 private:
  std::unique_ptr<Scene> scene_;
  bool still_ = false;
};

}  // namespace quintet
