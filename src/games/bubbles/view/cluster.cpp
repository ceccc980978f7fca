#include "games/bubbles/view/cluster.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "games/bubbles/view/bubble.hpp"
#include "games/bubbles/view/cabinet.hpp"
#include "games/bubbles/view/palette.hpp"

namespace quintet::bubbles {
namespace {

constexpr float kCeilingHalfLife = 0.1F;
constexpr float kJoltSeconds = 0.6F;
constexpr float kTrembleSeconds = 0.7F;
constexpr float kGloomSeconds = 0.9F;

/// The share of a volley's motion that is its flight. In the rest, its bubbles quiver and settle.
constexpr float kVolleyFlightShare = 0.45F;

/// How far a jolt is felt, and how far it pushes the nearest bubbles.
constexpr float kJoltReach = 3.4F;
constexpr float kJoltPush = 0.26F;

}  // namespace

Cluster::Cluster(float top, int drops)
    : top_(top), drops_(static_cast<float>(drops), kCeilingHalfLife) {}

void Cluster::jolt(const Event& shot) {
  landed_ = shot.flight.cell;
  impact_ = on_stage(shot.flight.point_at(shot.flight.length));
  slip_ = impact_ - on_stage(shot.board.centre(landed_));
  jolt_.start(kJoltSeconds);
}

void Cluster::move_ceiling(int drops) {
  drops_.aim(static_cast<float>(drops));
}

void Cluster::tremble() {
  tremble_.start(kTrembleSeconds);
}

void Cluster::pelt(Cells cells) {
  pelted_ = cells;
  volley_.start(kVolleySeconds / kVolleyFlightShare);
}

void Cluster::enter(float delay, float seconds) {
  entrance_delay_ = delay;
  entrance_.start(seconds);
  volley_ = {};
  jolt_ = {};
}

void Cluster::mourn() {
  gloom_.start(kGloomSeconds);
}

void Cluster::advance(float seconds) {
  drops_.advance(seconds);
  for (Tween* tween : {&tremble_, &gloom_, &entrance_, &jolt_, &volley_}) {
    tween->advance(seconds);
  }
}

bool Cluster::running() const {
  return drops_.running() || tremble_.running() || gloom_.running() || entrance_.running() ||
         jolt_.running() || volley_.running();
}

void Cluster::draw(Frame& frame, const Stage& stage, const Board& board, bool alarm) const {
  draw_ceiling(frame, stage, top_, kTop - drops_.value() * kRowStep, alarm ? 1 : 0);
  draw_bubbles(frame, stage, board);
}

void Cluster::draw_bubbles(Frame& frame, const Stage& stage, const Board& board) const {
  constexpr float kShivers = 14;
  const float shiver = stage.calm ? 0 : 0.05F * wobble(tremble_.progress(), kShivers);
  const float sunk = drops_.value() * kRowStep;
  const bool grieves = board.rows_to_spare() < 0 && !stage.trophy;
  const float entrance = phase(entrance_.progress(), entrance_delay_, 1);
  for (const Cell cell : board.filled()) {
    const glm::vec2 centre = on_stage(centre_of(cell, 0)) - glm::vec2(0, sunk);
    const float turn = 0.5F * static_cast<float>(row_of(cell)) / kRows + 0.03F * std::abs(centre.x);
    const bool crossed = row_of(cell) + board.drops() >= kSafeRows;
    const glm::vec2 place = centre + sway(cell, centre, stage.calm) + glm::vec2(shiver, 0);
    const Bubble bubble{.hue = board.hue_at(cell),
                        .frozen = board.ice().has(cell),
                        .captive = board.captives().has(cell),
                        .anchor = board.anchors().has(cell),
                        .centre = {place, 0},
                        .diameter = overshoot(phase(entrance, turn, turn + 0.33F)),
                        .gloom = grieves && !crossed ? 0.75F * gloom_.progress() : 0,
                        .shadow = !(Cells(cell).neighbours() - board.filled()).empty()};
    const bool arriving = volley_.running() && pelted_.has(cell);
    draw_bubble(frame, stage, arriving ? in_volley(bubble, stage.calm) : bubble);
    if (crossed) {
      draw_disc(frame, {place, kFront}, 1.2F, kWhite.faded(gloom_.progress()), 0.12F);
    }
  }
}

/// On a calm stage it swells in its place.
Bubble Cluster::in_volley(Bubble bubble, bool calm) const {
  const float flight = phase(volley_.progress(), 0, kVolleyFlightShare);
  const float settling = phase(volley_.progress(), kVolleyFlightShare, 1);
  if (calm) {
    bubble.diameter *= ease_out(flight);
    return bubble;
  }
  // It fans out first and then rises, so that it comes to its place from beneath.
  const glm::vec3 start{kRack.centre(), kFront};
  bubble.centre =
      glm::mix(start, bubble.centre, glm::vec3(ease_out(flight), ease_in(flight), flight));
  bubble.centre.y += 0.2F * wobble(settling, 3);
  bubble.diameter *= 0.6F + 0.4F * flight;
  bubble.flash = flight < 1 ? 0 : 0.5F * (1 - ease_out(settling));
  bubble.shadow = bubble.shadow && flight == 1;
  return bubble;
}

glm::vec2 Cluster::sway(Cell cell, glm::vec2 centre, bool calm) const {
  if (!jolt_.running()) {
    return glm::vec2(0);
  }
  if (cell == landed_) {
    return slip_ * (1 - overshoot(phase(jolt_.progress(), 0, 0.35F)));
  }
  const glm::vec2 away = centre - impact_;
  const float distance = std::max(glm::length(away), 0.5F);
  const float strength = calm ? 0 : 1 - phase(distance, 0, kJoltReach);
  // The farther a bubble is, the later the jolt gets there.
  const float swing = wobble(phase(jolt_.progress(), 0.25F * (1 - strength), 1), 3);
  return away * (kJoltPush * strength * swing / distance);
}

}  // namespace quintet::bubbles
