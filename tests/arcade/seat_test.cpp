#include "play/seat.hpp"

#include <gtest/gtest.h>

#include "coach/thinker.hpp"
#include "play/bot_driver.hpp"
#include "play/person.hpp"
#include "support/helpers.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

/// Two boards of Blocks side by side on an 800×600 canvas: a person's, and a log's.
class TwoSeats : public testing::Test {
 public:
  TwoSeats() {
    left.configure(half(0), {});
    left.take({slot, slot.terms(3)});
    right.configure(half(1), {});
    log.scout(browser, 1);
    log.go_to_move(right, 0);
  }

  static Stage half(float index) {
    return {.pane = {.canvas_size = {800, 600},
                     .board = {.low = {400 * index, 0}, .high = {400 * index + 400, 600}},
                     .window = {.low = {index / 2, 0}, .high = {index / 2 + 0.5F, 1}}}};
  }

  static void click(Seat& seat, glm::vec2 pixel) {
    seat.pointer({.action = Pointer::Action::Down, .pixel = pixel});
    seat.pointer({.action = Pointer::Action::Up, .pixel = pixel});
  }

  void run_frames(int count) {
    for (int index = 0; index < count; ++index) {
      frame.clear();
      for (Seat* seat : {&left, &right}) {
        seat->play(0.2);
        seat->animate(0.2);
        seat->draw(frame);
      }
    }
  }

  std::vector<Instance> picture(int pane) const {
    std::vector<Instance> all;
    for (int batch = 0; batch < Frame::kMostBatches; ++batch) {
      std::ranges::copy(frame.instances(batch, pane), std::back_inserter(all));
    }
    return all;
  }

  const Slot slot = slot_of("blocks");
  const Replay replay = played(slot, 3, 8).replay(0);
  MemoryBrowser browser;
  Feedback feedback;
  Person person;
  LogDriver log{replay.recording};
  Seat left{person, feedback};
  Seat right{log, feedback};
  Frame frame{slot.info().scenery.batches};
};

}  // namespace

TEST_F(TwoSeats, EachIsMovedOnlyByItsOwnDriver) {
  click(right, {600, 300});
  EXPECT_FALSE(right.key({.code = "Digit1"}));
  click(left, {200, 300});
  run_frames(100);
  EXPECT_EQ(left.run().game->moves(), 1);
  EXPECT_EQ(replay.dispute(*right.run().game), std::nullopt);
}

TEST_F(TwoSeats, EachDrawsIntoItsOwnPaneWithItsOwnCamera) {
  run_frames(100);
  ASSERT_EQ(frame.header().pane_count, 2U);
  EXPECT_FALSE(frame.overflowed());
  EXPECT_EQ(frame.header().panes[0].window, half(0).pane.window);
  EXPECT_EQ(frame.header().panes[1].window, half(1).pane.window);
  EXPECT_GT(picture(1).size(), picture(0).size());

  const std::vector<Instance> beside_another = picture(1);
  frame.clear();
  right.draw(frame);
  EXPECT_TRUE(picture(0) == beside_another);
  EXPECT_TRUE(picture(1).empty());
}

TEST_F(TwoSeats, APointerIsPickedThroughItsSeatsPane) {
  Person other;
  Seat beside(other, feedback);
  beside.configure(half(1), {});
  beside.take({slot, slot.terms(3)});
  for (const float x : {80.F, 200.F, 320.F}) {
    click(left, {x, 300});
    click(beside, {400 + x, 300});
  }
  EXPECT_EQ(left.run().game->moves(), 3);
  EXPECT_EQ(signature(*beside.run().game), signature(*left.run().game));
}

TEST_F(TwoSeats, AFrameOfBothAllocatesNothing) {
  run_frames(100);
  const long before = allocations();
  run_frames(3);
  EXPECT_EQ(allocations(), before);
}

TEST_F(TwoSeats, ABotsSeatPlaysWhatTheWorkerSendsAndRecordsIt) {
  BotDriver bot(slot, slot.terms(3));
  Seat seat(bot, feedback);
  bot.go_to_move(seat, 0);
  EXPECT_TRUE(bot.is_idle(seat));
  const Question question = bot.take_question(seat).value();
  EXPECT_FALSE(bot.take_question(seat));
  bot.hear(seat, Answer::read(Thinker(games_and_drizzle()).think(question.text)));
  bot.scout(browser, 1);
  while (!bot.is_idle(seat)) {
    seat.play(0.2);
    seat.animate(0.2);
  }
  EXPECT_EQ(seat.run().game->moves(), 3);
  EXPECT_EQ(dispute_of(seat.run().replay(0)), std::nullopt);
}

}  // namespace quintet
