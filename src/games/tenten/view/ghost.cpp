#include "games/tenten/view/ghost.hpp"

#include <array>
#include <span>

#include "games/tenten/view/layers.hpp"
#include "games/tenten/view/trim.hpp"
#include "stage/shape.hpp"

namespace quintet::tenten {
namespace {

constexpr float kAboveBlocks = 0.3F;

/// A halo on the floor, and a bright line round the blocks that passes under the piece in hand.
void draw_line_glow(Frame& frame, const Look& look, glm::vec2 centre, glm::vec2 size,
                    Colour colour) {
  const float corner = look.corner + 0.06F;
  draw_shape(frame, Ghost,
             {.centre = {centre, kFloor},
              .size = size + 0.3F,
              .colour = colour.faded(0.6F),
              .corner = corner,
              .blur = 0.32F});
  draw_shape(frame, Ghost,
             {.centre = {centre, kAboveBlocks},
              .size = size + 0.12F,
              .colour = mix(colour, kWhite.faded(colour.alpha), 0.8F),
              .corner = corner,
              .stroke = 0.07F});
}

void draw_blast_reach(Frame& frame, const Look& look, Cells blast, float glow) {
  for (const Cell cell : blast) {
    Shape tile{.centre = {centre_of(cell), kFloor},
               .size = glm::vec2(1),
               .colour = kFlame.faded(0.3F * glow),
               .corner = look.corner};
    draw_shape(frame, Ghost, tile);
    tile.centre.z = kAboveBlocks;
    tile.colour = kFlame.faded(glow);
    tile.stroke = 0.08F;
    draw_shape(frame, Ghost, tile);
  }
}

}  // namespace

void draw_ghost(Frame& frame, const Look& look, const Outcome& outcome, Colour colour, float glow) {
  for_each_line(outcome.cleared.cells, [&](Rect line) {
    draw_line_glow(frame, look, line.centre(), line.size(), colour.faded(glow));
  });
  for (const Cell cell : outcome.covered) {
    Shape ghost{.centre = {centre_of(cell), kFloor},
                .size = glm::vec2(kBlockSize),
                .colour = mix(look.slot, colour, 0.5F),
                .corner = look.corner};
    draw_shape(frame, Ghost, ghost);
    ghost.colour = colour.faded(0.85F);
    ghost.stroke = 0.06F;
    draw_shape(frame, Ghost, ghost);
  }
  draw_blast_reach(frame, look, outcome.blast, glow);
}

void draw_hint(Frame& frame, const Stage& stage, const Layout& layout, const Move& move,
               float arrival) {
  constexpr float kLineWidth = 0.12F;
  constexpr float kSlotCorner = 0.38F;
  const HintPen pen(
      frame, {.batch = Sparkle, .line_width = kLineWidth, .arrival = arrival, .calm = stage.calm});
  pen.frame(layout.slot_centre(move.slot), glm::vec2(kSlotSide + kLineWidth), kSlotCorner);

  std::array<glm::vec2, std::size_t{kLongestPiece} * kLongestPiece> centres{};
  std::size_t count = 0;
  for (const Cell cell : move.piece.cells.moved(move.corner)) {
    centres[count++] = centre_of(cell);
  }
  pen.cells(std::span(centres).first(count));
}

void draw_clashes(Frame& frame, const Look& look, Cells clashes) {
  for (const Cell cell : clashes) {
    Shape mark{.centre = {centre_of(cell), 0},
               .size = glm::vec2(1.04F),
               .colour = kWhite,
               .corner = look.corner + 0.05F,
               .stroke = 0.15F};
    draw_shape(frame, Sparkle, mark);
    mark.colour = kDanger;
    mark.stroke = 0.1F;
    draw_shape(frame, Sparkle, mark);
  }
}

}  // namespace quintet::tenten
