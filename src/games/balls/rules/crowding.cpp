#include "games/balls/rules/crowding.hpp"

#include <algorithm>
#include <cstdlib>
#include <numbers>

#include <glm/geometric.hpp>

#include "games/balls/rules/judgement.hpp"

namespace quintet::balls {
namespace {

// These were fitted by least squares to the area that casual play leaves, twelve drops later.

/// For each unit of area that is covered.
constexpr float kAreaCost = 2.3F;

/// For each unit that a ball's merge would free, if a larger one lies straight over it.
constexpr float kBurialCost = 4.6F;

/// Between neighbours, for each doubling of difference but one.
constexpr float kUnlikeCost = 0.2F;

/// For each unit that the next ball can free: by its own merge, and by one that may follow.
constexpr float kNextMergeGain = 3.7F;
constexpr float kNextChainGain = 2.5F;

/// Balls with no more than this between them, in units, are neighbours.
constexpr float kNearGap = 0.6F;

float area_of(Exponent exponent) {
  return std::numbers::pi_v<float> * radius_of(exponent) * radius_of(exponent);
}

float freed_by_merging(Exponent exponent) {
  return 2 * area_of(exponent) - area_of(exponent + 1);
}

bool are_near(const Body& one, const Body& other) {
  return glm::distance(one.position, other.position) < one.radius + other.radius + kNearGap;
}

float cost_of_neighbours(const Box& box, int upper, int lower) {
  const int larger_by = box.ball(upper).exponent - box.ball(lower).exponent;
  if (larger_by == 0 || !are_near(box.body(upper), box.body(lower))) {
    return 0;
  }
  const glm::vec2 offset = box.body(upper).position - box.body(lower).position;
  const float overhead = offset.y / std::max(glm::length(offset), box.body(lower).radius);
  return kUnlikeCost * static_cast<float>(std::abs(larger_by) - 1) +
         (larger_by > 0 ? kBurialCost * overhead * freed_by_merging(box.ball(lower).exponent) : 0);
}

float gain_from(const Box& box, Piece next) {
  constexpr int kAims = 24;
  bool merges = false;
  bool chains = false;
  for (int aim = 0; aim < kAims; ++aim) {
    const int on = box.landing(next.exponent, aim_at(next.exponent, aim, kAims)).on;
    if (on == kFloor || box.ball(on).piece() != next) {
      continue;
    }
    merges = true;
    for (int other = 0; other < box.count(); ++other) {
      chains = chains || (box.ball(other).exponent == next.exponent + 1 &&
                          are_near(box.body(other), box.body(on)));
    }
  }
  return (merges ? kNextMergeGain * freed_by_merging(next.exponent) : 0) +
         (chains ? kNextChainGain * freed_by_merging(next.exponent + 1) : 0);
}

}  // namespace

float area_covered(const Box& box) {
  float area = 0;
  for (int index = 0; index < box.count(); ++index) {
    area += area_of(box.ball(index).exponent);
  }
  return area;
}

float crowding(const Box& box, Piece next) {
  constexpr Weights kOnlyTheLine{.ball = 0, .moment = 0, .apart = 0, .buried = 0, .unlike = 0};
  float total =
      untidiness(box, kOnlyTheLine) + kAreaCost * area_covered(box) - gain_from(box, next);
  for (int index = 0; index < box.count(); ++index) {
    for (int other = 0; other < index; ++other) {
      const bool above = box.body(index).position.y > box.body(other).position.y;
      total +=
          above ? cost_of_neighbours(box, index, other) : cost_of_neighbours(box, other, index);
    }
  }
  return total;
}

}  // namespace quintet::balls
