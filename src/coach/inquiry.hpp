#pragma once

#include <optional>
#include <vector>

#include "coach/evidence.hpp"
#include "coach/playing_on.hpp"
#include "coach/review.hpp"

namespace quintet {

/// Plays on from one move, and from each that may be better, over the same deals.
class Inquiry {
 public:
  /// `moment`'s game, and `objective`, must outlive this.
  Inquiry(const Moment& moment, Slot slot, const Objective& objective);

  /// Adds the next deal to `evidence`, which is about `better`. Returns how many plays that took:
  /// the played move is followed only once in each deal.
  int add_a_deal(Evidence& evidence, const Choice& better);

 private:
  PlayingOn playing_on_from(const Choice& choice) const;

  const Game* game_;
  Slot slot_;
  const Objective* objective_;
  std::uint64_t first_deal_;
  PlayingOn played_;
  std::vector<PlayingOn::Result> results_;

  /// By `Evidence::place`, once they have been needed.
  std::vector<std::optional<PlayingOn>> better_;
};

}  // namespace quintet
