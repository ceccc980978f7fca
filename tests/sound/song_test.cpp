#include "sound/song.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <tuple>
#include <vector>

#include <gtest/gtest.h>

#include "sound/performance.hpp"
#include "sound/synth.hpp"

namespace quintet {
namespace {

constexpr std::array kTwoChords{Chord{"C", "C2 G2 C4 E4 G4 B4"}, Chord{"F", "F2 C3 F4 A4 C5 E5"}};

/// A pure tone that rings on for a fifth of a second.
Wave tuning_fork(float hertz, float seconds) {
  return render(Tone{.hertz = hertz, .envelope = {0.01F, 10, seconds, 0.2F}});
}

constexpr Musician kFork{.instrument = tuning_fork, .room = 0.3F};
constexpr Musician kAnxiousFork{.instrument = tuning_fork, .layer = MusicLayer::Danger};

/// Its bars are half a second long.
Song song_of(const Section& section) {
  return {.beats_per_minute = 480,
          .room_seconds = 0.3F,
          .chords = kTwoChords,
          .sections = {&section, 1}};
}

/// Each note's start, length and pitch.
using Written = std::vector<std::tuple<int, int, float>>;

Written written(std::string_view chords, std::string_view steps) {
  const Section section{.chords = chords, .tunes = {{{&kFork, steps}}}};
  Written notes;
  for (const Note& note : write_out(song_of(section)).notes) {
    notes.emplace_back(note.start, note.length, note.hertz);
  }
  return notes;
}

}  // namespace

TEST(Song, StepsShareTheirBarAndAShortPartGoesRoundAgain) {
  EXPECT_EQ(written("C | F |", "A4 - . r' |"), (Written{{0, 8, hertz("A4")},
                                                        {12, 4, 2 * hertz("C2")},
                                                        {16, 8, hertz("A4")},
                                                        {28, 4, 2 * hertz("F2")}}));
}

TEST(Song, AHeldNoteOfTheChordMovesWithTheChord) {
  EXPECT_EQ(written("C F |", "2 |"), (Written{{0, 8, hertz("E4")}, {8, 8, hertz("A4")}}));
  EXPECT_EQ(written("C F |", "E4 |"), (Written{{0, 16, hertz("E4")}}));
}

TEST(Song, ANoteThatComesAnEighthEarlyBelongsToTheNextChord) {
  EXPECT_EQ(written("C F |", ". . . 2 - - . . |"), (Written{{6, 6, hertz("A4")}}));
}

TEST(Song, WhatIsMiswrittenIsAnError) {
  EXPECT_THROW(written("C |", "C5 - - - . . . |"), std::invalid_argument);
  EXPECT_THROW(written("C | F | C |", "C5 | D5 |"), std::invalid_argument);
  EXPECT_THROW(written("G |", "C5 |"), std::invalid_argument);
  EXPECT_THROW(written("C |", "5 |"), std::invalid_argument);
}

TEST(Performance, ANoteRingsSmoothlyAcrossEachJoinAndRoundTheLoop) {
  const Section section{.chords = "C | F |", .tunes = {{{&kFork, ". . . C3 |"}}}};
  const Clip loop = render(song_of(section), std::array{MusicLayer::Calm}, 2);
  ASSERT_EQ(loop.size(), kSampleRate);
  // No tone can change faster than this.
  const float steepest =
      1.1F * loop.peak() * 2 * std::numbers::pi_v<float> * hertz("C3") / kSampleRate;
  for (int at = 0; at < loop.size(); ++at) {
    ASSERT_LT(std::abs(loop.left[(at + 1) % loop.size()] - loop.left[at]), steepest) << at;
  }
  for (const int join : {0, loop.size() / 2}) {
    EXPECT_GT(std::ranges::max(std::span(loop.left).subspan(join, 400)), loop.peak() / 2);
  }
}

TEST(Performance, EachBarFadesInAndOutAndKeepsItsLayersApart) {
  const Section section{.chords = "C |", .tunes = {{{&kAnxiousFork, "C3 |"}}}};
  Performance performance(song_of(section));
  performance.play_bar();
  const auto& [calm, danger, streak] = performance.play_bar();
  EXPECT_EQ(danger.size(), kJoinSamples + performance.bar_samples());
  EXPECT_EQ(danger.left.front(), 0);
  EXPECT_NEAR(danger.left.back(), 0, 1e-6);
  EXPECT_GT(danger.peak(), 0.5F);
  EXPECT_LT(std::max(calm.peak(), streak.peak()), 1e-6F);
}

}  // namespace quintet
