#include "games/tetra/view/sounds.hpp"

#include <array>

#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet::tetra {
namespace {

Clip blip(std::string_view note, float half_life_seconds, float bend, float peak) {
  const Tone tone{.hertz = hertz(note),
                  .envelope = {0.001F, half_life_seconds, 5 * half_life_seconds, 0.01F},
                  .bend = bend,
                  .bend_seconds = 0.01F,
                  .ratio = 2,
                  .brightness = 0.7F};
  return Clip().add(render(tone)).set_peak(peak);
}

Clip shift() {
  return blip("B4", 0.008F, 1, 0.1F);
}

Clip step() {
  return blip("E4", 0.006F, 1, 0.07F);
}

Clip turn() {
  return blip("E5", 0.018F, 0.6F, 0.14F);
}

Clip lock() {
  return blip("E3", 0.018F, 2.2F, 0.24F);
}

Clip hold() {
  const Noise air{
      .from_hertz = 700, .to_hertz = 3200, .resonance = 3, .envelope = {0.05F, 0.03F, 0.12F}};
  return arpeggio(bell, "D5 A5", 0.05F, 0.12F).add(render(air), {.gain = 1.5F}).set_peak(0.2F);
}

Clip slam() {
  const Tone body{
      .hertz = hertz("E2"), .envelope = {0.001F, 0.05F, 0.25F}, .bend = 4, .brightness = 1.5F};
  const Noise rush{.from_hertz = 3000, .to_hertz = 300, .envelope = {0.001F, 0.025F, 0.16F}};
  return Clip().add(render(body)).add(render(rush), {.gain = 1.3F}).set_peak(0.4F);
}

Clip clear() {
  const Noise spray{
      .from_hertz = 1500, .to_hertz = 7000, .resonance = 2, .envelope = {0.004F, 0.07F, 0.3F}};
  return arpeggio(bell, "G4 G5", 0.045F, 0.4F)
      .add(render(spray), {.gain = 0.6F})
      .reverberate(0.35F, 0.7F)
      .set_peak(0.34F);
}

/// A pick's knock, and then stones that rattle down.
Clip crumble() {
  constexpr int kStones = 5;
  const Tone knock{
      .hertz = hertz("G2"), .envelope = {0.001F, 0.04F, 0.2F}, .bend = 3, .brightness = 2.5F};
  Clip clip;
  clip.add(render(knock));
  for (int stone = 0; stone < kStones; ++stone) {
    const auto later = static_cast<float>(stone);
    const Noise rattle{.from_hertz = 2400 - 330 * later,
                       .to_hertz = 500,
                       .resonance = 2.5F,
                       .envelope = {0.001F, 0.018F, 0.09F}};
    clip.add(render(rattle), {.at_seconds = 0.045F * later, .gain = 2 - 0.3F * later});
  }
  return clip.set_peak(0.4F);
}

Clip rumble() {
  const Tone heave{.hertz = hertz("B2"),
                   .envelope = {0.03F, 0.1F, 0.26F},
                   .bend = 0.6F,
                   .bend_seconds = 0.08F,
                   .brightness = 2};
  const Noise grind{
      .from_hertz = 180, .to_hertz = 700, .resonance = 2, .envelope = {0.04F, 0.1F, 0.26F}};
  return Clip().add(render(heave)).add(render(grind), {.gain = 2}).set_peak(0.26F);
}

Clip spin() {
  return arpeggio(vibraphone, "B5 G5 D6 B5 E6", 0.04F, 0.12F)
      .reverberate(0.4F, 0.7F)
      .set_peak(0.26F);
}

Clip quad() {
  return arpeggio(reed, "E4 B4 E5 G5 B5 E6", 0.055F, 0.3F).reverberate(0.45F, 1).set_peak(0.36F);
}

Clip level() {
  return arpeggio(reed, "G4 A4 B4 D5 G5", 0.075F, 0.08F).reverberate(0.3F, 0.8F).set_peak(0.26F);
}

/// A bolt that leaps up an octave and more as it leaves.
Clip send_off() {
  const Tone bolt{.hertz = hertz("B5"),
                  .envelope = {0.02F, 0.08F, 0.3F, 0.08F},
                  .bend = 0.3F,
                  .bend_seconds = 0.05F,
                  .ratio = 2,
                  .brightness = 1.2F};
  const Noise trail{
      .from_hertz = 600, .to_hertz = 6000, .resonance = 3, .envelope = {0.07F, 0.08F, 0.3F}};
  return Clip().add(render(bolt)).add(render(trail), {.gain = 1.4F}).set_peak(0.28F);
}

/// Steel on steel, whose overtones are no harmonics.
Clip parry() {
  const Tone steel{.hertz = hertz("E6"),
                   .envelope = {0.0005F, 0.05F, 0.25F},
                   .ratio = 1.41F,
                   .brightness = 1.1F};
  return Clip().add(render(steel)).add(bell(hertz("B5"), 0.2F), {.gain = 0.7F}).set_peak(0.26F);
}

Clip threat() {
  return arpeggio(reed, "B3 E3", 0.1F, 0.09F).set_peak(0.15F);
}

Clip finish() {
  return arpeggio(reed, "G4 B4 D5 G5 D5 G5 B5 D6", 0.11F, 0.4F)
      .reverberate(0.45F, 1.3F)
      .set_peak(0.4F);
}

Clip lost() {
  return arpeggio(reed, "B4 A4 G4 E4 D4 B3 G3 E3", 0.14F, 0.16F)
      .reverberate(0.4F, 1.2F)
      .set_peak(0.32F);
}

}  // namespace

Wave reed(float hertz, float seconds) {
  // Modulating at twice the pitch gives only odd overtones, as a square wave has.
  return render(Tone{.hertz = hertz,
                     .envelope = {0.006F, 0.5F, 0.85F * seconds, 0.07F},
                     .ratio = 2,
                     .brightness = 1.5F,
                     .brightness_half_life_seconds = 0.3F,
                     .vibrato = 0.003F,
                     .vibrato_hertz = 5.5F});
}

std::span<const Sound> sounds() {
  static constexpr std::array kSounds{
      Sound{kShiftSound, shift},     Sound{kStepSound, step},     Sound{kTurnSound, turn},
      Sound{kHoldSound, hold},       Sound{kSlamSound, slam},     Sound{kLockSound, lock},
      Sound{kClearSound, clear},     Sound{kSpinSound, spin},     Sound{kQuadSound, quad},
      Sound{kLevelSound, level},     Sound{kFinishSound, finish}, Sound{kLostSound, lost},
      Sound{kCrumbleSound, crumble}, Sound{kRumbleSound, rumble}, Sound{kSendSound, send_off},
      Sound{kParrySound, parry},     Sound{kThreatSound, threat},
  };
  return kSounds;
}

}  // namespace quintet::tetra
