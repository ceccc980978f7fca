#include "games/balls/view/view.hpp"

#include <gtest/gtest.h>

#include "games/balls/play.hpp"
#include "games/balls/view/sounds.hpp"

namespace quintet::balls {
namespace {

using Step = Gesture::Phase;

/// A position, its view, and a player's hands.
struct Seat {
  explicit Seat(Rules start) : rules(std::move(start)), view(rules, feedback) {}

  void touch(Step phase, float x) {
    view.gesture({.phase = phase, .point = {x, 4}, .touch = true}, commands);
    obey();
  }

  void tap(float x) {
    touch(Step::Press, x);
    touch(Step::Release, x);
  }

  void key(std::string_view code, bool down = true) {
    EXPECT_TRUE(view.key({.code = code, .down = down}, commands));
    obey();
  }

  void obey() {
    for (const Command command : std::exchange(commands, {})) {
      std::vector<Event> events;
      ASSERT_TRUE(rules.apply(command, events));
      dropped_at.push_back(events[0].place.x);
      view.show(events);
    }
  }

  /// Frames at 60 a second, as the arcade runs them.
  void wait(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      if (rules.ticking()) {
        view.before_tick(commands);
        obey();
        view.show(run_ticks(rules, 1));
      }
      view.advance(kTickSeconds);
      std::ranges::copy(feedback.cues(), std::back_inserter(cues));
      strongest_vibration = std::max(strongest_vibration, feedback.vibration().strength());
      feedback.clear();
    }
  }

  std::vector<Cue> heard(std::string_view sound) const {
    std::vector<Cue> found = cues;
    std::erase_if(found, [&](const Cue& cue) { return cue.sound != sound; });
    return found;
  }

  std::vector<Instance> drawn(Layer layer, float tick_fraction = 0) const {
    Frame frame(kBatches);
    view.draw(frame, {.tick_fraction = tick_fraction});
    EXPECT_FALSE(frame.overflowed());
    return {frame.instances(layer).begin(), frame.instances(layer).end()};
  }

  /// The held ball is the last sphere.
  float aim() const { return drawn(Spheres).back().transform[3].x; }

  Rules rules;
  Feedback feedback;
  View view;
  Commands commands;
  std::vector<float> dropped_at;
  std::vector<Cue> cues;
  int strongest_vibration = 0;
};

/// Two equal balls that touch.
Rules pair_of(int value) {
  return position({{value, 4.6, 3}, {value, 5.4, 3}});
}

}  // namespace

TEST(BallsControls, ADragAimsWithinTheWallsAndOnlyItsReleaseDrops) {
  Seat seat(position({}, 16));
  seat.touch(Step::Press, 3);
  EXPECT_EQ(seat.aim(), 3);
  seat.touch(Step::Drag, 40);
  EXPECT_EQ(seat.aim(), kTuning.width - radius_of(4));
  EXPECT_EQ(seat.rules.moves(), 0);
  seat.touch(Step::Release, 40);
  EXPECT_EQ(seat.dropped_at, std::vector{kTuning.width - radius_of(4)});
}

TEST(BallsControls, ACancelledDragPutsTheBallBack) {
  Seat seat(position({}));
  seat.touch(Step::Hover, 7);
  seat.touch(Step::Press, 2);
  seat.touch(Step::Cancel, 0);
  EXPECT_EQ(seat.aim(), 7);
  EXPECT_EQ(seat.rules.moves(), 0);
}

TEST(BallsControls, AnEarlyReleaseDropsWhereItWasMadeOnceTheBallIsReady) {
  Seat seat(position({}));
  seat.tap(2);
  seat.tap(8);
  seat.touch(Step::Press, 5);
  seat.wait(kTuning.reload_ticks);
  EXPECT_EQ(seat.rules.moves(), 1);
  seat.wait(100);
  EXPECT_EQ(seat.dropped_at, (std::vector<float>{2, 8}));
}

TEST(BallsControls, APauseForgetsAnEarlyReleaseAndHeldKeys) {
  Seat seat(position({}));
  seat.tap(2);
  seat.tap(8);
  seat.key("ArrowLeft");
  seat.view.interrupt();
  seat.wait(300);
  EXPECT_EQ(seat.rules.moves(), 1);
  EXPECT_NEAR(seat.aim(), 7.9, 1e-3);
  EXPECT_TRUE(seat.view.at_rest());
}

