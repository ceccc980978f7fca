#include "games/blocks/view/view.hpp"

#include <gtest/gtest.h>

#include "games/blocks/play.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/palette.hpp"
#include "games/blocks/view/sounds.hpp"
#include "games/registry.hpp"
#include "support/english.hpp"

namespace quintet::blocks {
namespace {

using Step = Gesture::Phase;

constexpr int kHammerButton = 0;
constexpr int kSwapButton = 1;

/// A position, its view, and a player's hands.
struct Player {
  explicit Player(const std::string& text) : rules(set_up(text)), view(rules, feedback) {}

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

  std::string status() const { return english(view.hud().status); }

  Rules rules;
  Feedback feedback;
  View view;
  Commands commands;
};

constexpr const char* kChain = R"({"columns":[[8,4,2],[],[],[],[]],"current":2,"next":32})";

}  // namespace

TEST(BlocksControls, ADragDropsWhereItIsReleasedEvenJustPastTheEdge) {
  Player player(kChain);
  player.touch(Step::Press, {1, 3});
  player.touch(Step::Drag, {3, 3});
  EXPECT_EQ(player.rules.moves(), 0);
  player.view.gesture({.phase = Step::Release, .point = {kTrayHalfWidth + 0.2F, 3}},
                      player.commands);
  player.obey();
  EXPECT_EQ(columns(player.rules), "[[8,4,2],[],[],[],[2]]");
}

TEST(BlocksControls, ADragThatEndsOffTheBoardOnAnySideDropsNothing) {
  for (const Cell off : {Cell{-2, 3}, {5, 3}, {1, -1}, {1, 8}}) {
    Player player(kChain);
    player.touch(Step::Press, {1, 3});
    player.touch(Step::Drag, off);
    EXPECT_EQ(player.status(), "Let go to cancel");
    player.touch(Step::Release, off);
    EXPECT_EQ(player.status(), "Make 256 to earn a Hammer");
    player.key("Space");
    EXPECT_EQ(columns(player.rules), "[[8,4,2],[],[2],[],[]]");
  }
}

TEST(BlocksControls, ADragMayComeBackOrAimFromUnderTheBoard) {
  Player player(kChain);
  player.touch(Step::Press, {1, 3});
  player.touch(Step::Drag, {1, -2});
  player.touch(Step::Release, {3, 3});
  player.touch(Step::Press, {1, -2});
  player.touch(Step::Release, {4, -2});
  EXPECT_EQ(columns(player.rules), "[[8,4,2],[],[],[2],[32]]");
}

TEST(BlocksControls, ACancelledDragPutsTheAimBack) {
  Player player(kChain);
  player.touch(Step::Press, {4, 3});
  player.touch(Step::Cancel, {4, 3});
  player.key("Space");
  EXPECT_EQ(columns(player.rules), "[[8,4,2],[],[2],[],[]]");
}

TEST(BlocksControls, AClickFarFromTheBoardDropsNothing) {
  Player player(kChain);
  player.tap({-3, 3});
  EXPECT_EQ(player.rules.moves(), 0);
}

TEST(BlocksControls, HoverArrowsAndDigitsAllAim) {
  Player player(kChain);
  player.touch(Step::Hover, {4, 0});
  player.key("ArrowLeft");
  player.key("Space");
  player.key("Digit2", "é");
  EXPECT_EQ(columns(player.rules), "[[8,4,2],[32],[],[2],[]]");
  EXPECT_FALSE(player.key("Digit6"));
}

TEST(BlocksControls, ASwapLeavesTheAimWhereItWas) {
  Player player(kChain);
  player.key("ArrowRight");
  player.press(kSwapButton);
  player.key("Space");
  EXPECT_EQ(columns(player.rules), "[[8,4,2],[],[],[32],[]]");
}

TEST(BlocksControls, ASwapOfEqualBlocksIsNotSpent) {
  Player player(R"({"current":4,"next":4})");
  player.press(kSwapButton);
  EXPECT_EQ(player.rules.position().held(Powerup::Swap), 2);
  EXPECT_EQ(player.status(), "Both blocks are the same: swap saved");
}

TEST(BlocksControls, AimingIsCancelledByItsButtonAGapOrEscape) {
  Player player(kChain);
  const Position before = player.rules.position();
  for (int way = 0; way < 3; ++way) {
    player.press(kHammerButton);
    EXPECT_TRUE(player.view.hud().buttons[kHammerButton].pressed);
    if (way == 0) {
      player.press(kHammerButton);
    } else if (way == 1) {
      player.tap({3, 3});
    } else {
      EXPECT_TRUE(player.key("Escape"));
    }
    EXPECT_FALSE(player.view.hud().buttons[kHammerButton].pressed);
  }
  EXPECT_EQ(player.rules.position(), before);
  EXPECT_FALSE(player.key("Escape"));
}

TEST(BlocksControls, PowerupsWorkByKeysAlone) {
  Player player(kChain);
  player.key("KeyH", "h");
  player.key("ArrowDown");
  player.key("Space");
  player.key("KeyU", "u");
  player.key("Enter");
  EXPECT_EQ(columns(player.rules), "[[8,4],[],[],[],[]]");
}

TEST(BlocksControls, TheShortcutsWorkOnARussianLayout) {
  Player player(kChain);
  player.key("KeyS", "ы");
  EXPECT_EQ(player.rules.position().held(Powerup::Swap), 1);
  player.key("KeyH", "р");
  EXPECT_TRUE(player.view.hud().buttons[kHammerButton].pressed);
  player.key("KeyU", "г");
  EXPECT_EQ(player.status(), "Pick a block to double, or a gap to cancel");
}

// The page tells a double tap from two moves by such a change.
TEST(BlocksView, APowerupOrGivingUpChangesItsButtonAtOnceEvenInMidChain) {
  Player player(R"({"columns":[[8,4,2],[],[],[],[]],"current":2,"next":4})");
  player.tap({0, 5});
  player.press(kSwapButton);
  EXPECT_EQ(player.view.hud().buttons[kSwapButton].count, 1);
  player.press(kHammerButton);
  player.tap({0, 0});
  EXPECT_EQ(player.view.hud().buttons[kHammerButton].count, 1);
  EXPECT_FALSE(player.view.hud().buttons[kHammerButton].pressed);

  Player stuck(R"({"columns":[[],[4,8,4,8,4,32],[],[],[]],"current":16,"next":2})");
  stuck.tap({1, 0});
  stuck.key("KeyG", "g");
  EXPECT_EQ(english(stuck.view.hud().buttons[kGiveUpButton].label), "Sure?");
}

TEST(BlocksView, AStuckPlayerIsToldWhyAndOnlyOfPowerupsThatHelp) {
  const auto status = [](const std::string& second_column, const std::string& rest) {
    return Player(R"({"columns":[[512,256,128,64,32,16,8],[],)" + second_column +
                  R"(,[],[]],"current":2,)" + rest + "}")
        .status();
  };
  const std::string why = "Column 1 is full: only 8 fits. ";
  EXPECT_EQ(status("[]", R"("next":8)"), why + "Try Swap.");
  EXPECT_EQ(status("[]", R"("next":4)"), why + "Try Hammer.");
  EXPECT_EQ(status("[]", R"("next":4,"powerups":{"hammer":0,"swap":1,"upgrade":1})"),
            why + "Try Upgrade.");
  EXPECT_EQ(status("[512,256,128,64,32,16,8]", R"("next":4)"), why + "No single move helps.");
}

TEST(BlocksView, ALastSwapThatCannotHelpIsNeitherOfferedNorSpent) {
  Player player(R"({"columns":[[],[4,8,4,8,4,32],[],[],[]],"current":16,"next":2,
                    "powerups":{"hammer":0,"swap":1,"upgrade":0}})");
  player.tap({1, 0});
  player.listen(kWarningSound);
  EXPECT_FALSE(player.view.hud().buttons[kSwapButton].enabled);
  player.key("KeyS", "s");
  EXPECT_EQ(player.rules.position().held(Powerup::Swap), 1);
  EXPECT_EQ(player.status(), "Column 2 is full: only 16 fits. Swap cannot help.");
}

