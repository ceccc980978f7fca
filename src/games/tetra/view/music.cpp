// "Night Shift": analogue synthesisers and a drum machine, in E minor. A hook in threes against
// the beat climbs into a chorus in G, takes a solo, and is heard at half speed while the drums
// rest.

#include <array>

#include "games/tetra/view/sounds.hpp"
#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet::tetra {
namespace synthwave {
namespace {

Wave saw_lead(float hertz, float seconds) {
  return render(Buzz{.hertz = hertz,
                     .envelope = {0.008F, 1.6F, 0.92F * seconds, 0.07F},
                     .detune = 0.0025F,
                     .from_hertz = 5000,
                     .to_hertz = 2600,
                     .sweep_seconds = 0.12F,
                     .resonance = 1,
                     .vibrato = 0.003F,
                     .vibrato_hertz = 5.6F});
}

Wave octave_bass(float hertz, float seconds) {
  return render(Buzz{.hertz = hertz,
                     .envelope = {0.003F, 0.6F, 0.8F * seconds, 0.03F},
                     .from_hertz = 1900,
                     .to_hertz = 380,
                     .sweep_seconds = 0.04F,
                     .resonance = 1.2F});
}

Wave string_machine(float hertz, float seconds) {
  return render(Buzz{.hertz = hertz,
                     .envelope = {0.18F, 5, seconds, 0.3F},
                     .detune = 0.005F,
                     .from_hertz = 700,
                     .to_hertz = 2400,
                     .sweep_seconds = 0.5F});
}

Wave sequencer(float hertz, float /*seconds*/) {
  return render(Buzz{.hertz = hertz,
                     .envelope = {0.002F, 0.07F, 0.16F},
                     .pulse = 0.4F,
                     .from_hertz = 4000,
                     .to_hertz = 600,
                     .sweep_seconds = 0.03F,
                     .resonance = 1.6F});
}

Wave machine_kick(float /*hertz*/, float /*seconds*/) {
  return render(Tone{
      .hertz = hertz("G1"), .envelope = {0.001F, 0.07F, 0.2F}, .bend = 8, .bend_seconds = 0.008F});
}

/// A big room, cut off short.
Wave gated_snare(float /*hertz*/, float /*seconds*/) {
  const Noise burst{.from_hertz = 3200,
                    .to_hertz = 2000,
                    .resonance = 0.7F,
                    .envelope = {0.001F, 0.07F, 0.15F, 0.03F}};
  const Tone body{.hertz = hertz("G3"), .envelope = {0.001F, 0.03F, 0.12F}, .bend = 1.8F};
  return layer(render(burst), render(body), 0.4F);
}

Wave machine_hat(float /*hertz*/, float seconds) {
  return render(Noise{.from_hertz = 9000,
                      .to_hertz = 8500,
                      .resonance = 3,
                      .envelope = {0.0005F, seconds / 8, seconds / 2, 0.02F}});
}

Wave acid(float hertz, float seconds) {
  return render(Buzz{.hertz = hertz,
                     .envelope = {0.002F, 0.3F, 0.75F * seconds, 0.02F},
                     .from_hertz = 2800,
                     .to_hertz = 450,
                     .sweep_seconds = 0.045F,
                     .resonance = 5});
}

Wave syndrum(float hertz, float /*seconds*/) {
  return render(Tone{.hertz = hertz,
                     .envelope = {0.001F, 0.06F, 0.24F},
                     .bend = 2.2F,
                     .bend_seconds = 0.045F,
                     .brightness = 0.6F});
}

Wave brass_stab(float hertz, float seconds) {
  return render(Buzz{.hertz = hertz,
                     .envelope = {0.004F, 0.12F, seconds, 0.06F},
                     .detune = 0.008F,
                     .from_hertz = 6500,
                     .to_hertz = 2000,
                     .sweep_seconds = 0.06F});
}

Wave star(float hertz, float /*seconds*/) {
  return render(Tone{.hertz = hertz,
                     .envelope = {0.001F, 0.05F, 0.22F},
                     .ratio = 2,
                     .brightness = 1,
                     .brightness_half_life_seconds = 0.05F});
}

constexpr Musician kLead{
    .instrument = saw_lead, .gain = 0.15F, .pan = 0.05F, .room = 0.3F, .echo = 0.28F};
constexpr Musician kReed{
    .instrument = reed, .gain = 0.085F, .pan = -0.1F, .room = 0.35F, .echo = 0.3F};
constexpr Musician kBass{.instrument = octave_bass, .gain = 0.16F};
constexpr Musician kStrings{
    .instrument = string_machine, .gain = 0.052F, .pan = -0.35F, .room = 0.5F};
constexpr Musician kSequencer{
    .instrument = sequencer, .gain = 0.089F, .pan = 0.4F, .room = 0.2F, .echo = 0.35F};
constexpr Musician kKick{.instrument = machine_kick, .gain = 0.25F};
constexpr Musician kSnare{.instrument = gated_snare, .gain = 0.29F, .room = 0.25F};
constexpr Musician kHat{.instrument = machine_hat, .gain = 0.043F, .pan = 0.3F};
constexpr Musician kAcid{
    .instrument = acid, .gain = 0.093F, .pan = -0.2F, .room = 0.1F, .layer = MusicLayer::Danger};
constexpr Musician kToms{
    .instrument = syndrum, .gain = 0.11F, .pan = 0.25F, .room = 0.3F, .layer = MusicLayer::Danger};
constexpr Musician kStabs{.instrument = brass_stab,
                          .gain = 0.12F,
                          .pan = -0.3F,
                          .room = 0.35F,
                          .layer = MusicLayer::Streak};
constexpr Musician kStars{.instrument = star,
                          .gain = 0.061F,
                          .pan = 0.45F,
                          .room = 0.3F,
                          .echo = 0.4F,
                          .layer = MusicLayer::Streak};

constexpr std::array kChords{
    Chord{"Em", "E2 B2 G3 B3 E4 G4"},    Chord{"G", "G2 D2 G3 B3 D4 G4"},
    Chord{"Am", "A2 E2 A3 C4 E4 A4"},    Chord{"A", "A2 E2 A3 C#4 E4 A4"},
    Chord{"Bm", "B1 F#2 F#3 B3 D4 F#4"}, Chord{"Bsus", "B1 F#2 F#3 B3 E4 F#4"},
    Chord{"B", "B1 F#2 F#3 B3 D#4 F#4"}, Chord{"C", "C2 G2 G3 C4 E4 G4"},
    Chord{"D", "D2 A2 F#3 A3 D4 F#4"},
};

constexpr Part kHeldChords{&kStrings, "1+2+3 |"};
constexpr Part kBackbeat{&kSnare,
                         ". x . x | . x . x | . x . x | . . . . x . . . . . o . x . o o |"};
constexpr Part kFourOnTheFloor{&kKick, "x x x x |"};

constexpr std::array kIdling{
    kHeldChords,
    Part{&kBass, "r - - r - - r - |"},
    Part{&kSequencer, "1 3 4 2 3 4 2 3 |"},
    Part{&kKick, "x . . . |"},
};
constexpr std::array kCruising{
    kHeldChords,
    kBackbeat,
    Part{&kBass, "r r r r r r r r | r r r r r r f r' |"},
    Part{&kKick, "x . x . | x . . . x o . . |"},
    Part{&kHat, "o . x . o . x . o . x . o . x o |"},
};
constexpr std::array kClimbing{
    kFourOnTheFloor,
    Part{&kBass, "r . r r r . r r r . r r r . r r |"},
    Part{&kSequencer, "1 2 3 4 1 2 3 4 1 2 3 4 3 2 3 4 |"},
    Part{&kSnare,
         ". | . | . | . | . o . o | . o . o | o o o o | o . o . o . o . o o o o x x x x |"},
    Part{&kHat, ". x . x . x . x |"},
};
constexpr std::array kFlying{
    kHeldChords,
    kBackbeat,
    kFourOnTheFloor,
    Part{&kBass, "r r' r r' r r' r r' |"},
    Part{&kSequencer, "4 . 2 3 . 1 4 . 2 3 . 1 4 . 3 . |"},
    Part{&kHat, "o . x - o . x - o . x - o o x - |"},
};

constexpr Part kTomFills{&kToms, ". . . B3 . . E3 . | . . . . . . . . B3 B3 . G3 . G3 E3 E3 |"};
constexpr std::array kLayersDriving{
    kTomFills,
    Part{&kAcid, "r' r' r'' r' r' f' r' r'' r' r' r'' r' f' r' r'' f' |"},
    Part{&kStabs, ". . 2+3+4 . . 2+3+4 . . . . 2+3+4 . . 2+3+4 . . |", 1},
    Part{&kStars, "1 2 3 4 . . . . . . . . . . . . | . . . . . . . . 4 3 2 3 4 . . . |", 2},
};
constexpr std::array kLayersSoaring{
    kTomFills,
    Part{&kAcid, "r'' r' r' r'' r' r' r'' r' f' f' r'' f' r' r'' r' r'' |"},
    Part{&kStabs, ". . 2+3+4 . . . 2+3+4 . . . 2+3+4 . . 2+3+4 2+3+4 . |", 1},
    Part{&kStars, "4 . 3 . 2 3 . 4 . 3 . 2 3 . 4 . |", 2},
};

constexpr std::string_view kHookChords = "Em | Em | C | D | Em | G | Am | Bsus B |";
constexpr std::string_view kHook =
    "E5 - - B4 - - E5 F#5 | G5 F#5 D5 B4 | E5 - - C5 - - E5 G5 | A5 - - F#5 - - . . |"
    "E5 - - B4 - - E5 F#5 | G5 A5 B5 D6 | C6 - - B5 - - A5 - | F#5 - - . |";
constexpr std::string_view kUnderTheHook = "G4 | B4 | G4 | D5 A4 | B4 | D5 | E5 | E5 D#5 |";
constexpr std::string_view kSolo =
    "E5 - G5 E5 B5 - - - A5 G5 F#5 G5 E5 - - - | . . B4 D5 E5 - G5 - F#5 - D5 - B4 - - - |"
    "C5 - E5 C5 G5 - - - F#5 E5 D5 E5 C5 - - - | . . A4 D5 F#5 - A5 - D6 - A5 - F#5 - - - |"
    "G5 - B5 G5 E6 - - - D6 B5 A5 B5 G5 - - - | . . D5 G5 B5 - D6 - B5 - A5 - G5 - - - |"
    "A5 - E5 A5 C6 - B5 - A5 - G5 - E5 - G5 - | F#5 - E5 F#5 D#5 - B4 - |";

constexpr std::string_view kCloseChords = "Em | Em | C | D | Am | C D | Em | Em |";
constexpr std::string_view kClose =
    "E5 - - B4 - - E5 F#5 | G5 F#5 D5 B4 | E5 - - C5 - - E5 G5 | A5 - - F#5 - - A5 B5 |"
    "C6 - - A5 - - E5 - | G5 - - E5 F#5 - D5 - | E5 | - . . . |";

constexpr std::string_view kStairsChords = "Am | Bm | C | D | Am | Bm | C | Bsus B |";
constexpr std::string_view kStairs =
    ". A4 C5 E5 . E5 D5 C5 | D5 B4 - . | . C5 E5 G5 . G5 F#5 E5 | F#5 D5 - . |"
    ". E5 A5 C6 . C6 B5 A5 | B5 F#5 - D5 | E5 G5 A5 - | B5 - - . |";

constexpr std::string_view kChorusChords = "C | D | G | Em | C | D | Bm | Em |";
constexpr std::string_view kChorus =
    "G5 - - - G5 A5 B5 A5 | - F#5 D5 . | B5 - - - B5 C6 D6 B5 | - G5 E5 . |"
    "G5 - - - G5 A5 B5 A5 | - D6 - A5 | B5 - - A5 - - F#5 - | G5 F#5 E5 . |";
constexpr std::string_view kUnderTheChorus =
    "E5 - - - E5 F#5 G5 F#5 | - D5 A4 . | G5 - - - G5 A5 B5 G5 | - E5 B4 . |"
    "E5 - - - E5 F#5 G5 F#5 | - A5 - F#5 | F#5 - - D5 - - B4 - | B4 A4 G4 . |";

constexpr std::string_view kRoofChords = "Em | A | Em | A | C | G | Am | B |";
constexpr std::string_view kHalfSpeed =
    "E5 - - B4 | C#5 - - . | E5 - F#5 G5 | E5 - - . | G5 - - E5 | D5 - - B4 | C5 - E5 A5 | F#5 - - "
    ". |";

constexpr std::array kSections{
    Section{"Em | Em | C | D |",
            kIdling,
            kLayersDriving,
            {{{&kSnare, ". | . | . | . . . . o o x x |"}}}},
    Section{kHookChords, kCruising, kLayersDriving, {{{&kLead, kHook}}}},
    Section{kCloseChords,
            kCruising,
            kLayersDriving,
            {{{&kLead, kClose}, {&kSequencer, "1 3 4 3 2 3 4 3 |"}}}},
    Section{kStairsChords, kClimbing, kLayersDriving, {{{&kReed, kStairs}}}},
    Section{kChorusChords, kFlying, kLayersSoaring, {{{&kLead, kChorus}}}},
    Section{kHookChords, kCruising, kLayersDriving, {{{&kLead, kSolo}}}},
    Section{kCloseChords, kFlying, kLayersSoaring, {{{&kReed, kClose}}}},
    Section{kRoofChords, kIdling, kLayersDriving, {{{&kReed, kHalfSpeed}}}},
    Section{
        kStairsChords, kClimbing, kLayersSoaring, {{{&kLead, kStairs}, {&kStrings, "2+3+4 |"}}}},
    Section{
        kChorusChords, kFlying, kLayersSoaring, {{{&kLead, kChorus}, {&kReed, kUnderTheChorus}}}},
    Section{kHookChords, kFlying, kLayersDriving, {{{&kLead, kHook}, {&kReed, kUnderTheHook}}}},
    Section{kCloseChords, kFlying, kLayersSoaring, {{{&kLead, kClose}, {&kReed, kClose, -1}}}},
    Section{"C | D | Am | Bsus B |",
            kCruising,
            kLayersDriving,
            {{{&kReed, "E5 - - C5 - - E5 G5 | F#5 - - . | C5 - - A4 - - C5 E5 | B4 - - . |"}}}},
};

}  // namespace
}  // namespace synthwave

Song music() {
  return {.beats_per_minute = 122,
          .room_seconds = 1.7F,
          .gain = 0.88F,
          .chords = synthwave::kChords,
          .sections = synthwave::kSections};
}

}  // namespace quintet::tetra
