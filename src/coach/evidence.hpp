#pragma once

#include <optional>
#include <span>

namespace quintet {

/// All that is known of a move's loss: what its analyst predicts, and what playing on has shown.
struct Evidence {
  int predicted = 0;

  /// In how many more of the deals the better move was ahead than behind.
  int lead = 0;
  int deals = 0;

  /// The mean of the two, in which the prediction weighs as much as a fixed number of deals.
  int loss() const;

  /// The standard error of that.
  int error() const;
};

/// The move to play on from next: of those that might yet be turning points, and have had fewer
/// than `most_deals`, the one whose loss may be greatest. Nothing once all is plain. A move that is
/// predicted to lose under `least_doubtful` is never in doubt.
std::optional<int> most_in_doubt(std::span<const Evidence> moves, int most_deals,
                                 int least_doubtful);

}  // namespace quintet
