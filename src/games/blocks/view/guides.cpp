#include "games/blocks/view/guides.hpp"

#include <algorithm>

#include "games/blocks/view/block.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/palette.hpp"
#include "stage/dabs.hpp"
#include "stage/hint.hpp"

namespace quintet::blocks {
namespace {

void cross_out(Frame& frame, glm::vec2 centre, float diameter, Colour colour) {
  const Pose pose{.position = {centre, 2 * kPaintDepth}, .scale = glm::vec3(diameter)};
  draw_cross(frame, Marks, colour, pose.matrix());
}

}  // namespace

void draw_aim(Frame& frame, const Stage& stage, const Rules& rules, const Controls& controls,
              bool hinting) {
  const Position& position = rules.position();
  const Colour mark = kTrayColours[stage.theme].mark;
  if (controls.tool()) {
    position.board.each_block([&](Cell cell, Exponent /*exponent*/) {
      draw_outline(frame, centre_of(cell), mark.faded(0.55F), 0.03F);
    });
    // While there is a hint, gold is for that alone.
    if (const std::optional<Cell> target = controls.target()) {
      draw_outline(frame, centre_of(*target), hinting ? mark : kGold, 0.1F);
    }
    return;
  }

  const int column = controls.column();
  if (!rules.allows(command(Verb::Drop, {.column = column}))) {
    return;
  }
  const Preview preview = preview_drop(position.board, column, position.current, position.lowest);
  if (preview.landing.row < kRows) {
    draw_ghost(frame, stage, preview.piece, centre_of(preview.landing));
  }
  position.board.each_block([&](Cell cell, Piece piece) {
    if (preview.piece == kBomb && preview.after.at(cell) == kEmpty) {
      draw_outline(frame, centre_of(cell), kFlame, 0.06F);
      cross_out(frame, centre_of(cell) + glm::vec2(0.29F), 0.35F, kFlame);
    } else if (preview.after.at(cell) != piece) {
      draw_outline(frame, centre_of(cell), mark, 0.05F);
    }
  });
}

void draw_fatal_drops(Frame& frame, const Board& board, const FatalDrops& fatal) {
  for (int column = 0; column < kColumns; ++column) {
    if (fatal[column]) {
      // On the cell's lower edge, clear of the numbers of the ghost and of the block beneath.
      const glm::vec2 landing = centre_of({column, board.height(column)});
      cross_out(frame, landing - glm::vec2(0, 0.5F), 0.5F, kDanger);
    }
  }
}

void draw_hint(Frame& frame, const Stage& stage, const Board& board, float waiting_column,
               Command move, float arrival) {
  constexpr float kMargin = 0.06F;
  constexpr float kArrowWidth = 0.42F;
  constexpr float kArrowPitch = 0.3F;
  const HintPen pen(
      frame, {.batch = Sparkle, .line_width = 0.07F, .arrival = arrival, .calm = stage.calm});
  const auto frame_block = [&](glm::vec2 centre, float scale) {
    pen.frame(centre, glm::vec2(scale * kBlockSize + kMargin), scale * kBlockBevel + kMargin);
  };

  const auto verb = static_cast<Verb>(move.verb);
  const Cell cell = cell_of(move);
  if (verb == Verb::Drop) {
    // On a full column, the frame goes round the top block, which the drop merges with.
    const int row = std::min(board.height(cell.column), kRows - 1);
    const glm::vec2 landing = centre_of({cell.column, row});
    frame_block(landing, 1);
    for (int arrow = 0; arrow < kMostHintArrows && row < kRows - 1; ++arrow) {
      pen.arrow(landing + glm::vec2(0, 0.75F + kArrowPitch * static_cast<float>(arrow)),
                kArrowWidth);
    }
  } else if (verb == Verb::Swap) {
    frame_block({x_of(waiting_column), kWaitingHeight}, 1);
    frame_block(stage.preview.centre(), std::min(stage.preview.size().x, stage.preview.size().y));
  } else if (verb != Verb::GiveUp) {
    frame_block(centre_of(cell), 1);
  }
}

}  // namespace quintet::blocks
