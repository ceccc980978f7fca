// "Still Water": slow electric piano in G major, with no drums. A thumb piano skips a stone of
// three notes, rubbed glass answers in long ones, and in the middle the piano is left alone,
// rocking between E minor and F.

#include <array>

#include "games/tenten/view/sounds.hpp"
#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet::tenten {
namespace zen {
namespace {

/// A hammer on a tine: a bark that mellows, and a brief ping. It rings on as if pedalled.
Wave tine_piano(float hertz, float seconds) {
  return render(Partials{.hertz = hertz,
                         .envelope = {0.005F, 1.1F, seconds + 0.1F, 0.45F},
                         .partials = {{{1, 0.8F},
                                       {1.003F, 0.2F},
                                       {2, 0.45F, 0.8F},
                                       {3, 0.2F, 0.35F},
                                       {4, 0.08F, 0.2F},
                                       {7.1F, 0.05F, 0.04F}}}});
}

Wave rubbed_glass(float hertz, float seconds) {
  return render(Partials{.hertz = hertz,
                         .envelope = {0.14F, 2.5F, seconds, 0.4F},
                         .partials = {{{1, 0.8F}, {1.005F, 0.16F}, {2, 0.14F}, {3, 0.05F}}}});
}

/// No bowl is quite round, so each of its notes is two, which beat.
Wave singing_bowl(float hertz, float /*seconds*/) {
  return render(Partials{
      .hertz = hertz,
      .envelope = {0.01F, 1.5F, 3, 1.5F},
      .partials = {
          {{1, 0.6F}, {1.006F, 0.4F}, {2.98F, 0.25F, 1.2F}, {3, 0.2F, 1.2F}, {5.4F, 0.1F, 0.3F}}}});
}

Wave frame_drum(float /*hertz*/, float /*seconds*/) {
  const Partials skin{.hertz = hertz("G2"),
                      .envelope = {0.003F, 0.12F, 0.45F, 0.1F},
                      .partials = {{{1, 1},
                                    {1.59F, 0.6F, 0.12F},
                                    {2.3F, 0.55F, 0.08F},
                                    {3.6F, 0.45F, 0.05F},
                                    {4.8F, 0.3F, 0.04F}}}};
  const Noise palm{.from_hertz = 700, .to_hertz = 300, .envelope = {0.001F, 0.015F, 0.08F}};
  return layer(render(skin), render(palm), 1.2F);
}

Wave bowed_cello(float hertz, float seconds) {
  return render(Buzz{.hertz = hertz,
                     .envelope = {0.09F, 0.5F, 0.8F * seconds, 0.12F},
                     .pulse = 0.14F,
                     .from_hertz = 600,
                     .to_hertz = 1400,
                     .resonance = 1.2F,
                     .vibrato = 0.004F,
                     .vibrato_hertz = 5.5F});
}

Wave koto(float hertz, float /*seconds*/) {
  return render(Pluck{.hertz = hertz,
                      .envelope = {0.001F, 0.22F, 0.7F, 0.25F},
                      .place = 0.11F,
                      .bright_hertz = 3200,
                      .overtone_half_life_seconds = 0.35F});
}

Wave wind_chime(float hertz, float /*seconds*/) {
  return render(Partials{.hertz = hertz,
                         .envelope = {0.001F, 0.35F, 1.1F, 0.4F},
                         .partials = {{{1, 1}, {2.76F, 0.3F, 0.25F}, {5.4F, 0.1F, 0.08F}}}});
}

constexpr Musician kPiano{
    .instrument = tine_piano, .gain = 0.083F, .pan = -0.3F, .room = 0.4F, .roll_seconds = 0.028F};
constexpr Musician kLeftHand{.instrument = tine_piano, .gain = 0.11F, .pan = -0.05F};
constexpr Musician kRightHand{
    .instrument = tine_piano, .gain = 0.11F, .pan = 0.2F, .room = 0.45F, .echo = 0.2F};
constexpr Musician kKalimba{
    .instrument = kalimba, .gain = 0.14F, .pan = 0.25F, .room = 0.45F, .echo = 0.15F};
constexpr Musician kGlass{.instrument = rubbed_glass, .gain = 0.11F, .pan = 0.1F, .room = 0.5F};
constexpr Musician kBowl{.instrument = singing_bowl, .gain = 0.079F, .pan = 0.4F, .room = 0.3F};
constexpr Musician kHeart{
    .instrument = frame_drum, .gain = 0.16F, .room = 0.2F, .layer = MusicLayer::Danger};
constexpr Musician kCello{.instrument = bowed_cello,
                          .gain = 0.13F,
                          .pan = 0.25F,
                          .room = 0.3F,
                          .layer = MusicLayer::Danger};
constexpr Musician kKoto{
    .instrument = koto, .gain = 0.15F, .pan = -0.45F, .room = 0.4F, .layer = MusicLayer::Streak};
constexpr Musician kChimes{.instrument = wind_chime,
                           .gain = 0.03F,
                           .pan = 0.55F,
                           .room = 0.6F,
                           .layer = MusicLayer::Streak};

constexpr std::array kChords{
    Chord{"G", "G2 D3 B3 D4 F#4 A4"}, Chord{"G/B", "B2 D3 G3 A3 D4 G4"},
    Chord{"Am", "A2 E3 G3 C4 D4 E4"}, Chord{"Bm", "B2 F#3 A3 B3 D4 F#4"},
    Chord{"C", "C3 G2 G3 B3 D4 E4"},  Chord{"Dsus", "D3 A2 G3 A3 D4 E4"},
    Chord{"D", "D3 A2 F#3 A3 D4 E4"}, Chord{"Em", "E2 B2 B3 D4 E4 G4"},
    Chord{"F", "F2 C3 A3 C4 E4 G4"},
};

constexpr std::array kStill{
    Part{&kPiano, "c | c - - - - 2 3 4 |"},
    Part{&kLeftHand, "r |"},
    Part{&kBowl, "D4 | . | . | . |"},
};
constexpr std::array kBreathing{
    Part{&kPiano, "c - - - - 2+4 - - | c - - 1+3 - - 2+4 - |"},
    Part{&kLeftHand, "r | r - - f |"},
};
constexpr std::array kRippling{
    Part{&kPiano, "1+4 2 3 4 - 3 2+4 3 | 1+3 2 4 - 2+3 - 4 2 |"},
    Part{&kLeftHand, "r - - - - f r - | r |"},
};

constexpr Part kHeartbeat{&kHeart,
                          "x o . . . . . . x o . . . . . . | x o . . . . . . x o . . . . o o |"};
constexpr Part kBreeze{
    &kChimes, ". . D7 B6 A6 . E6 . . . . . . . . . | . . . . . . . . . . A6 E7 . D7 . . |"};
constexpr std::array kLayersRising{
    kHeartbeat,
    kBreeze,
    Part{&kCello, "r r r r r r r r |"},
    Part{&kKoto, ". . 1 2 3 . 4 . . . 2 3 4 . 1' . | . . 1 2 3 . 4 . 2' . 1' . 4 . 3 . |", 1},
};
constexpr std::array kLayersFalling{
    kHeartbeat,
    kBreeze,
    Part{&kCello, "r - r r f - r r |"},
    Part{&kKoto, ". . 1' 4 3 . 2 . . . 4 3 2 . 1 . | . 1 2 3 4 . 1' . . . 4 . 1' 2' . . |", 1},
};

constexpr std::string_view kStoneChords = "G | Em | C | Dsus | G | Bm | C | Dsus D |";
constexpr std::string_view kStone =
    "B4 D5 A5 - | G5 E5 - . | E5 - G5 - D5 - - B4 | A4 - - . |"
    "B4 - D5 - A5 - - B5 | A5 F#5 D5 - | E5 - G5 - B5 - A5 G5 | A5 - - . |";
constexpr std::string_view kRings =
    "B4 D5 G5 D5 A5 - D5 A5 | G5 D5 E5 - . B4 D5 E5 | G5 E5 G5 B5 D5 - E5 B4 |"
    "A4 - D5 E5 A5 - . . | B4 D5 G5 D5 A5 - D6 B5 | A5 D5 F#5 - D5 B4 A4 B4 |"
    "E5 G5 B5 G5 E6 - D6 B5 | A5 - . . |";

constexpr std::string_view kSettlingChords = "G | Em | C | G/B | Am | Dsus D | G | G |";
constexpr std::string_view kSettling =
    "B4 D5 A5 - | G5 - E5 - - - D5 E5 | G5 - B5 - D6 - - B5 | A5 G5 D5 - |"
    "E5 - G5 - B5 - - A5 | G5 E5 D5 A4 | B4 | . |";
constexpr std::string_view kUnderTheSettling = "D5 | B4 | E5 | D5 B4 | C5 | A4 | D5 | - . |";

constexpr std::string_view kMistChords = "C | D | Bm | Em | Am | Bm | C | Dsus |";
constexpr std::string_view kMist =
    "G5 - - - - - E5 G5 | A5 - - . | F#5 - - - - - D5 F#5 | G5 - E5 . |"
    "C5 E5 B5 - | A5 - F#5 D5 | E5 - - - G5 - - B5 | A5 - - . |";
constexpr std::string_view kThroughTheMist =
    ". | . . . D5 E5 A5 D6 - | . | . . . . . B5 D6 E6 | . | . | . | . . . D6 A5 E5 D5 - |";

constexpr std::string_view kAloneChords = "Em | F | Em | F | Am | G/B | C | Dsus |";
constexpr std::string_view kAlone =
    ". . B4 D5 E5 - B4 - | A4 - - - . G4 A4 C5 | B4 - - - . D5 E5 G5 | E5 - - . |"
    ". . E5 G5 B5 - A5 - | G5 - D5 - - - B4 D5 | E5 - - D5 B4 - G4 - | A4 - - . |";

constexpr std::array kSections{
    Section{"C | Dsus |", std::span(kStill).first(2), kLayersRising, {{{&kBowl, "G4 | . |"}}}},
    Section{kStoneChords, kBreathing, kLayersRising, {{{&kKalimba, kStone}}}},
    Section{kSettlingChords, kBreathing, kLayersFalling, {{{&kRightHand, kSettling}}}},
    Section{kMistChords, kRippling, kLayersRising, {{{&kGlass, kMist}}}},
    Section{kStoneChords, kBreathing, kLayersFalling, {{{&kKalimba, kRings}}}},
    Section{kAloneChords, kStill, kLayersRising, {{{&kRightHand, kAlone}}}},
    Section{kMistChords,
            kBreathing,
            kLayersFalling,
            {{{&kGlass, kMist}, {&kKalimba, kThroughTheMist}}}},
    Section{kSettlingChords,
            kRippling,
            kLayersRising,
            {{{&kKalimba, kSettling}, {&kGlass, kUnderTheSettling}}}},
    Section{"Em | C | F | G | Em | G/B |",
            kBreathing,
            kLayersFalling,
            {{{&kRightHand,
               "B4 D5 G5 - | E5 - - . | A4 C5 G5 - | D5 - - . | . . B4 D5 | G4 - - . |"}}}},
};

}  // namespace
}  // namespace zen

Song music() {
  return {.beats_per_minute = 80,
          .room_seconds = 2.6F,
          .gain = 0.83F,
          .chords = zen::kChords,
          .sections = zen::kSections};
}

}  // namespace quintet::tenten
