#pragma once

#include <algorithm>

#include "core/doublings.hpp"
#include "games/balls/view/layout.hpp"
#include "games/balls/view/palette.hpp"
#include "stage/effects.hpp"

// How words and points look as they float over the box.
namespace quintet::balls {

/// Captions that replace their own kind.
enum Channel : std::uint8_t { Points = 1, Praise, Record, Reward };

constexpr Voice kVoice{.middle = kMiddle, .max_width = kBoxWidth - 1, .outline = kCaptionOutline};

/// Over a ball of this radius.
inline Caption points_caption(std::int64_t points, glm::vec2 place, float radius, Colour colour) {
  return {.text = gain_of(abbreviated(points)),
          .origin = {std::clamp(place.x, 1.3F, kBoxWidth - 1.3F), place.y + radius + 0.3F},
          .style = {.height = 0.42F + 0.1F * radius, .colour = colour, .outline = kCaptionOutline},
          .rise = 1,
          .channel = Points};
}

}  // namespace quintet::balls
