#include "games/blocks/view/view.hpp"

#include <gtest/gtest.h>

#include "games/blocks/play.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/palette.hpp"
#include "games/blocks/view/sounds.hpp"
#include "games/registry.hpp"

namespace quintet::blocks {
namespace {

using Step = Gesture::Phase;

constexpr int kHammerButton = 0;
constexpr int kSwapButton = 1;

/// A position, its view, and a player's hands.
struct Seat {
  explicit Seat(const std::string& text) : rules(position(text)), view(rules, feedback) {}

  void touch(Step phase, Cell cell) {
    view.gesture({.phase = phase, .point = centre_of(cell), .touch = true}, commands);
    obey();
  }

  void tap(Cell cell) {
    touch(Step::Press, cell);
    touch(Step::Release, cell);
  }

  bool key(std::string_view code, std::string_view label = "") {
    const bool used = view.key({.code = code, .label = label}, commands);
    obey();
    return used;
  }

  void press(int button) {
    view.press(button, commands);
    obey();
  }

  void obey() {
    for (const Command command : std::exchange(commands, {})) {
      std::vector<Event> events;
      ASSERT_TRUE(rules.apply(command, events));
      view.show(events);
    }
  }

  /// Every cue until the view is at rest.
  std::vector<Cue> listen(std::string_view sound) {
    std::vector<Cue> heard;
    do {
      view.advance(1 / 60.F);
      std::ranges::copy_if(feedback.cues(), std::back_inserter(heard),
                           [&](const Cue& cue) { return cue.sound == sound; });
      feedback.clear();
    } while (!view.at_rest());
    return heard;
  }

  std::string status() const { return std::string(view.hud().status.view()); }

