// "Roly-Poly": marimba and plucked strings in G major. A tune bounces off the beat, the strings
// take a turn, the two creep after each other in E minor, and a rolled song brings them home.

#include <array>
#include <cmath>
#include <utility>

#include "games/balls/view/sounds.hpp"
#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet::balls {
namespace chamber {
namespace {

/// A marimba holds a note by striking it again and again, with one hand and the other.
Wave rolled_marimba(float hertz, float seconds) {
  // A whole number of waves apart, or the strokes would cancel on some notes and not on others.
  const float stroke_seconds = std::round(0.086F * hertz) / hertz;
  const Wave stroke = marimba(hertz, 0);
  Wave roll = stroke;
  for (int index = 1; static_cast<float>(index + 1) * stroke_seconds < seconds; ++index) {
    Wave later(samples_in(static_cast<float>(index) * stroke_seconds));
    later.insert(later.end(), stroke.begin(), stroke.end());
    roll = layer(std::move(roll), later, index % 2 == 0 ? 0.45F : 0.36F);
  }
  return roll;
}

/// Two players, who are never quite in tune.
Wave pizzicato(float hertz, float /*seconds*/) {
  Pluck string{.hertz = hertz * 0.998F,
               .envelope = {0.004F, 0.065F, 0.28F, 0.08F},
               .place = 0.17F,
               .bright_hertz = 2400,
               .overtone_half_life_seconds = 0.16F};
  const Wave first = render(string);
  string.hertz = hertz * 1.003F;
  string.envelope.attack_seconds = 0.012F;
  return layer(render(string), first, 1);
}

Wave plucked_bass(float hertz, float /*seconds*/) {
  return render(Pluck{.hertz = hertz,
                      .envelope = {0.006F, 0.15F, 0.42F, 0.12F},
                      .place = 0.14F,
                      .bright_hertz = 650,
                      .overtone_half_life_seconds = 0.45F});
}

Wave temple_block(float /*hertz*/, float /*seconds*/) {
  return render(Partials{.hertz = hertz("D6"),
                         .envelope = {0.0006F, 0.012F, 0.07F, 0.02F},
                         .partials = {{{1, 1}, {1.47F, 0.4F, 0.02F}, {2.6F, 0.25F, 0.01F}}}});
}

/// Its second and third harmonics are stronger than its note.
Wave bassoon(float hertz, float seconds) {
  return render(Partials{
      .hertz = hertz,
      .envelope = {0.018F, 0.5F, 0.55F * seconds, 0.05F},
      .partials = {{{1, 0.3F}, {2, 0.55F}, {3, 0.6F}, {4, 0.35F}, {5, 0.18F}, {7, 0.08F}}}});
}

Wave timpani(float hertz, float /*seconds*/) {
  const Partials head{.hertz = hertz,
                      .envelope = {0.003F, 0.2F, 0.6F, 0.2F},
                      .partials = {{{1, 1},
                                    {1.5F, 0.6F, 0.4F},
                                    {1.98F, 0.45F, 0.3F},
                                    {2.44F, 0.3F, 0.15F},
                                    {2.9F, 0.2F, 0.1F}}}};
  const Noise felt{.from_hertz = 600, .to_hertz = 250, .envelope = {0.001F, 0.02F, 0.1F}};
  return layer(render(head), render(felt), 1.5F);
}

Wave glockenspiel(float hertz, float /*seconds*/) {
  return render(Partials{.hertz = hertz,
                         .envelope = {0.0008F, 0.17F, 0.6F, 0.2F},
                         .partials = {{{1, 1}, {2.71F, 0.4F, 0.06F}, {5.15F, 0.25F, 0.02F}}}});
}

Wave tambourine(float /*hertz*/, float /*seconds*/) {
  const Envelope jingle{0.004F, 0.028F, 0.14F};
  return layer(
      render(Noise{.from_hertz = 5600, .to_hertz = 5500, .resonance = 14, .envelope = jingle}),
      render(Noise{
          .from_hertz = 8600, .to_hertz = 8400, .resonance = 10, .envelope = jingle, .seed = 2}),
      0.8F);
}

constexpr Musician kMarimba{.instrument = marimba, .gain = 0.2F, .pan = 0.2F, .room = 0.3F};
constexpr Musician kRoll{.instrument = rolled_marimba, .gain = 0.16F, .pan = 0.2F, .room = 0.35F};
constexpr Musician kLowMarimba{.instrument = marimba, .gain = 0.08F, .pan = 0.3F, .room = 0.25F};
constexpr Musician kViolins{.instrument = pizzicato, .gain = 0.22F, .pan = -0.25F, .room = 0.5F};
constexpr Musician kViolas{
    .instrument = pizzicato, .gain = 0.089F, .pan = -0.5F, .room = 0.4F, .roll_seconds = 0.006F};
constexpr Musician kBass{.instrument = plucked_bass, .gain = 0.26F, .room = 0.1F};
constexpr Musician kBlock{.instrument = temple_block, .gain = 0.12F, .pan = 0.5F, .room = 0.3F};
constexpr Musician kBassoon{.instrument = bassoon,
                            .gain = 0.079F,
                            .pan = -0.15F,
                            .room = 0.2F,
                            .layer = MusicLayer::Danger};
constexpr Musician kTimpani{
    .instrument = timpani, .gain = 0.08F, .pan = 0.15F, .room = 0.25F, .layer = MusicLayer::Danger};
constexpr Musician kBells{.instrument = glockenspiel,
                          .gain = 0.062F,
                          .pan = 0.45F,
                          .room = 0.4F,
                          .layer = MusicLayer::Streak};
constexpr Musician kJingles{.instrument = tambourine,
                            .gain = 0.021F,
                            .pan = -0.45F,
                            .room = 0.2F,
                            .layer = MusicLayer::Streak};

constexpr std::array kChords{
    Chord{"G", "G2 D3 G3 B3 D4 G4"},     Chord{"Am", "A2 E2 A3 C4 E4 G4"},
    Chord{"A7", "A2 E2 A3 C#4 E4 G4"},   Chord{"Bm", "B2 F#2 F#3 B3 D4 F#4"},
    Chord{"B7", "B2 F#2 A3 B3 D#4 F#4"}, Chord{"C", "C3 G2 G3 C4 E4 G4"},
    Chord{"D", "D3 A2 A3 D4 F#4 A4"},    Chord{"D7", "D3 A2 A3 C4 D4 F#4"},
    Chord{"Em", "E2 B2 G3 B3 E4 G4"},    Chord{"E7", "E2 B2 G#3 B3 D4 E4"},
};

constexpr std::array kBouncing{
    Part{&kBass, "r . f . | r . f . | r . f . | r . f r |"},
    Part{&kViolas, ". . 2+3+4 . . . 2+3+4 . | . . 2+3+4 . . 1+2+3 2+3+4 . |"},
    Part{&kBlock, ". | . . . . . o x . |"},
};
constexpr std::array kSkipping{
    Part{&kBass, "r . . r f . r . |"},
    Part{&kLowMarimba, "1 3 2+4 1 . 2+4 3 2 | 1 3 2+4 1 . 2+4 . 3 |"},
    Part{&kBlock, "x . . o . . x . | . . o . x . . . |"},
};
constexpr std::array kTiptoeing{
    Part{&kBass, "r f r f |"},
    Part{&kViolas, ". 1+2 . 1+2 . 1+2 . 1+3 |"},
};
constexpr std::array kRolling{
    Part{&kBass, "r . . f r . . . |"},
    Part{&kViolas, "1 2+3 4 2+3 1 2+3 4 3 |"},
};

constexpr Part kDrumRoll{&kTimpani, "r . . . | r . . . . . . . . . . . f . f f |"};
constexpr std::array kLayersHopping{
    kDrumRoll,
    Part{&kBassoon, "r' r' f' r' r' r' f' f' | r' . r' r' f' . r' . r' . r' r' 2 . 1 . |"},
    Part{&kBells, ". 3 4 . 3 . 2 3 | 4 . 3 . 1 2 3 . |", 2},
    Part{&kJingles, "o o x o o o x o | o . o . x . o . o . o o x . o o |"},
};
constexpr std::array kLayersRunning{
    kDrumRoll,
    Part{&kBassoon, "r' 1 2 1 r' 1 2 1 | r' 1 2 3 2 1 f' f' |"},
    Part{&kBells, "1 2 3 . 4 . . . 3 . 4 . . . . . | . . 4 3 2 . 3 . . . 1 . 4 . . . |", 2},
    Part{&kJingles, "x . o o x . o o x . o o x . o . |"},
};

constexpr std::string_view kBounceChords = "G | G | C | G | Em | A7 | D | D7 |";
constexpr std::string_view kBounce =
    "D5 . B4 D5 . G5 . D5 | E5 D5 B4 G4 . . A4 B4 | C5 . E5 C5 . G5 . E5 | D5 . B4 . . . G4 A4 |"
    "B4 . E5 B4 . G5 . E5 | C#5 E5 A5 G5 . E5 . C#5 | D5 . F#5 . A5 G5 F#5 E5 | D5 A4 D5 . |";
constexpr std::string_view kOverTheBounce =
    "B5 . G5 . | . . . . B5 D6 . . | G5 . E5 . | . . . G5 B5 D6 . . |"
    "G5 . B5 . | A5 . C#6 . | A5 . . . | . . . . . A5 B5 C6 |";
constexpr std::string_view kScamper =
    "D5 . B4 C5 D5 . G5 . . . G5 A5 B5 . G5 . | E5 . D5 . B4 . G4 . . . G4 A4 B4 . D5 . |"
    "C5 . E5 F#5 G5 . C6 . . . C6 B5 A5 . G5 . | B5 . G5 . D5 . . . . . D5 E5 G5 . A5 . |"
    "B5 . G5 F#5 E5 . B4 . . . E5 F#5 G5 . B5 . | A5 . E5 . C#5 . A4 . . . C#5 D5 E5 . G5 . |"
    "F#5 G5 A5 . F#5 . D5 . E5 F#5 G5 . E5 . C#5 . | D5 . A5 . D5 C5 B4 A4 |";

constexpr std::string_view kLandingChords = "G | G | C | B7 | Em | C | Am D7 | G |";
constexpr std::string_view kLanding =
    "D5 . B4 D5 . G5 . D5 | E5 D5 B4 G4 . . A4 B4 | C5 . E5 C5 . G5 . A5 | B5 F#5 D#5 B4 |"
    "E5 . G5 E5 . B5 . G5 | A5 G5 E5 C5 . E5 . G5 | A5 . E5 C5 D5 . F#5 A5 | G5 D5 G4 . |";

constexpr std::string_view kTurnChords = "C | D | Bm | Em | Am | D7 | G | G |";
constexpr std::string_view kTurn =
    "E5 . . E5 G5 . E5 . | F#5 . . F#5 A5 . F#5 . | D5 . . D5 F#5 . B5 . | G5 F#5 E5 . B4 . . . |"
    "C5 . . C5 E5 . A5 . | F#5 E5 D5 . A4 . C5 . | B4 D5 G5 A5 | B5 . |";
constexpr std::string_view kReturnChords = "C | D | Bm | E7 | Am | A7 | D | D7 |";
constexpr std::string_view kReturn =
    "E5 . . E5 G5 . E5 . | F#5 . . F#5 A5 . F#5 . | D5 . . D5 F#5 . B5 . | G#5 F#5 E5 . D5 . B4 . |"
    "C5 E5 A5 G5 | E5 C#5 A4 G5 | F#5 A5 F#5 E5 | D5 C5 B4 A4 |";

constexpr std::string_view kCreepChords = "Em | Em | Am | Em | C | Am | B7 | B7 |";
constexpr std::string_view kCreep =
    "E4 . G4 . B4 A#4 B4 . | . | A4 . C5 . E5 D#5 E5 . | . | G5 E5 C5 E5 | . | B4 D#5 F#5 A5 | . |";
constexpr std::string_view kPounce =
    ". | . G5 F#5 E5 B4 . E5 . | . | . B5 A5 G5 E5 . G5 . |"
    ". | . A5 G5 E5 C5 . A4 . | . | B5 A5 F#5 D#5 B4 . . . |";

constexpr std::string_view kHomeChords = "C | G | Am | Em | C | G | A7 | D7 |";
constexpr std::string_view kHome =
    "E5 G5 | D5 B4 | C5 - E5 A5 | G5 - - . | E5 G5 C6 - | B5 - G5 D5 | E5 G5 | F#5 A5 |";

constexpr std::array kSections{
    Section{"G | Em | C | D7 |",
            kSkipping,
            kLayersHopping,
            {{{&kViolins, "G5 . D5 . | G5 . E5 . | G5 . E5 . | F#5 D5 A4 . |"}}}},
    Section{kBounceChords, kBouncing, kLayersHopping, {{{&kMarimba, kBounce}}}},
    Section{kLandingChords, kBouncing, kLayersHopping, {{{&kMarimba, kLanding}}}},
    Section{kTurnChords, kSkipping, kLayersRunning, {{{&kViolins, kTurn}}}},
    Section{kReturnChords,
            kSkipping,
            kLayersRunning,
            {{{&kViolins, kReturn}, {&kRoll, ". | . | . | . | A4 | - | - | F#4 |"}}}},
    Section{kBounceChords, kBouncing, kLayersHopping, {{{&kMarimba, kScamper}}}},
    Section{kLandingChords, kSkipping, kLayersRunning, {{{&kViolins, kLanding}}}},
    Section{
        kCreepChords, kTiptoeing, kLayersHopping, {{{&kViolins, kCreep}, {&kMarimba, kPounce}}}},
    Section{kHomeChords, kRolling, kLayersRunning, {{{&kRoll, kHome}}}},
    Section{kReturnChords, kTiptoeing, kLayersRunning, {{{&kMarimba, kReturn}}}},
    Section{kBounceChords,
            kRolling,
            kLayersHopping,
            {{{&kMarimba, kBounce}, {&kViolins, kOverTheBounce}}}},
    Section{kLandingChords,
            kBouncing,
            kLayersRunning,
            {{{&kMarimba, kLanding}, {&kLowMarimba, kLanding, -1}}}},
    Section{"C | G | Am | D7 |",
            kTiptoeing,
            kLayersHopping,
            {{{&kMarimba,
               "E5 . C5 E5 . G5 . . | D5 . B4 D5 . G5 . . | C5 . A4 C5 . E5 . . | D5 . |"}}}},
};

}  // namespace
}  // namespace chamber

Song music() {
  return {.beats_per_minute = 116,
          .swing = 0.08F,
          .room_seconds = 1.2F,
          .gain = 0.97F,
          .chords = chamber::kChords,
          .sections = chamber::kSections};
}

}  // namespace quintet::balls
