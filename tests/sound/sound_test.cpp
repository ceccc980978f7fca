#include <array>
#include <stdexcept>

#include <gtest/gtest.h>

#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet {
namespace {

int rising_crossings(const Wave& wave) {
  int count = 0;
  for (std::size_t at = 1; at < wave.size(); ++at) {
    count += wave[at - 1] <= 0 && wave[at] > 0 ? 1 : 0;
  }
  return count;
}

Clip one_bar(std::string_view steps) {
  const std::array parts{Part{.instrument = vibraphone, .steps = steps}};
  return render(Song{.beats_per_minute = 120, .bars = 1, .parts = parts});
}

}  // namespace

TEST(Synth, NotesHaveTheirConcertPitch) {
  EXPECT_FLOAT_EQ(hertz("A4"), 440);
  EXPECT_NEAR(hertz("C4"), 261.63, 0.01);
  EXPECT_FLOAT_EQ(hertz("Bb2"), hertz("A#2"));
  EXPECT_THROW(hertz("H2"), std::invalid_argument);
}

TEST(Synth, PentatonicStepsStayInKey) {
  EXPECT_FLOAT_EQ(hertz("F4") * pentatonic_rate(3), hertz("C5"));
  EXPECT_FLOAT_EQ(hertz("F4") * pentatonic_rate(-1), hertz("D4"));
  EXPECT_FLOAT_EQ(pentatonic_rate(5), 2);
}

TEST(Synth, AToneSoundsAtItsPitchAndNeitherEndClicks) {
  const Wave wave = render(Tone{.hertz = 440, .envelope = {0.01F, 1, 0.9F, 0.1F}});
  EXPECT_NEAR(rising_crossings(wave), 440, 1);
  EXPECT_EQ(wave.front(), 0);
  EXPECT_EQ(wave.back(), 0);
}

TEST(Synth, NoiseGathersAroundItsCentre) {
  const auto crossings = [](float centre) {
    return rising_crossings(render(Noise{centre, centre, 20, {0.01F, 1, 0.9F, 0.1F}}));
  };
  EXPECT_NEAR(crossings(2000), 2000, 400);
  EXPECT_NEAR(crossings(6000), 6000, 600);
}

TEST(Song, IsAsLongAsItsBarsAndRingsOnOverItsStart) {
  const Clip loop = one_bar(". . . . . . . C5 |");
  EXPECT_EQ(loop.size(), 2 * kSampleRate);
  EXPECT_NEAR(loop.root_mean_square(), kMusicLoudness, 1e-4);
  EXPECT_GT(rising_crossings({loop.left.begin(), loop.left.begin() + kSampleRate / 10}), 40);
}

TEST(Song, AMiscountedBarIsAnError) {
  EXPECT_THROW(one_bar("C5 - - - . . . |"), std::invalid_argument);
}

}  // namespace quintet
