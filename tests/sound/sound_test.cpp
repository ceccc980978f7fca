#include <stdexcept>

#include <gtest/gtest.h>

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

TEST(Synth, AStringAndASawtoothSoundAtTheirPitch) {
  const Envelope second{0.01F, 1, 0.9F, 0.1F};
  EXPECT_NEAR(rising_crossings(render(Pluck{.hertz = 220, .envelope = second, .place = 0.5F})), 220,
              1);
  EXPECT_NEAR(rising_crossings(render(
                  Buzz{.hertz = 330, .envelope = second, .from_hertz = 400, .to_hertz = 400})),
              330, 1);
}

TEST(Synth, APartialTooHighToSampleIsLeftOutAndDoesNotFoldBack) {
  const Wave wave = render(Partials{.hertz = 4000, .partials = {{{10, 1}}}});
  EXPECT_EQ(wave, Wave(wave.size()));
}

}  // namespace quintet
