#include "games/blocks/view/block.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "games/blocks/rules/tuning.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/paintwork.hpp"
#include "games/blocks/view/palette.hpp"
#include "stage/shape.hpp"

namespace quintet::blocks {
namespace {

TextStyle number_style(Colour colour, Colour outline) {
  return {.height = 0.35F, .max_width = 0.7F, .colour = colour, .outline = outline};
}

Layer layer_of(Piece piece) {
  if (piece == kBomb) {
    return Bombs;
  }
  return piece == kStone ? Stones : Blocks;
}

}  // namespace

void draw_block(Frame& frame, const Stage& stage, const Block& block) {
  if (block.pose.vanished()) {
    return;
  }
  const TrayColours& tray = kTrayColours[stage.theme];
  const float flash = stage.calm ? 0 : block.flash;
  const Colour body = block.piece == kBedrock ? tray.ledge : body_colour(block.piece);
  const Colour colour = mix(mix(body, kWhite, flash), tray.lane, block.gloom);
  const glm::mat4 face = block.pose.matrix();
  const float depth = block.piece == kBomb ? kBombSize : kBlockDepth;
  frame.add(layer_of(block.piece),
            {.transform = glm::translate(face, {0, 0, -depth / 2}), .colour = colour});

  if (block.shadow && block.piece != kBomb) {
    draw_shape(frame, Marks,
               {.centre = {glm::vec2(block.pose.position) + glm::vec2(0.04F, -0.07F), kBackWall},
                .size = kBlockSize * glm::vec2(block.pose.scale),
                .colour = tray.shadow,
                .corner = kBlockBevel,
                .blur = 0.11F});
  }

  const glm::mat4 paint = glm::translate(face, {0, 0, kPaintDepth});
  const float ink = 1 - block.gloom;
  paint_special(frame, block.piece, paint, ink);
  const Exponent exponent = exponent_of(block.piece);
  if (exponent == kEmpty) {
    return;
  }
  if (exponent >= kGoal) {
    draw_shape(frame, Marks,
               {.size = glm::vec2(kBlockSize - 0.09F),
                .colour = rgb(0xfff3c2, 0.9F * ink),
                .corner = kBlockBevel - 0.04F,
                .stroke = 0.03F},
               paint);
  }
  const Colour behind = is_iced(block.piece) ? colour_of(exponent) : colour;
  // Raised by half the drop of its outline, so that the two together look centred.
  stage.font.draw_number(frame, Numbers, label_of(exponent), glm::translate(paint, {0, 0.014F, 0}),
                         number_style(kWhite.faded(ink), mix(behind, kBlack, 0.3F).faded(ink)));
}

void draw_ghost(Frame& frame, const Stage& stage, Piece piece, glm::vec2 centre) {
  const Pose pose{.position = {centre, -kBlockDepth / 2}};
  if (piece == kBomb) {
    draw_circle(frame, Marks, pose.position, kBombSize / 2, kFlame.faded(0.25F));
    draw_circle(frame, Marks, pose.position, kBombSize / 2, kFlame, 0.045F);
    return;
  }
  const Colour colour = colour_of(piece);
  Shape shape{
      .size = glm::vec2(kBlockSize - 0.03F), .colour = colour.faded(0.2F), .corner = kBlockBevel};
  draw_shape(frame, Marks, shape, pose.matrix());
  shape.colour = colour.faded(0.9F);
  shape.stroke = 0.045F;
  draw_shape(frame, Marks, shape, pose.matrix());
  stage.font.draw_number(frame, Numbers, label_of(piece), pose.matrix(),
                         number_style(colour.faded(0.85F), kBlack.faded(0)));
}

void draw_outline(Frame& frame, glm::vec2 centre, Colour colour, float width) {
  draw_shape(frame, Marks,
             {.centre = {centre, -0.06F},
              .size = glm::vec2(kBlockSize + width),
              .colour = colour,
              .corner = kBlockBevel + width,
              .stroke = width});
}

}  // namespace quintet::blocks
