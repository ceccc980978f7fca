#include "game/rating.hpp"

#include <algorithm>
#include <cmath>

namespace quintet {

int puzzle_iq(Ladder ladder, std::int64_t score) {
  std::size_t upper = 1;
  while (upper + 1 < ladder.size() && score > ladder[upper].score) {
    ++upper;
  }
  const Rung& below = ladder[upper - 1];
  const Rung& above = ladder[upper];
  const auto doublings_to = [&](std::int64_t points) {
    return std::log2(static_cast<double>(std::max<std::int64_t>(points, 1)) /
                     static_cast<double>(below.score));
  };
  const double iq =
      below.iq + (above.iq - below.iq) * doublings_to(score) / doublings_to(above.score);
  return std::clamp(static_cast<int>(std::lround(iq)), kLowestIq, kHighestIq);
}

}  // namespace quintet
