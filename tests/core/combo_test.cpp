#include "core/combo.hpp"

#include <gtest/gtest.h>

#include "core/json.hpp"
#include "game/meter.hpp"
#include "play/introductions.hpp"
#include "support/helpers.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

constexpr Combo::Tuning kSlowToFive{.grace = 2, .steps_per_multiple = 2, .highest_multiplier = 5};

}  // namespace

TEST(Streak, ClimbsToItsLimitAndItsSoundWithIt) {
  Combo combo;
  std::vector<int> multipliers;
  for (int move = 0; move < 10; ++move) {
    const Meter before = Meter::of(combo, kSlowToFive);
    combo.feed(kSlowToFive);
    const Meter after = Meter::of(combo, kSlowToFive);
    multipliers.push_back(after.multiplier);
    EXPECT_EQ(after.pitch() > before.pitch(), after.multiplier > before.multiplier);
  }
  EXPECT_EQ(multipliers, (std::vector{1, 2, 2, 3, 3, 4, 4, 5, 5, 5}));
}

TEST(Streak, LapsesOnlyAfterItsMissesInARowAndIsRemembered) {
  Combo combo;
  EXPECT_FALSE(combo.miss());
  combo.feed(kSlowToFive, 3);
  EXPECT_FALSE(combo.miss());
  combo.feed(kSlowToFive);
  EXPECT_FALSE(combo.miss());
  EXPECT_EQ(combo.multiplier(kSlowToFive), 3);
  EXPECT_TRUE(combo.miss());
  EXPECT_EQ(combo.multiplier(kSlowToFive), 1);
  EXPECT_EQ(combo.best_multiplier(kSlowToFive), 3);
}

TEST(Streak, OneThatCouldNeverLapseIsRefused) {
  const Json written = Combo{.steps = 4, .longest = 4, .grace = 0}.write();
  EXPECT_TRUE(complaint([&] { Combo::read(Field(written), kSlowToFive); }).starts_with("grace"));
}

TEST(SpecialPieces, AreIntroducedOneAtATimeAndOnceEver) {
  MemoryBrowser browser;
  Profile profile(browser);
  constexpr std::array<TextId, 3> kInSight{"", "bomb", "stone"};
  Introductions first(profile, slot_of("blocks").info());
  std::vector<std::string_view> lines;
  for (int moves = 0; moves < 5; ++moves) {
    first.follow(kInSight, moves);
    lines.emplace_back(first.line());
  }
  EXPECT_EQ(lines, (std::vector<std::string_view>{"bomb", "bomb", "bomb", "stone", "stone"}));

  // The second has not had its time, so it comes again after a reload.
  Profile reloaded(browser);
  Introductions second(reloaded, slot_of("blocks").info());
  second.follow(kInSight, 5);
  EXPECT_EQ(second.line(), "stone");
  second.follow(kInSight, 8);
  EXPECT_EQ(second.line(), "");
}

}  // namespace quintet
