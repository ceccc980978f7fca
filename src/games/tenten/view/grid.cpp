#include "games/tenten/view/grid.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <glm/geometric.hpp>

#include "games/tenten/view/block.hpp"
#include "games/tenten/view/layers.hpp"
#include "games/tenten/view/special_effects.hpp"
#include "games/tenten/view/tray.hpp"
#include "stage/shape.hpp"

namespace quintet::tenten {
namespace {

constexpr float kLandingSeconds = 0.32F;

/// The share of a landing that is spent sliding into place. The rest is a bounce.
constexpr float kSlideShare = 0.28F;

constexpr float kWaveSecondsPerCell = 0.035F;
constexpr float kRippleSeconds = 0.75F;
constexpr int kMostParticlesPerBlock = 7;

/// How far a doomed block is lit towards white.
constexpr float kDoomedFlash = 0.28F;

constexpr float kGemFlightSeconds = 0.75F;
constexpr float kFlameSeconds = 0.4F;
constexpr float kJoltSeconds = 0.4F;

/// A crate waits for the lines to go, falls, and bounces.
constexpr float kCratesFallSeconds = 0.3F;
constexpr float kDropSeconds = 0.75F;

Colour colour_of(const Look& look, Family family, Special special) {
  return is_crate(special) ? kWood : look.colour_of(family);
}

/// A gem leaps out of its block, and flies off towards the score.
void draw_flying_gem(Frame& frame, glm::vec2 from, float age_seconds, bool calm) {
  const float progress = phase(age_seconds, 0, kGemFlightSeconds);
  const float away = ease_in(phase(progress, 0.3F, 1));
  const float size = (1 + 0.8F * overshoot(phase(progress, 0, 0.3F))) * (1 - ease_in(away));
  const glm::vec2 way = calm ? glm::vec2(0) : glm::vec2(0, kHalfTray) - from;
  draw_trim(frame, {.position = {from + way * away, 1.5F * kBlockDepth}, .scale = {size, size, 1}},
            {Special::Gem});
}

}  // namespace

float Grid::seconds_to_reach(const Event& placed, Cell cell) {
  const Outcome& outcome = placed.outcome;
  const Cells lit = outcome.taken.bombs & outcome.cleared.cells;
  // A blast takes all its cells at once, as the wave comes to its bomb.
  const Cell struck = outcome.blast.has(cell) ? lit.first() : cell;
  const float distance = glm::distance(centre_of(struck), centre_of(placed.piece, placed.corner));
  return kSlideShare * kLandingSeconds + kWaveSecondsPerCell * distance;
}

void Grid::show(const Event& placed, glm::vec2 from) {
  const Outcome& outcome = placed.outcome;
  landed_ = outcome.covered;
  landed_from_ = from - centre_of(placed.piece, placed.corner);
  landing_.start(kLandingSeconds);
  epicentre_ = centre_of(placed.piece, placed.corner);
  family_ = placed.piece.family;
  cleared_ = outcome.cleared.cells;
  ripple_.start(kRippleSeconds);

  const Cells struck = outcome.gone | outcome.dented | outcome.blast;
  leaving_ = (leaving_ - landed_ - struck) | outcome.gone;
  dented_ = (dented_ - struck) | outcome.dented;
  burning_ = (burning_ - struck) | outcome.blast;
  for (const Cell cell : struck) {
    const Special taken = outcome.taken.at(cell);
    leavers_[cell.index()] = {
        .family = placed.board.family_at(cell),
        .special = is_crate(taken) ? placed.board.specials().at(cell) : taken,
        .age_seconds = -seconds_to_reach(placed, cell),
        .particles = std::min(Effects::kMostParticles / struck.count(), kMostParticlesPerBlock)};
  }
}

void Grid::drop(Cells crates) {
  dropped_ = crates;
  drop_.start(kDropSeconds);
}

void Grid::advance(float seconds, const Look& look, Effects& effects) {
  landing_.advance(seconds);
  ripple_.advance(seconds);
  drop_.advance(seconds);
  for (const Cell cell : leaving_ | dented_ | burning_) {
    Leaver& leaver = leavers_[cell.index()];
    const bool reached = leaver.age_seconds < 0 && leaver.age_seconds + seconds >= 0;
    leaver.age_seconds += seconds;
    if (reached && leaving_.has(cell)) {
      Burst burst = look.exit.burst;
      burst.origin = centre_of(cell);
      burst.colour = colour_of(look, leaver.family, leaver.special);
      burst.count = leaver.particles;
      effects.burst(burst);
      if (look.exit.ripples) {
        effects.ring(burst.origin, 2.2F, burst.colour);
      }
    }
    if (reached) {
      throw_special(dented_.has(cell) ? Special::Crate : leaver.special, centre_of(cell), effects);
    }
    const auto end_after = [&](Cells& cells, float lifetime_seconds) {
      cells = leaver.age_seconds >= lifetime_seconds ? cells - Cells(cell) : cells;
    };
    end_after(leaving_, leaver.special == Special::Gem ? kGemFlightSeconds : look.exit.seconds);
    end_after(dented_, kJoltSeconds);
    end_after(burning_, kFlameSeconds);
  }
}

bool Grid::running() const {
  return ripple_.running() || drop_.running() || !(leaving_ | dented_ | burning_).empty();
}

void Grid::draw(Frame& frame, const Look& look, const Board& board, const Mood& mood) const {
  const Cells falling = drop_.running() ? dropped_ : Cells();
  const bool clearing = !cleared_.empty() && !mood.calm;
  draw_tray(frame, look,
            look.colour_of(family_).faded(clearing ? phase(ripple_.progress(), 1, 0.4F) : 0));
  for (const Cell cell : mood.marks | falling) {
    draw_crate_mark(frame, centre_of(cell), falling.has(cell) ? 1 : ease_in(drop_.progress()));
  }
  draw_walls(frame, look, board.specials().walls);
  for (const Cell cell : board.filled() - board.specials().walls) {
    draw_standing(frame, look, board, cell, mood);
  }
  for (const Cell cell : leaving_) {
    draw_leaver(frame, look, cell, mood.calm);
  }
  if (!mood.calm) {
    draw_flames(frame);
    draw_beams(frame, look.colour_of(family_));
  }
}

Pose Grid::pose_at(Cell cell, bool calm) const {
  Pose pose{.position = {centre_of(cell), 0}};
  if (drop_.running() && dropped_.has(cell)) {
    const float seconds = drop_.progress() * kDropSeconds;
    const float fallen = phase(seconds, kCratesFallSeconds, kCratesLandSeconds);
    const float height = calm ? 0 : 1 - ease_in(fallen);
    const float squeeze =
        calm ? 0 : 0.2F * wobble(phase(seconds, kCratesLandSeconds, kDropSeconds));
    pose.position += glm::vec3(0, 1, kBlockDepth) * height;
    pose.scale *= ease_out(fallen) * (1 + 0.7F * height - squeeze);
  } else if (landing_.running() && landed_.has(cell)) {
    const float away = 1 - ease_out(phase(landing_.progress(), 0, kSlideShare));
    const float squeeze = calm ? 0 : 0.17F * wobble(phase(landing_.progress(), kSlideShare / 2, 1));
    pose.position += glm::vec3(landed_from_, kBlockDepth) * away;
    pose.scale *= 1 - squeeze;
  } else if (dented_.has(cell) && !calm) {
    pose.radians.z = 0.3F * wobble(phase(leavers_[cell.index()].age_seconds, 0, kJoltSeconds), 4);
  } else if (ripple_.running() && !calm) {
    // A clear is felt across the whole tray, and a plain landing only by its neighbours.
    const float distance = glm::distance(centre_of(cell), epicentre_);
    const float strength = 0.13F * phase(distance, cleared_.empty() ? 4.5F : 16, 0);
    const float starts = 0.08F + 0.04F * distance;
    pose.scale *= 1 - strength * wobble(phase(ripple_.progress(), starts, starts + 0.4F));
  }
  return pose;
}

void Grid::draw_standing(Frame& frame, const Look& look, const Board& board, Cell cell,
                         const Mood& mood) const {
  const float row = static_cast<float>(cell.y) / kSide;
  const float gloom = phase(mood.gloom, 0.6F * row, 0.6F * row + 0.4F);
  const float doom = mood.doomed.has(cell) ? mood.glow : 0;
  const float gleam = landed_.has(cell) && !mood.calm ? wobble(landing_.progress(), 1) : 0;
  const float flash = kDoomedFlash * doom + 0.6F * gleam;

  // A doomed block is puffed up and askew, like a sweet that is about to burst.
  Pose pose = pose_at(cell, mood.calm);
  pose.position.z += 0.1F * doom;
  pose.scale *= 1 + 0.04F * doom;
  pose.radians.z += ((cell.x + cell.y) % 2 == 0 ? 0.08F : -0.08F) * doom;

  const Special special = board.specials().at(cell);
  const Colour colour = mix(colour_of(look, board.family_at(cell), special), kWhite, flash);
  draw_block(frame, look, pose, dimmed(look, colour, 0.7F * gloom), 1,
             {.special = special,
              .wash = gloom > 0 ? look.slot.faded(0.45F * gloom) : kWhite.faded(flash),
              .cracking = mood.cracking.has(cell)});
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
  const Colour lit = mix(colour_of(look, leaver.family, leaver.special), kWhite,
                         calm ? 0 : kDoomedFlash * (1 - gone));
  const float faded = 0.8F * ease_in(gone);
  const bool flying = leaver.special == Special::Gem && leaver.age_seconds > 0;
  draw_block(frame, look, pose, mix(lit, look.slot, faded), 1 - swollen,
             {flying ? Special::None : leaver.special, look.slot.faded(faded)});
  if (!calm && progress > 0) {
    // Its slot glows with its colour after it has gone.
    draw_shape(frame, Marks,
               {.centre = {centre_of(cell), kFloor},
                .size = glm::vec2(1 - kRidgeWidth),
                .colour = look.colour_of(leaver.family).faded(0.7F * (1 - ease_in(progress))),
                .corner = look.corner});
  }
  if (flying) {
    draw_flying_gem(frame, centre_of(cell), leaver.age_seconds, calm);
  }
}

/// A streak of light races both ways along each cleared line, with the wave.
void Grid::draw_beams(Frame& frame, Colour colour) const {
  const float seconds = ripple_.progress() * kRippleSeconds - kSlideShare * kLandingSeconds;
  if (!ripple_.running() || seconds <= 0) {
    return;
  }
  const float reach = 1 + seconds / kWaveSecondsPerCell;
  const float left = phase(ripple_.progress(), 1, 0.35F);
  for_each_line(cleared_, [&](Rect line) {
    const int along = line.size().x > 1 ? 0 : 1;
    line.low[along] = std::max(line.low[along], epicentre_[along] - reach);
    line.high[along] = std::min(line.high[along], epicentre_[along] + reach);
    Shape beam{.centre = {line.centre(), 0}, .size = line.size(), .corner = 1};
    for (const auto& [width, coat, blur] :
         {std::tuple(0.55F, colour, 0.2F), {0.2F, kWhite, 0.03F}}) {
      beam.size[1 - along] = width * left;
      beam.colour = coat.faded(left);
      beam.blur = blur;
      draw_shape(frame, Sparkle, beam);
    }
  });
}

void Grid::draw_flames(Frame& frame) const {
  for (const Cell cell : burning_) {
    const float age_seconds = leavers_[cell.index()].age_seconds;
    const float burnt = phase(age_seconds, 0, kFlameSeconds);
    if (age_seconds >= 0) {
      draw_shape(frame, Ghost,
                 {.centre = {centre_of(cell), 2 * kBlockDepth},
                  .size = glm::vec2(1.25F - 0.9F * ease_in(burnt)),
                  .colour = mix(kGold, kFlame, burnt).faded(0.9F * (1 - ease_in(burnt))),
                  .corner = 0.5F,
                  .blur = 0.14F});
    }
  }
}

}  // namespace quintet::tenten
