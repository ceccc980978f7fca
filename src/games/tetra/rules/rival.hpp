#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/tetra/rules/routes.hpp"
#include "games/tetra/rules/styles.hpp"

namespace quintet::tetra {

/// A player of Versus; see `GameRival`. It looks at its piece for a while, picks a place, and then
/// presses one key at a time.
class Rival {
 public:
  Rival(int rank, Random whim) : Rival(style_of_rank(rank), whim) {}
  Rival(const Style& style, Random whim) : style_(style), whim_(whim) {}

  std::optional<Command> choose(const Rules& rules);

 private:
  void aim(const Rules& rules);
  Verb next_key(const Rules& rules);
  int ticks_after(Verb key);
  int about(int ticks);

  Style style_;
  Random whim_;

  /// The move that the rest are for.
  std::int64_t move_ = -1;
  int ticks_to_wait_ = 0;
  int rows_dropped_ = 0;
  std::optional<Advice> aim_;
  std::vector<Routes::Step> route_;
};

}  // namespace quintet::tetra
