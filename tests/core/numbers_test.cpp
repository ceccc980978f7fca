#include <array>

#include <gtest/gtest.h>

#include "core/hash.hpp"
#include "core/random.hpp"
#include "core/strings.hpp"
#include "core/tick_clock.hpp"

namespace quintet {

TEST(Random, DrawsThePublishedSplitMix64Sequence) {
  Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(Random, ContinuesFromItsSavedState) {
  Random random(5);
  random.next();
  Random restored(random.state());
  EXPECT_EQ(restored.next(), random.next());
}

TEST(Random, FollowsItsWeightsAndNeverDrawsAZeroWeight) {
  Random random(1);
  std::array<int, 3> counts{};
  for (int draw = 0; draw < 8000; ++draw) {
    ++counts[random.weighted(std::array{1, 0, 3})];
  }
  EXPECT_NEAR(counts[0], 2000, 150);
  EXPECT_EQ(counts[1], 0);
}

TEST(Hash, IsThePublishedFnv1a) {
  EXPECT_EQ(hash_text("foobar"), 0x85944171f73967e8U);
  EXPECT_EQ(hash_text("bar", hash_text("foo")), hash_text("foobar"));
}

TEST(TickClock, TicksSixtyTimesASecondAtAnyFrameRate) {
  for (const int rate : {10, 30, 60, 120, 144}) {
    TickClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 100 * rate; ++frame) {
      ticks += clock.advance(1.0 / rate);
    }
    EXPECT_EQ(ticks, 6000) << rate;
  }
}

TEST(TickClock, DoesNotCatchUpAfterAnHour) {
  EXPECT_EQ(TickClock().advance(3600), 15);
}

TEST(TickClock, TellsHowFarTheNextTickHasCome) {
  TickClock clock;
  EXPECT_EQ(clock.advance(1.25 / 60), 1);
  EXPECT_NEAR(clock.fraction(), 0.25, 1e-5);
}

TEST(Text, GroupsThousands) {
  EXPECT_EQ(with_commas(999), "999");
  EXPECT_EQ(with_commas(1'234'567), "1,234,567");
  EXPECT_EQ(with_commas(-123'456), "-123,456");
}

TEST(Text, AbbreviatesFromFiveDigitsOn) {
  EXPECT_EQ(abbreviated(8192), "8192");
  EXPECT_EQ(abbreviated(16'384), "16K");
  EXPECT_EQ(abbreviated(524'288), "524K");
  EXPECT_EQ(abbreviated(1 << 20), "1M");
  EXPECT_EQ(abbreviated(std::int64_t{1} << 31), "2B");
  EXPECT_EQ(abbreviated(std::int64_t{1} << 62), "4QI");
}

TEST(Text, WritesSecondsAsAClock) {
  EXPECT_EQ(as_clock(125), "2:05");
  EXPECT_EQ(as_clock(59), "0:59");
}

}  // namespace quintet
