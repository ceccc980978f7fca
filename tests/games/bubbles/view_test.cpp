#include "games/bubbles/view/view.hpp"

#include <utility>

#include <gtest/gtest.h>

#include "games/bubbles/play.hpp"
#include "games/bubbles/rules/bot.hpp"
#include "games/bubbles/view/palette.hpp"
#include "games/bubbles/view/sounds.hpp"
#include "support/english.hpp"
#include "support/helpers.hpp"

namespace quintet::bubbles {
namespace {

using Step = Gesture::Phase;

/// A position, its view, and a player's hands.
struct Player {
  explicit Player(const Rules& start) : rules(start), view(rules, feedback) {}
  explicit Player(const Position& position) : Player(set_up(position)) {}

  void touch(Step phase, glm::vec2 point) {
    view.gesture({.phase = phase, .point = point, .touch = true}, commands);
    obey();
  }

  void drag(glm::vec2 from, glm::vec2 to) {
    touch(Step::Press, from);
    touch(Step::Drag, to);
    touch(Step::Release, to);
  }

  void tap(glm::vec2 point) { drag(point, point); }

  void key(std::string_view code, bool down = true) {
    EXPECT_TRUE(view.key({.code = code, .down = down}, commands));
    obey();
  }

  void strike(std::string_view code) {
    key(code);
    key(code, false);
  }

  void obey() {
    for (const Command command : std::exchange(commands, {})) {
      sent.push_back(command);
      view.show(play(rules, command));
    }
  }

  /// Frames at 60 a second, as the arcade runs them.
  void wait(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      std::vector<Event> events;
      rules.tick(events);
      view.show(events);
      view.advance(1 / 60.F);
      std::ranges::copy(feedback.cues(), std::back_inserter(cues));
      vibration = std::max(vibration, feedback.vibration().strength());
      feedback.clear();
    }
  }

  auto heard(std::string_view sound) const { return std::ranges::count(cues, sound, &Cue::sound); }

  std::vector<Instance> drawn(Layer layer, const Stage& stage = {}) const {
    Frame frame(kBatches);
    view.draw(frame, stage);
    EXPECT_FALSE(frame.overflowed());
    return {frame.instances(layer).begin(), frame.instances(layer).end()};
  }

  /// Whether anything of this colour is painted with its centre on `point`.
  bool marked(Point point, Colour colour, Layer layer = Marks) const {
    return std::ranges::any_of(drawn(layer), [&](const Instance& mark) {
      return mark.colour == colour && glm::vec2(mark.transform[3]) == on_stage(point);
    });
  }

