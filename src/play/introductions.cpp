#include "play/introductions.hpp"

#include <string>

namespace quintet {

void Introductions::follow(std::span<const TextId> in_sight, std::int64_t moves) {
  // Long enough for a piece to come from the queue and be played.
  constexpr int kMovesShown = 3;
  if (!line_.empty() && moves >= shown_at_move_ + kMovesShown) {
    profile_.change_settings(
        [&](Settings& settings) { settings.change(game_.id).met.emplace(line_); });
    line_ = {};
  }
  for (const TextId each : in_sight) {
    if (line_.empty() && !each.empty() && !profile_.settings().of(game_.id).met.contains(each)) {
      line_ = each;
      shown_at_move_ = moves;
    }
  }
}

}  // namespace quintet
