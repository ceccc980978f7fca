#pragma once

#include <optional>
#include <span>

namespace quintet {

/// All that is known of a move's loss against one better move: what its analyst predicts, and what
/// playing on has shown.
struct Evidence {
  /// The played move's index; and 0 for the analyst's best, or from 1 for a `RunnerUp`.
  int move = 0;
  int place = 0;

  int predicted = 0;

  /// In how many more of the deals the better move was ahead than behind.
  int lead = 0;
  int deals = 0;

  /// The mean of the two, in which the prediction weighs as much as a fixed number of deals.
  int loss() const;

  /// The standard error of that.
  int error() const;
};

/// Which to add to next: of those that might yet show a turning point, and have had fewer than
/// `most_deals`, the one whose loss may be greatest. Nothing once all is plain.
std::optional<int> most_in_doubt(std::span<const Evidence> all, int most_deals);

}  // namespace quintet
