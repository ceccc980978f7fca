#include "games/tetra/view/viewpoint.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace quintet::tetra {
namespace {

constexpr float kDriftHalfLifeSeconds = 0.28F;
constexpr float kPanHalfLifeSeconds = 0.06F;
constexpr float kZoomHalfLifeSeconds = 0.03F;
constexpr float kJoltSeconds = 0.26F;
constexpr float kSweepSeconds = 1.8F;

/// In cells.
constexpr float kSweep = -26;
constexpr glm::vec2 kFurthestPan{32, 16};
constexpr float kLongestTap = 0.4F;
constexpr float kDragForFullPan = 2.5F;

/// The drift is a slant: how far the eye moves for each cell of its distance.
constexpr float kSlantPerColumn = 0.034F;
constexpr float kSlantPerRow = 0.005F;

constexpr float kPanPerPress = 0.34F;

}  // namespace

Viewpoint::Viewpoint(const Rules& rules)
    : rules_(rules),
      drift_x_(wanted_x(), kDriftHalfLifeSeconds),
      drift_y_(wanted_y(), kDriftHalfLifeSeconds),
      top_(wanted_top(), kZoomHalfLifeSeconds),
      pan_x_(0, kPanHalfLifeSeconds),
      pan_y_(0, kPanHalfLifeSeconds) {}

bool Viewpoint::key(std::string_view action) {
  const auto is = [&](std::string_view name) { return action == name ? 1.F : 0.F; };
  const glm::vec2 step{is("pan-right") - is("pan-left"), is("pan-up") - is("pan-down")};
  pan_to(action == "pan-reset" ? glm::vec2(0) : pan_ + kPanPerPress * step);
  return action.starts_with("pan-");
}

bool Viewpoint::gesture(const Gesture& gesture, const Layout& layout) {
  using Step = Gesture::Phase;
  if (gesture.phase == Step::Press && !rules_.state().versus() &&
      layout.compass.contains(gesture.point)) {
    grip_ = gesture.point;
    travelled_ = 0;
  }
  if (!grip_) {
    return false;
  }
  if (gesture.phase == Step::Drag) {
    travelled_ += glm::distance(gesture.point, *grip_);
    pan_to(pan_ - (gesture.point - *grip_) / kDragForFullPan);
    grip_ = gesture.point;
  } else if (gesture.phase != Step::Press) {
    const bool tapped =
        gesture.phase == Step::Release && travelled_ < std::max(kLongestTap, gesture.tap_roll);
    pan_to(tapped ? glm::vec2(0) : pan_);
    grip_.reset();
  }
  return true;
}

void Viewpoint::pan_to(glm::vec2 pan) {
  pan_ = glm::clamp(pan, -1.F, 1.F);
  pan_x_.aim(pan_.x);
  pan_y_.aim(pan_.y);
}

void Viewpoint::jolt(float depth) {
  if (!calm_) {
    jolt_depth_ = depth;
    jolt_.start(kJoltSeconds);
  }
}

void Viewpoint::sweep() {
  if (!calm_ && !rules_.over()) {
    sweep_.start(kSweepSeconds);
  }
}

void Viewpoint::set_calm(bool calm) {
  if (std::exchange(calm_, calm) != calm) {
    drift_x_.jump(wanted_x());
    drift_y_.jump(wanted_y());
    jolt_ = sweep_ = {};
  }
}

void Viewpoint::advance(float seconds) {
  drift_x_.aim(wanted_x());
  drift_y_.aim(wanted_y());
  top_.aim(wanted_top());
  // An ending waits for the view to rest, so the last of the drift is not drawn out.
  const float drift_seconds = rules_.over() ? 4 * seconds : seconds;
  drift_x_.advance(drift_seconds);
  drift_y_.advance(drift_seconds);
  for (Glide* glide : {&top_, &pan_x_, &pan_y_}) {
    glide->advance(seconds);
  }
  jolt_.advance(seconds);
  sweep_.advance(drift_seconds);
}

bool Viewpoint::running() const {
  return drift_x_.value() != wanted_x() || drift_y_.value() != wanted_y() ||
         top_.value() != wanted_top() || pan_x_.running() || pan_y_.running() || jolt_.running() ||
         sweep_.running();
}

Framing Viewpoint::framing(const Layout& layout) const {
  Rect bounds = layout.bounds;
  bounds.high.y = top_.value();
  const float swept = kSweep * (1 - std::cos(2 * kPi * sweep_.progress())) / 2;
  const glm::vec2 eye = glm::vec2(kUsualEye.x + swept, kUsualEye.y) +
                        kUsualEye.z * glm::vec2(drift_x_.value(), drift_y_.value()) +
                        kFurthestPan * pan();
  const glm::vec2 lift{0, jolt_depth_ * wobble(jolt_.progress())};
  return {.bounds = {.low = bounds.low + lift, .high = bounds.high + lift},
          .eye = {eye - bounds.centre(), kUsualEye.z}};
}

/// It keeps to the right of the piece, which so always shows the same side.
float Viewpoint::wanted_x() const {
  const Piece& piece = rules_.piece();
  const float middle = static_cast<float>(2 * piece.corner.x + box_side(piece.kind)) / 2;
  return calm_ ? 0 : kSlantPerColumn * (middle - kColumns / 2.F);
}

/// Above the stack, to see its top.
float Viewpoint::wanted_y() const {
  constexpr int kUsualStack = 6;
  return calm_ ? 0 : kSlantPerRow * static_cast<float>(rules_.state().well.height() - kUsualStack);
}

/// The picture grows upwards when a piece is kicked higher than usual.
float Viewpoint::wanted_top() const {
  const int rows = std::max(rules_.piece().top() + 1, rules_.state().well.height());
  return std::max(kUsualTop, static_cast<float>(rows) + 0.3F);
}

}  // namespace quintet::tetra
