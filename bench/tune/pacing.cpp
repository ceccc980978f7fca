#include "tune/pacing.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

#include "coach/medal_setting.hpp"
#include "core/strings.hpp"
#include "game/headless.hpp"
#include "game/slot.hpp"
#include "games/registry.hpp"

namespace quintet::tune {
namespace {

struct Medians {
  std::int64_t score = 0;
  std::int64_t moves = 0;
};

std::int64_t median_of(std::vector<std::int64_t> figures) {
  std::ranges::sort(figures);
  return figures[figures.size() / 2];
}

/// Of the same games as `./run cli bot` plays under the newest rules.
Medians medians_in(Slot slot, Skill skill, int first_seed, int games) {
  constexpr int kMostMoves = 100'000;
  std::vector<std::int64_t> scores;
  std::vector<std::int64_t> moves;
  for (int seed = first_seed; seed < first_seed + games; ++seed) {
    const auto game = slot.game().start(slot.terms(seed));
    play_out(*game, game->make_bot(skill, seed), kMostMoves);
    scores.push_back(game->score());
    moves.push_back(game->moves());
  }
  return {.score = median_of(scores), .moves = median_of(moves)};
}

double seconds_to_set_medals(Slot daily, int seed) {
  const std::clock_t began = std::clock();
  set_medals(*daily.game().start(daily.terms(seed)));
  return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

void print_row(Slot combo, int first_seed, int games) {
  const Slot daily = Slot::of_daily(combo.game());
  const auto daily_score = [&](Skill skill) {
    return medians_in(daily, skill, first_seed, games).score;
  };
  const std::array scores{daily_score(Skill::Random), daily_score(Skill::Casual),
                          daily_score(Skill::Greedy), daily_score(Skill::LookAhead)};
  const auto times = [](std::int64_t more, std::int64_t less) {
    return static_cast<double>(more) / static_cast<double>(less);
  };
  std::string row = "| `" + std::string(combo.info().id) + "` | " +
                    with_commas(medians_in(combo, Skill::Casual, first_seed, games).moves);
  for (const std::int64_t score : scores) {
    row += " | " + with_commas(score);
  }
  std::printf("%s | %.2f | %.2f | %.2f s |\n", row.c_str(), times(scores[2], scores[0]),
              times(scores[3], scores[2]), seconds_to_set_medals(daily, first_seed));
  std::fflush(stdout);
}

}  // namespace

void print_pacing(std::string_view id, int first_seed, int games) {
  std::puts(
      "| Game | Casual's moves in Combo | Daily: Random | Casual | Greedy | Look-ahead "
      "| Greedy ÷ Random | Look-ahead ÷ Greedy | Medals take "
      "|\n|---|---|---|---|---|---|---|---|---|");
  for (const GameEntry* game : registered_games()) {
    for (const Slot slot : slots_of(*game)) {
      if (slot.mode_info().id == "combo" && (id.empty() || id == game->info.id)) {
        print_row(slot, first_seed, games);
      }
    }
  }
}

}  // namespace quintet::tune
