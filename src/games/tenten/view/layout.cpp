#include "games/tenten/view/layout.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace quintet::tenten {
namespace {

constexpr float kSlotPitch = kSlotSide + kSlotGap;
constexpr float kLeastGap = 0.45F;
constexpr glm::vec2 kTallSize{2 * kEdge, 2 * kEdge + kLeastGap + kSlotSide};

/// A tall screen's spare height is shared out so that the grid stands in its middle and the dock
/// in its bottom quarter, under the thumb. What is left goes below the dock.
constexpr float kShareAbove = 0.42F;
constexpr float kShareBetween = 0.33F;
constexpr float kMostSpare = 8;

float magnification(glm::vec2 size, glm::vec2 room) {
  return std::min(room.x / size.x, room.y / size.y);
}

}  // namespace

Layout::Layout(glm::vec2 room) {
  room = glm::max(room, 1.F);
  if (magnification(kWideBounds.size(), room) > magnification(kTallSize, room)) {
    bounds_ = kWideBounds;
    dock_centre_ = {kWideBounds.high.x - (kEdge - kHalfTray) - kSlotSide / 2, 0};
    along_ = {0, -1};
    return;
  }
  const float spare = std::clamp(kTallSize.x * room.y / room.x - kTallSize.y, 0.F, kMostSpare);
  const float top = kEdge + kShareAbove * spare;
  bounds_ = {.low = {-kEdge, top - kTallSize.y - spare}, .high = {kEdge, top}};
  dock_centre_ = {0, -kHalfTray - kLeastGap - kShareBetween * spare - kSlotSide / 2};
  along_ = {1, 0};
}

glm::vec2 Layout::slot_centre(int slot) const {
  return dock_centre_ + along_ * kSlotPitch * static_cast<float>(slot - 1);
}

std::optional<float> Layout::gap_from_top() const {
  const float middle = (dock_centre_.y + kSlotSide / 2 - kHalfTray) / 2;
  return along_.x > 0 ? std::optional((bounds_.high.y - middle) / bounds_.size().y) : std::nullopt;
}

std::optional<int> Layout::slot_at(glm::vec2 point) const {
  constexpr float kMargin = 0.35F;
  const float outwards = depth_in_dock(point);
  const float along = glm::dot(point - dock_centre_, along_);
  if (outwards < -kSlotSide / 2 - kMargin || outwards > kSlotSide ||
      std::abs(along) > kHalfTray + kMargin) {
    return std::nullopt;
  }
  return std::clamp(static_cast<int>(std::lround(along / kSlotPitch)) + 1, 0, kSlots - 1);
}

bool Layout::takes_back(glm::vec2 pointer) const {
  return depth_in_dock(pointer) > -kSlotSide / 4;
}

float Layout::depth_in_dock(glm::vec2 point) const {
  return glm::dot(point - dock_centre_, glm::normalize(dock_centre_));
}

float Layout::finger_gap(glm::vec2 finger) const {
  constexpr float kWidest = 1.25F;
  constexpr float kOpeningRate = 0.5F;
  return std::clamp(kOpeningRate * (finger.y - bounds_.low.y), 0.F, kWidest);
}

}  // namespace quintet::tenten
