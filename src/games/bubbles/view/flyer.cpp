#include "games/bubbles/view/flyer.hpp"

#include <algorithm>

#include "games/bubbles/view/bubble.hpp"
#include "games/bubbles/view/palette.hpp"

namespace quintet::bubbles {
namespace {

/// In diameters a second. A shot that zigzags flies faster, so as to arrive in time.
constexpr float kShotSpeed = 40;
constexpr float kShortestFlightSeconds = 0.05F;
constexpr float kLongestFlightSeconds = 0.9F;

}  // namespace

void Flyer::launch(const Flight& flight, Hue hue) {
  flight_ = flight;
  hue_ = hue;
  bounces_taken_ = 0;
  progress_.start(std::clamp(static_cast<float>(flight.length) / kShotSpeed, kShortestFlightSeconds,
                             kLongestFlightSeconds));
}

std::optional<glm::vec2> Flyer::take_bounce() {
  if (bounces_taken_ == flight_.bounces ||
      flight_.distance_to_bounce(bounces_taken_) > distance()) {
    return std::nullopt;
  }
  return on_stage(flight_.point_at(flight_.distance_to_bounce(bounces_taken_++)));
}

void Flyer::draw(Frame& frame, const Stage& stage) const {
  constexpr int kTrailDots = 7;
  constexpr double kTrailPitch = 0.36;
  const auto place_at = [&](double lag) {
    return glm::vec3(on_stage(flight_.point_at(std::max(distance() - lag, 0.0))), 0);
  };
  for (int dot = 1; dot <= kTrailDots; ++dot) {
    const float strength = 1 - static_cast<float>(dot) / (kTrailDots + 1);
    draw_disc(frame, place_at(dot * kTrailPitch), 0.3F + 0.6F * strength,
              mix(colour_of(hue_), kWhite, 0.3F).faded(0.5F * strength));
  }
  draw_bubble(frame, stage, {.hue = hue_, .centre = place_at(0)});
}

}  // namespace quintet::bubbles
