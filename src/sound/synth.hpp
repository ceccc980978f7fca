#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "sound/clip.hpp"

// The sources that every sound is made of.
namespace quintet {

/// The frequency of a note such as "A4", "F#3" or "Bb2".
float hertz(std::string_view note);

/// The playback rate that raises a sound by `step` notes of the major pentatonic scale, so that
/// an effect baked on the key note stays in key however high it climbs.
float pentatonic_rate(int step);

/// Loudness over time. Every sound starts and ends at zero, so that none clicks.
struct Envelope {
  float attack_seconds = 0.003F;

  /// After the attack, the level halves in each of these.
  float half_life_seconds = 0.1F;

  /// When the fade to silence starts, and how long it takes.
  float hold_seconds = 0.5F;
  float release_seconds = 0.05F;
};

/// A sine wave, made richer by frequency modulation: a second sine, at `ratio` times its
/// frequency, bends its phase by up to `brightness` radians.
struct Tone {
  float hertz = 440;
  Envelope envelope;

  /// The pitch starts at `bend` times `hertz`, and half of the gap closes in each `bend_seconds`.
  float bend = 1;
  float bend_seconds = 0.02F;

  float ratio = 1;
  float brightness = 0;
  float brightness_half_life_seconds = 0.2F;

  /// A slow waver of the pitch, as a share of it.
  float vibrato = 0;
  float vibrato_hertz = 5;
};

/// White noise through a band filter whose centre slides from one frequency to another.
struct Noise {
  float from_hertz = 1000;
  float to_hertz = 1000;
  float resonance = 1;
  Envelope envelope;
  std::uint64_t seed = 1;
};

/// A bar, a bowl or a set of pipes: sine waves that each die at a pace of their own.
struct Partials {
  struct Partial {
    float ratio = 1;
    float gain = 0;

    /// Its own, on top of the envelope's.
    float half_life_seconds = 100;
  };

  float hertz = 440;
  Envelope envelope;
  std::array<Partial, 6> partials{};
};

/// A plucked string, whose higher harmonics die sooner.
struct Pluck {
  float hertz = 440;
  Envelope envelope;

  /// Where it is plucked, as a share of its length. Nearer the end is thinner.
  float place = 0.2F;

  /// Harmonics above this are faint: a fingertip gives a lower figure than a nail.
  float bright_hertz = 1500;

  /// The second harmonic's, on top of the envelope's. The third's is half as long, and so on.
  float overtone_half_life_seconds = 0.4F;
};

/// An analogue synthesiser: two sawtooth waves, through a low-pass filter that closes or opens.
struct Buzz {
  float hertz = 440;
  Envelope envelope;

  /// How far each wave is out of tune, as a share of the pitch.
  float detune = 0;

  /// Above 0, one wave is taken from the other, which leaves a pulse this wide. 0.5 is square.
  float pulse = 0;

  /// The filter closes half of the gap between these two in each `sweep_seconds`.
  float from_hertz = 3000;
  float to_hertz = 1000;
  float sweep_seconds = 0.1F;
  float resonance = 0.7F;

  float vibrato = 0;
  float vibrato_hertz = 5;
};

Wave render(const Tone& tone);
Wave render(const Noise& noise);
Wave render(const Partials& partials);
Wave render(const Pluck& pluck);
Wave render(const Buzz& buzz);

/// The two waves together, the second at `gain`.
Wave layer(Wave base, const Wave& other, float gain);

}  // namespace quintet
