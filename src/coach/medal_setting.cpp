#include "coach/medal_setting.hpp"

#include <algorithm>
#include <array>

#include "game/headless.hpp"

namespace quintet {
namespace {

/// Down to two figures, which are easier to keep in mind than 12,847.
std::int64_t rounded(std::int64_t score) {
  std::int64_t unit = 1;
  while (score / unit >= 100) {
    unit *= 10;
  }
  return score - score % unit;
}

std::int64_t score_of(const Game& dealt, Skill skill, std::uint64_t whim) {
  // For a short game that only a mistake would end.
  constexpr int kMostMoves = 2000;
  const std::unique_ptr<Game> game = dealt.copy();
  play_out(*game, game->make_bot(skill, whim), kMostMoves);
  return game->score();
}

}  // namespace

MedalScores medals_between(std::int64_t usual, std::int64_t best) {
  // Where speed counts, the best bot is far past any person, and says nothing of what one can do.
  const std::int64_t gold = std::min(best - best / 5, 3 * usual);
  const std::int64_t bronze = std::min(usual - usual / 4, gold / 2);
  MedalScores medals{.scores = {bronze, (bronze + gold) / 2, gold}};
  std::int64_t below = 0;
  for (std::int64_t& score : medals.scores) {
    below = score = std::max(rounded(score), below + 1);
  }
  return medals;
}

MedalScores set_medals(const Game& dealt) {
  std::array<std::int64_t, 5> casual{};
  for (std::size_t game = 0; game < casual.size(); ++game) {
    casual[game] = score_of(dealt, Skill::Casual, game + 1);
  }
  std::ranges::sort(casual);
  return medals_between(casual[casual.size() / 2],
                        std::max(casual.back(), score_of(dealt, Skill::LookAhead, 1)));
}

}  // namespace quintet
