#include "sound/reverb.hpp"

#include <cmath>

namespace quintet {

Reverb::Reverb(float seconds, Ear ear) {
  // Primes, so that their echoes seldom coincide.
  constexpr std::array kEchoSamples{1051, 1193, 1327, 1459, 1601, 1753};
  constexpr std::array kSmearSamples{241, 373, 569};
  const int further = ear == Ear::Right ? 36 : 0;
  for (std::size_t index = 0; index < echoes_.size(); ++index) {
    const float trips = seconds * kSampleRate / static_cast<float>(kEchoSamples[index]);
    echoes_[index] = {.line = Wave(kEchoSamples[index] + further),
                      .feedback = std::pow(0.001F, 1 / trips)};
  }
  for (std::size_t index = 0; index < smears_.size(); ++index) {
    smears_[index] = {.line = Wave(kSmearSamples[index] + further), .feedback = 0.6F};
  }
}

void Reverb::echo(std::span<const float> dry, float amount, std::span<float> mix) {
  constexpr float kBrightness = 0.55F;
  // In a long silence the echo would shrink into denormal numbers, which are slow.
  constexpr float kFloor = 1e-18F;
  for (std::size_t at = 0; at < dry.size(); ++at) {
    const float input = dry[at] + kFloor;
    float wet = 0;
    for (Delay& delay : echoes_) {
      float& slot = delay.turn();
      delay.damped += (slot - delay.damped) * kBrightness;
      wet += slot;
      slot = input + delay.damped * delay.feedback;
    }
    wet /= static_cast<float>(echoes_.size());
    for (Delay& delay : smears_) {
      float& slot = delay.turn();
      const float delayed = slot;
      slot = wet + delayed * delay.feedback;
      wet = delayed - slot * delay.feedback;
    }
    mix[at] += wet * amount;
  }
}

}  // namespace quintet
