// Native timings of every registered game: `./run bench`.

#include <string>

#include <benchmark/benchmark.h>

#include "game/headless.hpp"
#include "games/registry.hpp"
#include "play/closing.hpp"
#include "sound/performance.hpp"
#include "support/memory_browser.hpp"

namespace quintet {
namespace {

/// A board in mid-game, for the benchmarks that need one.
constexpr int kWarmUpMoves = 40;

void bot_move(benchmark::State& state, const GameEntry* entry) {
  std::uint64_t seed = 1;
  auto game = entry->start({.seed = seed});
  Game::Bot bot = game->make_bot(Skill::LookAhead, seed);
  while (state.KeepRunning()) {
    play_out(*game, bot, game->moves() + 1);
    if (game->over()) {
      game = entry->start({.seed = ++seed});
      bot = game->make_bot(Skill::LookAhead, seed);
    }
  }
}

void save_and_load(benchmark::State& state, const GameEntry* entry) {
  const auto game = entry->start({.seed = 1});
  play_out(*game, game->make_bot(Skill::Greedy, 1), kWarmUpMoves);
  while (state.KeepRunning()) {
    const Json snapshot = Json::parse(game->snapshot().dump());
    benchmark::DoNotOptimize(entry->resume({}, Field(snapshot)));
  }
}

/// Every move's confetti is still in the air, which is busier than play ever gets.
void draw_frame(benchmark::State& state, const GameEntry* entry) {
  Feedback feedback;
  const auto game = entry->start({.seed = 1});
  const GameView& view = game->reset_view(feedback);
  play_out(*game, game->make_bot(Skill::Greedy, 1), kWarmUpMoves);
  const Stage stage{
      .camera = Camera(view.framing(), {.canvas_size = {390, 844}, .board = {.high = {390, 844}}})};
  Frame frame(entry->info.scenery.batches);
  while (state.KeepRunning()) {
    frame.clear();
    frame.add_pane(stage.camera);
    view.draw(frame, stage);
    benchmark::ClobberMemory();
  }
}

/// A run is saved after every move, so this must not grow with what the player has done before.
void save_after_games(benchmark::State& state, const GameEntry* entry) {
  const Slot slot = Slot::of_mode(*entry, 0);
  Contest contest(slot);
  MemoryBrowser browser;
  Profile profile(browser);
  Run run(slot, slot.terms(1));
  play_out(run, *run.game, run.game->make_bot(Skill::Greedy, 1), kWarmUpMoves);
  for (int game = 0; game < state.range(); ++game, ++browser.now) {
    close_run(profile, contest, run);
  }
  while (state.KeepRunning()) {
    profile.save_run(run);
  }
  state.counters["stored letters"] = static_cast<double>(browser.letters());
}

void bake_sounds(benchmark::State& state, const GameEntry* entry) {
  while (state.KeepRunning()) {
    for (const Sound& sound : entry->info.sounds) {
      benchmark::DoNotOptimize(sound.bake());
    }
    if (entry->info.music != nullptr) {
      benchmark::DoNotOptimize(Performance(entry->info.music()).play_bar().size());
    }
  }
}

}  // namespace
}  // namespace quintet

int main(int count, char** arguments) {
  using namespace quintet;
  for (const GameEntry* entry : registered_games()) {
    const auto add = [&](const char* name, auto function, benchmark::TimeUnit unit) {
      // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library takes it over.
      return benchmark::RegisterBenchmark(std::string(entry->info.id) + name, function, entry)
          ->Unit(unit);
    };
    add("/bot move", bot_move, benchmark::kMicrosecond);
    add("/save and load", save_and_load, benchmark::kMicrosecond);
    add("/save after games", save_after_games, benchmark::kMicrosecond)
        ->Arg(10)
        ->Arg(10'000)
        ->Iterations(2000);
    add("/draw a frame", draw_frame, benchmark::kMicrosecond);
    add("/bake all sounds", bake_sounds, benchmark::kMillisecond);
  }
  benchmark::Initialize(&count, arguments);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
