#pragma once

#include <string_view>
#include <vector>

namespace quintet {

constexpr int kSampleRate = 44'100;

constexpr int samples_in(float seconds) {
  return static_cast<int>(seconds * kSampleRate);
}

/// One channel of sound, from -1 to 1.
using Wave = std::vector<float>;

/// A finished stereo sound, and the mixing desk that makes it.
struct Clip {
  Wave left;
  Wave right;

  /// How a wave goes into the mix. `pan` runs from -1 (left) to 1.
  struct Placement {
    float at_seconds = 0;
    float gain = 1;
    float pan = 0;
  };

  /// The clip grows to hold what is added.
  Clip& add(const Wave& wave, const Placement& placement);
  Clip& add(const Wave& wave) { return add(wave, {}); }

  /// Puts the clip in a room whose echo takes `seconds` to die. `amount` 1 is as loud as the sound.
  Clip& reverberate(float amount, float seconds);

  /// Scales the clip so that its loudest sample is `level`.
  Clip& set_peak(float level);

  float peak() const;
  float root_mean_square() const;
  int size() const { return static_cast<int>(left.size()); }
  void resize(int length);
};

/// A sound that a game can cue. Baking is slow, so the host does it in a worker.
struct Sound {
  std::string_view id;
  Clip (*bake)();
};

}  // namespace quintet
