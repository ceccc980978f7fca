#include "games/bubbles/view/cluster.hpp"

#include <glm/geometric.hpp>

#include "games/bubbles/view/bubble.hpp"
#include "games/bubbles/view/cabinet.hpp"
#include "games/bubbles/view/palette.hpp"

namespace quintet::bubbles {
namespace {

constexpr float kCeilingHalfLife = 0.1F;
constexpr float kJoltSeconds = 0.6F;
constexpr float kTrembleSeconds = 0.7F;
constexpr float kEntranceSeconds = 1.8F;
constexpr float kGloomSeconds = 0.9F;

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

void Cluster::enter(float delay) {
  entrance_delay_ = delay;
  entrance_.start(kEntranceSeconds);
  jolt_ = {};
}

void Cluster::mourn() {
  gloom_.start(kGloomSeconds);
}

void Cluster::advance(float seconds) {
  drops_.advance(seconds);
  for (Tween* tween : {&tremble_, &gloom_, &entrance_, &jolt_}) {
    tween->advance(seconds);
  }
}

bool Cluster::running() const {
  return drops_.running() || tremble_.running() || gloom_.running() || entrance_.running() ||
         jolt_.running();
}

void Cluster::draw(Frame& frame, const Stage& stage, const Board& board, bool alarm) const {
  constexpr float kShivers = 14;
  const float shiver = stage.calm ? 0 : 0.05F * wobble(tremble_.progress(), kShivers);
  const float sunk = drops_.value() * kRowStep;
  const bool lost = board.rows_to_spare() < 0;
  draw_ceiling(frame, stage, top_, kTop - sunk, alarm ? 1 : 0);

  const float entrance = phase(entrance_.progress(), entrance_delay_, 1);
  for (const Cell cell : board.filled()) {
    const glm::vec2 centre = on_stage(centre_of(cell, 0)) - glm::vec2(0, sunk);
    const float turn = 0.5F * static_cast<float>(row_of(cell)) / kRows + 0.03F * std::abs(centre.x);
    const bool crossed = row_of(cell) + board.drops() >= kSafeRows;
    const glm::vec2 place = centre + sway(cell, centre, stage.calm) + glm::vec2(shiver, 0);
    draw_bubble(frame, stage,
                {.hue = board.hue_at(cell),
                 .frozen = board.ice().has(cell),
                 .captive = board.captives().has(cell),
                 .anchor = board.anchors().has(cell),
                 .centre = {place, 0},
                 .diameter = overshoot(phase(entrance, turn, turn + 0.33F)),
                 .gloom = lost && !crossed ? 0.75F * gloom_.progress() : 0,
                 .shadow = !(Cells(cell).neighbours() - board.filled()).empty()});
    if (crossed) {
      draw_disc(frame, {place, kFront}, 1.2F, kWhite.faded(gloom_.progress()), 0.12F);
    }
  }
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
