#include "games/bubbles/view/view.hpp"

#include <utility>

#include <gtest/gtest.h>

#include "games/bubbles/play.hpp"
#include "games/bubbles/rules/bot.hpp"
#include "games/bubbles/view/palette.hpp"
#include "games/bubbles/view/sounds.hpp"
#include "support/helpers.hpp"

namespace quintet::bubbles {
namespace {

using Step = Gesture::Phase;

/// A position, its view, and a player's hands.
struct Seat {
  explicit Seat(const Rules& start) : rules(start), view(rules, feedback) {}
  explicit Seat(const Position& position) : Seat(set_up(position)) {}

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
  Seat seat(Rules(0, 1));
  seat.drag({-3, 9}, {4, 4});
  seat.tap({-5, 0.1F});
  EXPECT_EQ(seat.sent, (Commands{shoot(450), shoot(-840)}));
}

TEST(BubblesControls, ADragThatEndsBelowTheCannonOrIsTakenAwayShootsNothing) {
  Seat seat(Rules(0, 1));
  seat.touch(Step::Press, {3, 9});
  seat.touch(Step::Drag, kNextPlace);
  EXPECT_EQ(seat.view.hud().status.view(), "Let go to cancel");
  seat.touch(Step::Release, kNextPlace);
  seat.touch(Step::Press, {3, 9});
  seat.touch(Step::Cancel, {});
  seat.strike("Space");
  EXPECT_EQ(seat.sent, Commands{shoot(0)});
}

TEST(BubblesControls, ATapOnEitherQueuedBubbleSwapsButADragFromOneAims) {
  Seat seat(Rules(0, 1));
  seat.tap(kNextPlace);
  seat.tap({0, 0.3F});
  seat.strike("ArrowDown");
  seat.drag({0, 0}, {-2, 2});
  EXPECT_EQ(seat.sent, (Commands{kSwap, kSwap, kSwap, shoot(-450)}));
}

TEST(BubblesControls, AnArrowTurnsADegreeOrWithShiftATenthAndHeldGoesAllTheWay) {
  Seat seat(Rules(0, 1));
  seat.strike("ArrowRight");
  seat.key("ShiftLeft");
  seat.strike("ArrowRight");
  seat.key("ShiftLeft", false);
  seat.strike("Space");
  seat.key("ArrowLeft");
  seat.strike("ArrowRight");
  seat.wait(90);
  seat.strike("Space");
  EXPECT_EQ(seat.sent, (Commands{shoot(11), shoot(-840)}));
}

TEST(BubblesView, TheGhostStandsWhereTheShotLandsUnlessItBouncesTwice) {
  for (const auto& [pointer, shown] :
       {std::pair(glm::vec2(1, 9), true), {{5, 8}, true}, {{5, 2}, false}}) {
    Seat seat({.rows = {"G...CCC...G", "....YY...."}});
    seat.touch(Step::Hover, pointer);
    Seat twin(seat.rules);
    twin.tap(pointer);
    const Cell cell = *twin.rules.board().of(Hue::Red).begin();
    EXPECT_EQ(seat.marked(centre_of(cell, 0), colour_of(Hue::Red)), shown) << pointer.y;
  }
}

TEST(BubblesView, AMatchIsScoredHeardAndFeltWhenTheShotArrives) {
  Seat seat({.rows = {"G..RR.....G", "..Y.......", "..YC......."}});
  seat.strike("Space");
  seat.wait(10);
  EXPECT_EQ(seat.view.hud().shown_score, 0);
  EXPECT_EQ(seat.heard(kThumpSound), 1);
  EXPECT_EQ(seat.vibration, 0);
  seat.wait(15);
  EXPECT_EQ(seat.view.hud().shown_score, 150);
  EXPECT_EQ(seat.heard(kPopSound), 3);
  EXPECT_EQ(seat.heard(kTumbleSound), 1);
  EXPECT_EQ(seat.vibration, 50);
}

TEST(BubblesView, ASecondShotLandsTheFirstAtOnce) {
  Seat seat({.rows = {"G..RR.....G"}});
  seat.strike("Space");
  seat.strike("Space");
  EXPECT_EQ(seat.rules.moves(), 2);
  EXPECT_EQ(seat.view.hud().shown_score, 30);
}

TEST(BubblesView, TheRoundChangesWithTheNewBoardAndNotBefore) {
  Seat seat(Position{.rows = {"...RR......"}, .drops = 6});
  const auto round = [&] { return std::string(seat.view.hud().stats[0].value.view()); };
  seat.strike("Space");
  seat.wait(45);
  EXPECT_EQ(seat.heard(kFanfareSound), 1);
  EXPECT_EQ(round(), "1");
  seat.wait(60);
  EXPECT_EQ(round(), "2");
}

TEST(BubblesView, TheFourthMissWarnsAndTheFifthGrinds) {
  Seat seat({.rows = {"G.........G"}, .misses = 3});
  seat.strike("Space");
  seat.wait(60);
  EXPECT_TRUE(seat.view.hud().alarm);
  EXPECT_EQ(seat.view.hud().stats[1].value.view(), "1 miss");
  seat.strike("Space");
  seat.wait(60);
  EXPECT_FALSE(seat.view.hud().alarm);
  EXPECT_EQ(seat.heard(kWarningSound), 1);
  EXPECT_EQ(seat.heard(kGrindSound), 1);
}

TEST(BubblesView, TheClockTicksThroughItsLastThreeSeconds) {
  Seat seat({.rows = {"G.........G"}, .mode = Mode::Timed});
  seat.wait(900);
  EXPECT_EQ(seat.heard(kWarningSound), 3);
  EXPECT_EQ(seat.heard(kGrindSound), 1);
}

TEST(BubblesView, ADoomedColourStaysLoadedUntilTheShotLands) {
  Seat seat({.rows = {"Y..RR......"}, .next = "R"});
  seat.strike("Space");
  seat.wait(18);
  EXPECT_TRUE(seat.marked({}, colour_of(Hue::Red), Gum));
  seat.wait(60);
  EXPECT_TRUE(seat.marked({}, colour_of(Hue::Yellow), Gum));
}

TEST(BubblesView, AHintShowsItsCellAndItsSwapAndTakesTheAimUntilAShot) {
  Seat seat({.rows = {"G...CCC...G"}});
  const Point cell = centre_of(trace(seat.rules.board(), 300).cell, 0);
  seat.view.suggest(shoot(300, true));
  seat.wait(60);
  EXPECT_TRUE(seat.view.at_rest());
  EXPECT_TRUE(seat.marked(cell, kHintGold, Sparkle));
  EXPECT_TRUE(seat.marked(kNext, kHintGold, Sparkle));

  seat.strike("ArrowDown");
  EXPECT_TRUE(seat.marked(cell, kHintGold, Sparkle));
  EXPECT_FALSE(seat.marked(kNext, kHintGold, Sparkle));

  seat.strike("Space");
  seat.wait(120);
  EXPECT_EQ(seat.sent.back(), shoot(300));
  EXPECT_FALSE(seat.marked(cell, kHintGold, Sparkle));
}

TEST(BubblesView, AReplaysSwapIsNotPointedOutAsAShot) {
  Seat seat(Rules(0, 1));
  seat.view.suggest(kSwap);
  seat.wait(60);
  EXPECT_TRUE(seat.drawn(Sparkle).empty());
}

TEST(BubblesView, AFingerNearAHintIsDrawnOntoItOnce) {
  Seat seat(Rules(0, 1));
  seat.view.suggest(shoot(440));
  seat.tap({4, 4});
  seat.tap({4, 4});
  EXPECT_EQ(seat.sent, (Commands{shoot(440), shoot(450)}));
}

TEST(BubblesView, EachColourHasASymbolOfItsOwn) {
  std::vector<std::vector<glm::mat4>> symbols;
  for (const char* row :
       {"R..........", "Y..........", "G..........", "P..........", "C..........", "K.........."}) {
    const Seat seat({.rows = {row}});
    const std::vector<Instance> plain = seat.drawn(Marks);
    std::vector<glm::mat4> strokes;
    for (const Instance& mark : seat.drawn(Marks, {.symbols = true})) {
      if (!std::ranges::contains(plain, mark) && mark.transform[3].x < -4) {
        strokes.push_back(mark.transform);
      }
    }
    EXPECT_FALSE(strokes.empty() || std::ranges::contains(symbols, strokes)) << row;
    symbols.push_back(strokes);
  }
}

TEST(BubblesView, NeighboursWobbleUnlessThePlayerWantsCalm) {
  Seat seat({.rows = {"....CCG...."}});
  const Instance at_rest = seat.drawn(Gum).front();
  seat.strike("Space");
  seat.wait(34);
  EXPECT_FALSE(seat.drawn(Gum).front() == at_rest);
  EXPECT_TRUE(seat.drawn(Gum, {.calm = true}).front() == at_rest);
}

TEST(BubblesView, AnyBoardThatLoadsCanBePlayedAndDrawn) {
  Random random(3);
  for (int round = 0; round < rounds(10); ++round) {
    Seat seat(strewn(random));
    Bot bot(Skill::Random, Random(round));
    while (!seat.rules.over() && seat.rules.moves() < 8) {
      seat.view.suggest(bot.advise(seat.rules));
      seat.wait(random.below(50));
      ASSERT_FALSE(seat.drawn(Marks, {.symbols = true}).empty());
      seat.strike("Space");
    }
    seat.wait(240);
    ASSERT_TRUE(seat.view.at_rest());
  }
}

}  // namespace
}  // namespace quintet::bubbles
