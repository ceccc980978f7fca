#pragma once

#include <array>
#include <string_view>
#include <vector>

namespace quintet {

/// A request to play one of the game's sounds.
struct Cue {
  std::string_view sound;
  float gain = 1;
  float rate = 1;
  float delay_seconds = 0;
};

/// Milliseconds on, off and on again.
struct Vibration {
  std::array<int, 3> pattern{};

  int strength() const { return pattern[0] + pattern[2]; }
};

/// What the player should hear and feel, gathered until the host takes it.
class Feedback {
 public:
  /// More sounds than this at once are only noise.
  static constexpr std::size_t kMostCues = 8;

  Feedback() { cues_.reserve(kMostCues); }

  void play(const Cue& cue) {
    if (cues_.size() < kMostCues) {
      cues_.push_back(cue);
    }
  }

  /// A phone's new pattern cancels its running one, so only the stronger of two is kept.
  void vibrate(const Vibration& vibration) {
    if (vibration.strength() > vibration_.strength()) {
      vibration_ = vibration;
    }
  }

  const std::vector<Cue>& cues() const { return cues_; }
  const Vibration& vibration() const { return vibration_; }

  void clear() {
    cues_.clear();
    vibration_ = {};
  }

 private:
  std::vector<Cue> cues_;
  Vibration vibration_;
};

}  // namespace quintet
