#include <gtest/gtest.h>

#include "stage/camera.hpp"
#include "stage/gestures.hpp"

namespace quintet {
namespace {

using Action = Pointer::Action;
using Step = Gesture::Phase;

constexpr Framing kTall{.bounds = {.low = {-2, 0}, .high = {2, 8}}, .eye = {1, 3, 15}};

std::optional<Step> read(Gestures& gestures, Action action, int id = 1, bool touch = true) {
  const auto gesture = gestures.read({.action = action, .id = id, .touch = touch}, Camera());
  return gesture.transform([](const Gesture& found) { return found.phase; });
}

}  // namespace

TEST(Camera, FitsTheBoardIntoTheRoomThatIsLeft) {
  const Camera camera(
      kTall, {.canvas_size = {1000, 600}, .board = {.low = {100, 50}, .high = {700, 450}}});
  EXPECT_EQ(camera.pixel_at({-2, 8}), glm::vec2(300, 50));
  EXPECT_EQ(camera.pixel_at({2, 0}), glm::vec2(500, 450));
}

TEST(Camera, DrawsAPointWhereItPicksIt) {
  for (const bool orthographic : {false, true}) {
    Framing framing = kTall;
    framing.orthographic = orthographic;
    const Camera camera(framing,
                        {.canvas_size = {390, 844}, .board = {.low = {8, 80}, .high = {382, 730}}});
    const glm::vec3 point(camera.pick(glm::vec2(100, 700)), 0);
    const glm::vec4 clip = camera.projection() * glm::vec4(point - camera.eye(), 1);
    EXPECT_NEAR((clip.x / clip.w + 1) / 2 * 390, 100, 0.01);
    EXPECT_NEAR((1 - clip.y / clip.w) / 2 * 844, 700, 0.01);
  }
}

TEST(Camera, SurvivesAWindowWithNoRoom) {
  const Camera camera(kTall, {.canvas_size = {0, 0}, .board = {}});
  EXPECT_TRUE(std::isfinite(camera.pick(glm::vec2(5, 5)).x));
  EXPECT_TRUE(std::isfinite(camera.projection()[0][0]));
}

TEST(Gestures, TheFirstFingerKeepsTheDrag) {
  Gestures gestures;
  EXPECT_EQ(read(gestures, Action::Down, 1), Step::Press);
  EXPECT_EQ(read(gestures, Action::Down, 2), std::nullopt);
  EXPECT_EQ(read(gestures, Action::Move, 1), Step::Drag);
  EXPECT_EQ(read(gestures, Action::Cancel, 2), std::nullopt);
  EXPECT_EQ(read(gestures, Action::Up, 1), Step::Release);
  EXPECT_EQ(read(gestures, Action::Up, 2), std::nullopt);
}

TEST(Gestures, ACancelledFingerReleasesNothing) {
  Gestures gestures;
  read(gestures, Action::Down);
  EXPECT_EQ(gestures.cancel()->phase, Step::Cancel);
  EXPECT_EQ(read(gestures, Action::Move), std::nullopt);
  EXPECT_EQ(read(gestures, Action::Up), std::nullopt);
}

TEST(Gestures, OnlyAFingerRollsAndByPixelsWhateverTheBoardsSize) {
  const Camera camera(kTall, {.canvas_size = {400, 800}, .board = {.high = {400, 800}}});
  const auto roll = [&](bool touch) {
    return Gestures().read({.action = Action::Down, .touch = touch}, camera)->tap_roll;
  };
  EXPECT_NEAR(roll(true), kTapRollPixels / 100, 1e-5);
  EXPECT_EQ(roll(false), 0);
}

TEST(SecondFinger, TapsOnlyIfItLandsDuringADragAndLiftsSoonAndNear) {
  const auto taps = [](bool dragging, Action ending, float pixels, double seconds) {
    Gestures gestures;
    if (dragging) {
      read(gestures, Action::Down, 1);
    }
    SecondFinger second;
    second.taps({.action = Action::Down, .id = 2, .touch = true}, gestures);
    second.taps({.action = Action::Move, .id = 2, .touch = true, .pixel = {pixels, 0}}, gestures);
    return second.taps({.action = ending, .id = 2, .touch = true, .seconds = seconds}, gestures);
  };
  EXPECT_TRUE(taps(true, Action::Up, 15, 0.1));
  EXPECT_FALSE(taps(false, Action::Up, 15, 0.1));
  EXPECT_FALSE(taps(true, Action::Cancel, 15, 0.1));
  EXPECT_FALSE(taps(true, Action::Up, 40, 0.1));
  EXPECT_FALSE(taps(true, Action::Up, 15, 2));
}

TEST(Key, ItsLetterIsTheLatinOneOnItsCapOrElseTheOneInItsPlace) {
  const auto letter = [](std::string_view code, std::string_view label) {
    return Key{.code = code, .label = label}.letter();
  };
  EXPECT_EQ(letter("KeyH", "h"), 'h');
  EXPECT_EQ(letter("KeyJ", "h"), 'h') << "Dvorak";
  EXPECT_EQ(letter("KeyH", "р"), 'h') << "Russian";
  EXPECT_EQ(letter("KeyM", ","), 0) << "AZERTY";
  EXPECT_EQ(letter("Semicolon", "ж"), 0);
  EXPECT_EQ(letter("Enter", "enter"), 0);
}

TEST(Gestures, OnlyAMouseHovers) {
  Gestures gestures;
  EXPECT_EQ(read(gestures, Action::Move, 1, true), std::nullopt);
  EXPECT_EQ(read(gestures, Action::Move, 1, false), Step::Hover);
  EXPECT_EQ(read(gestures, Action::Leave, 1, false), Step::Leave);
}

}  // namespace quintet
