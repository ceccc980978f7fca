#include "coach/review.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace quintet {
namespace {

/// A move with this loss is half accurate.
constexpr int kHalfAccurateLoss = 5;

/// Past this many times the scale, a loss is whole.
constexpr std::int64_t kMostScales = 1000;

int accuracy_of(int loss) {
  constexpr int kSquare = kHalfAccurateLoss * kHalfAccurateLoss;
  return 100 * kSquare / (kSquare + loss * loss);
}

/// The share of deals that are less lucky, by a curve within two points of the normal one.
int luck_of(std::span<const Appraisal> moves) {
  double sum = 0;
  double squares = 0;
  for (const Appraisal& move : moves) {
    sum += move.luck;
    squares += move.luck * move.luck;
  }
  const double deviations = squares == 0 ? 0 : sum / std::sqrt(squares);
  const double lean = deviations * (0.8 + 0.13 * deviations * deviations);
  return static_cast<int>(std::lround(50 + 49 * lean / std::sqrt(1 + lean * lean)));
}

}  // namespace

int loss_of(std::int64_t cost, std::int64_t scale) {
  cost = std::clamp<std::int64_t>(cost, 0, kMostScales * scale);
  return static_cast<int>((100 * cost + (cost + scale) / 2) / (cost + scale));
}

Review sum_up(std::span<const Appraisal> moves, std::vector<int> losses, int unjudged) {
  Review review{.luck = luck_of(moves), .losses = std::move(losses), .unjudged = unjudged};
  for (const Appraisal& move : moves) {
    review.healths.push_back(move.health);
  }
  std::int64_t total = 0;
  for (const int loss : std::span(review.losses).subspan(unjudged)) {
    total += accuracy_of(loss);
  }
  if (const std::int64_t judged = std::ssize(moves) - unjudged; judged > 0) {
    review.accuracy = static_cast<int>(total / judged);
  }
  return review;
}

std::vector<int> turning_points_of(std::span<const int> losses) {
  std::vector<int> found;
  while (found.size() < kMostTurningPoints) {
    std::optional<int> worst;
    for (int index = 0; index < std::ssize(losses); ++index) {
      const auto is_near = [&](int other) { return std::abs(other - index) < kFewestMovesApart; };
      const int loss = losses[index];
      if (loss >= (found.empty() ? kTurningLoss : kFurtherTurningLoss) &&
          (!worst || loss > losses[*worst]) && std::ranges::none_of(found, is_near)) {
        worst = index;
      }
    }
    if (!worst) {
      break;
    }
    found.insert(std::ranges::upper_bound(found, *worst), *worst);
  }
  return found;
}

std::optional<int> best_move_of(std::span<const Appraisal> moves) {
  std::optional<int> best;
  int widest = 0;
  for (int index = 0; index < std::ssize(moves); ++index) {
    const Appraisal& move = moves[index];
    if (const int lead = loss_of(move.margin, move.scale);
        loss_of(move) <= kSlightLoss / 2 && lead > widest) {
      widest = lead;
      best = index;
    }
  }
  return best;
}

}  // namespace quintet
