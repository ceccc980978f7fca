#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "sound/instruments.hpp"

// How music is written down.
namespace quintet {

/// The calm layer always plays, and the host brings the others in over it.
enum class MusicLayer : std::uint8_t { Calm, Danger, Streak };
constexpr int kMusicLayers = 3;

/// One member of a band, and how it is mixed.
struct Musician {
  Instrument instrument = nullptr;
  float gain = 1;
  float pan = 0;

  /// How much of it is heard in the song's room. Bass and drums are clearer with none.
  float room = 0;

  /// The gain of a repeat that comes a dotted eighth later, from one side and then the other.
  float echo = 0;

  /// The time between the notes of a chord, which a hand rolls from the lowest.
  float roll_seconds = 0;

  MusicLayer layer = MusicLayer::Calm;
};

/// `notes` are six, such as "G2 D3 Bb3 D4 F4 A4": two for the bass, and four for a hand above it.
struct Chord {
  std::string_view name;
  std::string_view notes;
};

/// What a musician plays in a section, over and over if the section is longer. A "|" ends each bar
/// of four beats, which its 1, 2, 4, 8 or 16 steps share evenly:
///
///     "A4 - C5 . | r . f r' | c - 1 2+4 |"
///
///     A4   a note                     r f      the chord's root, and its other bass note
///     -    holds the step before      1 2 3 4  the notes of the chord's hand
///     .    a rest                     c        all four of them
///     x o  a drum, hard and soft      ' +      an octave higher; together
///
/// A note of the chord that is held into another chord is struck again, as that one's. If it began
/// no more than an eighth before, it is that one's from the start.
struct Part {
  const Musician* musician = nullptr;
  std::string_view steps;
  int octaves_up = 0;
};

struct Section {
  /// Names of the song's chords, in bars and steps as a part is. They set the section's length.
  std::string_view chords;

  /// Patterns that follow the chords, and so serve many sections: the calm layer's, and the rest.
  std::span<const Part> backing;
  std::span<const Part> layers;

  std::array<Part, 3> tunes{};
};

struct Song {
  float beats_per_minute = 100;

  /// How late every second sixteenth comes, as a share of one.
  float swing = 0;

  float room_seconds = 1.6F;

  /// Set so that every game's music is as loud as the others'.
  float gain = 1;

  std::span<const Chord> chords;
  std::span<const Section> sections;
};

constexpr int kSixteenthsInBar = 16;

struct Note {
  const Musician* musician = nullptr;

  /// In sixteenths, from the start of the song.
  int start = 0;
  int length = 1;

  /// A drum has none.
  float hertz = 0;
  float force = 1;

  /// How many notes of its chord come before it.
  int place_in_chord = 0;
};

/// A song with every note written out, in the order in which they start.
struct Manuscript {
  int bars = 0;
  std::vector<Note> notes;
};

/// Throws std::invalid_argument for a song that is miswritten.
Manuscript write_out(const Song& song);

/// Notes such as "C5 E5 G5", struck `gap_seconds` apart and each held for `seconds`, spread from
/// left to right: the makings of most effects.
Clip arpeggio(Instrument instrument, std::string_view notes, float gap_seconds, float seconds);

}  // namespace quintet
