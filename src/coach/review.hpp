#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "game/game.hpp"

// The review of a whole game. docs/review.md has the method.
namespace quintet {

/// A loss means the same in every game. Playing on from both moves over many deals, it is how many
/// more times in 100 the better one comes out ahead than behind.
int loss_of(std::int64_t cost, std::int64_t scale);

inline int loss_of(const Appraisal& appraisal) {
  return loss_of(appraisal.cost, appraisal.scale);
}

/// A game's worst move is a turning point if it has lost the first of these. Small losses are less
/// sure, and a review is to be short, so any other must have lost the second.
constexpr int kTurningLoss = 10;
constexpr int kFurtherTurningLoss = 20;

/// A move that loses up to this is as good as any.
constexpr int kSlightLoss = 5;
constexpr int kMostTurningPoints = 3;

/// One chance that is missed twice running is one turning point.
constexpr int kFewestMovesApart = 3;

/// The most that a try may lose and still be nearly as good as the better move. All are losses as
/// the analyst predicts them. The better move need not be flawless, but to repeat it succeeds,
/// and to repeat the played one does not.
constexpr int allowance_for(int played, int better) {
  return std::max({std::min(kSlightLoss, played / 2), played / 4, std::min(better, played - 1)});
}

/// A move that is worth seeing again.
struct Moment {
  /// From 1, as the game counts them.
  std::int64_t move = 0;

  /// After playing on.
  int loss = 0;

  /// Of a turning point; see `allowance_for`.
  int allowance = 0;

  /// The game at the moment of decision.
  std::unique_ptr<Game> game;
  Account account;
};

struct Review {
  /// From 0 to 100. For luck, 50 is an ordinary deal.
  int accuracy = 100;
  int luck = 50;

  /// For each move of the recording. The earliest `unjudged` of a very long one have 0 in both.
  std::vector<int> losses;
  std::vector<int> healths;
  int unjudged = 0;

  std::optional<Moment> best_move;

  /// In the order in which they were played.
  std::vector<Moment> turning_points;
};

/// Fills in all but the moments, from each move's appraisal and its loss.
Review sum_up(std::span<const Appraisal> moves, std::vector<int> losses, int unjudged);

/// Indices: of the greatest losses, and of the move that most outdid the others open to it.
std::vector<int> turning_points_of(std::span<const int> losses);
std::optional<int> best_move_of(std::span<const Appraisal> moves);

}  // namespace quintet
