#include "games/tenten/view/sounds.hpp"

#include <array>

#include "sound/instruments.hpp"
#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet::tenten {
namespace {

Clip pop() {
  const Tone bubble{.hertz = hertz("D5"), .envelope = {0.002F, 0.022F, 0.12F}, .bend = 0.4F};
  const Noise air{.from_hertz = 900, .to_hertz = 2800, .envelope = {0.012F, 0.014F, 0.07F}};
  return Clip().add(render(bubble)).add(render(air), {.gain = 0.2F}).set_peak(0.26F);
}

Clip aim() {
  const Tone tick{.hertz = hertz("G5"), .envelope = {0.001F, 0.006F, 0.04F, 0.01F}};
  return Clip().add(render(tick)).set_peak(0.055F);
}

Clip click() {
  const Noise snap{.from_hertz = 3400, .to_hertz = 1500, .envelope = {0.0004F, 0.004F, 0.03F}};
  const Tone knock{.hertz = hertz("G4"), .envelope = {0.001F, 0.013F, 0.1F}, .bend = 1.4F};
  const Tone body{.hertz = hertz("G3"), .envelope = {0.001F, 0.024F, 0.15F}, .bend = 1.8F};
  return Clip()
      .add(render(snap), {.gain = 1.1F})
      .add(render(knock), {.gain = 0.7F})
      .add(render(body), {.gain = 0.7F})
      .set_peak(0.4F);
}

Clip put_back() {
  const Tone sigh{.hertz = hertz("D4"),
                  .envelope = {0.008F, 0.04F, 0.18F},
                  .bend = 1.7F,
                  .bend_seconds = 0.035F,
                  .brightness = 0.5F};
  return Clip().add(render(sigh)).set_peak(0.16F);
}

Clip new_pieces() {
  return arpeggio(kalimba, "G4 B4 D5", 0.09F, 0.08F).set_peak(0.11F);
}

/// Only octaves and fifths: raised by any pentatonic step, these stay in the key.
Clip chime() {
  return arpeggio(bell, "G5 G6 D6 G6", 0.055F, 0.55F).reverberate(0.45F, 1).set_peak(0.34F);
}

Clip bloom() {
  return arpeggio(electric_piano, "G3 D4 A4 B4 E5", 0.03F, 0.9F)
      .reverberate(0.5F, 1.3F)
      .set_peak(0.28F);
}

Clip fanfare() {
  return arpeggio(bell, "D5 G5 A5 B5 D6 B5 D6 E6 G6", 0.085F, 0.9F)
      .reverberate(0.55F, 1.4F)
      .set_peak(0.38F);
}

Clip clock_tick() {
  const Tone block{.hertz = hertz("D6"),
                   .envelope = {0.001F, 0.014F, 0.1F},
                   .ratio = 1.5F,
                   .brightness = 1,
                   .brightness_half_life_seconds = 0.008F};
  return Clip().add(render(block)).set_peak(0.22F);
}

/// Three thuds, each lower and longer. Their overtones carry them on a phone's speaker.
Clip falling_thuds() {
  Clip clip;
  float start = 0;
  for (const char* note : {"E3", "B2", "G2"}) {
    const Tone thud{.hertz = hertz(note),
                    .envelope = {0.002F, 0.07F + 0.3F * start, 0.4F + 1.4F * start, 0.2F},
                    .bend = 2,
                    .bend_seconds = 0.03F,
                    .brightness = 1.8F,
                    .brightness_half_life_seconds = 0.15F};
    clip.add(render(thud), {.at_seconds = start});
    start += 0.22F;
  }
  return clip.reverberate(0.25F, 1).set_peak(0.45F);
}

/// The chime an octave down, which leaves it room to climb with the multiplier.
Clip low_chime() {
  return arpeggio(bell, "G4 G5 D5 G5", 0.055F, 0.55F).reverberate(0.4F, 0.8F).set_peak(0.34F);
}

Clip falling_notes() {
  return arpeggio(kalimba, "E5 B4 G4 E4", 0.085F, 0.15F).set_peak(0.24F);
}

Clip glitter() {
  return arpeggio(bell, "D6 G6 D7", 0.04F, 0.25F).set_peak(0.2F);
}

Clip boom() {
  return Clip().add(explosion(hertz("G2"), 0)).set_peak(0.48F);
}

Wave wood_block(float hertz, float /*seconds*/) {
  const Tone wood{.hertz = hertz,
                  .envelope = {0.001F, 0.02F, 0.14F},
                  .bend = 1.3F,
                  .ratio = 2.4F,
                  .brightness = 2,
                  .brightness_half_life_seconds = 0.015F};
  const Noise snap{.from_hertz = 2400, .to_hertz = 900, .envelope = {0.0005F, 0.012F, 0.08F}};
  return layer(render(wood), render(snap), 1);
}

Clip knock() {
  return Clip().add(wood_block(hertz("G3"), 0)).set_peak(0.32F);
}

Clip splinter() {
  return arpeggio(wood_block, "D4 B4 G4 E5 G3", 0.035F, 0).set_peak(0.32F);
}

Clip swish() {
  const Noise air{.from_hertz = 700, .to_hertz = 3200, .envelope = {0.03F, 0.02F, 0.1F}};
  const Tone notch{.hertz = hertz("B5"), .envelope = {0.001F, 0.012F, 0.07F}};
  return Clip().add(render(air)).add(render(notch), {.at_seconds = 0.06F}).set_peak(0.18F);
}

}  // namespace

Wave kalimba(float hertz, float seconds) {
  const Tone tine{.hertz = hertz,
                  .envelope = {0.003F, 0.32F, seconds, 0.3F},
                  .brightness = 0.6F,
                  .brightness_half_life_seconds = 0.07F};
  // A tine that is fixed at one end rings at about six times its note, briefly.
  const Tone ping{.hertz = hertz * 6.27F, .envelope = {0.001F, 0.014F, 0.1F}};
  return layer(render(tine), render(ping), 0.12F);
}

std::span<const Sound> sounds() {
  static constexpr std::array kSounds{
      Sound{kPickSound, pop},         Sound{kAimSound, aim},
      Sound{kPlaceSound, click},      Sound{kReturnSound, put_back},
      Sound{kDealSound, new_pieces},  Sound{kChimeSound, chime},
      Sound{kBloomSound, bloom},      Sound{kFanfareSound, fanfare},
      Sound{kClockSound, clock_tick}, Sound{kEndSound, falling_thuds},
      Sound{kStreakSound, low_chime}, Sound{kLapseSound, falling_notes},
      Sound{kGemSound, glitter},      Sound{kBombSound, boom},
      Sound{kKnockSound, knock},      Sound{kCrateSound, splinter},
      Sound{kTurnSound, swish},
  };
  return kSounds;
}

}  // namespace quintet::tenten
