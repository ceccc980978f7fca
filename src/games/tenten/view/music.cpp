// "Room to Spare": sixteen unhurried bars in G major. The first eight rock between Gmaj9, Em9,
// Cmaj9 and a suspended D under a tune that leaves gaps to think in. The second eight start from C,
// break the chords into ripples, and let the tune climb before it comes home.

#include <array>

#include "games/tenten/view/sounds.hpp"
#include "sound/song.hpp"

namespace quintet::tenten {
namespace {

constexpr std::string_view kChords =
    "B3+D4+F#4+A4 - - - - - D4+A4 -            | "
    "G3+B3+D4+F#4 - - - - - B3+E4 -            | "
    "G3+B3+D4+E4  - - - - - D4+G4 -            | "
    "G3+A3+C4+E4  - - - F#3+A3+D4+E4 - - -     | "
    "B3+D4+F#4+A4 - - - - - D4+A4 -            | "
    "G3+B3+D4+F#4 - - - - - B3+E4 -            | "
    "G3+B3+C4+E4  - - - G3+A3+C4+E4 - - -      | "
    "F#3+A3+B3+D4 - - - - - - .                | "
    "G3+B3+E4     - - G4 - D4 B3+E4 -          | "
    "F#3+A3+E4    - - F#4 - D4 A3+E4 -         | "
    "F#3+A3+D4    - - F#4 - B3 A3+D4 -         | "
    "G3+B3+D4+F#4 - - G4 - E4 B3+D4 -          | "
    "G3+C4+E4     - - B4 - G4 C4+E4 -          | "
    "A3+D4+F#4    - - - G3+B3+D4+E4 - - -      | "
    "G3+B3+D4+E4  - - G4 - E4 B3+D4 -          | "
    "G3+A3+C4+E4  - - - F#3+A3+C4+E4 - - -     | ";

constexpr std::string_view kBass =
    "G2 - - - - - D2 - | E2 - - - - - B2 - | C3 - - - - - G2 - | D2 - - - D3 - - . | "
    "G2 - - - - - D2 - | E2 - - - - - G2 - | A2 - - - D2 - - - | G2 - - - - . A2 B2 | "
    "C3 - - - - G2 C3 - | D3 - - - - A2 D2 - | B2 - - - - F#2 B2 - | E2 - - - - B2 E2 - | "
    "A2 - - - - E2 A2 - | B2 - - - E2 - - - | C3 - - - - G2 C3 - | D2 - - - D3 - A2 - | ";

constexpr std::string_view kTune =
    ".  .  B4 D5 A5 -  -  -  | G5 -  E5 -  -  -  .  .  | "
    ".  .  G4 B4 E5 -  D5 -  | A4 -  -  -  .  .  .  .  | "
    ".  .  B4 D5 A5 -  B5 -  | G5 -  E5 -  -  -  D5 E5 | "
    "G5 -  E5 -  D5 -  A4 -  | B4 -  -  -  .  .  .  .  | "
    "E5 -  G5 -  B5 -  -  A5 | -  -  -  -  .  D5 E5 A5 | "
    "B5 -  -  D6 -  -  A5 -  | G5 -  -  -  .  .  E5 G5 | "
    "A5 -  B5 -  E6 -  -  D6 | -  -  B5 -  G5 -  -  -  | "
    ".  E5 G5 E5 D5 -  B4 -  | A4 -  -  -  -  -  .  .  | ";

/// A pulse that is barely there, and only under the second section.
constexpr std::string_view kShaker =
    ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . | "
    ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . o . o | "
    ". o x . . o x o | . o x . . o x . | . o x . . o x o | . o x . . o x . | "
    ". o x . . o x o | . o x . . o x . | . o x . . o x o | . o x . . . . . | ";

constexpr std::array kParts{
    Part{.instrument = electric_piano,
         .steps = kChords,
         .gain = 0.24F,
         .pan = -0.15F,
         .echoes = true},
    Part{.instrument = kalimba, .steps = kTune, .gain = 0.26F, .pan = 0.25F, .echoes = true},
    Part{.instrument = round_bass, .steps = kBass, .gain = 0.3F},
    Part{.instrument = hi_hat, .steps = kShaker, .gain = 0.09F, .pan = -0.4F},
};

}  // namespace

Clip music() {
  return render(Song{.beats_per_minute = 80,
                     .bars = 16,
                     .swing = 0.06F,
                     .echo_amount = 0.6F,
                     .echo_seconds = 2.2F,
                     .parts = kParts});
}

}  // namespace quintet::tenten
