#include "play/pane_sharing.hpp"

#include <algorithm>

#include <glm/common.hpp>

namespace quintet {
namespace {

constexpr float kPaneGapPixels = 6;

/// A miniature's size, and the least that an equal's may be, beside that of a board alone.
constexpr float kMiniatureShare = 0.23F;
constexpr float kLeastEqualShare = 0.72F;

/// In pixels to the unit.
float scale_in(glm::vec2 room, glm::vec2 shape) {
  return std::max(std::min(room.x / shape.x, room.y / shape.y), 0.F);
}

Rect from_corner(glm::vec2 corner, glm::vec2 size) {
  return {.low = corner, .high = corner + size};
}

}  // namespace

BothSides<Pane> halves_of(const Pane& whole, glm::vec2 shape) {
  // On a very wide screen they keep together.
  constexpr float kMostWidthToSpare = 1.3F;
  const Rect& room = whole.board;
  const float middle = room.centre().x;
  const float width =
      std::min(room.size().x / 2, kMostWidthToSpare * room.size().y * shape.x / shape.y);
  // A board's floor may reach a little past its bounds.
  constexpr float kMarginShare = 0.04F;
  const float margin = std::max(kPaneGapPixels / 2, kMarginShare * width);
  BothSides<Pane> halves{whole, whole};
  halves[0].board = {{middle - width, room.low.y}, {middle - margin, room.high.y}};
  halves[1].board = {{middle + margin, room.low.y}, {middle + width, room.high.y}};
  halves[0].window.high.x = middle / std::max(whole.canvas_size.x, 1.F);
  halves[1].window.low.x = halves[0].window.high.x;
  return halves;
}

bool halves_suffice(const Pane& whole, glm::vec2 shape) {
  const glm::vec2 room = whole.board.size();
  return scale_in({room.x / 2, room.y}, shape) >= kLeastEqualShare * scale_in(room, shape);
}

BothSides<Pane> with_a_strip(const Pane& whole, glm::vec2 shape) {
  const glm::vec2 room = whole.board.size();
  const glm::vec2 small = kMiniatureShare * scale_in(room, shape) * shape;
  const glm::vec2 strip = small + kPaneGapPixels;
  const float beside = scale_in(room - glm::vec2(strip.x, 0), shape);
  const float below = scale_in(room - glm::vec2(0, strip.y), shape);

  // The two stand together in the middle, with the miniature at the top right.
  const glm::vec2 large = std::max(beside, below) * shape;
  const glm::vec2 both = large + (beside >= below ? glm::vec2(strip.x, 0) : glm::vec2(0, strip.y));
  const Rect all = from_corner(whole.board.centre() - both / 2.F, both);
  Pane first = whole;
  first.board = from_corner({all.low.x, all.high.y - large.y}, large);
  return {first, inset_in(whole, from_corner({all.high.x - small.x, all.low.y}, small))};
}

Pane inset_in(const Pane& whole, Rect room) {
  const glm::vec2 canvas = glm::max(whole.canvas_size, 1.F);
  return {.canvas_size = whole.canvas_size,
          .board = room,
          .window = {.low = glm::floor(room.low) / canvas, .high = glm::ceil(room.high) / canvas}};
}

}  // namespace quintet
