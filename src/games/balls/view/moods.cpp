#include "games/balls/view/moods.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "stage/motion.hpp"

namespace quintet::balls {

glm::vec2 gaze_at(glm::vec2 place, glm::vec2 centre) {
  // What they watch is mostly overhead, so a look to the side is made more of.
  const glm::vec2 way = (place - centre) * glm::vec2(2.2F, 1);
  return way / std::max(glm::length(way), 1.F);
}

Expression expression_of(const Box& box, int index, const Sight& sight) {
  constexpr float kWorryingUnits = 2.4F;
  const Ball& ball = box.ball(index);
  const Body& body = box.body(index);
  if (box.overflowed()) {
    return index == box.offender() ? Expression{.cheer = -1}
                                   : Expression{.cheer = -0.3F, .eyes_shut = 1};
  }
  if (!ball.landed) {
    return {.gaze = {0, -1}, .cheer = 1};
  }
  // Eyes move in jumps, as real ones do, and so most frames leave the pile as it is.
  constexpr float kGlanceUnits = kBoxWidth / 4;
  const glm::vec2 gaze =
      gaze_at(kGlanceUnits * glm::round(sight.place / kGlanceUnits), body.position);
  const float worry = phase(body.position.y + body.radius, box.line() - kWorryingUnits, box.line());
  if (worry > 0) {
    return {.gaze = gaze, .cheer = std::lerp(-0.45F, -1.F, worry)};
  }
  return {.gaze = gaze, .cheer = ball.piece() == sight.piece ? 1 : kContentCheer};
}

}  // namespace quintet::balls
