// "Rooftops": twenty-four bars in E minor. A skipping tune over Em, C, G and D is heard twice, with
// two endings; then long notes climb over Am, Em, C and B to bring it round again.

#include <array>

#include "games/tetra/view/sounds.hpp"
#include "sound/song.hpp"

namespace quintet::tetra {
namespace {

constexpr std::string_view kTune =
    "E5  .   E5  G5  -   B5  A5  G5  | E5  -   .   C5  E5  G5  -   .   | "
    "D5  .   D5  G5  -   B5  A5  G5  | F#5 -   A5  -   D5  -   .   .   | "
    "E5  .   E5  G5  -   B5  D6  B5  | C6  -   B5  G5  -   E5  G5  -   | "
    "A5  -   G5  E5  -   C5  E5  G5  | F#5 -   -   D#5 B4  -   .   .   | "
    "E5  .   E5  G5  -   B5  A5  G5  | E5  -   .   C5  E5  G5  -   .   | "
    "D5  .   D5  G5  -   B5  A5  G5  | F#5 -   A5  -   D6  -   .   .   | "
    "E6  -   D6  B5  -   G5  A5  B5  | C6  -   B5  G5  -   E5  G5  -   | "
    "A5  G5  E5  -   F#5 -   D#5 -   | E5  -   -   -   .   .   .   .   | "
    "A4  -   -   C5  -   -   E5  -   | D5  -   C5  -   B4  -   A4  -   | "
    "G4  -   -   B4  -   -   E5  -   | G5  -   -   -   -   .   F#5 G5  | "
    "E5  -   -   G5  -   -   C6  -   | A5  -   -   F#5 -   -   D5  -   | "
    "E5  -   F#5 -   A5  -   B5  -   | -   -   A5  -   F#5 -   D#5 -   |";

constexpr std::string_view kBass =
    "E2  .   E3  E2  .   E2  B2  D3  | C2  .   C3  C2  .   C2  G2  B2  | "
    "G2  .   G3  G2  .   G2  D2  E2  | D2  .   D3  D2  .   D2  A2  F#2 | "
    "E2  .   E3  E2  .   E2  B2  D3  | C2  .   C3  C2  .   C2  G2  B2  | "
    "A2  .   A3  A2  .   A2  E2  A2  | B2  .   B2  F#2 .   B2  A2  F#2 | "
    "E2  .   E3  E2  .   E2  B2  D3  | C2  .   C3  C2  .   C2  G2  B2  | "
    "G2  .   G3  G2  .   G2  D2  E2  | D2  .   D3  D2  .   D2  A2  F#2 | "
    "E2  .   E3  E2  .   E2  B2  D3  | C2  .   C3  C2  .   C2  G2  B2  | "
    "A2  .   A2  .   B2  .   B2  .   | E2  .   E3  E2  .   E2  F#2 G2  | "
    "A2  -   -   A2  -   -   E2  -   | A2  -   -   A2  -   -   G2  F#2 | "
    "E2  -   -   E2  -   -   B2  -   | E2  -   -   E2  -   -   D2  -   | "
    "C2  -   -   C3  -   -   G2  -   | D2  -   -   D3  -   -   A2  -   | "
    "B2  .   B2  .   B2  .   B2  .   | B2  .   A2  .   G2  .   F#2 .   | ";

constexpr std::string_view kChords =
    ". . G3+B3+E4 . . G3+B3+E4 - .    | . . G3+C4+E4 . . G3+C4+E4 - .    | "
    ". . G3+B3+D4 . . G3+B3+D4 - .    | . . F#3+A3+D4 . . F#3+A3+D4 - .  | "
    ". . G3+B3+E4 . . G3+B3+E4 - .    | . . G3+C4+E4 . . G3+C4+E4 - .    | "
    ". . A3+C4+E4 . . A3+C4+E4 - .    | . . A3+B3+D#4 . . A3+B3+D#4 - .  | "
    ". . G3+B3+E4 . . G3+B3+E4 - .    | . . G3+C4+E4 . . G3+C4+E4 - .    | "
    ". . G3+B3+D4 . . G3+B3+D4 - .    | . . F#3+A3+D4 . . F#3+A3+D4 - .  | "
    ". . G3+B3+E4 . . G3+B3+E4 - .    | . . G3+C4+E4 . . G3+C4+E4 - .    | "
    "A3+C4+E4 - - . A3+B3+D#4 - - .   | G3+B3+E4 - - - - - . .           | "
    "A3 C4 E4 A4 E4 C4 E4 C4          | A3 C4 E4 A4 E4 C4 E4 C4          | "
    "G3 B3 E4 G4 E4 B3 E4 B3          | G3 B3 E4 G4 E4 B3 E4 B3          | "
    "G3 C4 E4 G4 E4 C4 E4 C4          | A3 D4 F#4 A4 F#4 D4 F#4 D4       | "
    "F#3+B3+E4 - - - F#3+B3+E4 - - -  | A3+B3+D#4 - - - A3+B3+D#4 - - .  |";

constexpr std::string_view kKick = "x . . o x . . . | x . . o x . . o |";
constexpr std::string_view kSnare =
    ". . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . o x o |";
constexpr std::string_view kHat = "o x o x o x o x |";

constexpr std::array kParts{
    Part{.instrument = reed, .steps = kTune, .gain = 0.2F, .pan = 0.15F, .echoes = true},
    Part{.instrument = electric_piano,
         .steps = kChords,
         .gain = 0.17F,
         .pan = -0.3F,
         .echoes = true},
    Part{.instrument = round_bass, .steps = kBass, .gain = 0.36F},
    Part{.instrument = kick_drum, .steps = kKick, .gain = 0.55F},
    Part{.instrument = brushed_snare, .steps = kSnare, .gain = 0.55F},
    Part{.instrument = hi_hat, .steps = kHat, .gain = 0.13F, .pan = 0.35F},
};

}  // namespace

Clip music() {
  return render(Song{.beats_per_minute = 122,
                     .bars = 24,
                     .echo_amount = 0.35F,
                     .echo_seconds = 1.1F,
                     .parts = kParts});
}

}  // namespace quintet::tetra