  Rules rules;
  Feedback feedback;
  View view;
  Commands commands;
  Commands sent;
  std::vector<Cue> cues;
  int vibration = 0;
};

constexpr Point kNext{kNextPlace.x, kNextPlace.y};

TEST(BubblesControls, ADragShootsWhereItEndsAndATapAtItsSpot) {
  Player player(Rules(Terms{.seed = 1}));
  player.drag({-3, 9}, {4, 4});
  player.tap({-5, 0.1F});
  EXPECT_EQ(player.sent, (Commands{shoot(450), shoot(-840)}));
}

TEST(BubblesControls, ADragThatEndsBelowTheCannonOrIsTakenAwayShootsNothing) {
  Player player(Rules(Terms{.seed = 1}));
  player.touch(Step::Press, {3, 9});
  player.touch(Step::Drag, kNextPlace);
  EXPECT_EQ(english(player.view.hud().status), "Let go to cancel");
  player.touch(Step::Release, kNextPlace);
  player.touch(Step::Press, {3, 9});
  player.touch(Step::Cancel, {});
  player.strike("Space");
  EXPECT_EQ(player.sent, Commands{shoot(0)});
}

TEST(BubblesControls, ATapOnEitherQueuedBubbleSwapsButADragFromOneAims) {
  Player player(Rules(Terms{.seed = 1}));
  player.tap(kNextPlace);
  player.tap({0, 0.3F});
  player.strike("ArrowDown");
  player.drag({0, 0}, {-2, 2});
  EXPECT_EQ(player.sent, (Commands{kSwap, kSwap, kSwap, shoot(-450)}));
}

TEST(BubblesControls, AnArrowTurnsADegreeOrWithShiftATenthAndHeldGoesAllTheWay) {
  Player player(Rules(Terms{.seed = 1}));
  player.strike("ArrowRight");
  player.key("ShiftLeft");
  player.strike("ArrowRight");
  player.key("ShiftLeft", false);
  player.strike("Space");
  player.key("ArrowLeft");
  player.strike("ArrowRight");
  player.wait(90);
  player.strike("Space");
  EXPECT_EQ(player.sent, (Commands{shoot(11), shoot(-840)}));
}

TEST(BubblesView, TheGhostStandsWhereTheShotLandsUnlessItBouncesTwice) {
  for (const auto& [pointer, shown] :
       {std::pair(glm::vec2(1, 9), true), {{5, 8}, true}, {{5, 2}, false}}) {
    Player player({.rows = {"G...CCC...G", "....YY...."}});
    player.touch(Step::Hover, pointer);
    Player twin(player.rules);
    twin.tap(pointer);
    const Cell cell = *twin.rules.board().of(Hue::Red).begin();
    EXPECT_EQ(player.marked(centre_of(cell, 0), colour_of(Hue::Red)), shown) << pointer.y;
  }
}

TEST(BubblesView, AMatchIsScoredHeardAndFeltWhenTheShotArrives) {
  Player player({.rows = {"G..RR.....G", "..Y.......", "..YC......."}});
  player.strike("Space");
  player.wait(10);
  EXPECT_EQ(player.view.hud().shown_score, 0);
  EXPECT_EQ(player.heard(kThumpSound), 1);
  EXPECT_EQ(player.vibration, 0);
  player.wait(15);
  EXPECT_EQ(player.view.hud().shown_score, 150);
  EXPECT_EQ(player.heard(kPopSound), 3);
  EXPECT_EQ(player.heard(kTumbleSound), 1);
  EXPECT_EQ(player.vibration, 50);
}

TEST(BubblesView, ASecondShotLandsTheFirstAtOnce) {
  Player player({.rows = {"G..RR.....G"}});
  player.strike("Space");
  player.strike("Space");
  EXPECT_EQ(player.rules.moves(), 2);
  EXPECT_EQ(player.view.hud().shown_score, 30);
}

TEST(BubblesView, TheRoundChangesWithTheNewBoardAndNotBefore) {
  Player player(Position{.rows = {"...RR......"}, .drops = 6});
  const auto round = [&] { return english(player.view.hud().stats[0].value); };
  player.strike("Space");
  player.wait(45);
  EXPECT_EQ(player.heard(kFanfareSound), 1);
  EXPECT_EQ(round(), "1");
  player.wait(60);
  EXPECT_EQ(round(), "2");
}

TEST(BubblesView, TheFourthMissWarnsAndTheFifthGrinds) {
  Player player({.rows = {"G.........G"}, .misses = 3});
  player.strike("Space");
  player.wait(60);
  EXPECT_TRUE(player.view.hud().alarm);
  EXPECT_TRUE(english(player.view.hud().description).ends_with("Ceiling in: 1 miss"));
  player.strike("Space");
  player.wait(60);
  EXPECT_FALSE(player.view.hud().alarm);
  EXPECT_EQ(player.heard(kWarningSound), 1);
  EXPECT_EQ(player.heard(kGrindSound), 1);
}

TEST(BubblesView, TheClockTicksThroughItsLastThreeSeconds) {
  Player player({.rows = {"G.........G"}, .mode = Mode::Timed});
  player.wait(900);
  EXPECT_EQ(player.heard(kWarningSound), 3);
  EXPECT_EQ(player.heard(kGrindSound), 1);
}

TEST(BubblesView, ADoomedColourStaysLoadedUntilTheShotLands) {
  Player player({.rows = {"Y..RR......"}, .next = "R"});
  player.strike("Space");
  player.wait(18);
  EXPECT_TRUE(player.marked({}, colour_of(Hue::Red), Gum));
  player.wait(60);
  EXPECT_TRUE(player.marked({}, colour_of(Hue::Yellow), Gum));
}

TEST(BubblesView, AHintShowsItsCellAndItsSwapAndTakesTheAimUntilAShot) {
  Player player({.rows = {"G...CCC...G"}});
  const Point cell = centre_of(trace(player.rules.board(), 300).cell, 0);
  player.view.suggest(shoot(300, true));
  player.wait(60);
  EXPECT_TRUE(player.view.at_rest());
  EXPECT_TRUE(player.marked(cell, kHintGold, Sparkle));
  EXPECT_TRUE(player.marked(kNext, kHintGold, Sparkle));

  player.strike("ArrowDown");
  EXPECT_TRUE(player.marked(cell, kHintGold, Sparkle));
  EXPECT_FALSE(player.marked(kNext, kHintGold, Sparkle));

  player.strike("Space");
  player.wait(120);
  EXPECT_EQ(player.sent.back(), shoot(300));
  EXPECT_FALSE(player.marked(cell, kHintGold, Sparkle));
}

TEST(BubblesView, AReplaysSwapIsNotPointedOutAsAShot) {
  Player player(Rules(Terms{.seed = 1}));
  player.view.suggest(kSwap);
  player.wait(60);
  EXPECT_TRUE(player.drawn(Sparkle).empty());
}

TEST(BubblesView, AFingerNearAHintIsDrawnOntoItOnce) {
  Player player(Rules(Terms{.seed = 1}));
  player.view.suggest(shoot(440));
  player.tap({4, 4});
  player.tap({4, 4});
  EXPECT_EQ(player.sent, (Commands{shoot(440), shoot(450)}));
}

TEST(BubblesView, EachColourHasASymbolOfItsOwn) {
  std::vector<std::vector<glm::mat4>> symbols;
  for (const char* row :
       {"R..........", "Y..........", "G..........", "P..........", "C..........", "K.........."}) {
    const Player player({.rows = {row}});
    const std::vector<Instance> plain = player.drawn(Marks);
    std::vector<glm::mat4> strokes;
    for (const Instance& mark : player.drawn(Marks, {.symbols = true})) {
      if (!std::ranges::contains(plain, mark) && mark.transform[3].x < -4) {
        strokes.push_back(mark.transform);
      }
    }
    EXPECT_FALSE(strokes.empty() || std::ranges::contains(symbols, strokes)) << row;
    symbols.push_back(strokes);
  }
}

TEST(BubblesView, NeighboursWobbleUnlessThePlayerWantsCalm) {
  Player player({.rows = {"....CCG...."}});
  const Instance at_rest = player.drawn(Gum).front();
  player.strike("Space");
  player.wait(34);
  EXPECT_FALSE(player.drawn(Gum).front() == at_rest);
  EXPECT_TRUE(player.drawn(Gum, {.calm = true}).front() == at_rest);
}

TEST(BubblesView, AnyBoardThatLoadsCanBePlayedAndDrawn) {
  Random random(3);
  for (int round = 0; round < rounds(10); ++round) {
    Player player(strewn(random));
    Bot bot(Skill::Random, Random(round));
    while (!player.rules.over() && player.rules.moves() < 8) {
      player.view.suggest(bot.advise(player.rules));
      player.wait(random.below(50));
      ASSERT_FALSE(player.drawn(Marks, {.symbols = true}).empty());
      player.strike("Space");
    }
    player.wait(240);
    ASSERT_TRUE(player.view.at_rest());
  }
}

TEST(BubblesVersusView, WaitingBubblesAreHollowUntilTheyMayLandAndAreSpokenOf) {
  Player player({.rows = {"G.........Y"}, .mode = Mode::Versus});
  const auto hollow = [&] {
    return std::ranges::count_if(player.drawn(Marks), [](const Instance& mark) {
      return mark.colour == kUnripeColour && glm::length(mark.transform[0]) < 1;
    });
  };
  player.view.show(play(player.rules, incoming(3)));
  player.wait(1);
  EXPECT_EQ(hollow(), 3);
  EXPECT_EQ(player.heard(kThreatSound), 1);
  EXPECT_TRUE(english(player.view.hud().description).starts_with("Attack waiting: 3."));
  player.wait(player.rules.tuning().versus.warning_ticks);
  EXPECT_EQ(hollow(), 0);

  player.strike("Space");
  player.wait(90);
  EXPECT_EQ(player.heard(kVolleySound), 1);
  EXPECT_EQ(player.drawn(Gum).size(), player.rules.board().filled().count() + 2);
}

TEST(BubblesVersusView, AnAttackIsHeardToCancelAndToGoAcrossAndNeverHoldsTheClock) {
  Player player({.rows = {"...RR......"}, .mode = Mode::Versus});
  player.view.show(play(player.rules, incoming(2)));
  player.strike("Space");
  for (int frame = 0; frame < 90; ++frame) {
    ASSERT_FALSE(player.view.is_between_boards());
    player.wait(1);
  }
  EXPECT_EQ(player.rules.state().round, 2);
  EXPECT_EQ(player.heard(kParrySound), 1);
  EXPECT_EQ(player.heard(kSendSound), 1);
}

TEST(BubblesVersusView, ARivalsBoardHasNoGuideAndItsCannonSwingsToItsAim) {
  Player player({.rows = {"G.........Y"}, .mode = Mode::Versus});
  const std::size_t with_guide = player.drawn(Marks).size();
  player.view.spectate();
  EXPECT_LT(player.drawn(Marks).size(), with_guide);

  const auto barrel_x = [&] { return player.drawn(Parts).front().transform[3].x; };
  player.view.show(play(player.rules, aim(450)));
  player.wait(4);
  const float on_the_way = barrel_x();
  player.wait(60);
  EXPECT_GT(on_the_way, 0);
  EXPECT_LT(on_the_way, barrel_x() - 0.1F);
}

TEST(BubblesVersusView, OutsideItAWatchedBoardStillMarksTheShotToCome) {
  Player played({.rows = {"G.........Y"}});
  Player watched({.rows = {"G.........Y"}});
  watched.view.spectate();
  for (Player* player : {&played, &watched}) {
    player->view.suggest(shoot(300));
    player->wait(60);
  }
  EXPECT_EQ(watched.drawn(Marks).size(), played.drawn(Marks).size());
}

TEST(BubblesVersusView, AMiniatureHasOnlyTheHangingBubbles) {
  Player player({.rows = {"G.........Y"}, .mode = Mode::Versus});
  player.view.miniaturise(true);
  EXPECT_EQ(player.drawn(Gum).size(), 2);
  EXPECT_TRUE(player.drawn(Parts).empty());
  EXPECT_TRUE(player.drawn(Labels).empty());
}

}  // namespace
}  // namespace quintet::bubbles
