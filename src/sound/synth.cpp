#include "sound/synth.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <string>

#include "core/random.hpp"

namespace quintet {
namespace {

constexpr float kTau = 2 * std::numbers::pi_v<float>;

/// The sine of `turns` whole circles, within 0.001. A song needs tens of millions of these.
float sine(float turns) {
  const float x = 2 * (turns - std::floor(turns)) - 1;
  const float parabola = 4 * x * (std::abs(x) - 1);
  return parabola + 0.225F * (parabola * std::abs(parabola) - parabola);
}

/// What to multiply by each sample, to halve in `seconds`.
float decay_per_sample(float seconds) {
  return std::exp2(-1 / (seconds * kSampleRate));
}

/// Fills a wave with `source()` shaped by `envelope`.
template <class Source>
Wave shaped(const Envelope& envelope, Source source) {
  const int length = samples_in(envelope.hold_seconds + envelope.release_seconds);
  const float attack = std::max(envelope.attack_seconds * kSampleRate, 1.F);
  const float release = std::max(envelope.release_seconds * kSampleRate, 1.F);
  const float decay = decay_per_sample(envelope.half_life_seconds);
  Wave wave(length);
  float level = 1;
  for (int at = 0; at < length; ++at) {
    const float rising = std::min(static_cast<float>(at) / attack, 1.F);
    const float falling = std::min(static_cast<float>(length - 1 - at) / release, 1.F);
    level *= rising < 1 ? 1 : decay;
    wave[at] = source() * level * rising * falling * falling;
  }
  return wave;
}

}  // namespace

float hertz(std::string_view note) {
  constexpr std::string_view kScale = "C D EF G A B";
  const bool accidental = note.size() == 3 && (note[1] == '#' || note[1] == 'b');
  if (note.size() != (accidental ? 3U : 2U) || note[0] < 'A' || note[0] > 'G' ||
      note.back() < '0' || note.back() > '9') {
    throw std::invalid_argument("not a note: " + std::string(note));
  }
  int semitones = static_cast<int>(kScale.find(note[0])) + 12 * (note.back() - '0');
  if (accidental) {
    semitones += note[1] == '#' ? 1 : -1;
  }
  constexpr int kConcertA = 57;
  return 440 * std::exp2(static_cast<float>(semitones - kConcertA) / 12);
}

float pentatonic_rate(int step) {
  constexpr std::array kSemitones{0, 2, 4, 7, 9};
  const int degree = ((step % 5) + 5) % 5;
  const int octave = (step - degree) / 5;
  return std::exp2(static_cast<float>(12 * octave + kSemitones[degree]) / 12);
}

Wave render(const Tone& tone) {
  const float bend_decay = decay_per_sample(tone.bend_seconds);
  const float brightness_decay = decay_per_sample(tone.brightness_half_life_seconds);
  // Past this the two are unheard, and letting them shrink on would end in slow denormal numbers.
  constexpr float kFaint = 1e-5F;
  float bend = tone.bend - 1;
  float depth = tone.brightness / kTau;
  float carrier = 0;
  float modulator = 0;
  float waver = 0;
  return shaped(tone.envelope, [&] {
    const float step = tone.hertz * (1 + bend + tone.vibrato * sine(waver)) / kSampleRate;
    carrier += step - std::floor(carrier);
    modulator += step * tone.ratio - std::floor(modulator);
    waver += tone.vibrato_hertz / kSampleRate - std::floor(waver);
    bend = std::abs(bend) > kFaint ? bend * bend_decay : 0;
    depth = depth > kFaint ? depth * brightness_decay : 0;
    return sine(carrier + depth * sine(modulator));
  });
}

Wave render(const Noise& noise) {
  const float seconds = noise.envelope.hold_seconds + noise.envelope.release_seconds;
  const float slide = std::pow(noise.to_hertz / noise.from_hertz, 1 / (seconds * kSampleRate));
  const float damping = 1 / noise.resonance;
  Random random(noise.seed);
  float centre = noise.from_hertz;
  // A state-variable filter with trapezoidal integrators, which is stable at any frequency.
  float band_state = 0;
  float low_state = 0;
  return shaped(noise.envelope, [&] {
    centre *= slide;
    const float warp = std::tan(kTau / 2 * centre / kSampleRate);
    const float input = random.between(-1, 1);
    const float band = (band_state + warp * (input - low_state)) / (1 + warp * (warp + damping));
    band_state = 2 * band - band_state;
    low_state += 2 * warp * band;
    return band;
  });
}

Wave layer(Wave base, const Wave& other, float gain) {
  base.resize(std::max(base.size(), other.size()));
  for (std::size_t at = 0; at < other.size(); ++at) {
    base[at] += other[at] * gain;
  }
  return base;
}

}  // namespace quintet