TEST(BallsControls, AHeldArrowSlidesWhileThePileSleepsAndResumesAfterTheOther) {
  Seat seat(position({}));
  seat.key("ArrowRight");
  EXPECT_FALSE(seat.view.at_rest());
  seat.wait(10);
  const float right = seat.aim();
  EXPECT_GT(right, 5.5);
  seat.key("ArrowLeft");
  seat.wait(5);
  EXPECT_LT(seat.aim(), right);
  seat.key("ArrowLeft", false);
  seat.wait(60);
  seat.key("Space");
  EXPECT_EQ(seat.dropped_at, std::vector{kTuning.width - radius_of(1)});
}

TEST(BallsView, AFallingBallIsDrawnBetweenItsLastTwoTicks) {
  Seat seat(position({{2, 5, 12}}));
  seat.wait(20);
  const float before = seat.rules.box().body(0).position.y;
  seat.wait(1);
  const float now = seat.rules.box().body(0).position.y;
  // The rack's one ball comes first.
  EXPECT_NEAR(seat.drawn(Spheres, 0.5F)[1].transform[3].y, (before + now) / 2, 1e-4);
}

TEST(BallsView, AMergeThrowsConfettiVibratesAndDingsHigherForMore) {
  float last_rate = 0;
  for (int value = 2; value <= 1024; value *= 2) {
    Seat seat(pair_of(value));
    seat.wait(2);
    ASSERT_EQ(seat.heard(kDingSound).size(), 1) << value;
    EXPECT_GT(seat.heard(kDingSound)[0].rate, last_rate);
    last_rate = seat.heard(kDingSound)[0].rate;
    EXPECT_GT(seat.strongest_vibration, 0);
    EXPECT_GT(seat.drawn(Sparkle).size(), 12);
    EXPECT_EQ(seat.heard(kFanfareSound).size(), value == 1024 ? 1 : 0);
  }
}

TEST(BallsView, AHarderLandingIsLouder) {
  const auto gain_from = [](double height) {
    Seat seat(position({{2, 5, height}}));
    seat.wait(60);
    return seat.heard(kKnockSound).at(0).gain;
  };
  EXPECT_GT(gain_from(12), 2 * gain_from(1.2));
}

TEST(BallsView, AnAvalancheIsThinnedToAFewClacks) {
  std::vector<Placed> balls;
  for (int row = 0; row < 6; ++row) {
    for (int column = 0; column < 5; ++column) {
      balls.push_back(
          {2 << ((column + 2 * row) % 5), 1 + 1.9 * column + 0.3 * (row % 2), 2.0 + 2 * row});
    }
  }
  Seat seat(position(balls));
  seat.wait(120);
  const std::size_t clacks = seat.heard(kClackSound).size() + seat.heard(kKnockSound).size();
  EXPECT_GT(clacks, 3);
  EXPECT_LE(clacks, 24);
}

TEST(BallsView, TheCountdownIsShownAndHeardAndTheEndNamesItsBall) {
  Seat seat(overfull());
  EXPECT_TRUE(seat.drawn(Captions).empty());
  seat.wait(60);
  EXPECT_TRUE(seat.view.hud().description.view().starts_with("Over the line!"));
  EXPECT_GT(seat.drawn(Captions).size(), std::string_view("1.0").size());
  seat.wait(200);
  EXPECT_EQ(seat.heard(kAlarmSound).size(), 5);
  EXPECT_EQ(seat.heard(kWhistleSound).size(), 1);
  EXPECT_EQ(seat.view.outcome().reason, "The 131K stayed over the line too long.");
  EXPECT_TRUE(seat.view.at_rest());
}

TEST(BallsView, TheFullestBoxFitsTheFrame) {
  const Seat seat(position(std::vector<Placed>(kMostBalls, {131072, 5, 5})));
  EXPECT_EQ(seat.drawn(Spheres).size(), kMostSpheres);
}

TEST(BallsView, EachShapeOfRoomGetsItsLayout) {
  EXPECT_EQ(&layout_for({374, 770}), &kTall);
  EXPECT_EQ(&layout_for({344, 570}), &kShort);
  EXPECT_EQ(&layout_for(kScenery.bounds.size()), &kWide);
}

}  // namespace quintet::balls
