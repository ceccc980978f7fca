#include "games/blocks/view/sounds.hpp"

#include <array>

#include "sound/instruments.hpp"
#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet::blocks {
namespace {

Clip land() {
  const Tone thud{.hertz = hertz("F2"), .envelope = {0.001F, 0.035F, 0.2F}, .bend = 3};
  // A phone's speaker has no bass, so a wooden knock carries the thud there.
  const Tone knock{.hertz = hertz("F4"), .envelope = {0.001F, 0.012F, 0.1F}, .bend = 1.5F};
  const Noise click{.from_hertz = 2200, .to_hertz = 700, .envelope = {0.0005F, 0.006F, 0.04F}};
  return Clip()
      .add(render(thud))
      .add(render(knock), {.gain = 0.6F})
      .add(render(click), {.gain = 0.6F})
      .set_peak(0.42F);
}

Clip chime() {
  const Tone pop{.hertz = hertz("F4"), .envelope = {0.001F, 0.015F, 0.08F}, .bend = 0.5F};
  return Clip()
      .add(bell(hertz("F5"), 0.45F))
      .add(render(pop), {.gain = 0.6F})
      .reverberate(0.3F, 0.7F)
      .set_peak(0.36F);
}

Clip grand() {
  return arpeggio(electric_piano, "F3 C4 A4 G5", 0.02F, 0.8F)
      .reverberate(0.5F, 1.2F)
      .set_peak(0.22F);
}

Clip aim() {
  const Tone tick{.hertz = hertz("C6"), .envelope = {0.001F, 0.005F, 0.03F, 0.01F}};
  return Clip().add(render(tick)).set_peak(0.06F);
}

Clip refuse() {
  return arpeggio(round_bass, "D3 C3", 0.1F, 0.04F).set_peak(0.26F);
}

Clip warning() {
  return arpeggio(vibraphone, "D5 A4 D5 A4", 0.11F, 0.03F).set_peak(0.22F);
}

Clip smash() {
  const Tone blow{.hertz = 65, .envelope = {0.001F, 0.06F, 0.3F}, .bend = 4, .brightness = 2};
  const Noise crack{.from_hertz = 4200, .to_hertz = 350, .envelope = {0.001F, 0.05F, 0.35F}};
  Clip clip;
  clip.add(render(blow), {.gain = 0.6F}).add(render(crack), {.gain = 1.6F});
  for (int shard = 1; shard <= 5; ++shard) {
    const auto later = static_cast<float>(shard);
    const Tone clink{.hertz = hertz("F6") * pentatonic_rate((shard * 3) % 7),
                     .envelope = {0.001F, 0.012F, 0.08F}};
    clip.add(
        render(clink),
        {.at_seconds = 0.045F * later, .gain = 0.3F / later, .pan = shard % 2 == 0 ? 0.5F : -0.5F});
  }
  return clip.reverberate(0.2F, 0.5F).set_peak(0.5F);
}

Clip whoosh() {
  const Envelope breath{0.11F, 0.06F, 0.2F, 0.1F};
  const Noise away{.from_hertz = 450, .to_hertz = 3600, .resonance = 3, .envelope = breath};
  const Noise back{
      .from_hertz = 3000, .to_hertz = 500, .resonance = 3, .envelope = breath, .seed = 2};
  return Clip()
      .add(render(away), {.pan = -0.6F})
      .add(render(back), {.at_seconds = 0.1F, .gain = 0.7F, .pan = 0.6F})
      .set_peak(0.32F);
}

Clip shimmer() {
  return arpeggio(bell, "F5 A5 C6 D6 F6 G6 A6 C7", 0.036F, 0.4F)
      .reverberate(0.7F, 1.1F)
      .set_peak(0.3F);
}

Clip reward() {
  return arpeggio(vibraphone, "C6 F6", 0.09F, 0.25F).reverberate(0.4F, 0.8F).set_peak(0.24F);
}

Clip fanfare() {
  Clip clip = arpeggio(bell, "C5 F5 A5 C6 A5 C6 F6", 0.11F, 0.9F);
  for (const char* note : {"F3", "C4", "A4", "D5", "G5"}) {
    clip.add(electric_piano(hertz(note), 1.2F), {.at_seconds = 0.66F, .gain = 0.4F});
  }
  return clip.reverberate(0.5F, 1.4F).set_peak(0.42F);
}

Clip power_down() {
  const Tone motor{.hertz = hertz("F1"),
                   .envelope = {0.01F, 0.8F, 1.1F, 0.4F},
                   .bend = 12,
                   .bend_seconds = 0.28F,
                   .brightness = 2.2F,
                   .brightness_half_life_seconds = 0.9F,
                   .vibrato = 0.25F,
                   .vibrato_hertz = 11};
  return Clip().add(render(motor)).reverberate(0.25F, 0.8F).set_peak(0.3F);
}

Clip streak() {
  return arpeggio(vibraphone, "F4 F5", 0.05F, 0.12F).set_peak(0.26F);
}

Clip lapse() {
  return arpeggio(electric_piano, "C5 A4 F4 D4", 0.07F, 0.08F).set_peak(0.24F);
}

Clip boom() {
  return Clip().add(explosion(hertz("F2"), 0)).set_peak(0.48F);
}

Clip thaw() {
  const Noise crackle{.from_hertz = 7000, .to_hertz = 4000, .envelope = {0.001F, 0.02F, 0.12F}};
  return arpeggio(bell, "D7 A6 F7", 0.04F, 0.1F).add(render(crackle)).set_peak(0.22F);
}

Clip rumble() {
  const Envelope heave{0.05F, 0.2F, 0.3F, 0.08F};
  const Tone groan{
      .hertz = hertz("F2"), .envelope = heave, .bend = 0.6F, .bend_seconds = 0.1F, .brightness = 3};
  const Noise grind{.from_hertz = 220, .to_hertz = 900, .resonance = 2, .envelope = heave};
  return Clip().add(render(groan)).add(render(grind), {.gain = 1.5F}).set_peak(0.36F);
}

}  // namespace

Wave round_bass(float hertz, float seconds) {
  // The overtones carry the line on a phone, whose speaker cannot play the note itself.
  return render(Tone{
      .hertz = hertz,
      .envelope = {0.01F, 0.7F, seconds, 0.09F},
      .brightness = 1.25F,
      .brightness_half_life_seconds = 0.6F,
  });
}

std::span<const Sound> sounds() {
  static constexpr std::array kSounds{
      Sound{kLandSound, land},       Sound{kChimeSound, chime},
      Sound{kGrandSound, grand},     Sound{kAimSound, aim},
      Sound{kRefuseSound, refuse},   Sound{kWarningSound, warning},
      Sound{kSmashSound, smash},     Sound{kWhooshSound, whoosh},
      Sound{kShimmerSound, shimmer}, Sound{kRewardSound, reward},
      Sound{kFanfareSound, fanfare}, Sound{kPowerDownSound, power_down},
      Sound{kStreakSound, streak},   Sound{kLapseSound, lapse},
      Sound{kBlastSound, boom},      Sound{kThawSound, thaw},
      Sound{kRumbleSound, rumble},
  };
  return kSounds;
}

}  // namespace quintet::blocks
