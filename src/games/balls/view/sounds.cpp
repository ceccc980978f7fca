#include "games/balls/view/sounds.hpp"

#include <algorithm>
#include <array>

#include "sound/instruments.hpp"
#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet::balls {
namespace {

Clip whoosh() {
  const Noise air{.from_hertz = 2400,
                  .to_hertz = 420,
                  .resonance = 2.2F,
                  .envelope = {0.05F, 0.07F, 0.2F, 0.1F}};
  return Clip().add(render(air)).set_peak(0.2F);
}

/// Hard plastic on hard plastic: a click, and two partials that are gone at once.
Clip clack() {
  const Tone shell{.hertz = hertz("G6"), .envelope = {0.0004F, 0.007F, 0.05F, 0.02F}};
  const Tone edge{.hertz = hertz("B7"), .envelope = {0.0003F, 0.003F, 0.03F, 0.01F}};
  const Noise click{.from_hertz = 4200, .to_hertz = 2400, .envelope = {0.0002F, 0.002F, 0.02F}};
  return Clip()
      .add(render(shell))
      .add(render(edge), {.gain = 0.45F})
      .add(render(click), {.gain = 0.9F})
      .set_peak(0.4F);
}

/// On the wooden box, which booms a little.
Clip knock() {
  const Tone board{.hertz = hertz("G4"), .envelope = {0.0006F, 0.014F, 0.1F}, .bend = 1.3F};
  const Tone hollow{.hertz = hertz("G3"), .envelope = {0.001F, 0.028F, 0.18F}};
  const Noise tap{.from_hertz = 1900, .to_hertz = 800, .envelope = {0.0003F, 0.004F, 0.03F}};
  return Clip()
      .add(render(board))
      .add(render(hollow), {.gain = 0.7F})
      .add(render(tap), {.gain = 0.9F})
      .set_peak(0.42F);
}

Clip ding() {
  const Tone pop{.hertz = hertz("G5"),
                 .envelope = {0.001F, 0.018F, 0.09F},
                 .bend = 0.3F,
                 .bend_seconds = 0.008F};
  return Clip()
      .add(render(pop))
      .add(bell(hertz("G5"), 0.4F), {.at_seconds = 0.02F, .gain = 0.75F})
      .reverberate(0.25F, 0.6F)
      .set_peak(0.36F);
}

Clip grand() {
  return arpeggio(marimba, "G3 D4 B4 E5 A5", 0.025F, 0.4F).reverberate(0.5F, 1).set_peak(0.26F);
}

Clip record() {
  return arpeggio(bell, "D6 E6 G6 B6", 0.07F, 0.4F).reverberate(0.5F, 0.9F).set_peak(0.22F);
}

Clip fanfare() {
  Clip clip = arpeggio(marimba, "G4 B4 D5 G5 D5 G5 B5 D6 B5 D6", 0.075F, 0.2F);
  for (const char* note : {"G4", "D5", "B5", "G6"}) {
    clip.add(bell(hertz(note), 1.4F), {.at_seconds = 0.78F, .gain = 0.5F});
  }
  return clip.reverberate(0.5F, 1.3F).set_peak(0.44F);
}

Clip alarm() {
  const Tone beep{.hertz = hertz("G5"),
                  .envelope = {0.004F, 0.2F, 0.09F, 0.03F},
                  .ratio = 2,
                  .brightness = 0.9F};
  return Clip().add(render(beep)).set_peak(0.17F);
}

/// On the key note, so that it stays in key as the streak raises it.
Clip streak() {
  return arpeggio(marimba, "G4 G5", 0.05F, 0).set_peak(0.28F);
}

Clip lapse() {
  return arpeggio(marimba, "E5 B4 G4 E4", 0.08F, 0).set_peak(0.26F);
}

Clip shimmer() {
  return arpeggio(bell, "G5 B5 D6 E6 G6 B6", 0.035F, 0.15F).set_peak(0.22F);
}

Clip boom() {
  return Clip().add(explosion(hertz("G2"), 0)).set_peak(0.48F);
}

/// A box of balls, shaken.
Clip rattle() {
  constexpr int kKnocks = 7;
  const Wave wood = knock().left;
  const Wave shell = clack().left;
  Clip clip;
  for (int index = 0; index < kKnocks; ++index) {
    const auto later = static_cast<float>(index);
    clip.add(wood, {.at_seconds = 0.055F * later, .gain = 1 - 0.1F * later});
    clip.add(shell, {.at_seconds = 0.02F + 0.061F * later, .gain = 0.6F});
  }
  return clip.set_peak(0.42F);
}

/// A slide whistle: a hopeful swoop up, a long wavering fall, and a bump at the bottom.
Clip whistle() {
  const Tone up{.hertz = hertz("G6"),
                .envelope = {0.02F, 2, 0.16F, 0.04F},
                .bend = 0.55F,
                .bend_seconds = 0.035F};
  const Tone down{.hertz = hertz("G3"),
                  .envelope = {0.03F, 2, 1.05F, 0.12F},
                  .bend = 8,
                  .bend_seconds = 0.36F,
                  .brightness = 0.2F,
                  .vibrato = 0.13F,
                  .vibrato_hertz = 8};
  const Noise breath{
      .from_hertz = 2600, .to_hertz = 600, .resonance = 5, .envelope = {0.05F, 1, 1.1F, 0.2F}};
  return Clip()
      .add(render(up))
      .add(render(down), {.at_seconds = 0.17F})
      .add(render(breath), {.gain = 0.25F})
      .add(marimba(hertz("G3"), 0.3F), {.at_seconds = 1.36F, .gain = 1.1F})
      .reverberate(0.2F, 0.6F)
      .set_peak(0.32F);
}

}  // namespace

/// A bar is carved so that its overtones lie at four and ten times its note. They die first, and a
/// low bar rings longer than a high one. Nothing damps it, so the note's length does not matter.
Wave marimba(float hertz, float /*seconds*/) {
  const float half_life = std::clamp(45 / hertz, 0.05F, 0.16F);
  const Tone bar{.hertz = hertz, .envelope = {0.002F, half_life, 5 * half_life, 0.1F}};
  const Tone overtone{.hertz = 4 * hertz, .envelope = {0.001F, half_life / 4, 2 * half_life}};
  const Tone mallet{.hertz = std::min(10 * hertz, 7000.F), .envelope = {0.0005F, 0.005F, 0.03F}};
  return layer(layer(render(bar), render(overtone), 0.3F), render(mallet), 0.08F);
}

std::span<const Sound> sounds() {
  static constexpr std::array kSounds{
      Sound{kWhooshSound, whoosh},   Sound{kClackSound, clack},   Sound{kKnockSound, knock},
      Sound{kDingSound, ding},       Sound{kGrandSound, grand},   Sound{kRecordSound, record},
      Sound{kFanfareSound, fanfare}, Sound{kAlarmSound, alarm},   Sound{kWhistleSound, whistle},
      Sound{kStreakSound, streak},   Sound{kLapseSound, lapse},   Sound{kShimmerSound, shimmer},
      Sound{kBlastSound, boom},      Sound{kRattleSound, rattle},
  };
  return kSounds;
}

}  // namespace quintet::balls
