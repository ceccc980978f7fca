#include "games/balls/rules/crowding.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

#include "games/balls/rules/judgement.hpp"

namespace quintet::balls {
namespace {

// These were fitted by least squares to the losses that playing on shows between drops.

/// For each unit of area that is covered.
constexpr float kAreaCost = 5.2F;

/// For each unit that an open ball's merge would free, and that the merge after it would.
constexpr float kMergeGain = 7.3F;
constexpr float kChainGain = 0.4F;

/// For each unit that the next ball can free at once.
constexpr float kNextMergeGain = 2.7F;

/// Between neighbours, for each doubling of difference: if the larger lies straight over the
/// smaller, and for each but one however they lie.
constexpr float kBurialCost = 0.46F;
constexpr float kUnlikeCost = 0.12F;

/// Balls with no more than this between them, in units, are neighbours.
constexpr float kNearGap = 0.6F;

float area_of(Exponent exponent) {
  return std::numbers::pi_v<float> * radius_of(exponent) * radius_of(exponent);
}

float freed_by_merging(Exponent exponent) {
  return 2 * area_of(exponent) - area_of(exponent + 1);
}

/// What a ball costs by the larger ones around it, less what its merge may yet free.
float cost_of_place(const Box& box, int index) {
  const Body& body = box.body(index);
  const Exponent exponent = box.ball(index).exponent;
  float cost = 0;
  float cover = 0;
  bool chains = false;
  for (int other = 0; other < box.count(); ++other) {
    const int larger_by = box.ball(other).exponent - exponent;
    if (larger_by <= 0) {
      continue;
    }
    const glm::vec2 offset = box.body(other).position - body.position;
    const float reach = box.body(other).radius + body.radius;
    const float distance = glm::length(offset);
    const float gap = std::max(distance - reach, 0.F);
    if (offset.y > 0) {
      cover += std::max(1 - std::abs(offset.x) / reach, 0.F) / (1 + gap);
    }
    if (gap < kNearGap) {
      const float overhead = std::max(offset.y, 0.F) / std::max(distance, body.radius);
      cost += kBurialCost * overhead * static_cast<float>(larger_by) +
              kUnlikeCost * static_cast<float>(larger_by - 1);
      chains = chains || larger_by == 1;
    }
  }
  const float gain = kMergeGain * freed_by_merging(exponent) +
                     (chains ? kChainGain * freed_by_merging(exponent + 1) : 0);
  return cost - gain / (1 + cover);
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
  float total = untidiness(box, kOnlyTheLine) + kAreaCost * area_covered(box) -
                (has_target(box, next) ? kNextMergeGain * freed_by_merging(next.exponent) : 0);
  for (int index = 0; index < box.count(); ++index) {
    total += cost_of_place(box, index);
  }
  return total;
}

}  // namespace quintet::balls
