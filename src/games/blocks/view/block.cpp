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
  return {.height = 0.37F, .max_width = 0.7F, .colour = colour, .outline = outline};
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
  const Colour body = block.piece == kBedrock ? tray.wall : body_colour(block.piece);
  const Colour colour = mix(mix(body, kWhite, flash), tray.lane, block.gloom);
  const glm::mat4 face = block.pose.matrix();
  glm::mat4 solid = glm::translate(face, {0, 0, -kBlockDepth / 2});
  if (block.piece == kBomb) {
    // A ball has no flat face for its paint, which must lie between its middle and the eye.
    solid[3] = {in_front_of(block.pose.position, solid[3].z), 1};
  }
  frame.add(layer_of(block.piece), {.transform = solid, .colour = colour});

  if (block.shadow && block.piece != kBomb) {
    draw_shape(frame, Marks,
               {.centre = {glm::vec2(block.pose.position) + glm::vec2(0.16F, -0.12F), kBackWall},
                .size = kBlockSize * glm::vec2(block.pose.scale),
                .colour = tray.shadow,
                .corner = kBlockBevel,
                .blur = 0.13F});
    // The dark under it parts it from the top of the block that it stands on.
    draw_shape(frame, Marks,
               {.centre = {0, -kBlockSize / 2, -kBlockBevel},
                .size = {kBlockSize - 0.08F, 0.14F},
                .colour = tray.shadow,
                .corner = 1,
                .blur = 0.05F},
               face);
  }

  const glm::mat4 paint = glm::translate(face, {0, 0, kPaintDepth});
  const float ink = 1 - block.gloom;
  paint_special(frame, block.piece, paint, ink);
  const Exponent exponent = exponent_of(block.piece);
  if (exponent == kEmpty) {
    return;
  }
  if (block.crowned) {
    paint_crown(frame, paint, ink);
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
  const Pose pose{.position = {centre, 0}};
  if (piece == kBomb) {
    draw_circle(frame, Marks, pose.position, kBombSize / 2, kFlame.faded(0.25F));
    draw_circle(frame, Marks, pose.position, kBombSize / 2, kFlame, 0.045F);
    return;
  }
  const Colour colour = colour_of(piece);
  const TrayColours& tray = kTrayColours[stage.theme];
  Shape pane{.size = glm::vec2(kBlockSize),
             .colour = mix(tray.lane, colour, 0.2F).faded(0.8F),
             .corner = kBlockBevel};
  draw_shape(frame, Marks, pane, pose.matrix());
  pane.colour = colour;
  pane.stroke = 0.045F;
  draw_shape(frame, Marks, pane, pose.matrix());
  stage.font.draw_number(frame, Numbers, label_of(piece), pose.matrix(),
                         number_style(mix(colour, tray.mark, 0.2F), kBlack.faded(0)));
}

void draw_showcase(Frame& frame, const Stage& stage, const Showcase& showcase) {
  constexpr glm::vec2 kShown{0, kRows - 2.1F};
  const std::optional<Showcase::Moment> moment =
      showcase.moment({.show = kShown, .home = kShown, .size = 1.25F}, stage.calm);
  if (!moment) {
    return;
  }
  const Pose sun{.position = in_front_of(moment->centre, 0.4F), .scale = glm::vec3(moment->size)};
  showcase.draw_rays(frame, Marks, sun.matrix(), colour_of(showcase.piece()).faded(moment->shine),
                     stage.calm);

  Pose pose{.position = in_front_of(moment->centre, 1.3F),
            .scale = sun.scale,
            .radians = {0, (2 * kPi - 0.3F) * moment->risen, 0}};
  // It turns about its middle, and a block's pose places its face.
  pose.position = pose.matrix() * glm::vec4(0, 0, kBlockDepth / 2, 1);
  draw_block(frame, stage,
             {.piece = showcase.piece(), .pose = pose, .shadow = false, .crowned = true});
}

void draw_outline(Frame& frame, glm::vec2 centre, Colour colour, float width) {
  draw_shape(frame, Marks,
             {.centre = {centre, 0},
              .size = glm::vec2(kBlockSize + width),
              .colour = colour,
              .corner = kBlockBevel + width,
              .stroke = width});
}

}  // namespace quintet::blocks
