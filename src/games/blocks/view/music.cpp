// "Slow Stack": sixteen swung bars in F major. The first eight circle Gm9, C13, Fmaj9 and Dm9 under
// a tune that asks and answers; the second eight walk down from B flat while the tune climbs.

#include <array>

#include "games/blocks/view/sounds.hpp"
#include "sound/song.hpp"

namespace quintet::blocks {
namespace {

constexpr std::string_view kChords =
    "Bb3+D4+F4+A4 - - - - Bb3+D4+F4+A4 - . | "
    "Bb3+D4+E4+A4 - - Bb3+D4+E4+G4 - - - . | "
    "A3+C4+E4+G4  - - - - A3+C4+E4+G4  - . | "
    "F3+A3+C4+E4  - - F3+A3+C4+F4  - - - . | "
    "Bb3+D4+F4+A4 - - - - Bb3+D4+F4+A4 - . | "
    "Bb3+D4+E4+A4 - - Bb3+D4+E4+G4 - - - . | "
    "A3+C4+E4+G4  - - - - A3+C4+E4+G4  - . | "
    "A3+C4+Eb4+G4 - - - A3+C4+Eb4+F4 - - . | "
    "A3+C4+D4+F4  - - - - - - A3+D4+F4     | "
    "G3+C4+E4+A4  - - - - - - G3+C4+E4     | "
    "F3+Bb3+D4+A4 - - - - - - F3+Bb3+D4    | "
    "G3+C4+E4+A4  - - - F3+A3+C4+E4 - - .  | "
    "A3+C4+D4+F4  - - - - - - A3+D4+F4     | "
    "G3+C4+E4+A4  - - - F3+A3+C4+E4 - - .  | "
    "F3+Bb3+D4+A4 - - - G3+Bb3+D4+F4 - - . | "
    "A3+C4+E4+G4  - - - F3+A3+C4+E4 - - .  |";

constexpr std::string_view kBass =
    "G2  -   -   G2  .   .   D2  .   | C2  -   -   C3  .   .   G2  .   | "
    "F2  -   -   F2  .   .   C2  .   | D2  -   -   D3  .   .   A2  F2  | "
    "G2  -   -   G2  .   .   D2  .   | C2  -   -   C3  .   .   G2  .   | "
    "F2  -   -   F2  .   .   C2  .   | F2  -   -   .   F2  -   G2  A2  | "
    "Bb2 -   -   -   .   F2  Bb2 .   | A2  -   -   -   .   E2  A2  .   | "
    "G2  -   -   -   .   D2  G2  .   | A2  -   -   .   D2  -   F2  A2  | "
    "Bb2 -   -   -   .   F2  Bb2 .   | A2  -   -   .   D2  -   -   .   | "
    "G2  -   -   .   C2  -   -   .   | F2  -   -   .   D2  -   F2  .   | ";

constexpr std::string_view kTune =
    ".   .   D5  F5  A5  -   -   G5  | -   -   E5  -   D5  -   .   .   | "
    ".   C5  E5  G5  -   -   A5  -   | F5  -   -   -   .   .   .   .   | "
    ".   .   D5  F5  A5  -   C6  A5  | G5  -   -   E5  -   D5  C5  -   | "
    "A4  -   C5  -   -   -   .   .   | .   .   .   .   .   C5  F5  G5  | "
    "A5  -   -   C6  D6  -   -   C6  | -   -   A5  -   G5  -   E5  -   | "
    "F5  -   -   A5  -   -   D5  -   | E5  -   -   .   .   D5  F5  G5  | "
    "A5  -   -   C6  D6  -   F6  -   | E6  -   C6  -   A5  -   -   .   | "
    ".   G5  A5  F5  D5  -   C5  -   | F5  -   -   -   -   -   .   .   | ";

constexpr std::string_view kKick =
    "x . . o . x . . | x . . . . x . o | x . . o . x . . | x . . . . o x . |";
constexpr std::string_view kSnare =
    ". . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . . x o |";
constexpr std::string_view kHat = "x o x o x o x o | x o x o x . x x |";
constexpr std::string_view kDust = "x - - - - - - - | - - - - - - - - |";

constexpr std::array kParts{
    Part{
        .instrument = electric_piano, .steps = kChords, .gain = 0.2F, .pan = -0.2F, .echoes = true},
    Part{.instrument = vibraphone, .steps = kTune, .gain = 0.24F, .pan = 0.25F, .echoes = true},
    Part{.instrument = round_bass, .steps = kBass, .gain = 0.42F},
    Part{.instrument = kick_drum, .steps = kKick, .gain = 0.62F},
    Part{.instrument = brushed_snare, .steps = kSnare, .gain = 0.6F, .pan = 0.1F},
    Part{.instrument = hi_hat, .steps = kHat, .gain = 0.12F, .pan = -0.35F},
    Part{.instrument = record_crackle, .steps = kDust, .gain = 0.14F, .pan = 0.3F},
};

}  // namespace

Clip music() {
  return render(Song{.beats_per_minute = 78, .bars = 16, .swing = 0.2F, .parts = kParts});
}

}  // namespace quintet::blocks
