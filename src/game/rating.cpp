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

std::int64_t score_for_iq(Ladder ladder, int iq) {
  std::int64_t too_low = 0;
  for (std::int64_t step = std::int64_t{1} << 61; step > 0; step /= 2) {
    too_low += puzzle_iq(ladder, too_low + step) < iq ? step : 0;
  }
  return too_low + 1;
}

}  // namespace quintet
