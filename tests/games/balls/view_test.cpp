#include "games/balls/view/view.hpp"

#include <gtest/gtest.h>

#include "games/balls/play.hpp"
#include "games/balls/view/sounds.hpp"
#include "profile/collection.hpp"
#include "support/english.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet::balls {
namespace {

using Step = Gesture::Phase;

/// A position, its view, and a player's hands.
struct Player {
  explicit Player(Rules start) : rules(std::move(start)), view(rules, feedback) {}

  void touch(Step phase, float x, float y = 4) {
    view.gesture({.phase = phase, .point = {x, y}, .touch = true}, commands);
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
  Player player(position({}, 16));
  player.touch(Step::Press, 3);
  EXPECT_EQ(player.aim(), 3);
  player.touch(Step::Drag, 40);
  EXPECT_EQ(player.aim(), kBoxWidth - radius_of(4));
  EXPECT_EQ(player.rules.moves(), 0);
  player.touch(Step::Release, 40);
  EXPECT_EQ(player.dropped_at, std::vector{kBoxWidth - radius_of(4)});
}

TEST(BallsControls, ADragThatEndsAboveOrBelowTheBoxDropsNothing) {
  for (const float y : {-1.F, 17.F}) {
    Player player(position({}));
    const std::size_t marks = player.drawn(Marks).size();
    player.touch(Step::Press, 2);
    player.touch(Step::Drag, 2, y);
    EXPECT_EQ(english(player.view.hud().status), "Let go to cancel");
    EXPECT_LT(player.drawn(Marks).size(), marks);
    player.touch(Step::Release, 2, y);
    EXPECT_EQ(player.aim(), kBoxWidth / 2);
    EXPECT_EQ(player.rules.moves(), 0);
    EXPECT_TRUE(player.view.hud().status.empty());
  }
}

TEST(BallsControls, AThumbMayAimFromUnderTheBox) {
  Player player(position({}));
  player.touch(Step::Press, 2, -2);
  player.touch(Step::Release, 8, -3);
  EXPECT_EQ(player.dropped_at, std::vector{8.F});
}

TEST(BallsControls, ACancelledDragPutsTheBallBack) {
  Player player(position({}));
  player.touch(Step::Hover, 7);
  player.touch(Step::Press, 2);
  player.touch(Step::Cancel, 0);
  EXPECT_EQ(player.aim(), 7);
  EXPECT_EQ(player.rules.moves(), 0);
}

TEST(BallsControls, AnEarlyReleaseDropsWhereItWasMadeOnceTheBallIsReady) {
  Player player(position({}));
  player.tap(2);
  player.tap(8);
  player.touch(Step::Press, 5);
  player.wait(tuning_of(1).reload_ticks);
  EXPECT_EQ(player.rules.moves(), 1);
  player.wait(100);
  EXPECT_EQ(player.dropped_at, (std::vector<float>{2, 8}));
}

TEST(BallsControls, APauseForgetsAnEarlyReleaseAndHeldKeys) {
  Player player(position({}));
  player.tap(2);
  player.tap(8);
  player.key("ArrowLeft");
  player.view.interrupt();
  player.wait(300);
  EXPECT_EQ(player.rules.moves(), 1);
  EXPECT_NEAR(player.aim(), 7.9, 1e-3);
  EXPECT_TRUE(player.view.at_rest());
}

TEST(BallsControls, AHeldArrowSlidesWhileThePileSleepsAndResumesAfterTheOther) {
  Player player(position({}));
  player.key("ArrowRight");
  EXPECT_FALSE(player.view.at_rest());
  player.wait(10);
  const float right = player.aim();
  EXPECT_GT(right, 5.5);
  player.key("ArrowLeft");
  player.wait(5);
  EXPECT_LT(player.aim(), right);
  player.key("ArrowLeft", false);
  player.wait(60);
  player.key("Space");
  EXPECT_EQ(player.dropped_at, std::vector{kBoxWidth - radius_of(1)});
}

TEST(BallsView, AFallingBallIsDrawnBetweenItsLastTwoTicks) {
  Player player(position({{2, 5, 12}}));
  player.wait(20);
  const float before = player.rules.box().body(0).position.y;
  player.wait(1);
  const float now = player.rules.box().body(0).position.y;
  // The rack's one ball comes first.
  EXPECT_NEAR(player.drawn(Spheres, 0.5F)[1].transform[3].y, (before + now) / 2, 1e-4);
}

TEST(BallsView, AMergeThrowsConfettiVibratesAndDingsHigherForMore) {
  float last_rate = 0;
  for (int value = 2; value <= 1024; value *= 2) {
    Player player(pair_of(value));
    player.wait(2);
    ASSERT_EQ(player.heard(kDingSound).size(), 1) << value;
    EXPECT_GT(player.heard(kDingSound)[0].rate, last_rate);
    last_rate = player.heard(kDingSound)[0].rate;
    EXPECT_GT(player.strongest_vibration, 0);
    EXPECT_GT(player.drawn(Sparkle).size(), 12);
    EXPECT_EQ(player.heard(kFanfareSound).size(), value == 1024 ? 1 : 0);
  }
}

TEST(BallsView, AHarderLandingIsLouder) {
  const auto gain_from = [](double height) {
    Player player(position({{2, 5, height}}));
    player.wait(60);
    return player.heard(kKnockSound).at(0).gain;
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
  Player player(position(balls));
  player.wait(120);
  const std::size_t clacks = player.heard(kClackSound).size() + player.heard(kKnockSound).size();
  EXPECT_GT(clacks, 3);
  EXPECT_LE(clacks, 24);
}

TEST(BallsView, TheCountdownIsShownAndHeardAndTheEndNamesItsBall) {
  Player player(overfull());
  EXPECT_TRUE(player.drawn(Captions).empty());
  player.wait(60);
  EXPECT_TRUE(english(player.view.hud().description).starts_with("Over the line!"));
  EXPECT_GT(player.drawn(Captions).size(), std::string_view("1.0").size());
  player.wait(200);
  EXPECT_EQ(player.heard(kAlarmSound).size(), 5);
  EXPECT_EQ(player.heard(kWhistleSound).size(), 1);
  EXPECT_EQ(english(player.view.explain_ending()), "The 131K stayed over the line too long.");
  EXPECT_TRUE(player.view.at_rest());
}

TEST(BallsFaces, TheyWatchTheHandLaughAtATwinAndWorryNearTheLine) {
  Player player(position({{2, 3, 0.46}, {8, 7, 0.69}, {16, 5, 12}}, 8));
  player.touch(Step::Hover, 5);
  const std::vector<Instance> faces = player.drawn(Faces);
  EXPECT_GT(faces.at(0).detail.x, 0);
  EXPECT_LT(faces.at(1).detail.x, 0);
  EXPECT_GT(faces.at(1).detail.w, faces.at(0).detail.w);
  EXPECT_LT(faces.at(2).detail.w, 0);
}

TEST(BallsView, AHardLandingSquashesABallForAMoment) {
  Player player(position({{2, 5, 12}}));
  const auto roundness = [&] {
    const glm::mat4 ball = player.drawn(Spheres).at(1).transform;
    return glm::length(glm::vec2(ball[0].y, ball[1].y)) / (2 * radius_of(1));
  };
  float flattest = 1;
  for (int frame = 0; frame < 300; ++frame) {
    player.wait(1);
    flattest = std::min(flattest, roundness());
  }
  EXPECT_LT(flattest, 0.9F);
  EXPECT_FLOAT_EQ(roundness(), 1);
  EXPECT_TRUE(player.view.at_rest());
}

TEST(BallsView, TheRackHoldsTheBallsOfOtherRuns) {
  Player player(position({}));
  const std::size_t spheres = player.drawn(Spheres).size();
  player.view.recall({.highest = 64});
  EXPECT_EQ(player.drawn(Spheres).size(), spheres + 6);
}

TEST(BallsView, OnlyABallThatWasNeverMadeAndWillBeRememberedIsADiscovery) {
  const auto discovers_64 = [](Collection collection) {
    Player player(pair_of(32));
    player.view.recall(collection);
    player.wait(2);
    return !player.heard(kRecordSound).empty();
  };
  EXPECT_TRUE(discovers_64({.highest = 32, .grows = true}));
  EXPECT_FALSE(discovers_64({.highest = 64, .grows = true}));
  EXPECT_FALSE(discovers_64({.highest = 32, .grows = false}));
}

TEST(BallsCollection, IsTheHighestBallOfAnyTableOrSavedRun) {
  MemoryBrowser browser;
  Profile profile(browser);
  const Slot combo = slot_of("balls", "combo");
  EXPECT_EQ(highest_ever(profile, combo.game()), 0);

  const quintet::Run saved = played(slot_of("balls"), 1, 12);
  profile.save_run(saved);
  EXPECT_EQ(highest_ever(profile, combo.game()), saved.game->standing().tally("highest"));
  profile.save_scores(combo, Table::Assisted, {.recent = {{.tally = 512}}});
  EXPECT_EQ(highest_ever(profile, combo.game()), 512);
  profile.save_scores(combo, Table::Unaided, {.top = {{.note = "1024"}}});
  EXPECT_EQ(highest_ever(profile, combo.game()), 1024);
}

TEST(BallsCollection, StandsOnTheRackOfANewGameAfterAReload) {
  MemoryBrowser browser;
  const auto spheres_in_a_new_tab = [&] {
    Tab tab(games_and_drizzle(), browser);
    tab.open("balls");
    tab.choose("play");
    tab.run_frames(1);
    return tab.arcade.frame().instances(Spheres).size();
  };
  const std::size_t with_a_bare_rack = spheres_in_a_new_tab();

  Profile profile(browser);
  const quintet::Run run = played(slot_of("balls"), 1, 30);
  close_in_its_contest(profile, run);
  const std::int64_t highest = run.game->standing().tally("highest").value_or(0);
  ASSERT_GE(highest, 32);
  EXPECT_EQ(1 << (spheres_in_a_new_tab() - with_a_bare_rack), highest);
}

TEST(BallsView, TheFullestBoxFitsTheFrame) {
  const Player player(position(std::vector<Placed>(kMostBalls, {131072, 5, 5})));
  EXPECT_EQ(player.drawn(Spheres).size(), kMostSpheres - kMostFreed - 1);
}

TEST(BallsView, EachShapeOfRoomGetsItsLayout) {
  EXPECT_EQ(&layout_for({374, 770}, Mode::Classic), &kTall);
  EXPECT_EQ(&layout_for({344, 570}, Mode::Classic), &kShort);
  EXPECT_EQ(&layout_for(kScenery.bounds.size(), Mode::Classic), &kWide);
  EXPECT_EQ(&layout_for({374, 770}, Mode::Combo), &kBare);
}

}  // namespace quintet::balls
