#include "games/tenten/view/grid.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "games/tenten/view/block.hpp"
#include "games/tenten/view/layout.hpp"
#include "games/tenten/view/tray.hpp"

namespace quintet::tenten {
namespace {

constexpr float kLandingSeconds = 0.32F;

/// The share of a landing that is spent sliding into place. The rest is a bounce.
constexpr float kSlideShare = 0.28F;

constexpr float kWaveSecondsPerCell = 0.035F;
constexpr int kMostParticlesPerBlock = 7;

/// How far a doomed block is lit towards white.
constexpr float kDoomedFlash = 0.28F;

}  // namespace

void Grid::show(const Event& placed, glm::vec2 from) {
  const glm::vec2 centre = centre_of(placed.piece, placed.corner);
  landed_ = placed.piece.cells.moved(placed.corner);
  landed_from_ = from - centre;
  landing_.start(kLandingSeconds);

  const Cells cleared = placed.cleared.cells;
  leaving_ = (leaving_ - landed_) | cleared;
  for (const Cell cell : cleared) {
    const float distance = glm::distance(centre_of(cell), centre);
    leavers_[cell.index()] = {
        .family = placed.board.family_at(cell),
        .age_seconds = -kSlideShare * kLandingSeconds - kWaveSecondsPerCell * distance,
        .particles = std::min(Effects::kMostParticles / cleared.count(), kMostParticlesPerBlock)};
  }
}

void Grid::advance(float seconds, const Look& look, Effects& effects) {
  landing_.advance(seconds);
  for (const Cell cell : leaving_) {
    Leaver& leaver = leavers_[cell.index()];
    const bool was_waiting = leaver.age_seconds < 0;
    leaver.age_seconds += seconds;
    if (was_waiting && leaver.age_seconds >= 0) {
      Burst burst = look.exit.burst;
      burst.origin = centre_of(cell);
      burst.colour = look.colour_of(leaver.family);
      burst.count = leaver.particles;
      effects.burst(burst);
      if (look.exit.ripples) {
        effects.ring(burst.origin, 2.2F, burst.colour);
      }
    }
    if (leaver.age_seconds >= look.exit.seconds) {
      leaving_ = leaving_ - Cells(cell);
    }
  }
}

void Grid::draw(Frame& frame, const Look& look, const Board& board, const Mood& mood) const {
  draw_tray(frame, look, board.filled() - (landing_.running() ? landed_ : Cells()));
  for (const Cell cell : board.filled()) {
    const float row = static_cast<float>(cell.y) / kSide;
    const float gloom = phase(mood.gloom, 0.6F * row, 0.6F * row + 0.4F);
    const float flash = mood.doomed.has(cell) ? kDoomedFlash * mood.glow : 0;
    const Colour colour = mix(look.colour_of(board.family_at(cell)), kWhite, flash);
    draw_block(frame, look, pose_at(cell, mood.calm), dimmed(look, colour, 0.7F * gloom));
  }
  for (const Cell cell : leaving_) {
    draw_leaver(frame, look, cell, mood.calm);
  }
}

Pose Grid::pose_at(Cell cell, bool calm) const {
  if (!landing_.running() || !landed_.has(cell)) {
    return {.position = {centre_of(cell), 0}};
  }
  const float away = 1 - ease_out(phase(landing_.progress(), 0, kSlideShare));
  const float squeeze = calm ? 0 : 0.13F * wobble(phase(landing_.progress(), kSlideShare / 2, 1));
  return {.position = {centre_of(cell) + landed_from_ * away, kBlockDepth * away},
          .scale = glm::vec3(1 - squeeze)};
}

void Grid::draw_leaver(Frame& frame, const Look& look, Cell cell, bool calm) const {
  constexpr float kSwellShare = 0.25F;
  const Leaver& leaver = leavers_[cell.index()];
  const Exit& exit = look.exit;
  const float progress = phase(leaver.age_seconds, 0, exit.seconds);
  const float swollen = ease_out(phase(progress, 0, kSwellShare));
  const float gone = phase(progress, kSwellShare / 2, 1);
  const float size = (1 + exit.swell * swollen) * (1 - gone);

  Pose pose = pose_at(cell, calm);
  pose.position += glm::vec3(exit.drift * ease_in(progress), kBlockDepth * swollen);
  pose.scale *= glm::vec3(std::lerp(size, 1.F, exit.keeps_width), size, size);
  pose.radians = exit.radians * (calm ? 0 : progress);

  // A solid cannot be seen through, so it fades by taking the colour of the slot behind it.
  const Colour lit =
      mix(look.colour_of(leaver.family), kWhite, calm ? 0 : kDoomedFlash * (1 - gone));
  draw_block(frame, look, pose, mix(lit, look.slot, 0.8F * ease_in(gone)), 1 - swollen);
}

}  // namespace quintet::tenten
