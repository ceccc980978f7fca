// "Going Up": a bossa nova for a lift, in F major. Vibes stroll over a guitar, a flute sighs from
// B flat, an organ taps its foot in D minor, and each has a floor to itself before they all ride
// down together.

#include <array>

#include "games/bubbles/view/sounds.hpp"
#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet::bubbles {
namespace bossa {
namespace {

Wave nylon_guitar(float hertz, float seconds) {
  return render(Pluck{.hertz = hertz,
                      .envelope = {0.003F, 0.5F, seconds, 0.09F},
                      .place = 0.19F,
                      .bright_hertz = 1700,
                      .overtone_half_life_seconds = 0.6F});
}

Wave bass_guitar(float hertz, float seconds) {
  return render(Partials{
      .hertz = hertz,
      .envelope = {0.008F, 0.8F, 0.92F * seconds, 0.05F},
      .partials = {
          {{1, 0.7F}, {2, 0.6F, 0.9F}, {3, 0.3F, 0.4F}, {4, 0.2F, 0.25F}, {5, 0.1F, 0.15F}}}});
}

/// The fans in its tubes make it throb, which is the same as a faint note on either side.
Wave vibes(float hertz, float seconds) {
  constexpr float kFanHertz = 4.6F;
  return render(Partials{.hertz = hertz,
                         .envelope = {0.003F, 0.7F, seconds, 0.25F},
                         .partials = {{{1, 0.75F},
                                       {1 - kFanHertz / hertz, 0.13F},
                                       {1 + kFanHertz / hertz, 0.13F},
                                       {4, 0.2F, 0.12F},
                                       {10, 0.04F, 0.02F}}}});
}

Wave flute(float hertz, float seconds) {
  const Tone note{.hertz = hertz,
                  .envelope = {0.045F, 1.8F, 0.95F * seconds, 0.09F},
                  .brightness = 0.65F,
                  .brightness_half_life_seconds = 1.2F,
                  .vibrato = 0.005F};
  const Noise breath{.from_hertz = 2 * hertz,
                     .to_hertz = 2 * hertz,
                     .resonance = 4,
                     .envelope = {0.015F, 0.1F, seconds}};
  return layer(render(note), render(breath), 0.25F);
}

Wave lounge_organ(float hertz, float seconds) {
  return render(Partials{
      .hertz = hertz,
      .envelope = {0.006F, 6, 0.8F * seconds, 0.04F},
      .partials = {{{1, 0.6F}, {2, 0.35F}, {2.009F, 0.15F}, {3, 0.45F, 0.12F}, {4, 0.12F}}}});
}

Wave cross_stick(float /*hertz*/, float /*seconds*/) {
  const Partials rim{.hertz = 470,
                     .envelope = {0.0004F, 0.011F, 0.06F, 0.02F},
                     .partials = {{{1, 0.6F}, {2.3F, 0.5F}, {3.7F, 0.6F}}}};
  const Noise click{.from_hertz = 3000, .to_hertz = 2000, .envelope = {0.0003F, 0.004F, 0.02F}};
  return layer(render(rim), render(click), 1);
}

Wave shaker(float /*hertz*/, float /*seconds*/) {
  return render(Noise{.from_hertz = 5500,
                      .to_hertz = 8000,
                      .resonance = 2,
                      .envelope = {0.02F, 0.018F, 0.09F, 0.03F}});
}

Wave surdo(float /*hertz*/, float /*seconds*/) {
  return render(Tone{.hertz = hertz("F2"),
                     .envelope = {0.002F, 0.08F, 0.3F},
                     .bend = 1.5F,
                     .ratio = 2.2F,
                     .brightness = 1.6F,
                     .brightness_half_life_seconds = 0.04F});
}

Wave agogo(float hertz, float /*seconds*/) {
  return render(Partials{.hertz = hertz,
                         .envelope = {0.0006F, 0.04F, 0.18F},
                         .partials = {{{1, 1}, {2.42F, 0.6F, 0.1F}, {3.9F, 0.35F, 0.05F}}}});
}

Wave trombone(float hertz, float seconds) {
  return render(Buzz{.hertz = hertz,
                     .envelope = {0.02F, 0.4F, 0.7F * seconds, 0.05F},
                     .from_hertz = 300,
                     .to_hertz = 1700,
                     .sweep_seconds = 0.03F,
                     .resonance = 1.3F});
}

Wave steel_pan(float hertz, float /*seconds*/) {
  return render(Partials{
      .hertz = hertz,
      .envelope = {0.005F, 0.11F, 0.4F, 0.1F},
      .partials = {{{1, 0.7F}, {2.005F, 0.7F}, {3.01F, 0.3F, 0.15F}, {4.1F, 0.12F, 0.05F}}}});
}

Wave bongo(float hertz, float /*seconds*/) {
  return render(Tone{.hertz = hertz,
                     .envelope = {0.0008F, 0.022F, 0.12F},
                     .bend = 1.25F,
                     .ratio = 1.6F,
                     .brightness = 1.3F,
                     .brightness_half_life_seconds = 0.008F});
}

constexpr Musician kGuitar{.instrument = nylon_guitar,
                           .gain = 0.071F,
                           .pan = -0.5F,
                           .room = 0.25F,
                           .roll_seconds = 0.005F};
constexpr Musician kSoloGuitar{
    .instrument = nylon_guitar, .gain = 0.18F, .pan = 0.2F, .room = 0.4F};
constexpr Musician kBass{.instrument = bass_guitar, .gain = 0.1F};
constexpr Musician kVibes{.instrument = vibes, .gain = 0.13F, .pan = 0.25F, .room = 0.4F};
constexpr Musician kFlute{.instrument = flute, .gain = 0.1F, .pan = -0.05F, .room = 0.45F};
constexpr Musician kOrgan{.instrument = lounge_organ, .gain = 0.11F, .pan = 0.15F, .room = 0.35F};
constexpr Musician kSoftOrgan{
    .instrument = lounge_organ, .gain = 0.026F, .pan = 0.35F, .room = 0.4F};
constexpr Musician kStick{.instrument = cross_stick, .gain = 0.1F, .pan = -0.15F, .room = 0.3F};
constexpr Musician kShaker{.instrument = shaker, .gain = 0.048F, .pan = 0.5F};
constexpr Musician kSurdo{.instrument = surdo, .gain = 0.18F, .layer = MusicLayer::Danger};
constexpr Musician kAgogo{
    .instrument = agogo, .gain = 0.066F, .pan = 0.45F, .room = 0.2F, .layer = MusicLayer::Danger};
constexpr Musician kTrombones{.instrument = trombone,
                              .gain = 0.11F,
                              .pan = -0.2F,
                              .room = 0.25F,
                              .layer = MusicLayer::Danger};
constexpr Musician kPan{.instrument = steel_pan,
                        .gain = 0.09F,
                        .pan = -0.35F,
                        .room = 0.35F,
                        .layer = MusicLayer::Streak};
constexpr Musician kBongos{
    .instrument = bongo, .gain = 0.086F, .pan = 0.4F, .room = 0.15F, .layer = MusicLayer::Streak};

constexpr std::array kChords{
    Chord{"F", "F2 C3 A3 C4 E4 G4"},       Chord{"F6", "F2 C3 A3 C4 D4 G4"},
    Chord{"F9", "F2 C3 A3 C4 Eb4 G4"},     Chord{"Gm", "G2 D3 F3 Bb3 D4 G4"},
    Chord{"G13", "G2 D3 F3 A3 B3 E4"},     Chord{"Am", "A2 E2 G3 C4 E4 A4"},
    Chord{"A7", "A2 E2 G3 A3 C#4 E4"},     Chord{"Bb", "Bb2 F2 A3 C4 D4 F4"},
    Chord{"C9", "C3 G2 Bb3 D4 E4 G4"},     Chord{"Cm", "C3 G2 G3 Bb3 Eb4 G4"},
    Chord{"Dm", "D3 A2 F3 A3 C4 E4"},      Chord{"D9", "D3 A2 F#3 A3 C4 E4"},
    Chord{"Eb9", "Eb2 Bb2 G3 Bb3 Db4 F4"}, Chord{"Em7b5", "E2 Bb2 G3 Bb3 D4 E4"},
};

constexpr Part kTwoStep{&kBass, "r - - r f - - f | r - - r f - - . |"};
constexpr Part kBatida{&kGuitar, "c - c - . c - c | - c - . c - c . |"};
constexpr Part kClave{&kStick, "x . . x . . x . | . . x . . x . . |"};
constexpr Part kShaking{&kShaker, "x o o x x o o x |"};

constexpr std::array kLobby{kTwoStep, kShaking,
                            Part{&kGuitar, "c - - c - - c - | - - c - - c - . |"}};
constexpr std::array kRiding{kTwoStep, kBatida, kClave, kShaking};
constexpr std::array kCarpeted{kTwoStep, kBatida, kClave, kShaking, Part{&kSoftOrgan, "2+4 |"}};
constexpr std::array kWindowShopping{
    Part{&kBass, "r - - - f - - r |"},
    Part{&kGuitar, "1 3 2+4 - 1 2+4 - 3 |"},
    Part{&kShaker, "x . o o x . o o x . o o x . o o |"},
    Part{&kStick, ". . x . . x . . | x . . x . . x . |"},
};

constexpr Part kMarch{&kSurdo, "o . x . | o . . o x . x . |"};
constexpr Part kBellRinging{&kAgogo, "C6 C6 . G5 G5 . C6 . | C6 . G5 G5 . C6 . G5 |"};
constexpr std::array kLayersSwaying{
    kMarch,
    kBellRinging,
    Part{&kTrombones, "r+1+3 . . r+1+3 . . . . | . r+1+3 . r+1+3 . . f+1+3 . |"},
    Part{&kPan, ". 2 4 . 3 4 . 1' | . 4 . 3 2 . 3 . |", 1},
    Part{&kBongos, "C5 . G4 G4 C5 . G4 . C5 . G4 G4 C5 . D4 . |"},
};
constexpr std::array kLayersDancing{
    kMarch,
    kBellRinging,
    Part{&kTrombones, ". r+1+3 . r+1+3 . r+1+3 r+1+3 . |"},
    Part{&kPan, "1 2 3 . 4 . . 3 . . 4 . 1' . . . | . . 1' 4 3 . 4 . . . 2 . 3 . . . |", 1},
    Part{&kBongos, "C5 . . G4 . . C5 . G4 . C5 C5 . G4 D4 . |"},
};

constexpr std::string_view kStrollChords = "F | Dm | Gm | C9 | Am | D9 | Gm | C9 |";
constexpr std::string_view kStroll =
    "A4 - C5 E5 - - D5 C5 | - A4 . . | Bb4 - D5 F5 - - E5 D5 | - G4 . . |"
    "C5 - E5 G5 - - A5 E5 | - - F#5 - D5 - C5 A4 | Bb4 - D5 F5 - A5 - G5 | - . |";
constexpr std::string_view kSmallTalk =
    ". | . . . . F5 G5 A5 - | - . . . | . . . . E5 G5 Bb5 - | A5 . | . | . | . . . . C6 Bb5 A5 G5 "
    "|";
constexpr std::string_view kBrowsing =
    ". E5 G5 E5 A5 - G5 E5 | F5 E5 D5 A4 - C5 E5 D5 | - - . Bb4 D5 F5 A5 G5 | - E5 D5 Bb4 - - . . |"
    ". A4 C5 E5 G5 - E5 C6 | - A5 F#5 E5 - D5 C5 A4 | Bb4 D5 F5 A5 - F5 D5 E5 | - G5 . . |";

constexpr std::string_view kArrivalChords = "F | Dm | Cm F9 | Bb | Eb9 | Am D9 | Gm C9 | F6 |";
constexpr std::string_view kArrival =
    "A4 - C5 E5 - - D5 C5 | - - A4 - . . C5 D5 | Eb5 - G5 - - F5 - D5 | - - - - . . D5 F5 |"
    "G5 - - F5 - Db5 - C5 | - - E5 - F#5 - A5 F5 | - - D5 - E5 - G5 F5 | - . |";

constexpr std::string_view kSighChords = "Bb | Eb9 | Am | D9 | G13 | G13 | Gm | C9 |";
constexpr std::string_view kSigh =
    "A5 - - - - F5 G5 A5 | G5 - - F5 - - . . | G5 - - - - E5 F5 G5 | F#5 - - D5 - - . . |"
    "E5 - - E5 - D5 E5 - | . B4 D5 E5 - G5 - F5 | - - - D5 - Bb4 - D5 | - - C5 . |";

constexpr std::string_view kTappingChords = "Em7b5 | A7 | Dm | Dm | Cm | F9 | Bb | C9 |";
constexpr std::string_view kTapping =
    ". G5 . G5 G5 . E5 G5 | - E5 C#5 . | . F5 . F5 F5 . D5 E5 | - D5 A4 . |"
    ". Eb5 . Eb5 Eb5 . C5 G5 | - - Eb5 - C5 - A4 C5 | D5 - F5 A5 - - F5 G5 | - . |";

constexpr std::string_view kFountainChords = "F | Eb9 | F | Eb9 | Dm | G13 | Gm | C9 |";
constexpr std::string_view kFountain =
    "C5 - A4 C5 - E5 - Db5 | - Bb4 G4 . | C5 - A4 C5 - G5 - F5 | - Db5 Bb4 . |"
    "A4 - C5 E5 - F5 - E5 | - - B4 - A4 - G4 A4 | - - Bb4 D5 - F5 - D5 | - . |";

constexpr std::array kSections{
    Section{"F | Eb9 | F | Gm C9 |",
            kLobby,
            kLayersSwaying,
            {{{&kVibes, "C6 A5 - - | - . | C6 A5 - - | - . |"}}}},
    Section{kStrollChords, kRiding, kLayersSwaying, {{{&kVibes, kStroll}}}},
    Section{kArrivalChords, kRiding, kLayersSwaying, {{{&kVibes, kArrival}}}},
    Section{kSighChords, kCarpeted, kLayersDancing, {{{&kFlute, kSigh}}}},
    Section{kArrivalChords, kWindowShopping, kLayersSwaying, {{{&kFlute, kArrival}}}},
    Section{kTappingChords, kRiding, kLayersDancing, {{{&kOrgan, kTapping}}}},
    Section{kStrollChords, kCarpeted, kLayersSwaying, {{{&kVibes, kBrowsing}}}},
    Section{kFountainChords, kLobby, kLayersDancing, {{{&kSoloGuitar, kFountain}}}},
    Section{kTappingChords, kWindowShopping, kLayersSwaying, {{{&kFlute, kTapping}}}},
    Section{kSighChords, kRiding, kLayersDancing, {{{&kVibes, kSigh}}}},
    Section{kStrollChords, kRiding, kLayersSwaying, {{{&kOrgan, kStroll}, {&kFlute, kSmallTalk}}}},
    Section{kArrivalChords,
            kCarpeted,
            kLayersDancing,
            {{{&kFlute, kArrival}, {&kVibes, kArrival, -1}}}},
    Section{"Am | D9 | Gm | C9 |",
            kWindowShopping,
            kLayersSwaying,
            {{{&kSoloGuitar, "C5 - E5 G5 - - - F#5 | - . | Bb4 - D5 F5 - - - E5 | - . |"}}}},
};

}  // namespace
}  // namespace bossa

Song music() {
  return {.beats_per_minute = 122,
          .room_seconds = 1.5F,
          .gain = 0.98F,
          .chords = bossa::kChords,
          .sections = bossa::kSections};
}

}  // namespace quintet::bubbles
