#include "games/bubbles/view/sounds.hpp"

#include <array>

#include "sound/instruments.hpp"
#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet::bubbles {
namespace {

/// A cork leaving a tube, and the air that follows it. The overtones carry it on a phone.
Clip thump() {
  const Tone cork{.hertz = hertz("F3"),
                  .envelope = {0.002F, 0.035F, 0.16F},
                  .bend = 2.4F,
                  .bend_seconds = 0.012F,
                  .brightness = 1.1F,
                  .brightness_half_life_seconds = 0.03F};
  const Noise air{
      .from_hertz = 3200, .to_hertz = 700, .resonance = 1.4F, .envelope = {0.008F, 0.045F, 0.2F}};
  return Clip().add(render(cork)).add(render(air), {.gain = 0.55F}).set_peak(0.34F);
}

Clip clack() {
  const Tone shell{.hertz = hertz("F5"), .envelope = {0.0006F, 0.011F, 0.07F, 0.02F}, .bend = 1.4F};
  const Noise tap{.from_hertz = 2600, .to_hertz = 1500, .envelope = {0.0003F, 0.003F, 0.02F}};
  return Clip().add(render(shell)).add(render(tap), {.gain = 0.8F}).set_peak(0.28F);
}

/// A bubble's note leaps upward as it bursts.
Clip pop() {
  const Tone skin{.hertz = hertz("F6"),
                  .envelope = {0.001F, 0.02F, 0.1F, 0.03F},
                  .bend = 0.4F,
                  .bend_seconds = 0.007F};
  const Noise spray{.from_hertz = 6000, .to_hertz = 3500, .envelope = {0.0003F, 0.004F, 0.03F}};
  return Clip()
      .add(render(skin))
      .add(render(spray), {.gain = 0.5F})
      .reverberate(0.15F, 0.35F)
      .set_peak(0.3F);
}

/// An `Instrument`: a rubber ball landing on a drum.
Wave bounce(float hertz, float /*seconds*/) {
  return render(Tone{.hertz = hertz,
                     .envelope = {0.002F, 0.04F, 0.2F},
                     .bend = 1.5F,
                     .brightness = 1.2F,
                     .brightness_half_life_seconds = 0.04F});
}

Clip tumble() {
  return arpeggio(bounce, "F4 C4 D4 A3 C4 G3 A3 F3 D3 F3 C3", 0.052F, 0.1F)
      .reverberate(0.25F, 0.6F)
      .set_peak(0.38F);
}

Clip swish() {
  return arpeggio(bounce, "C5 F5", 0.06F, 0.1F).set_peak(0.18F);
}

/// A clock's tick and tock by turns, each gap `hurry` times the last.
Clip ticking(int ticks, float gap_seconds, float hurry) {
  Clip clip;
  float at_seconds = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    const Tone wood{.hertz = hertz(tick % 2 == 0 ? "C6" : "G5"),
                    .envelope = {0.0004F, 0.007F, 0.04F, 0.01F},
                    .ratio = 2.7F,
                    .brightness = 1.2F};
    clip.add(render(wood), {.at_seconds = at_seconds, .pan = tick % 2 == 0 ? -0.3F : 0.3F});
    at_seconds += gap_seconds;
    gap_seconds *= hurry;
  }
  return clip;
}

Clip warning() {
  return ticking(4, 0.13F, 1).set_peak(0.24F);
}

/// A ratchet that runs faster and faster over a rumble, and a clunk as it catches.
Clip grind() {
  const Noise rumble{
      .from_hertz = 420, .to_hertz = 160, .resonance = 3, .envelope = {0.04F, 0.5F, 0.5F, 0.12F}};
  return ticking(11, 0.075F, 0.92F)
      .add(render(rumble), {.gain = 0.9F})
      .add(bounce(hertz("F2"), 0), {.at_seconds = 0.56F, .gain = 1.3F})
      .set_peak(0.4F);
}

/// The lift has reached its floor.
Clip fanfare() {
  return arpeggio(vibraphone, "F4 A4 C5 F5 G5 A5 C6", 0.065F, 0.25F)
      .add(bell(hertz("A6"), 0.7F), {.at_seconds = 0.5F, .gain = 0.7F})
      .add(bell(hertz("F6"), 1.1F), {.at_seconds = 0.76F, .gain = 0.8F})
      .reverberate(0.45F, 1.2F)
      .set_peak(0.4F);
}

/// The air goes out of the cannon.
Clip deflate() {
  const Noise leak{
      .from_hertz = 3000, .to_hertz = 300, .resonance = 3, .envelope = {0.05F, 0.5F, 1.1F, 0.3F}};
  return arpeggio(electric_piano, "C5 A4 G4 D4 F3", 0.2F, 0.3F)
      .add(render(leak), {.gain = 0.4F})
      .reverberate(0.3F, 0.9F)
      .set_peak(0.34F);
}