TEST(BlocksView, TheLessonSaysThatEqualBlocksMerge) {
  const Lesson lesson = Player(kChain).view.lesson().value();
  EXPECT_TRUE(english(lesson.by_touch).contains("merge"));
  EXPECT_TRUE(english(lesson.at_desk).contains("merge"));
}

TEST(BlocksView, EachStepOfAChainIsShownAndChimesHigher) {
  Player player(kChain);
  player.tap({0, 5});
  EXPECT_EQ(player.view.hud().shown_score, 0);
  const std::vector<Cue> chimes = player.listen(kChimeSound);
  ASSERT_EQ(chimes.size(), 3U);
  EXPECT_LT(chimes[0].rate, chimes[1].rate);
  EXPECT_LT(chimes[1].rate, chimes[2].rate);
  EXPECT_EQ(player.view.hud().shown_score, 28);
}

TEST(BlocksView, AMoveInMidChainIsNotSwallowed) {
  Player player(kChain);
  player.tap({0, 5});
  player.view.advance(0.2F);
  player.tap({4, 5});
  EXPECT_EQ(columns(player.rules), "[[16],[],[],[],[32]]");
  EXPECT_EQ(player.view.hud().shown_score, 28);
}

TEST(BlocksView, Celebrates2048EvenIfTheNextMoveSkipsTheChain) {
  Player player(R"({"columns":[[1024],[2],[],[],[]],"current":1024,"next":8})");
  player.tap({0, 5});
  player.tap({4, 5});
  EXPECT_EQ(player.listen(kFanfareSound).size(), 1U);
}

