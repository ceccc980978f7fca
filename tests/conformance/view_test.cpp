#include <algorithm>

#include "conformance/every_game.hpp"
#include "game/sounds.hpp"
#include "profile/appearance.hpp"
#include "support/helpers.hpp"
#include "support/memory_browser.hpp"
#include "support/tab.hpp"

namespace quintet {
namespace {

/// Its ids and arguments are those of the catalogue, and nothing was too long for it.
void expect_worded(const Text& text) {
  EXPECT_FALSE(english(text).contains("…")) << english(text);
}

/// Every instance of a scene's picture, batch after batch.
std::vector<Instance> picture(const GameInfo& info, const Scene& scene, int theme = 0) {
  const Camera camera(scene.framing(), {.canvas_size = {1440, 900},
                                        .board = {.low = {400, 40}, .high = {1040, 860}}});
  const Rect preview = camera.pick(Rect{.low = {1100, 60}, .high = {1180, 140}});
  Frame frame(scenery_for(info, theme).batches);
  frame.add_pane(camera);
  scene.draw(frame, {.camera = camera, .preview = preview, .theme = theme});
  EXPECT_FALSE(frame.overflowed());
  while (const std::optional<int> place = frame.phrases().take_unpainted()) {
    expect_worded(frame.phrases().at(*place).text);
  }

  std::vector<Instance> instances;
  for (int batch = 0; batch < std::ssize(info.scenery.batches); ++batch) {
    std::ranges::copy(frame.instances(batch), std::back_inserter(instances));
  }
  const auto finite = [](const Instance& instance) {
    const glm::vec4 sum = instance.transform * glm::vec4(1) + instance.detail;
    return std::isfinite(sum.x + sum.y + sum.z + sum.w + instance.colour.alpha);
  };
  EXPECT_TRUE(std::ranges::all_of(instances, finite));
  return instances;
}

void settle(Scene& scene) {
  for (int frame = 0; frame < 400 && !scene.at_rest(); ++frame) {
    scene.advance(0.05F);
  }
  ASSERT_TRUE(scene.at_rest());
}

}  // namespace

TEST_P(EveryGame, ASettledViewDrawsWhatAFreshOneDraws) {
  for (int seed = 0; seed < rounds(1); ++seed) {
    Feedback feedback;
    const auto game = start(seed);
    GameView& view = game->reset_view(feedback);
    const Game::Bot bot = game->make_bot(Skill::Random, seed);
    Random impatience(seed);
    while (!game->over()) {
      // A few moves come before the last has been shown.
      const std::int64_t until = game->moves() + 1 + impatience.below(4);
      while (!game->over() && game->moves() < until) {
        obey(*game, bot());
        view.advance(impatience.between(0, 0.2F));
      }
      picture(entry().info, view);
      expect_worded(view.hud().description);
      expect_worded(view.hud().status);
      settle(view);
      const auto twin = saved_and_loaded(*game);
      const GameView& fresh = twin->reset_view(feedback);
      ASSERT_TRUE(fresh.at_rest());
      ASSERT_TRUE(picture(entry().info, view) == picture(entry().info, fresh)) << game->moves();
      Hud hud = view.hud();
      // Only the music follows a run of scoring moves, so it is not saved.
      hud.on_a_streak = fresh.hud().on_a_streak;
      ASSERT_TRUE(hud == fresh.hud()) << game->moves();
    }
    EXPECT_TRUE(game->standing().why == kLastedToTheLimit ||
                english(view.explain_ending()).ends_with('.'));
  }
}

TEST_P(EveryGame, EveryThemeDrawsItsTitleAndItsBoard) {
  Feedback feedback;
  const auto game = start(1);
  const GameView& view = game->reset_view(feedback);
  const auto title = entry().make_title();
  title->advance(0.25F);
  for (int theme = 0; theme < std::ssize(entry().info.themes); ++theme) {
    EXPECT_FALSE(picture(entry().info, *title, theme).empty());
    EXPECT_FALSE(picture(entry().info, view, theme).empty());
  }
}

TEST_P(EveryGame, ANewcomersLessonLiesOnTheBoardAndGivesWayToAFinger) {
  MemoryBrowser browser;
  Tab tab(games_and_drizzle(), browser);
  start_playing(tab);
  tab.run_frames(1);
  const Json hud = tab.latest("hud").copy();
  for (const char* point : {"from", "to", "label"}) {
    const std::vector<Field> pixel = Field(hud)["lesson"][point].items(2, 2);
    EXPECT_TRUE(
        (Rect{{8, 80}, {382, 734}}.contains(glm::vec2(pixel[0].number(), pixel[1].number()))));
  }
  tab.pointer(Pointer::Action::Down, {195, 400});
  EXPECT_FALSE(tab.latest("hud").find("lesson"));
}

TEST_P(EveryGame, EveryCueNamesASound) {
  Feedback feedback;
  const auto game = start(6);
  GameView& view = game->reset_view(feedback);
  const Game::Bot bot = game->make_bot(Skill::Random, 6);
  const std::vector<Sound> sounds = sounds_for(&entry().info);
  std::size_t heard = 0;
  for (int step = 0; !game->over() || !view.at_rest(); ++step) {
    ASSERT_LT(step, 100'000);
    if (!game->over()) {
      // Aiming, picking and being refused have sounds too.
      Commands unsent;
      for (const char* code : {"Digit1", "ArrowLeft", "Escape"}) {
        view.key({.code = code}, unsent);
        view.key({.code = code, .down = false}, unsent);
      }
      view.interrupt();
      obey(*game, bot());
    }
    view.advance(0.25F);
    heard += feedback.cues().size();
    for (const Cue& cue : feedback.cues()) {
      ASSERT_EQ(std::ranges::count(sounds, cue.sound, &Sound::id), 1) << cue.sound;
    }
    feedback.clear();
  }
  EXPECT_EQ(heard > 0, !entry().info.sounds.empty());
}

TEST_P(EveryGame, TheResultIsTheSameAtAnyFrameRate) {
  const auto stored_after_playing = [](int frames_per_second) {
    MemoryBrowser browser;
    Tab tab(games_and_drizzle(), browser);
    start_playing(tab);
    const auto at_start = browser.stored;
    Random random(7);
    for (int step = 0; step < 40; ++step) {
      tab.fumble(random);
      tab.run_frames(frames_per_second / 6, frames_per_second);
    }
    tab.send("pause");
    return std::pair(browser.stored, browser.stored != at_start);
  };
  const auto usual = stored_after_playing(60);
  EXPECT_TRUE(usual.second);
  EXPECT_EQ(stored_after_playing(6), usual);
  EXPECT_EQ(stored_after_playing(30), usual);
  EXPECT_EQ(stored_after_playing(144), usual);
}

TEST_P(EveryGame, FumblingNeverBreaksTheFrameOrTheSave) {
  MemoryBrowser browser;
  Tab tab(games_and_drizzle(), browser);
  start_playing(tab);
  Random random(8);
  for (int step = 0; step < rounds(400); ++step) {
    tab.fumble(random);
    tab.run_frames(1, random.between(5, 60));
    ASSERT_FALSE(tab.arcade.frame().overflowed());
    if (random.below(50) == 0) {
      tab.open(entry().info.id);
    }
    if (tab.screen() == "initials") {
      tab.choose("back");
    }
    if (tab.latest("screen").find("menu")) {
      tab.choose("play");
    }
  }
  EXPECT_EQ(tab.notices, std::vector<std::string>{});
}

TEST_P(EveryGame, AFrameThatSaysAndSavesNothingAllocatesNothing) {
  MemoryBrowser browser;
  Tab tab(games_and_drizzle(), browser);
  start_playing(tab);
  Random random(9);
  int quiet_frames = 0;
  for (int frame = 0; frame < 600; ++frame) {
    if (frame % 30 == 0) {
      tab.fumble(random);
    }
    const int writes = browser.writes;
    const long before = allocations();
    tab.arcade.advance(1 / 60.0);
    if (!tab.arcade.take_messages() && browser.writes == writes) {
      ASSERT_EQ(allocations(), before) << "frame " << frame;
      ++quiet_frames;
    }
  }
  EXPECT_GT(quiet_frames, 300);
}

}  // namespace quintet
