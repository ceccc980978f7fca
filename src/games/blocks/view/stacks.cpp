#include "games/blocks/view/stacks.hpp"

#include <algorithm>
#include <utility>

#include <glm/common.hpp>

#include "games/blocks/view/layout.hpp"
#include "stage/shape.hpp"

namespace quintet::blocks {
namespace {

using Kind = Event::Kind;

constexpr float kSquashSeconds = 0.26F;
constexpr float kPulseSeconds = 0.36F;

int gaps_below(const Board& board, Cell cell) {
  int gaps = 0;
  for (int row = 0; row < cell.row; ++row) {
    gaps += board.at({cell.column, row}) == kEmpty ? 1 : 0;
  }
  return gaps;
}

/// For the steps that only Combo has.
void take_part_in_combo(Block& block, Cell cell, const Event& step, float progress, bool calm) {
  Pose& pose = block.pose;
  if (step.kind == Kind::Matched && cell == step.cell) {
    block.flash = progress;
    pose.position.z += 0.5F * ease_out(progress);
    pose.radians.z = calm ? 0 : -kPi / 2 * ease_in(progress);
  } else if (step.kind == Kind::Blasted && cell == step.cell) {
    block.flash = 0.8F * ease_in(progress);
    pose.scale *= 1 + 0.4F * ease_in(progress);
  } else if (step.kind == Kind::Blasted && in_blast(step.cell, cell)) {
    block.flash = 0.6F * ease_in(progress);
    pose.radians.z = calm ? 0 : 0.07F * progress * std::sin(7 * kPi * progress);
  } else if (step.kind == Kind::Pushed) {
    pose.position.y += ease_out(progress);
  } else if (step.kind == Kind::Crushed && !calm) {
    pose.position.y += 0.22F * std::abs(wobble(progress));
  }
}

/// The new row unfolds from the floor, as fast as it lifts the rest.
void draw_rising_row(Frame& frame, const Stage& stage, const Board& after, float progress) {
  const float risen = ease_out(progress);
  for (int column = 0; column < kColumns; ++column) {
    const glm::vec2 centre = centre_of({column, 0});
    draw_block(frame, stage,
               {.piece = after.at({column, 0}),
                .pose = {.position = {centre.x, centre.y * risen, 0}, .scale = {1, risen, 1}}});
  }
}

/// Moves the block in `cell` as the step under way has it.
void take_part(Block& block, Cell cell, const Playback& playback, bool calm) {
  const Event& step = playback.step();
  const float progress = playback.progress();
  Pose& pose = block.pose;
  if (step.kind == Kind::Merged && step.merge.absorbs(cell)) {
    // It slips behind the block that absorbs it.
    const glm::vec3 swallowed{centre_of(step.cell), -0.1F};
    pose.position = glm::mix(pose.position, swallowed, ease_in(progress));
    pose.position.z -= 0.05F * phase(progress, 0, 0.2F);
    pose.scale *= 1 - 0.2F * progress;
  } else if (step.kind == Kind::Fell) {
    pose.position.y -=
        static_cast<float>(gaps_below(playback.position().board, cell)) * ease_in(progress);
  } else if (step.kind == Kind::Upgraded && cell == step.cell) {
    block.flash = 0.85F * progress;
    pose.position.z += 0.5F * ease_out(progress);
    pose.radians.z = calm ? 0 : 0.16F * wobble(progress, 4);
  } else if (step.kind == Kind::Retired && step.after.board.at(cell) == kEmpty) {
    block.flash = 0.6F * progress;
    pose.scale *= 1 - ease_in(progress);
    pose.radians.z = calm ? 0 : 1.2F * ease_in(progress);
  } else {
    take_part_in_combo(block, cell, step, progress, calm);
  }
}

Block falling_block(const Playback& playback) {
  const glm::vec2 landing = centre_of(playback.step().cell);
  const float progress = playback.progress();
  // It is thrown rather than let go, so that it is seen to move in the very first frame.
  const float fallen = 0.35F * progress + 0.65F * ease_in(progress);
  const float stretch = 0.08F * progress;
  return {.piece = playback.position().current,
          .pose = {.position = {landing.x, glm::mix(kWaitingHeight, landing.y, fallen), 0},
                   .scale = {1 - stretch, 1 + stretch, 1}}};
}

/// A mallet swings down on `target`, from the side that has room.
void draw_mallet(Frame& frame, glm::vec2 target, float progress) {
  constexpr float kHandleLength = 1.25F;
  const float side = target.x > 0 ? -1 : 1;
  const float raised = 1.3F * (1 - ease_in(phase(progress, 0.3F, 1)));
  const Pose grip{.position = {target + glm::vec2(side * kHandleLength, 0.7F), 0},
                  .scale = glm::vec3(overshoot(phase(progress, 0, 0.35F))),
                  .radians = {0, 0, -side * raised}};
  const auto part = [&](float along, glm::vec2 size, Colour colour) {
    draw_shape(frame, Sparkle,
               {.centre = {-side * along, 0, 0}, .size = size, .colour = colour, .corner = 0.11F},
               grip.matrix());
  };
  part(kHandleLength / 2, {kHandleLength, 0.17F}, rgb(0xd9954f));
  part(kHandleLength, {0.56F, 0.9F}, rgb(0x8792bd));
  part(kHandleLength, {0.56F, 0.52F}, rgb(0xe4e9ff));
}

}  // namespace

void Stacks::follow(const Event& event, const Board& before) {
  if (event.kind == Kind::Dropped) {
    jiggle(event.cell).squash.start(kSquashSeconds);
  } else if (event.kind == Kind::Merged || event.kind == Kind::Upgraded ||
             event.kind == Kind::Matched) {
    jiggle(event.cell).pulse.start(kPulseSeconds);
    before.each_block([&](Cell cell, Piece piece) {
      if (is_iced(piece) && is_plain(event.after.board.at(cell))) {
        jiggle(cell).pulse.start(kPulseSeconds);
      }
    });
  } else if (event.kind == Kind::Fell) {
    before.each_block([&](Cell cell, Exponent /*exponent*/) {
      if (const int gaps = gaps_below(before, cell); gaps > 0) {
        Jiggle& landed = jiggle({cell.column, cell.row - gaps});
        landed = std::exchange(jiggle(cell), {});
        landed.squash.start(kSquashSeconds);
      }
    });
  }
}

void Stacks::advance(float seconds) {
  for (auto& column : jiggles_) {
    for (Jiggle& jiggle : column) {
      jiggle.squash.advance(seconds);
      jiggle.pulse.advance(seconds);
    }
  }
}

bool Stacks::running() const {
  return std::ranges::any_of(jiggles_, [](const auto& column) {
    return std::ranges::any_of(column, [](const Jiggle& jiggle) {
      return jiggle.squash.running() || jiggle.pulse.running();
    });
  });
}

Block Stacks::at_ease(Cell cell, Piece piece, bool calm) const {
  const Jiggle jiggle = calm ? Jiggle() : jiggles_[cell.column][cell.row];
  const float squash = 0.13F * wobble(jiggle.squash.progress());
  const float swell = 0.24F * wobble(jiggle.pulse.progress());
  // A squashed block keeps its feet on the ground, and a swollen one stands before its neighbours.
  const glm::vec3 shift{0, -squash * kBlockSize / 2, std::max(swell, 0.F) * 1.5F};
  return {.piece = piece,
          .pose = {.position = glm::vec3(centre_of(cell), 0) + shift,
                   .scale = glm::vec3(1 + squash / 2, 1 - squash, 1) * (1 + swell)},
          .flash = 0.6F * (1 - phase(jiggle.pulse.progress(), 0, 0.45F))};
}

void Stacks::draw(Frame& frame, const Stage& stage, const Playback& playback, float gloom) const {
  const Position& position = playback.position();
  position.board.each_block([&](Cell cell, Piece piece) {
    Block block = at_ease(cell, piece, stage.calm);
    if (playback.running()) {
      take_part(block, cell, playback, stage.calm);
    }
    // Gloom spreads from the top down. In a blocked column it spares the block that is in the way.
    const float reaches = 0.07F * static_cast<float>(kRows - cell.row);
    const float deepest = position.in_peril(cell.column) ? 0.25F : 0.68F;
    block.gloom = cell.row == kRows - 1 ? 0 : deepest * phase(gloom, reaches, reaches + 0.4F);
    block.crowned = piece == position.highest && piece >= kFirstCrowned;
    block.pose.position = in_front_of(block.pose.position, block.pose.position.z);
    draw_block(frame, stage, block);
  });

  if (playback.running() && playback.step().kind == Kind::Dropped) {
    draw_block(frame, stage, falling_block(playback));
  } else if (playback.running() && playback.step().kind == Kind::Smashed) {
    draw_mallet(frame, centre_of(playback.step().cell), playback.progress());
  } else if (playback.running() && playback.step().kind == Kind::Pushed) {
    draw_rising_row(frame, stage, playback.step().after.board, playback.progress());
  }
}

}  // namespace quintet::blocks
