#include "tune/levels/grading.hpp"

#include <algorithm>
#include <cmath>

#include "game/headless.hpp"
#include "record/run.hpp"

namespace quintet::tune {
namespace {

/// The limit is set by some games, and the level is graded by others: those that
/// `./run cli bot --level N --games 50` plays.
constexpr int kFirstSettingSeed = 1001;
constexpr int kSettingGames = 24;
constexpr int kGradingGames = 50;
constexpr int kRandomGames = 20;

/// The moves that a lost game counts as.
constexpr int kNever = 1'000'000;

/// Look-ahead's game leaves at least this many, so that each star has a threshold of its own.
constexpr int kLeastSpare = 2;

bool teaches(int level) {
  return level % kLevelsInAChapter == 1;
}

/// How far `wins` lies outside what is allowed.
double miss_of(int level, double wins) {
  const double target = target_for(level);
  if (level <= kLevelsInAChapter || teaches(level)) {
    return std::max(target - 0.04 - wins, 0.0);
  }
  return std::max(std::abs(wins - target) - 0.09, 0.0);
}

double most_random_wins(int level) {
  if (level <= kLevelsInAChapter) {
    return 1;
  }
  if (level <= kLevels / 2) {
    return teaches(level) ? 1 : 0.3;
  }
  return teaches(level) ? 0.5 : 0.05;
}

int moves_to_win(const Game& dealt, Skill skill, int seed) {
  const std::unique_ptr<Game> game = dealt.copy();
  play_out(*game, game->make_bot(skill, seed), kNever);
  return game->standing().won() ? static_cast<int>(game->moves()) : kNever;
}

double share_won(const Game& dealt, Skill skill, int games) {
  int won = 0;
  for (int seed = 1; seed <= games; ++seed) {
    won += moves_to_win(dealt, skill, seed) == kNever ? 0 : 1;
  }
  return static_cast<double>(won) / games;
}

/// Fewest first. It is empty once too many have been lost for the variation to be of use.
std::vector<int> casual_games(const Game& dealt, int level, double to_beat) {
  constexpr double kLeeway = 0.15;
  const double least_share = target_for(level) - to_beat - (teaches(level) ? 0.05 : kLeeway);
  std::vector<int> moves;
  for (int lost = 0; moves.size() < kSettingGames;) {
    moves.push_back(
        moves_to_win(dealt, Skill::Casual, kFirstSettingSeed + static_cast<int>(moves.size())));
    lost += moves.back() == kNever ? 1 : 0;
    if (lost > (1 - least_share) * kSettingGames) {
      return {};
    }
  }
  std::ranges::sort(moves);
  return moves;
}

double share_within(const std::vector<int>& moves, int limit) {
  return static_cast<double>(std::ranges::upper_bound(moves, limit) - moves.begin()) /
         kSettingGames;
}

/// Of those that come nearest to the target, the most generous; but one that all can meet leaves
/// only half as many moves again as the slowest takes.
int limit_for(const Sketch& sketch, const std::vector<int>& moves, int lowest) {
  const auto error = [&](int limit) {
    return std::abs(share_within(moves, limit) - target_for(sketch.level));
  };
  const std::int64_t ample = std::max<std::int64_t>(moves.back() * std::int64_t{3} / 2, lowest);
  int best = lowest;
  for (int limit = lowest; limit <= std::min<std::int64_t>(sketch.most_moves, ample); ++limit) {
    best = error(limit) <= error(best) ? limit : best;
  }
  return sketch.level <= kLevelsInAChapter / 2 || teaches(sketch.level)
             ? static_cast<int>(std::min<std::int64_t>(sketch.most_moves, ample))
             : best;
}

/// Three stars take Look-ahead's game, or one of the best quarter of the casual bot's wins if that
/// is longer.
std::array<int, kMostStars> stars_within(int limit, int best, const std::vector<int>& moves) {
  const int good = moves[(std::ranges::upper_bound(moves, limit) - moves.begin()) / 4];
  const int spare = std::max(limit - std::max(best, good), kLeastSpare);
  return {0, spare / 2, spare};
}

/// Whether Look-ahead wins two games of three, though every move is a little out.
bool survives_slips(const Designer& designer, const Game& dealt) {
  int won = 0;
  for (int seed = 1; seed <= 3 && won < 2 && seed - won < 3; ++seed) {
    const std::unique_ptr<Game> game = dealt.copy();
    const Game::Bot bot = game->make_bot(Skill::LookAhead, seed);
    Random whim(seed);
    const auto clumsy = [&] {
      return bot().transform([&](Command move) { return designer.slip(move, whim); });
    };
    play_out(*game, clumsy, kNever);
    won += game->standing().won() ? 1 : 0;
  }
  return won == 2;
}

}  // namespace

double target_for(int level) {
  constexpr std::array kSecond{1.0, 0.9, 0.8, 0.7, 0.6, 0.42};
  constexpr std::array kLast{0.86, 0.65, 0.55, 0.42, 0.32, 0.22};
  const int chapter = (level - 1) / kLevelsInAChapter;
  const double along = ((level - 1) % kLevelsInAChapter - 1) / (kLevelsInAChapter - 2.0);
  return teaches(level) ? 1 : std::lerp(kSecond[chapter], kLast[chapter], along);
}

std::optional<Graded> grade(const Designer& designer, const Sketch& sketch, Slot slot, Terms terms,
                            double to_beat) {
  const std::vector<int> moves = casual_games(*slot.game().start(terms), sketch.level, to_beat);
  if (moves.empty() ||
      share_within(moves, sketch.fewest_moves) > target_for(sketch.level) + 0.15 + to_beat) {
    return std::nullopt;
  }
  Run run(slot, terms);
  play_out(run, *run.game, run.game->make_bot(Skill::LookAhead, 1), kNever);
  const auto best = static_cast<int>(run.game->moves());
  const int lowest = std::max(sketch.fewest_moves, sketch.is_exact() ? 0 : best + kLeastSpare);
  if (!run.game->standing().won() || lowest > sketch.most_moves ||
      best < sketch.number("atLeast", 1)) {
    return std::nullopt;
  }
  const int limit = limit_for(sketch, moves, lowest);
  if (miss_of(sketch.level, share_within(moves, limit)) > to_beat + 0.03) {
    return std::nullopt;
  }
  terms.objective.move_limit = limit;
  terms.objective.stars =
      sketch.is_exact() ? std::array<int, kMostStars>{} : stars_within(limit, best, moves);

  const std::unique_ptr<Game> dealt = slot.game().start(terms);
  Graded graded{.proof = {.slot = slot, .terms = terms, .log = run.replay(0).recording.log},
                .proof_moves = best,
                .casual_wins = share_won(*dealt, Skill::Casual, kGradingGames),
                .random_wins = share_won(*dealt, Skill::Random, kRandomGames)};
  graded.flaw = miss_of(sketch.level, graded.casual_wins) +
                std::max(graded.random_wins - most_random_wins(sketch.level), 0.0);
  const bool will_do =
      graded.flaw < to_beat && (designer.slip == nullptr || survives_slips(designer, *dealt));
  return will_do ? std::optional(graded) : std::nullopt;
}

}  // namespace quintet::tune
