#pragma once

#include <span>
#include <string_view>

#include "sound/clip.hpp"
#include "sound/instruments.hpp"

namespace quintet {

/// One instrument's part. It is written as steps with spaces between, eight to a bar, and repeats
/// if it is shorter than the song:
///
///     "F3+A3+C4 - - . G4 x o . |"
///
/// A step is a note, a chord joined by "+", "-" to hold the last one, or "." for a rest. A drum is
/// "x" to strike, or "o" to strike softly. A "|" ends each bar.
struct Part {
  Instrument instrument = nullptr;
  std::string_view steps;
  float gain = 1;
  float pan = 0;

  /// Whether it is heard in the song's room. Bass and drums are clearer without.
  bool echoes = false;
};

struct Song {
  float beats_per_minute = 100;
  int bars = 16;

  /// How late every second step comes, as a share of a step.
  float swing = 0;

  float echo_amount = 0.5F;
  float echo_seconds = 1.6F;
  std::span<const Part> parts;
};

/// Every song is brought to this loudness (root mean square), so that the games match.
constexpr float kMusicLoudness = 0.06F;

/// The song as a seamless loop. Throws std::invalid_argument for a part that is miswritten.
Clip render(const Song& song);

/// Notes such as "C5 E5 G5", struck `gap_seconds` apart and each held for `seconds`, spread from
/// left to right: the makings of most effects.
Clip arpeggio(Instrument instrument, std::string_view notes, float gap_seconds, float seconds);

}  // namespace quintet
