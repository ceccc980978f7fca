#include "sound/clip.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace quintet {
namespace {

/// Schroeder's reverberator: damped echoes side by side, then filters that smear them in time.
/// The delays are primes, so that their echoes seldom coincide; `offset` makes the two ears differ.
Wave reverberation(const Wave& dry, float seconds, int offset) {
  constexpr std::array kEchoDelays{1051, 1193, 1327, 1459, 1601, 1753};
  constexpr std::array kSmearDelays{241, 373, 569};
  constexpr float kBrightness = 0.55F;
  constexpr float kSmear = 0.6F;

  Wave wet(dry.size());
  for (const int delay : kEchoDelays) {
    Wave line(delay + offset);
    // The gain of one trip round the line, such that 60 dB are lost in `seconds`.
    const float feedback = std::pow(0.001F, static_cast<float>(delay) / (seconds * kSampleRate));
    float damped = 0;
    for (std::size_t at = 0; at < dry.size(); ++at) {
      float& slot = line[at % line.size()];
      damped += (slot - damped) * kBrightness;
      wet[at] += slot / kEchoDelays.size();
      slot = dry[at] + damped * feedback;
    }
  }
  for (const int delay : kSmearDelays) {
    Wave line(delay + offset);
    for (std::size_t at = 0; at < wet.size(); ++at) {
      float& slot = line[at % line.size()];
      const float delayed = slot;
      slot = wet[at] + delayed * kSmear;
      wet[at] = delayed - slot * kSmear;
    }
  }
  return wet;
}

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
  constexpr int kRightEarOffset = 36;
  resize(size() + samples_in(seconds));
  mix_into(left, reverberation(left, seconds, 0), 0, amount);
  mix_into(right, reverberation(right, seconds, kRightEarOffset), 0, amount);
  return *this;
}

Clip& Clip::wrap(int length) {
  for (int at = length; at < size(); ++at) {
    left[at % length] += left[at];
    right[at % length] += right[at];
  }
  resize(length);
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
