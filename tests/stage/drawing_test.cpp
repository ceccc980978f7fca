#include <array>

#include <gtest/gtest.h>

#include "stage/effects.hpp"
#include "stage/feedback.hpp"
#include "stage/font.hpp"
#include "stage/motion.hpp"

namespace quintet {

constexpr std::array kTwoBatches{Effects::shapes(), Batch{.capacity = 4}};

TEST(Frame, AFullBatchLeavesTheRestOutAndSaysSo) {
  Frame frame(kTwoBatches);
  for (int index = 0; index < 5; ++index) {
    EXPECT_FALSE(frame.overflowed());
    frame.add(1, {});
  }
  EXPECT_TRUE(frame.overflowed());
  EXPECT_EQ(frame.instances(1).size(), 4U);
  EXPECT_TRUE(frame.instances(0).empty());
}

TEST(Font, CentresTextOnItsParent) {
  Frame frame(kTwoBatches);
  Font font;
  font.set_advance(1, 0.4F);
  font.draw_number(frame, 1, "16", Pose{.position = {10, 0, 0}}.matrix(), {.height = 1});
  EXPECT_FLOAT_EQ(frame.instances(1)[0].transform[3].x, 9.6F);
  EXPECT_FLOAT_EQ(frame.instances(1)[1].transform[3].x, 10.2F);
}

TEST(Font, ShrinksLongTextToFit) {
  Frame frame(kTwoBatches);
  Font().draw_number(frame, 1, "2048", glm::mat4(1), {.height = 1, .max_width = 1.6F});
  EXPECT_FLOAT_EQ(frame.instances(1)[0].transform[1].y, Font::kCellSize / 2);
}

TEST(Font, DrawsAPhraseAsOneQuadOnceTheHostHasMeasuredIt) {
  Frame frame(kTwoBatches);
  const auto drawn_width = [&] {
    frame.clear();
    Font().draw(frame, 1, "hud.next", glm::mat4(1), {.height = 1, .max_width = 2});
    EXPECT_EQ(frame.instances(1).size(), 1U);
    return frame.instances(1)[0].transform[0].x;
  };
  EXPECT_EQ(drawn_width(), 0);
  frame.phrases().set_width(frame.phrases().take_unpainted().value(), 4);
  EXPECT_FLOAT_EQ(drawn_width(), (4 + Font::kPhraseMargin) / 2);
  EXPECT_EQ(frame.phrases().take_unpainted(), std::nullopt);
}

TEST(Phrases, TheOneDrawnLongestAgoMakesWayButNoneInThisPicture) {
  Phrases phrases;
  for (int count = 0; count < Phrases::kPlaces; ++count) {
    EXPECT_EQ(phrases.place_of({"daily.made", count}), count);
  }
  EXPECT_EQ(phrases.place_of("hud.next"), std::nullopt);
  phrases.begin_picture();
  EXPECT_EQ(phrases.place_of({"daily.made", 0}), 0);
  EXPECT_EQ(phrases.place_of("hud.next"), 1);
}

TEST(Effects, StayWithinTheirCapacityAndDieAway) {
  Effects effects;
  for (int index = 0; index < 100; ++index) {
    effects.burst({});
    effects.ring({0, 0}, 1, kWhite);
  }
  Frame frame(kTwoBatches);
  effects.draw(frame, {}, 0, 1);
  EXPECT_EQ(std::ssize(frame.instances(0)), Effects::shapes().capacity);
  EXPECT_FALSE(frame.overflowed());
  frame.clear();
  effects.draw(frame, {.calm = true}, 0, 1);
  EXPECT_TRUE(frame.instances(0).empty());
  effects.advance(1);
  EXPECT_FALSE(effects.running());
}

TEST(Motion, EveryCurveEndsExactlyAtRest) {
  EXPECT_EQ(ease_out(1), 1);
  EXPECT_EQ(overshoot(1), 1);
  EXPECT_GT(overshoot(0.6F), 1);
  EXPECT_EQ(wobble(1, 5), 0);
}

TEST(Motion, AGlideKeepsItsPaceAtAnyFrameRateAndArrives) {
  for (const int rate : {30, 144}) {
    Glide glide(0, 0.5F);
    glide.aim(8);
    for (int frame = 0; frame < rate; ++frame) {
      glide.advance(1 / static_cast<float>(rate));
    }
    EXPECT_NEAR(glide.value(), 6, 1e-3);
    glide.advance(10);
    EXPECT_FALSE(glide.running());
  }
}

TEST(Feedback, KeepsOnlyTheStrongerOfTwoVibrations) {
  Feedback feedback;
  feedback.vibrate({{10}});
  feedback.vibrate({{30, 50, 30}});
  feedback.vibrate({{10}});
  EXPECT_EQ(feedback.vibration().pattern, (std::array{30, 50, 30}));
}

TEST(Effects, ADelayedOneIsUnseenUntilItsTime) {
  Effects effects;
  effects.burst({.count = 3, .delay_seconds = 0.5F});
  effects.say({.text = Text::verbatim("!"), .delay_seconds = 0.5F});
  for (const bool due : {false, true}) {
    effects.advance(0.3F);
    Frame frame(kTwoBatches);
    effects.draw(frame, {}, 0, 1);
    EXPECT_EQ(frame.instances(0).size(), due ? 3 : 0);
    EXPECT_EQ(frame.instances(1).empty(), !due);
  }
}

}  // namespace quintet
