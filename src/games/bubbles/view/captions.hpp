#pragma once

#include <algorithm>
#include <cstdint>

#include "games/bubbles/rules/rules.hpp"
#include "games/bubbles/view/palette.hpp"
#include "stage/effects.hpp"

// Where and when words float over the board.
namespace quintet::bubbles {

/// Captions that replace their own kind.
enum Channel : std::uint8_t {
  Points = 1,
  Headline,
  Subtitle,
  BankRemark,
  FallRemark,
  PrizeRemark,
  SpareRemark,
  CancelRemark,
};

constexpr Voice kVoice{.max_width = kColumns - 1, .outline = kInk, .seconds = 1.3F};

constexpr float kPointsSeconds = 1.1F;
constexpr float kPointsRise = 0.9F;

/// A cleared board's bonus waits until its last bubbles have burst and begun to fall.
constexpr float kBonusSeconds = 0.45F;

/// Where the shot landed, but clear of the walls and the top.
inline glm::vec2 place_of_points(const Event& shot) {
  const glm::vec2 place = on_stage(shot.board.centre(shot.flight.cell));
  return {std::clamp(place.x, -3.5F, 3.5F), std::min(place.y, kTop - 1.5F)};
}

}  // namespace quintet::bubbles
