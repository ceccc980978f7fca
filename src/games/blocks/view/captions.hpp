#pragma once

#include <algorithm>
#include <cstdint>

#include "core/strings.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/palette.hpp"
#include "stage/effects.hpp"

// How words and points look as they float over the board.
namespace quintet::blocks {

/// Captions that replace their own kind.
enum Channel : std::uint8_t { Points = 1, Praise, Reward };

constexpr Voice kVoice{.max_width = 2 * kTrayHalfWidth - 0.6F,
                       .outline = kCaptionOutline,
                       .seconds = 1.15F,
                       .rise = 0.3F};

/// Points that a streak has multiplied are gold, and grow with it.
inline Caption points_caption(std::int64_t points, glm::vec2 centre, int multiplier) {
  return {.text = gain_of(abbreviated(points)),
          .origin = {std::clamp(centre.x, -1.85F, 1.85F), centre.y + 0.62F},
          .style = {.height = 0.26F + 0.01F * static_cast<float>(multiplier - 1),
                    .colour = multiplier > 1 ? kGold : kWhite,
                    .outline = kCaptionOutline},
          .channel = Points};
}

/// Of something that the player has earned.
inline Caption reward_caption(const Text& words) {
  Caption caption = kVoice.headline(words, kRows - 3.9F, 0.3F, kGold, Reward);
  caption.seconds = 1.6F;
  return caption;
}

}  // namespace quintet::blocks