  Rules rules;
  Feedback feedback;
  View view;
  Commands commands;
};

constexpr const char* kChain = R"({"columns":[[8,4,2],[],[],[],[]],"current":2,"next":32})";

}  // namespace

TEST(BlocksControls, ADragDropsWhereItIsReleasedEvenPastTheEdge) {
  Seat seat(kChain);
  seat.touch(Step::Press, {1, 3});
  seat.touch(Step::Drag, {3, 3});
  EXPECT_EQ(seat.rules.moves(), 0);
  seat.touch(Step::Release, {9, 3});
  EXPECT_EQ(columns(seat.rules), "[[8,4,2],[],[],[],[2]]");
}

TEST(BlocksControls, ACancelledDragPutsTheAimBack) {
  Seat seat(kChain);
  seat.touch(Step::Press, {4, 3});
  seat.touch(Step::Cancel, {4, 3});
  seat.key("Space");
  EXPECT_EQ(columns(seat.rules), "[[8,4,2],[],[2],[],[]]");
}

TEST(BlocksControls, AClickFarFromTheBoardDropsNothing) {
  Seat seat(kChain);
  seat.tap({-3, 3});
  EXPECT_EQ(seat.rules.moves(), 0);
}

TEST(BlocksControls, HoverArrowsAndDigitsAllAim) {
  Seat seat(kChain);
  seat.touch(Step::Hover, {4, 0});
  seat.key("ArrowLeft");
  seat.key("Space");
  seat.key("Digit2", "é");
  EXPECT_EQ(columns(seat.rules), "[[8,4,2],[32],[],[2],[]]");
  EXPECT_FALSE(seat.key("Digit6"));
}

TEST(BlocksControls, ASwapLeavesTheAimWhereItWas) {
  Seat seat(kChain);
  seat.key("ArrowRight");
  seat.press(kSwapButton);
  seat.key("Space");
  EXPECT_EQ(columns(seat.rules), "[[8,4,2],[],[],[32],[]]");
}

TEST(BlocksControls, ASwapOfEqualBlocksIsNotSpent) {
  Seat seat(R"({"current":4,"next":4})");
  seat.press(kSwapButton);
  EXPECT_EQ(seat.rules.table().held(Powerup::Swap), 2);
  EXPECT_EQ(seat.status(), "Both blocks are the same: swap saved");
}

TEST(BlocksControls, AimingIsCancelledByItsButtonAGapOrEscape) {
  Seat seat(kChain);
  const Table before = seat.rules.table();
  for (int way = 0; way < 3; ++way) {
    seat.press(kHammerButton);
    EXPECT_TRUE(seat.view.hud().buttons[kHammerButton].pressed);
    if (way == 0) {
      seat.press(kHammerButton);
    } else if (way == 1) {
      seat.tap({3, 3});
    } else {
      EXPECT_TRUE(seat.key("Escape"));
    }
    EXPECT_FALSE(seat.view.hud().buttons[kHammerButton].pressed);
  }
  EXPECT_EQ(seat.rules.table(), before);
  EXPECT_FALSE(seat.key("Escape"));
}

TEST(BlocksControls, PowerupsWorkByKeysAlone) {
  Seat seat(kChain);
  seat.key("KeyH", "h");
  seat.key("ArrowDown");
  seat.key("Space");
  seat.key("KeyU", "u");
  seat.key("Enter");
  EXPECT_EQ(columns(seat.rules), "[[8,4],[],[],[],[]]");
}

TEST(BlocksView, EachStepOfAChainIsShownAndChimesHigher) {
  Seat seat(kChain);
  seat.tap({0, 5});
  EXPECT_EQ(seat.view.hud().shown_score, 0);
  const std::vector<Cue> chimes = seat.listen(kChimeSound);
  ASSERT_EQ(chimes.size(), 3U);
  EXPECT_LT(chimes[0].rate, chimes[1].rate);
  EXPECT_LT(chimes[1].rate, chimes[2].rate);
  EXPECT_EQ(seat.view.hud().shown_score, 28);
}

TEST(BlocksView, AMoveInMidChainIsNotSwallowed) {
  Seat seat(kChain);
  seat.tap({0, 5});
  seat.view.advance(0.2F);
  seat.tap({4, 5});
  EXPECT_EQ(columns(seat.rules), "[[16],[],[],[],[32]]");
  EXPECT_EQ(seat.view.hud().shown_score, 28);
}

TEST(BlocksView, Celebrates2048EvenIfTheNextMoveSkipsTheChain) {
  Seat seat(R"({"columns":[[1024],[2],[],[],[]],"current":1024,"next":8})");
  seat.tap({0, 5});
  seat.tap({4, 5});
  EXPECT_EQ(seat.listen(kFanfareSound).size(), 1U);
}

TEST(BlocksView, WarnsThenOffersToGiveUpThenSaysWhy) {
  Seat seat(R"({"columns":[[],[4,8,4,8,4],[],[],[]],"current":32,"next":16})");
  EXPECT_EQ(seat.status(), "Make 256 to earn a Hammer");
  seat.tap({1, 6});
  EXPECT_EQ(seat.listen(kWarningSound).size(), 1U);
  EXPECT_EQ(seat.status(), "Column 2 is nearly full");
  EXPECT_EQ(seat.view.hud().buttons[kGiveUpButton].label, "");

  Seat stuck(R"({"columns":[[],[4,8,4,8,4,32,16],[],[],[]],"current":2})");
  EXPECT_EQ(stuck.view.hud().buttons[kGiveUpButton].label, "Give up");
  stuck.press(kGiveUpButton);
  stuck.press(kGiveUpButton);
  EXPECT_EQ(stuck.listen(kPowerDownSound).size(), 1U);
  EXPECT_EQ(stuck.view.outcome().reason, "Column 2 is full, and 2 does not match 16.");
}

TEST(BlocksView, GivingUpTakesASecondPressAndCanBeCalledOff) {
  const std::array<void (*)(Seat&), 4> second_thoughts{
      [](Seat& seat) { seat.tap({0, 0}); }, [](Seat& seat) { seat.press(kHammerButton); },
      [](Seat& seat) { seat.key("Escape"); }, [](Seat& seat) { seat.view.interrupt(); }};
  for (const auto think_again : second_thoughts) {
    Seat stuck(R"({"columns":[[],[4,8,4,8,4,32,16],[],[],[]],"current":2})");
    stuck.press(kGiveUpButton);
    EXPECT_EQ(stuck.view.hud().buttons[kGiveUpButton].label, "Sure?");
    EXPECT_EQ(stuck.status(), "Press again to end this game");
    think_again(stuck);
    stuck.key("KeyG", "g");
    EXPECT_FALSE(stuck.rules.over());
    stuck.key("KeyG", "g");
    EXPECT_TRUE(stuck.rules.over());
  }
}

TEST(BlocksView, BeingStuckIsHeardThoughATapCutsTheLastMoveShort) {
  Seat seat(R"({"columns":[[],[4,8,4,8,4,32],[],[],[]],"current":16,"next":2})");
  seat.tap({1, 0});
  seat.tap({3, 0});
  EXPECT_EQ(seat.listen(kWarningSound).size(), 1U);
}

TEST(BlocksView, TheFullestBoardFitsItsBatches) {
  const std::string odd = "[524288,262144,524288,262144,524288,262144,524288]";
  const std::string even = "[262144,524288,262144,524288,262144,524288,262144]";
  Seat seat(R"({"columns":[)" + odd + "," + even + "," + odd + "," + even + "," + odd + "]}");
  seat.press(kHammerButton);
  Frame frame(kBatches);
  seat.view.draw(frame,
                 {.camera = Camera(seat.view.framing(), {3000, 400}, {.high = {3000, 400}})});
  EXPECT_GT(frame.instances(Layer::Blocks).size(), 35U);
  EXPECT_FALSE(frame.overflowed());
}

TEST(BlocksView, TwentyValuesInARowHaveTheirOwnColours) {
  for (Tier first = 1; first <= 20; ++first) {
    for (Tier second = first + 1; second <= 20; ++second) {
      const Colour a = colour_of(first);
      const Colour b = colour_of(second);
      EXPECT_GT(std::hypot(a.red - b.red, a.green - b.green, a.blue - b.blue), 0.15F)
          << first << " and " << second;
    }
  }
}

TEST(BlocksLadder, IsFixedForGood) {
  const Json id = "blocks";
  std::vector<std::int64_t> rungs;
  for (const ModeInfo& mode : find_game(registered_games(), Field(id)).info.modes) {
    for (const Rung& rung : mode.ladder) {
      rungs.insert(rungs.end(), {rung.score, rung.iq});
    }
  }
  EXPECT_EQ(rungs, (std::vector<std::int64_t>{556, 70, 332'296, 130, 46'407'544, 160, 3868, 70,
                                              621'636, 130, 60'892'472, 160}));
}

}  // namespace quintet::blocks