TEST(BlocksView, OnlyANewHighestBlockIsPutOnShow) {
  for (const auto& [rival, shown] : {std::pair("64", 1), std::pair("128", 0)}) {
    Player player(R"({"current":64,"columns":[[64],[],[],[],[)" + std::string(rival) + "]]}");
    player.tap({0, 5});
    player.view.advance(0.6F);
    player.view.advance(0.6F);
    Frame frame(kBatches);
    player.view.draw(frame, {});
    const auto is_large = [](const Instance& block) { return block.transform[1].y > 1.2F; };
    EXPECT_EQ(std::ranges::count_if(frame.instances(Layer::Blocks), is_large), shown);
  }
}

TEST(BlocksView, WarnsThenOffersToGiveUpThenSaysWhy) {
  Player player(R"({"columns":[[],[4,8,4,8,4],[],[],[]],"current":32,"next":16})");
  EXPECT_EQ(player.status(), "Make 256 to earn a Hammer");
  player.tap({1, 6});
  EXPECT_EQ(player.listen(kWarningSound).size(), 1U);
  EXPECT_EQ(player.status(), "Column 2 is nearly full");
  EXPECT_EQ(english(player.view.hud().buttons[kGiveUpButton].label), "");

  Player stuck(R"({"columns":[[],[4,8,4,8,4,32,16],[],[],[]],"current":2})");
  EXPECT_EQ(english(stuck.view.hud().buttons[kGiveUpButton].label), "Give up");
  stuck.press(kGiveUpButton);
  stuck.press(kGiveUpButton);
  EXPECT_EQ(stuck.listen(kPowerDownSound).size(), 1U);
  EXPECT_EQ(english(stuck.view.explain_ending()), "Column 2 is full, and 2 does not match 16.");
}

TEST(BlocksView, GivingUpTakesASecondPressAndCanBeCalledOff) {
  const std::array<void (*)(Player&), 4> second_thoughts{
      [](Player& player) { player.tap({0, 0}); },
      [](Player& player) { player.press(kHammerButton); },
      [](Player& player) { player.key("Escape"); },
      [](Player& player) { player.view.interrupt(); }};
  for (const auto think_again : second_thoughts) {
    Player stuck(R"({"columns":[[],[4,8,4,8,4,32,16],[],[],[]],"current":2})");
    stuck.press(kGiveUpButton);
    EXPECT_EQ(english(stuck.view.hud().buttons[kGiveUpButton].label), "Sure?");
    EXPECT_EQ(stuck.status(), "Press again to end this game");
    think_again(stuck);
    stuck.key("KeyG", "g");
    EXPECT_FALSE(stuck.rules.over());
    stuck.key("KeyG", "g");
    EXPECT_TRUE(stuck.rules.over());
  }
}

TEST(BlocksView, BeingStuckIsHeardThoughATapCutsTheLastMoveShort) {
  Player player(R"({"columns":[[],[4,8,4,8,4,32],[],[],[]],"current":16,"next":2})");
  player.tap({1, 0});
  player.tap({3, 0});
  EXPECT_EQ(player.listen(kWarningSound).size(), 1U);
}

TEST(BlocksView, TheFullestBoardFitsItsBatches) {
  const std::string odd = "[524288,262144,524288,262144,524288,262144,524288]";
  const std::string even = "[262144,524288,262144,524288,262144,524288,262144]";
  Player player(R"({"columns":[)" + odd + "," + even + "," + odd + "," + even + "," + odd + "]}");
  player.press(kHammerButton);
  Frame frame(kBatches);
  player.view.draw(
      frame, {.camera = Camera(player.view.framing(),
                               {.canvas_size = {3000, 400}, .board = {.high = {3000, 400}}})});
  EXPECT_GT(frame.instances(Layer::Blocks).size(), 35U);
  EXPECT_FALSE(frame.overflowed());
}

TEST(BlocksView, TwentyValuesInARowHaveTheirOwnColours) {
  for (Exponent first = 1; first <= 20; ++first) {
    for (Exponent second = first + 1; second <= 20; ++second) {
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
  EXPECT_EQ(rungs,
            (std::vector<std::int64_t>{556, 70, 332'296, 130, 46'407'544, 160, 3868, 70, 621'636,
                                       130, 60'892'472, 160, 928, 70, 46'870, 130, 145'302, 160}));
}

}  // namespace quintet::blocks
