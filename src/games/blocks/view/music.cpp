// "Slow Stack": a lo-fi beat in F major, from a worn tape. A tune climbs a chord and sighs back
// down, a bridge walks down from B flat, and when the drums drop out a toy turns the tune upside
// down in D minor.

#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "games/blocks/view/sounds.hpp"
#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet::blocks {
namespace lofi {
namespace {

/// The slow waver is the tape's.
Wave tape_keys(float hertz, float seconds) {
  return render(Buzz{.hertz = hertz,
                     .envelope = {0.018F, 1.1F, seconds, 0.2F},
                     .detune = 0.002F,
                     .from_hertz = 1700,
                     .to_hertz = 620,
                     .sweep_seconds = 0.22F,
                     .vibrato = 0.004F,
                     .vibrato_hertz = 0.9F});
}

Wave soft_square(float hertz, float seconds) {
  return render(Buzz{.hertz = hertz,
                     .envelope = {0.025F, 0.8F, seconds, 0.1F},
                     .pulse = 0.5F,
                     .from_hertz = 2200,
                     .to_hertz = 1100,
                     .sweep_seconds = 0.15F,
                     .vibrato = 0.004F,
                     .vibrato_hertz = 4.2F});
}

Wave toy_keyboard(float hertz, float /*seconds*/) {
  return render(Tone{.hertz = hertz,
                     .envelope = {0.003F, 0.16F, 0.6F, 0.15F},
                     .ratio = 5,
                     .brightness = 0.55F,
                     .brightness_half_life_seconds = 0.07F});
}

Wave dusty_kick(float /*hertz*/, float /*seconds*/) {
  const Tone thump{
      .hertz = 54, .envelope = {0.002F, 0.055F, 0.22F}, .bend = 3.4F, .bend_seconds = 0.013F};
  const Noise beater{.from_hertz = 900, .to_hertz = 300, .envelope = {0.001F, 0.01F, 0.04F}};
  return layer(render(thump), render(beater), 0.9F);
}

Wave dusty_snare(float /*hertz*/, float /*seconds*/) {
  const Noise wires{
      .from_hertz = 1900, .to_hertz = 900, .resonance = 1.3F, .envelope = {0.002F, 0.035F, 0.2F}};
  const Tone shell{.hertz = 175, .envelope = {0.001F, 0.022F, 0.1F}, .bend = 1.5F};
  return layer(render(wires), render(shell), 0.3F);
}

Wave dull_hat(float /*hertz*/, float /*seconds*/) {
  return render(Noise{.from_hertz = 6000,
                      .to_hertz = 5000,
                      .resonance = 2.5F,
                      .envelope = {0.001F, 0.012F, 0.06F, 0.02F}});
}

/// The dust on an old record, for as long as the note is held.
Wave crackle(float /*hertz*/, float seconds) {
  const Wave speck = render(
      Noise{.from_hertz = 2600, .to_hertz = 1800, .envelope = {0.0002F, 0.0006F, 0.003F, 0.001F}});
  const int speck_length = static_cast<int>(speck.size());
  Wave wave(samples_in(seconds));
  Random random(7);
  for (int at = 0; at + speck_length < samples_in(seconds);
       at += speck_length + random.below(samples_in(0.3F))) {
    const float gain = random.between(0.1F, 1);
    std::ranges::transform(speck, wave.begin() + at, [&](float sample) { return sample * gain; });
  }
  return wave;
}

/// Its filter opens, so that each note seems to be played backwards.
Wave throb(float hertz, float seconds) {
  return render(Buzz{.hertz = hertz,
                     .envelope = {0.05F, 1, 0.8F * seconds, 0.04F},
                     .detune = 0.007F,
                     .from_hertz = 200,
                     .to_hertz = 1500,
                     .sweep_seconds = 0.16F,
                     .resonance = 2.2F});
}

Wave stopwatch(float /*hertz*/, float /*seconds*/) {
  return render(Tone{.hertz = hertz("C7"),
                     .envelope = {0.0005F, 0.005F, 0.03F, 0.01F},
                     .ratio = 0.62F,
                     .brightness = 1.2F});
}

Wave chip(float hertz, float /*seconds*/) {
  return render(Buzz{.hertz = hertz,
                     .envelope = {0.002F, 0.06F, 0.2F},
                     .pulse = 0.25F,
                     .from_hertz = 4200,
                     .to_hertz = 1800});
}

Wave finger_snap(float /*hertz*/, float /*seconds*/) {
  return render(Noise{
      .from_hertz = 2500, .to_hertz = 2200, .resonance = 5, .envelope = {0.0005F, 0.012F, 0.08F}});
}

constexpr Musician kKeys{
    .instrument = tape_keys, .gain = 0.12F, .pan = -0.3F, .room = 0.3F, .roll_seconds = 0.014F};
constexpr Musician kLead{
    .instrument = soft_square, .gain = 0.17F, .pan = 0.1F, .room = 0.3F, .echo = 0.22F};
constexpr Musician kToy{
    .instrument = toy_keyboard, .gain = 0.17F, .pan = 0.3F, .room = 0.4F, .echo = 0.3F};
constexpr Musician kBass{.instrument = round_bass, .gain = 0.16F};
constexpr Musician kKick{.instrument = dusty_kick, .gain = 0.31F};
constexpr Musician kSnare{.instrument = dusty_snare, .gain = 0.4F, .room = 0.15F};
constexpr Musician kHat{.instrument = dull_hat, .gain = 0.074F, .pan = 0.35F};
constexpr Musician kDust{.instrument = crackle, .gain = 0.15F, .pan = -0.2F};
constexpr Musician kThrob{
    .instrument = throb, .gain = 0.12F, .room = 0.15F, .layer = MusicLayer::Danger};
constexpr Musician kWatch{
    .instrument = stopwatch, .gain = 0.12F, .pan = -0.45F, .layer = MusicLayer::Danger};
constexpr Musician kChip{.instrument = chip,
                         .gain = 0.19F,
                         .pan = 0.4F,
                         .room = 0.25F,
                         .echo = 0.35F,
                         .layer = MusicLayer::Streak};
constexpr Musician kSnap{.instrument = finger_snap,
                         .gain = 0.19F,
                         .pan = -0.4F,
                         .room = 0.5F,
                         .layer = MusicLayer::Streak};

constexpr std::array kChords{
    Chord{"F", "F2 C3 A3 C4 E4 G4"},      Chord{"Gm", "G2 D3 Bb3 D4 F4 A4"},
    Chord{"G9", "G2 D3 A3 B3 D4 F4"},     Chord{"Am", "A2 E2 G3 C4 E4 G4"},
    Chord{"A7", "A2 G2 G3 C#4 F4 A4"},    Chord{"Bb", "Bb2 F2 A3 C4 D4 F4"},
    Chord{"Bbm", "Bb2 F2 G3 Bb3 Db4 F4"}, Chord{"C13", "C2 G2 Bb3 D4 E4 A4"},
    Chord{"Csus", "C2 G2 Bb3 D4 F4 G4"},  Chord{"Dm", "D2 A2 F3 A3 C4 F4"},
};

constexpr Part kOldRecord{&kDust, "x | - | - | - |"};
constexpr Part kBackbeat{&kSnare,
                         ". x . x | . x . x | . x . x | . . . . x . . . . o . . x . . o |"};

constexpr std::array kHush{
    kOldRecord,
    Part{&kKeys, "c | c - - - - 2 3 4 |"},
    Part{&kBass, "r - - . |"},
    Part{&kHat, ". o . o |"},
};
constexpr std::array kNod{
    kOldRecord,
    kBackbeat,
    Part{&kKeys, "c - - - - c - . | c - - c - - . . |"},
    Part{&kBass, "r - - - - - . r . . r - - - . . | r - - - - - . . . . f - r - . . |"},
    Part{&kKick, "x . . . . . . o . . x . . . . . | x . . . . x . . |"},
    Part{&kHat, "x o x o x o x o | x . o . x . o . x . o o x . o o |"},
};
constexpr std::array kStroll{
    kOldRecord,
    kBackbeat,
    Part{&kKeys, "c - - c - - . . . . c - - - . . | c - - - - - . c - - . . 3 - 4 - |"},
    Part{&kBass, "r - - r . . f - r - - - . . r' . | r - - - . . r . . . r - f - - . |"},
    Part{&kKick, "x . . o . . . . x . x . . . . . | x . . . . . o . . . x . . o . . |"},
    Part{&kHat, "x . o o x . o . x . o o x . o o |"},
};

constexpr Part kTicking{&kWatch, "x o o o x o o o x o o o x o x o |"};
constexpr std::array kLayersLow{
    kTicking,
    Part{&kThrob, "r' r' r' r' r' r' r' r' | r' r' r' r' r' r' f' r' |"},
    Part{&kChip, "1 . 3 4 . 2 4 . 1' . 4 3 . 2 3 . | 1 . 3 4 . 2 4 . 2' . 1' 4 . . . . |", 1},
    Part{&kSnap, ". x . x | . . . . x . . o . . . . x . o . |"},
};
constexpr std::array kLayersHigh{
    kTicking,
    Part{&kThrob, "r' - - r' - - f' - r' - - r' - - f' - |"},
    Part{&kChip, "1' 4 3 . 4 3 2 . 3 2 1 . 2 . 4 . | 1 2 3 4 1' . 4 . 2' . . 1' . . 4 . |", 1},
    Part{&kSnap, ". . x . . o x . |"},
};

constexpr std::string_view kAskingChords = "Gm | C13 | F | Dm | Gm | C13 | Am | Dm |";
constexpr std::string_view kAsking =
    ". D5 F5 A5 - - G5 F5 | G5 - - E5 - - . . | . C5 E5 G5 - - F5 E5 | F5 - - D5 - - . . |"
    ". D5 F5 A5 - - C6 A5 | G5 - - E5 - D5 E5 G5 | E5 - - C5 - - A4 C5 | D5 - - . |";
constexpr std::string_view kReplies =
    ". | . . . . . A5 C6 D6 | . | . . . . . A5 C6 E6 | . | . | . | . . . E6 D6 C6 A5 . |";
constexpr std::string_view kRambling =
    ". . A5 . G5 F5 D5 - - - . . F5 - G5 - | A5 - - G5 - - E5 - - - . . . . . . |"
    ". . G5 . E5 D5 C5 - - - . . A4 - C5 - | E5 - - D5 - - A4 - - - . . . . . . |"
    ". . Bb4 D5 F5 - A5 - C6 - - A5 - - F5 - | G5 - A5 G5 E5 - - D5 - - C5 - D5 - E5 - |"
    "G5 - - E5 - - C5 - - - . . A4 C5 D5 E5 | D5 - . . |";

constexpr std::string_view kAnswerChords = "Gm | C13 | F | Dm | Bb | Csus C13 | F | F |";
constexpr std::string_view kAnswer =
    ". D5 F5 A5 - - G5 F5 | G5 - - E5 - - . . | . C5 E5 G5 - - A5 G5 | F5 - - D5 - - . . |"
    ". F5 A5 C6 - - D6 C6 | G5 - - F5 E5 - D5 E5 | C5 - A4 G4 - A4 - - | - - . . |";
constexpr std::string_view kUnderTheAnswer =
    ". Bb4 D5 F5 - - D5 . | E5 - - C5 - - . . | . A4 C5 E5 - - . . | D5 - - A4 - - . . |"
    ". D5 F5 A5 - - F5 . | D5 - Bb4 - | . | . C5 E5 G5 - A5 - - |";

constexpr std::string_view kBridgeChords = "Bb | Am | Gm | F | Bb | A7 | Dm G9 | Csus |";
constexpr std::string_view kBridge =
    "F5 - - - D5 - C5 D5 | E5 - C5 . | D5 - - - Bb4 - A4 Bb4 | C5 - A4 . |"
    "F5 - - - G5 - A5 C6 | A5 - - G5 - - F5 - | E5 - F5 A5 - - G5 F5 | G5 - - . |";

constexpr std::string_view kMinorChords = "Dm | Am | Bb | F | Dm | Am | Bb | Bbm |";
constexpr std::string_view kUpsideDown =
    ". A5 F5 D5 - - E5 F5 | E5 . | . F5 D5 A4 - - C5 D5 | C5 . |"
    ". A5 F5 D5 - - E5 F5 | G5 - - E5 - - C6 - | A5 - F5 D5 | Db5 - F5 G5 |";

constexpr std::array kSections{
    Section{"Bb | Am | Dm | Csus |",
            kHush,
            kLayersLow,
            {{{&kToy, ". D5 F5 A5 - - . . | G5 . | . A4 D5 F5 - - . . | D5 . |"}}}},
    Section{kAskingChords, kNod, kLayersLow, {{{&kLead, kAsking}}}},
    Section{kAnswerChords, kNod, kLayersLow, {{{&kLead, kAnswer}}}},
    Section{kBridgeChords, kStroll, kLayersHigh, {{{&kToy, kBridge}}}},
    Section{kAskingChords, kStroll, kLayersLow, {{{&kLead, kRambling}}}},
    Section{kMinorChords, kHush, kLayersHigh, {{{&kToy, kUpsideDown}}}},
    Section{kBridgeChords,
            kNod,
            kLayersHigh,
            {{{&kLead, kBridge}, {&kToy, ". | . . . . . 2' 3' 4' |"}}}},
    Section{kAskingChords, kStroll, kLayersLow, {{{&kLead, kAsking}, {&kToy, kReplies}}}},
    Section{kAnswerChords, kStroll, kLayersHigh, {{{&kLead, kAnswer}, {&kToy, kUnderTheAnswer}}}},
    Section{"Bb | Bbm | Am | Csus C13 |",
            kNod,
            kLayersLow,
            {{{&kLead, ". D5 F5 A5 - - - - | G5 - F5 . | E5 - - . | . |"}}}},
};

}  // namespace
}  // namespace lofi

Song music() {
  return {.beats_per_minute = 86,
          .swing = 0.24F,
          .room_seconds = 1.4F,
          .gain = 0.88F,
          .chords = lofi::kChords,
          .sections = lofi::kSections};
}

}  // namespace quintet::blocks
