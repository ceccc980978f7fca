#include "coach/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "coach/review.hpp"

namespace quintet {
namespace {

/// A prediction is about as far out as the mean of this many deals.
constexpr int kDealsInAPrediction = 40;

/// A move whose loss is surely this great needs no more deals.
constexpr int kPlainLoss = 25;

/// The truth is taken to lie within this many errors.
constexpr int kErrorsOfDoubt = 2;

/// Below 0 where the played move has done better.
int mean_of(const Evidence& move) {
  return (kDealsInAPrediction * move.predicted + 100 * move.lead) /
         (kDealsInAPrediction + move.deals);
}

bool is_settled(const Evidence& move, int most_deals) {
  return move.deals >= most_deals ||
         (move.deals > 0 && move.loss() - kErrorsOfDoubt * move.error() >= kPlainLoss);
}

}  // namespace

int Evidence::loss() const {
  return std::max(mean_of(*this), 0);
}

int Evidence::error() const {
  return static_cast<int>(100 / std::sqrt(static_cast<double>(kDealsInAPrediction + deals)));
}

std::optional<int> most_in_doubt(std::span<const Evidence> all, int most_deals) {
  std::vector<int> settled;
  for (const Evidence& each : all) {
    settled.resize(std::max<std::size_t>(settled.size(), each.move + 1));
    if (is_settled(each, most_deals)) {
      settled[each.move] = std::max(settled[each.move], each.loss());
    }
  }
  const std::vector<int> leaders = turning_points_of(settled);
  int to_beat = kTurningLoss;
  if (!leaders.empty()) {
    const int least =
        settled[std::ranges::min(leaders, {}, [&](int index) { return settled[index]; })];
    to_beat = leaders.size() == kMostTurningPoints ? least : std::min(least, kFurtherTurningLoss);
  }
  std::optional<int> found;
  for (int index = 0; index < std::ssize(all); ++index) {
    const Evidence& each = all[index];
    const auto hides_it = [&](int leader) {
      return std::abs(leader - each.move) < kFewestMovesApart && settled[leader] >= each.loss();
    };
    if (is_settled(each, most_deals) || std::ranges::any_of(leaders, hides_it)) {
      continue;
    }
    if (const int most = mean_of(each) + kErrorsOfDoubt * each.error(); most > to_beat) {
      to_beat = most;
      found = index;
    }
  }
  return found;
}

}  // namespace quintet