/// On the key note, so that it stays in key as the streak raises it.
Clip chime() {
  return Clip()
      .add(vibraphone(hertz("F4"), 0.3F))
      .add(bell(hertz("F5"), 0.3F), {.gain = 0.5F})
      .set_peak(0.3F);
}

Clip lapse() {
  return arpeggio(electric_piano, "D4 A3 F3", 0.09F, 0.12F).set_peak(0.26F);
}

Clip prize() {
  return arpeggio(bell, "C6 F6", 0.09F, 0.3F).set_peak(0.24F);
}

Clip boom() {
  return Clip().add(explosion(hertz("F2"), 0)).set_peak(0.48F);
}

Clip shimmer() {
  return arpeggio(vibraphone, "F5 G5 A5 C6 D6 F6 A6", 0.035F, 0.12F).set_peak(0.3F);
}

/// A tumble with stones in it.
Clip rumble() {
  const Noise gravel{
      .from_hertz = 900, .to_hertz = 220, .resonance = 2, .envelope = {0.01F, 0.16F, 0.45F, 0.1F}};
  return arpeggio(bounce, "F3 C3 D3 A2 C3 F2", 0.075F, 0.1F)
      .add(render(gravel), {.gain = 0.8F})
      .set_peak(0.42F);
}

/// An `Instrument`: a splinter of ice, whose overtones are no harmonics.
Wave splinter(float hertz, float /*seconds*/) {
  return render(
      Tone{.hertz = hertz, .envelope = {0.0004F, 0.02F, 0.1F}, .ratio = 1.41F, .brightness = 0.9F});
}

Clip shatter() {
  const Noise crack{.from_hertz = 7000, .to_hertz = 4000, .envelope = {0.0003F, 0.015F, 0.08F}};
  return arpeggio(splinter, "C7 F7 A6 D7", 0.03F, 0.1F).add(render(crack)).set_peak(0.24F);
}

/// An `Instrument`: a whistle that slides up to its note.
Wave cheep(float hertz, float /*seconds*/) {
  return render(Tone{.hertz = hertz,
                     .envelope = {0.008F, 0.05F, 0.06F, 0.02F},
                     .bend = 0.65F,
                     .vibrato = 0.03F,
                     .vibrato_hertz = 40});
}

Clip chirp() {
  return arpeggio(cheep, "A6 A6 C7", 0.09F, 0.1F).set_peak(0.18F);
}

/// A rush of air that rises, with three notes riding on it.
Clip send_off() {
  const Noise rush{
      .from_hertz = 500, .to_hertz = 5000, .resonance = 3, .envelope = {0.09F, 0.09F, 0.34F, 0.1F}};
  return arpeggio(vibraphone, "C5 F5 C6", 0.055F, 0.12F)
      .add(render(rush), {.gain = 0.9F})
      .set_peak(0.32F);
}

/// A blow that glances off a shield.
Clip parry() {
  return Clip()
      .add(splinter(hertz("C6"), 0))
      .add(bell(hertz("G6"), 0.25F), {.at_seconds = 0.04F, .gain = 0.7F})
      .set_peak(0.28F);
}

Clip threat() {
  return arpeggio(electric_piano, "D5 A4", 0.11F, 0.1F).set_peak(0.24F);
}

/// Bubbles that slap on, one after another.
Clip volley() {
  return arpeggio(bounce, "A3 D4 G3 C4 F3", 0.03F, 0.08F).set_peak(0.38F);
}

}  // namespace

std::span<const Sound> sounds() {
  static constexpr std::array kSounds{
      Sound{kThumpSound, thump},     Sound{kClackSound, clack},     Sound{kPopSound, pop},
      Sound{kTumbleSound, tumble},   Sound{kSwapSound, swish},      Sound{kWarningSound, warning},
      Sound{kGrindSound, grind},     Sound{kFanfareSound, fanfare}, Sound{kDeflateSound, deflate},
      Sound{kChimeSound, chime},     Sound{kLapseSound, lapse},     Sound{kPrizeSound, prize},
      Sound{kBoomSound, boom},       Sound{kShimmerSound, shimmer}, Sound{kRumbleSound, rumble},
      Sound{kShatterSound, shatter}, Sound{kChirpSound, chirp},     Sound{kSendSound, send_off},
      Sound{kParrySound, parry},     Sound{kThreatSound, threat},   Sound{kVolleySound, volley},
  };
  return kSounds;
}

}  // namespace quintet::bubbles
