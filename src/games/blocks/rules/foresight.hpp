#pragma once

#include <cstdint>
#include <optional>

#include "core/appraisal.hpp"
#include "games/blocks/rules/aim.hpp"

namespace quintet::blocks {

/// Where a move leads.
struct Forecast {
  /// In hundredths of the bots' unit, from that of the position where the move began.
  std::int64_t cost = 0;

  /// The best drop of the next block, if it has one.
  std::optional<Command> sequel;
};

/// The analyst's search. It tries each drop of the next block, as Look-ahead does. In full, it then
/// takes the mean of the best drop of each block that might be dealt.
class Foresight {
 public:
  Foresight(const Rules& start, const Objective& objective, Depth depth);

  /// `moved` is the start, one move on.
  Forecast forecast(const Rules& moved);

  /// The cost after the best drop of `piece`, were it in hand.
  std::int64_t cost_with(const Rules& rules, Piece piece);

 private:
  Forecast best_sequel(const Rules& moved);
  std::optional<std::int64_t> cost_if_ended(const Rules& rules) const;
  std::int64_t cost_as_it_stands(const Rules& rules) const;
  std::int64_t cost_if_stuck(const Rules& rules) const;
  std::int64_t cost_over_deals(const Rules& rules);

  const Rules& start_;
  const Objective& objective_;
  Depth depth_;
  int starting_cost_;
  Imagination imagination_;
};

}  // namespace quintet::blocks
