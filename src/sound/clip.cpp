#include "sound/clip.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sound/reverb.hpp"

namespace quintet {
namespace {

void mix_into(Wave& mix, const Wave& wave, int start, float gain) {
  for (std::size_t at = 0; at < wave.size(); ++at) {
    mix[start + at] += wave[at] * gain;
  }
}

}  // namespace

Clip& Clip::add(const Wave& wave, const Placement& placement) {
  const int start = samples_in(placement.at_seconds);
  resize(std::max(size(), start + static_cast<int>(wave.size())));
  // Equal power, so that a sound is as loud wherever it stands.
  const float angle = (placement.pan + 1) * std::numbers::pi_v<float> / 4;
  mix_into(left, wave, start, placement.gain * std::cos(angle));
  mix_into(right, wave, start, placement.gain * std::sin(angle));
  return *this;
}

Clip& Clip::reverberate(float amount, float seconds) {
  resize(size() + samples_in(seconds));
  Reverb(seconds, Reverb::Ear::Left).echo(left, amount, left);
  Reverb(seconds, Reverb::Ear::Right).echo(right, amount, right);
  return *this;
}

Clip& Clip::set_peak(float level) {
  const float gain = level / std::max(peak(), 1e-6F);
  for (Wave* channel : {&left, &right}) {
    for (float& sample : *channel) {
      sample *= gain;
    }
  }
  return *this;
}

float Clip::peak() const {
  float loudest = 0;
  for (int at = 0; at < size(); ++at) {
    loudest = std::max({loudest, std::abs(left[at]), std::abs(right[at])});
  }
  return loudest;
}

float Clip::root_mean_square() const {
  double energy = 0;
  for (int at = 0; at < size(); ++at) {
    energy += left[at] * left[at] + right[at] * right[at];
  }
  return static_cast<float>(std::sqrt(energy / std::max(2 * size(), 1)));
}

void Clip::resize(int length) {
  left.resize(length);
  right.resize(length);
}

}  // namespace quintet
