#pragma once

#include <optional>
#include <span>
#include <vector>

#include "coach/evidence.hpp"
#include "coach/playing_on.hpp"
#include "coach/review.hpp"

namespace quintet {

/// Plays on from one move, and from each that may be better, over the same deals.
class Inquiry {
 public:
  /// `moment`'s game, and `objective`, must outlive this.
  Inquiry(const Moment& moment, std::vector<RunnerUp> runners_up, Slot slot,
          const Objective& objective);

  /// By `Evidence::place`: the better move of the moment's account, and then the runners-up.
  std::span<const RunnerUp> contenders() const { return contenders_; }

  /// Adds the next deal to `evidence`. Returns how many plays that took: the played move is
  /// followed only once in each deal.
  int add_a_deal(Evidence& evidence);

 private:
  PlayingOn playing_on_from(const Choice& choice) const;

  const Game* game_;
  Slot slot_;
  const Objective* objective_;
  std::uint64_t first_deal_;
  PlayingOn played_;
  std::vector<PlayingOn::Result> results_;

  std::vector<RunnerUp> contenders_;

  /// From each contender, once that has been needed.
  std::vector<std::optional<PlayingOn>> better_;
};

}  // namespace quintet
