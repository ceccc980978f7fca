#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/text.hpp"

namespace quintet {

/// They are stored by these numbers.
enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

constexpr TextId name_of(Medal medal) {
  constexpr std::array<TextId, 4> kNames{"", "medal.bronze", "medal.silver", "medal.gold"};
  return kNames[static_cast<std::size_t>(medal)];
}

/// What the medals take on one deal.
struct MedalScores {
  /// From bronze to gold. Each is above 0, and above the one before.
  std::array<std::int64_t, 3> scores{};

  std::int64_t score_for(Medal medal) const { return scores[static_cast<std::size_t>(medal) - 1]; }

  Medal won_by(std::int64_t score) const {
    return static_cast<Medal>(std::ranges::upper_bound(scores, score) - scores.begin());
  }

  /// The next to win, or gold if that has been won.
  Medal next_after(std::int64_t score) const {
    return std::min(static_cast<Medal>(static_cast<int>(won_by(score)) + 1), Medal::Gold);
  }
};

}  // namespace quintet
