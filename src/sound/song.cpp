#include "sound/song.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <stdexcept>
#include <string>

#include "sound/synth.hpp"

namespace quintet {
namespace {

constexpr std::string_view kHeld = "-";
constexpr std::string_view kRest = ".";

/// A chord's notes, in the order of the signs that stand for them.
constexpr std::string_view kChordSigns = "rf1234";
using Voicing = std::array<float, kChordSigns.size()>;

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (const auto piece : std::views::split(text, separator)) {
    if (!piece.empty()) {
      pieces.emplace_back(piece.begin(), piece.end());
    }
  }
  return pieces;
}

/// A step for each sixteenth.
std::vector<std::string_view> read_steps(std::string_view text) {
  std::vector<std::string_view> sixteenths;
  for (const std::string_view bar : split(text, '|')) {
    const std::vector<std::string_view> steps = split(bar, ' ');
    if (steps.empty() || kSixteenthsInBar % steps.size() != 0) {
      throw std::invalid_argument("a miscounted bar: " + std::string(bar));
    }
    for (const std::string_view step : steps) {
      sixteenths.push_back(step);
      sixteenths.insert(sixteenths.end(), kSixteenthsInBar / steps.size() - 1, kHeld);
    }
  }
  return sixteenths;
}

Voicing voicing_of(const Song& song, std::string_view name) {
  const auto chord = std::ranges::find(song.chords, name, &Chord::name);
  const auto notes = split(chord == song.chords.end() ? "" : chord->notes, ' ');
  Voicing voicing{};
  if (notes.size() != voicing.size()) {
    throw std::invalid_argument("not a chord of six notes: " + std::string(name));
  }
  std::ranges::transform(notes, voicing.begin(), hertz);
  return voicing;
}

/// The chord at each sixteenth.
std::vector<Voicing> read_harmony(const Song& song, const Section& section) {
  std::vector<Voicing> harmony;
  for (const std::string_view name : read_steps(section.chords)) {
    harmony.push_back(name == kHeld && !harmony.empty() ? harmony.back() : voicing_of(song, name));
  }
  return harmony;
}

bool follows_the_chord(std::string_view step) {
  return step[0] == 'c' || kChordSigns.contains(step[0]);
}

/// Adds the notes of one step, which are like `note` but for their pitch.
void strike(std::string_view step, const Voicing& chord, int octaves_up, Note note,
            Manuscript& manuscript) {
  constexpr float kSoftForce = 0.45F;
  if (step == "x" || step == "o") {
    note.force = step == "o" ? kSoftForce : 1;
    manuscript.notes.push_back(note);
    return;
  }
  for (const std::string_view sign : split(step == "c" ? "1+2+3+4" : step, '+')) {
    const std::string_view name = sign.substr(0, sign.find('\''));
    const std::size_t in_chord = kChordSigns.find(name);
    note.hertz =
        std::ldexp(name.size() == 1 && in_chord < chord.size() ? chord[in_chord] : hertz(name),
                   octaves_up + static_cast<int>(sign.size() - name.size()));
    manuscript.notes.push_back(note);
    ++note.place_in_chord;
  }
}

/// Adds a part of the section that follows the bars that `manuscript` has so far.
void write_part(const Part& part, std::span<const Voicing> harmony, Manuscript& manuscript) {
  constexpr int kAnEighth = 2;
  const std::vector<std::string_view> steps = read_steps(part.steps);
  if (steps.empty() || harmony.size() % steps.size() != 0) {
    throw std::invalid_argument("a part that does not fit its section: " + std::string(part.steps));
  }
  const int length = static_cast<int>(harmony.size());
  for (int start = 0; start < length;) {
    const std::string_view step = steps[start % steps.size()];
    int end = start + 1;
    while (end < length && steps[end % steps.size()] == kHeld) {
      ++end;
    }
    while (start < end && step != kRest) {
      int change = std::min(start + kAnEighth, end - 1);
      const Voicing& chord = harmony[change];
      while (change < end && (harmony[change] == chord || !follows_the_chord(step))) {
        ++change;
      }
      const Note note{part.musician, manuscript.bars * kSixteenthsInBar + start, change - start};
      strike(step, chord, part.octaves_up, note, manuscript);
      start = change;
    }
    start = end;
  }
}

}  // namespace

Manuscript write_out(const Song& song) {
  Manuscript manuscript;
  for (const Section& section : song.sections) {
    const std::vector<Voicing> harmony = read_harmony(song, section);
    for (const auto parts :
         {section.backing, section.layers, std::span<const Part>(section.tunes)}) {
      for (const Part& part : parts) {
        if (part.musician != nullptr) {
          write_part(part, harmony, manuscript);
        }
      }
    }
    manuscript.bars += static_cast<int>(harmony.size()) / kSixteenthsInBar;
  }
  std::ranges::stable_sort(manuscript.notes, {}, &Note::start);
  return manuscript;
}

Clip arpeggio(Instrument instrument, std::string_view notes, float gap_seconds, float seconds) {
  constexpr float kWidth = 0.7F;
  const std::vector<std::string_view> names = split(notes, ' ');
  Clip clip;
  float played = 0;
  for (const std::string_view name : names) {
    const float across = (played + 0.5F) / static_cast<float>(names.size()) - 0.5F;
    clip.add(instrument(hertz(name), seconds),
             {.at_seconds = played * gap_seconds, .pan = kWidth * across});
    ++played;
  }
  return clip;
}

}  // namespace quintet
