#include <gtest/gtest.h>

#include "games/bubbles/play.hpp"
#include "games/seated.hpp"
#include "play/log_driver.hpp"
#include "support/memory_browser.hpp"

namespace quintet::bubbles {
namespace {

/// A game of Timed, whose last bubbles have just been shot at.
class BubblesBetweenRounds : public testing::Test {
 public:
  BubblesBetweenRounds() { player.seat.key({.code = "Space"}); }

  std::string state() const { return player.game().snapshot().dump(); }

  Seated player{slot_of("bubbles", "timed"),
                Notation::write_snapshot(set_up({.rows = {"...RR......"}, .mode = Mode::Timed})),
                {374, 590}};
};

TEST_F(BubblesBetweenRounds, NoShotSwapOrTickComesUntilTheNewBoardShows) {
  const std::string dealt = state();
  for (int frame = 0; frame < 120; ++frame) {
    player.tap(player.pixel_at({1, 8}));
    player.seat.key({.code = "Space"});
    player.seat.key({.code = "ArrowDown"});
    player.wait(1);
    ASSERT_EQ(state(), dealt) << frame;
  }
  player.wait(30);
  EXPECT_NE(state(), dealt);
  EXPECT_EQ(player.game().moves(), 1);
  player.tap(player.pixel_at({1, 8}));
  EXPECT_EQ(player.game().moves(), 2);
}

TEST_F(BubblesBetweenRounds, ADragThatBeginsMeanwhileShootsIfItEndsAfterwards) {
  player.finger(Pointer::Action::Down, player.pixel_at({1, 8}));
  player.wait(150);
  player.finger(Pointer::Action::Up, player.pixel_at({1, 8}));
  EXPECT_EQ(player.game().moves(), 2);
}

TEST_F(BubblesBetweenRounds, AReplayThatHoldsABlindShotStillPlaysIt) {
  for (int tick = 0; tick < 40; ++tick) {
    player.seat.tick();
  }
  player.seat.apply(shoot(100));

  MemoryBrowser browser;
  LogDriver log(player.seat.run().replay(0).recording);
  Seat watched(log, player.feedback);
  log.scout(browser, 1);
  log.go_to_move(watched, 0);
  for (int frame = 0; frame < 50; ++frame) {
    watched.play(0.1);
    watched.animate(0.1);
  }
  EXPECT_EQ(watched.run().game->moves(), 2);
  EXPECT_EQ(watched.run().game->snapshot().dump(), state());
}

}  // namespace
}  // namespace quintet::bubbles
