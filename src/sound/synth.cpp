#include "sound/synth.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <string>
#include <utility>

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

int length_of(const Envelope& envelope) {
  return samples_in(envelope.hold_seconds + envelope.release_seconds);
}

/// Fills a wave with `source()` shaped by `envelope`.
template <class Source>
Wave shaped(const Envelope& envelope, Source source) {
  const int length = length_of(envelope);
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

Wave shaped_wave(const Envelope& envelope, const Wave& wave) {
  return shaped(envelope, [next = wave.begin()]() mutable { return *next++; });
}

/// Adds a dying sine wave for as long as it can be heard. Each sample follows from the two before.
void ring(Wave& wave, float hertz, float gain, float half_life_seconds) {
  constexpr float kHighestHertz = 12'000;
  constexpr float kUnheard = 3e-4F;
  if (hertz > kHighestHertz || std::abs(gain) < kUnheard) {
    return;
  }
  const float heard_seconds = half_life_seconds * std::log2(std::abs(gain) / kUnheard);
  const int length = std::min(static_cast<int>(wave.size()), samples_in(heard_seconds));
  const double decay = decay_per_sample(half_life_seconds);
  const double angle = kTau * hertz / kSampleRate;
  const double pull = 2 * decay * std::cos(angle);
  const double drag = decay * decay;
  double last = 0;
  double next = gain * std::sin(angle);
  for (int at = 1; at < length; ++at) {
    wave[at] += static_cast<float>(next);
    last = std::exchange(next, pull * next - drag * last);
  }
}

/// Moves `phase` on by `step`, and gives the height of a sawtooth there. Its edge is rounded over
/// two samples, since a sharp one has harmonics too high to sample, which would fold back.
float sawtooth(float& phase, float step) {
  phase += phase + step >= 1 ? step - 1 : step;
  const float height = 2 * phase - 1;
  if (phase < step) {
    return height + (1 - phase / step) * (1 - phase / step);
  }
  if (phase > 1 - step) {
    return height - (1 - (1 - phase) / step) * (1 - (1 - phase) / step);
  }
  return height;
}

/// A state-variable filter with trapezoidal integrators, which is stable at any frequency.
class Filter {
 public:
  struct Output {
    float band;
    float low;
  };

  void tune(float hertz, float resonance) {
    warp_ = std::tan(kTau / 2 * hertz / kSampleRate);
    scale_ = 1 / (1 + warp_ * (warp_ + 1 / resonance));
  }

  Output pass(float input) {
    const float band = (band_state_ + warp_ * (input - low_state_)) * scale_;
    const float low = low_state_ + warp_ * band;
    band_state_ = 2 * band - band_state_;
    low_state_ = 2 * low - low_state_;
    return {band, low};
  }

 private:
  float warp_ = 0;
  float scale_ = 1;
  float band_state_ = 0;
  float low_state_ = 0;
};

/// What changes slowly is worked out afresh only once in this many samples.
constexpr int kControlSamples = 32;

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
  const auto length = static_cast<float>(length_of(noise.envelope));
  const float slide = std::pow(noise.to_hertz / noise.from_hertz, kControlSamples / length);
  Random random(noise.seed);
  float centre = noise.from_hertz;
  Filter filter;
  int at = 0;
  return shaped(noise.envelope, [&] {
    if (at++ % kControlSamples == 0) {
      filter.tune(centre, noise.resonance);
      centre *= slide;
    }
    return filter.pass(random.between(-1, 1)).band;
  });
}

Wave render(const Partials& partials) {
  Wave wave(length_of(partials.envelope));
  for (const auto& [ratio, gain, half_life_seconds] : partials.partials) {
    ring(wave, partials.hertz * ratio, gain, half_life_seconds);
  }
  return shaped_wave(partials.envelope, wave);
}

Wave render(const Pluck& pluck) {
  constexpr int kHarmonics = 12;
  constexpr float kUndampedSeconds = 100;
  Wave wave(length_of(pluck.envelope));
  for (int harmonic = 1; harmonic <= kHarmonics; ++harmonic) {
    const auto ratio = static_cast<float>(harmonic);
    const float height = pluck.hertz * ratio / pluck.bright_hertz;
    ring(wave, pluck.hertz * ratio, sine(ratio * pluck.place / 2) / ratio / (1 + height * height),
         harmonic == 1 ? kUndampedSeconds : pluck.overtone_half_life_seconds / (ratio - 1));
  }
  return shaped_wave(pluck.envelope, wave);
}

Wave render(const Buzz& buzz) {
  const float sweep = decay_per_sample(buzz.sweep_seconds / kControlSamples);
  const float second_gain = buzz.pulse > 0 ? -1 : 1;
  float gap = buzz.from_hertz - buzz.to_hertz;
  float first = 0;
  // Two waves that began in step would make each note begin with a bump.
  float second = buzz.pulse > 0 ? buzz.pulse : 0.2F;
  float step = 0;
  Filter filter;
  int at = 0;
  return shaped(buzz.envelope, [&] {
    if (at++ % kControlSamples == 0) {
      const float waver = sine(buzz.vibrato_hertz * static_cast<float>(at) / kSampleRate);
      step = buzz.hertz * (1 + buzz.vibrato * waver) / kSampleRate;
      filter.tune(buzz.to_hertz + gap, buzz.resonance);
      gap = std::abs(gap) > 1 ? gap * sweep : 0;
    }
    const float both = sawtooth(first, step * (1 - buzz.detune)) +
                       sawtooth(second, step * (1 + buzz.detune)) * second_gain;
    return filter.pass(both / 2).low;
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
