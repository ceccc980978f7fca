// "Tumble Down": sixteen calypso bars in G major. In the first eight, over G, Em, C and D, the tune
// hops down each chord like a ball down stairs; in the second eight it climbs from C, and rolls.

#include <array>

#include "games/balls/view/sounds.hpp"
#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet::balls {
namespace {

constexpr std::string_view kTune =
    "D5  .   B4  D5  .   G5  .   D5  | E5  .   B4  .   G4  .   B4  .   | "
    "C5  .   E5  G5  .   E5  .   C5  | D5  .   A4  .   F#4 G4  A4  .   | "
    "D5  .   B4  D5  .   G5  .   A5  | B5  .   G5  .   E5  .   G5  .   | "
    "E5  .   C5  E5  .   D5  .   F#5 | G5  .   D5  .   G4  .   .   .   | "
    "E5  E5  E5  .   G5  .   A5  .   | F#5 F#5 F#5 .   A5  .   D5  .   | "
    "F#5 .   A5  B5  .   A5  F#5 .   | G5  G5  G5  .   E5  .   .   .   | "
    "C5  .   E5  A5  .   C6  .   A5  | B5  .   G5  D5  .   G5  .   B5  | "
    "A5  .   G5  E5  .   C5  E5  G5  | F#5 .   D5  .   A4  B4  C5  .   | ";

constexpr std::string_view kChords =
    ". B3+D4  . B3+G4  . . B3+D4  . | . B3+E4  . B3+G4  . . B3+E4  . | "
    ". C4+E4  . C4+G4  . . C4+E4  . | . A3+D4  . A3+F#4 . . A3+D4  . | "
    ". B3+D4  . B3+G4  . . B3+D4  . | . B3+E4  . B3+G4  . . B3+E4  . | "
    ". C4+E4  . C4+G4  . . A3+F#4 . | . B3+D4  . B3+G4  . . .      . | "
    "G3 C4 E4 G4  . E4  C4 .        | A3 D4 F#4 A4 . F#4 D4 .        | "
    "B3 D4 F#4 A4 . F#4 D4 .        | B3 E4 G4  B4 . G4  E4 .        | "
    "A3 C4 E4 A4  . E4  C4 .        | B3 D4 G4  B4 . G4  D4 .        | "
    "G3 C4 E4 G4  . E4  C4 .        | A3 D4 F#4 .  . .   .  .        | ";

constexpr std::string_view kBass =
    "G2 . . B2  . . D3  . | E2 . . G2  . . B2 . | C3 . . G2 . . C3 . | D3 . . A2 . . F#2 . | "
    "G2 . . B2  . . D3  . | E2 . . G2  . . B2 . | C3 . . C3 . . D3 . | G2 . . G2 . A2 B2 . | "
    "C3 . . G2  . . C3  . | D3 . . A2  . . D3 . | B2 . . F#2 . . B2 . | E3 . . B2 . . G2 . | "
    "A2 . . E3  . . A2  . | G2 . . D3  . . B2 . | C3 . . G2 . . C3 . | D3 . . D3 . . F#2 . | ";

constexpr std::string_view kShaker = "x o o x o o x o | x o o x o x x o |";
constexpr std::string_view kBlock =
    ". . x . . . x . | . . x . . o x . | . . x . . . x . | . . x . . x o o |";

/// A plucked string, bright for an instant.
Wave pizzicato(float hertz, float /*seconds*/) {
  return render(Tone{.hertz = hertz,
                     .envelope = {0.004F, 0.11F, 0.4F, 0.08F},
                     .brightness = 1.9F,
                     .brightness_half_life_seconds = 0.09F});
}

Wave wood_block(float /*hertz*/, float /*seconds*/) {
  return render(Tone{.hertz = hertz("D5"), .envelope = {0.0005F, 0.008F, 0.06F}, .bend = 1.25F});
}

constexpr std::array kParts{
    Part{.instrument = marimba, .steps = kTune, .gain = 0.42F, .pan = 0.2F, .echoes = true},
    Part{.instrument = marimba, .steps = kChords, .gain = 0.2F, .pan = -0.3F, .echoes = true},
    Part{.instrument = pizzicato, .steps = kBass, .gain = 0.42F},
    Part{.instrument = hi_hat, .steps = kShaker, .gain = 0.09F, .pan = 0.4F},
    Part{.instrument = wood_block, .steps = kBlock, .gain = 0.1F, .pan = -0.45F},
};

}  // namespace

Clip music() {
  return render(Song{.beats_per_minute = 112,
                     .bars = 16,
                     .swing = 0.08F,
                     .echo_amount = 0.35F,
                     .echo_seconds = 1.1F,
                     .parts = kParts});
}

}  // namespace quintet::balls
