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

/// In how many of these games the bot does it, in the feat's mode or else in the game's first.
int games_that_meet(const GameEntry& entry, const Feat& feat, Skill skill, int first_seed,
                    int games) {
  constexpr int kMostMoves = 1000;
  const auto modes = entry.info.modes;
  const auto mode =
      feat.mode.empty() ? modes.begin() : std::ranges::find(modes, feat.mode, &ModeInfo::id);
  int met = 0;
  for (int seed = first_seed; seed < first_seed + games; ++seed) {
    const auto game = entry.start({.version = entry.info.newest_rules(),
                                   .mode = static_cast<int>(mode - modes.begin()),
                                   .seed = static_cast<std::uint64_t>(seed)});
    const Game::Bot bot = game->make_bot(skill, seed);
    const auto done = [&] { return game->standing().tally(feat.tally) >= feat.amount; };
    while (!done() && !game->over() && game->moves() < kMostMoves) {
      play_out(*game, bot, game->moves() + 1);
    }
    met += done() ? 1 : 0;
  }
  return met;
}

}  // namespace

void print_feats(std::string_view id, int first_seed, int games) {
  std::puts("| Game | Feat | Casual does it in | Look-ahead |\n|---|---|---|---|");
  for (const GameEntry* game : registered_games()) {
    for (const std::span<const Feat> feats : {game->info.missions, game->info.badges}) {
      for (const Feat& feat : feats.first(id.empty() || id == game->info.id ? feats.size() : 0)) {
        // Look-ahead only shows that a badge can be won, so it plays fewer.
        constexpr int kProofs = 3;
        const int casual = games_that_meet(*game, feat, Skill::Casual, first_seed, games);
        const int best = games_that_meet(*game, feat, Skill::LookAhead, first_seed, kProofs);
        std::printf("| `%s` | %s `%s` | %d of %d | %d of %d |\n",
                    std::string(game->info.id).c_str(), feat.name.empty() ? "Mission" : "Badge",
                    std::string(feat.id).c_str(), casual, games, best, kProofs);
        std::fflush(stdout);
      }
    }
  }
}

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
