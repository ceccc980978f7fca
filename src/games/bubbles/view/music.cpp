// "Going Up": a bossa nova for a lift, sixteen bars in F major. In the first eight a vibraphone
// strolls over F, Dm, Gm and C. In the second a flute takes over from B flat, sighs through its
// minor, and comes home round the circle of fifths.

#include <array>

#include "games/bubbles/view/sounds.hpp"
#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet::bubbles {
namespace {

constexpr std::string_view kStroll =
    "A4  -  C5 E5  -  -  D5  C5  | F5 -  -  E5 -  D5  A4 -  | "
    "Bb4 -  D5 F5  -  -  E5  D5  | G5 -  -  E5 -  -   .  .  | "
    "C5  -  E5 G5  -  -  A5  G5  | F#5 - -  D5 -  C5  A4 -  | "
    "Bb4 D5 -  F5  E5 -  C5  G4  | A4 -  -  -  .  .   .  .  | "
    ". . . . . . . . | . . . . . . Db5 F5 | . . . . . . . . | . . . . . . A4 C5 | "
    ". . . . . . . . | . . . . . . G4  C5 | . . . . . . . . | . . . . . E4 F4 G4 | ";

constexpr std::string_view kSigh =
    ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . | "
    ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . C5 F5 G5 | "
    "A5 - -  -  - F5 G5 A5  | G5 -  -  F5 - -  .  .  | "
    "G5 - -  -  - E5 F5 G5  | F#5 - -  D5 - -  .  .  | "
    "F5 - G5 A5 - Bb5 - A5  | G5 -  -  E5 - -  .  .  | "
    "D5 - F5 A5 - G5 -  F5  | E5 -  -  -  - .  .  .  | ";

constexpr std::string_view kChords =
    "A3+C4+E4   - . A3+C4+E4   - . A3+C4+E4   . | . . A3+C4+F4  - . A3+C4+F4  - . | "
    "Bb3+D4+F4  - . Bb3+D4+F4  - . Bb3+D4+F4  . | . . Bb3+D4+E4 - . Bb3+D4+E4 - . | "
    "G3+C4+E4   - . G3+C4+E4   - . G3+C4+E4   . | . . F#3+C4+E4 - . F#3+C4+E4 - . | "
    "Bb3+D4+F4  - . .  Bb3+C4+E4 - . .          | . . A3+D4+F4  - . A3+C4+F4  - . | "
    "A3+D4+F4   - . A3+D4+F4   - . A3+D4+F4   . | . . G3+Db4+F4 - . G3+Db4+F4 - . | "
    "G3+C4+E4   - . G3+C4+E4   - . G3+C4+E4   . | . . F#3+A3+C4 - . F#3+A3+C4 - . | "
    "Bb3+D4+F4  - . Bb3+D4+F4  - . Bb3+D4+F4  . | . . Bb3+D4+E4 - . Bb3+D4+E4 - . | "
    "Bb3+D4+F4  - . Bb3+D4+F4  - . Bb3+D4+F4  . | . . Bb3+C4+E4 - - - . .         | ";

constexpr std::string_view kBass =
    "F2  - . C3 C3 - . F2  | D2  - . A2 A2 - . D2  | G2 - . D3 D3 - . G2 | C3 - . G2 G2 - . C3 | "
    "A2  - . E3 E3 - . A2  | D2  - . A2 A2 - . D2  | G2 - . G2 C3 - . C3 | F2 - . C3 F2 - . A2 | "
    "Bb2 - . F2 F2 - . Bb2 | Bb2 - . F2 F2 - . Bb2 | A2 - . E3 E3 - . A2 | D2 - . A2 A2 - . D2 | "
    "G2  - . D3 D3 - . G2  | C3  - . G2 G2 - . C3  | G2 - . D3 D3 - . G2 | C3 - . G2 C3 - . E2 | ";

constexpr std::string_view kClave = "x . . x . . x . | . . x . . x . . |";
constexpr std::string_view kShaker = "x o o o x o o o |";

Wave flute(float hertz, float seconds) {
  return render(Tone{.hertz = hertz,
                     .envelope = {0.045F, 1.6F, seconds, 0.12F},
                     .brightness = 0.45F,
                     .brightness_half_life_seconds = 1,
                     .vibrato = 0.005F});
}

constexpr std::array kParts{
    Part{.instrument = vibraphone, .steps = kStroll, .gain = 0.36F, .pan = 0.25F, .echoes = true},
    Part{.instrument = flute, .steps = kSigh, .gain = 0.24F, .pan = 0.1F, .echoes = true},
    Part{.instrument = electric_piano,
         .steps = kChords,
         .gain = 0.14F,
         .pan = -0.3F,
         .echoes = true},
    Part{.instrument = round_bass, .steps = kBass, .gain = 0.36F},
    Part{.instrument = brushed_snare, .steps = kClave, .gain = 0.1F, .pan = -0.2F},
    Part{.instrument = hi_hat, .steps = kShaker, .gain = 0.07F, .pan = 0.4F},
};

}  // namespace

Clip music() {
  return render(Song{.beats_per_minute = 116,
                     .bars = 16,
                     .echo_amount = 0.4F,
                     .echo_seconds = 1.4F,
                     .parts = kParts});
}

}  // namespace quintet::bubbles
