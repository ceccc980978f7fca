#pragma once

#include <algorithm>
#include <optional>

#include "games/tenten/rules/pieces.hpp"
#include "stage/rect.hpp"

// Where things stand, in cells. The middle of the grid is the origin, and y is up.
namespace quintet::tenten {

constexpr float kBlockSize = 0.94F;
constexpr float kBlockDepth = 0.8F;

/// The faces of the blocks on the grid lie in the plane z = 0, and the blocks stand on this.
constexpr float kFloor = -kBlockDepth;

/// Under the tray, which hides what is painted here.
constexpr float kPage = kFloor - 0.1F;

constexpr float kHalfGrid = kSide / 2.F;
constexpr float kHalfTray = kHalfGrid + 0.22F;

constexpr float kRimWidth = 0.25F;
constexpr float kRidgeWidth = 0.09F;

/// A slot of the dock is square, and three of them with their gaps are as long as the tray.
constexpr float kSlotGap = 0.18F;
constexpr float kSlotSide = (2 * kHalfTray - (kSlots - 1) * kSlotGap) / kSlots;

/// How large a piece is in the dock: nearly its full size, unless it must shrink to fit its slot.
constexpr float dock_scale(const Piece& piece) {
  const auto length = static_cast<float>(std::max(piece.width, piece.height));
  return std::min(0.9F, (kSlotSide - 0.3F) / length);
}

/// To the outside of the tray's rim.
constexpr float kEdge = kHalfTray + 0.08F;

/// The tray with the dock on its right.
constexpr Rect kWideBounds{.low = {-kEdge, -kEdge}, .high = {kEdge + 0.3F + kSlotSide, kEdge}};

constexpr glm::vec2 centre_of(Cell cell) {
  return {static_cast<float>(cell.x) + 0.5F - kHalfGrid,
          kHalfGrid - 0.5F - static_cast<float>(cell.y)};
}

/// From the middle of a piece's box to the middle of one of its cells.
constexpr glm::vec2 offset_in(const Piece& piece, Cell cell) {
  return glm::vec2(2 * cell.x + 1 - piece.width, piece.height - 1 - 2 * cell.y) / 2.F;
}

/// The middle of the box of a piece that is placed at `corner`.
constexpr glm::vec2 centre_of(const Piece& piece, Cell corner) {
  return centre_of(corner) - offset_in(piece, {0, 0});
}

/// Calls `visit` with the outline of each row and column that `cells` cover.
template <class Visit>
void for_each_line(Cells cells, Visit visit) {
  for (int index = 0; index < kSide; ++index) {
    const glm::vec2 low = centre_of({index, index}) - 0.5F;
    if (cells.covers(kTopRow.moved({0, index}))) {
      visit(Rect{.low = {-kHalfGrid, low.y}, .high = {kHalfGrid, low.y + 1}});
    }
    if (cells.covers(kLeftColumn.moved({index, 0}))) {
      visit(Rect{.low = {low.x, -kHalfGrid}, .high = {low.x + 1, kHalfGrid}});
    }
  }
}

/// Puts the dock under the tray or beside it, whichever leaves the grid larger.
class Layout {
 public:
  /// `room` is in any unit: only its shape matters.
  explicit Layout(glm::vec2 room = {1, 2});

  Rect bounds() const { return bounds_; }
  glm::vec2 slot_centre(int slot) const;

  /// Where the gap above the dock is, from 0 at the top to 1. A dock at the side has none.
  std::optional<float> gap_from_top() const;

  /// A slot's handle takes in the gaps round it, and all the room on its far side from the tray.
  std::optional<int> slot_at(glm::vec2 point) const;

  /// A piece that is let go with the pointer here goes back, though it may ride near the grid. The
  /// quarter of a slot that faces the tray is left out, since a finger needs it for the last row.
  bool takes_back(glm::vec2 pointer) const;

  /// The gap between a finger and the bottom of the piece that rides above it. It closes near the
  /// bottom of the stage, or a phone on its side would have no glass left under the last row.
  float finger_gap(glm::vec2 finger) const;

 private:
  /// How far a point lies past the dock's middle, away from the tray.
  float depth_in_dock(glm::vec2 point) const;

  Rect bounds_;
  glm::vec2 dock_centre_{0};

  /// The way from one slot to the next.
  glm::vec2 along_{0};
};

}  // namespace quintet::tenten
