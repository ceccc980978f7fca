#include "games/tetra/view/falling.hpp"

#include "games/tetra/rules/tuning.hpp"
#include "games/tetra/view/cubes.hpp"
#include "games/tetra/view/palette.hpp"
#include "stage/shape.hpp"

namespace quintet::tetra {
namespace {

using Type = Event::Type;

constexpr float kLagHalfLifeSeconds = 0.012F;
constexpr float kSwingHalfLifeSeconds = 0.016F;
constexpr float kEntrySeconds = 0.1F;
constexpr float kStreakSeconds = 0.25F;

void add_lag(Glide& lag, float amount) {
  lag.jump(lag.value() + amount);
  lag.aim(0);
}

/// Clockwise.
float radians_turned(const Event& turn) {
  if (turn.to.facing == turned(turn.from.facing, Turn::Half)) {
    return kPi;
  }
  return turn.to.facing == turned(turn.from.facing, Turn::Right) ? kPi / 2 : -kPi / 2;
}

/// A piece of glass. Its outline is in the plane of the cubes' faces, and plumb lines join it to
/// the piece that it stands for.
void draw_projection(Frame& frame, const FrameColours& colours, const Piece& piece,
                     const Piece& landing) {
  const Colour colour = mix(colour_of(landing.kind), colours.ink, 0.2F);
  const Cells cells = landing.cells();
  for (const Cell cell : cells) {
    if (!std::ranges::contains(cells, cell + Cell{0, 1})) {
      draw_on_top(frame, centre_of(cell), colour.faded(0.22F));
    }
    Shape shape{.centre = {centre_of(cell), kGlass},
                .size = glm::vec2(kCubeSize),
                .colour = mix(colours.wall, colour_of(landing.kind), 0.35F).faded(0.72F),
                .corner = 0.14F};
    draw_shape(frame, Marks, shape);
    shape.colour = colour;
    shape.stroke = 0.09F;
    draw_shape(frame, Marks, shape);
  }

  const auto fall = static_cast<float>(piece.corner.y - landing.corner.y);
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
  for (const Cell corner : {left, right + Cell{1, 0}}) {
    draw_shape(frame, Marks,
               {.centre = {corner.x, centre_of(corner).y + fall / 2, kGlass},
                .size = {0.09F, fall},
                .colour = colour.faded(0.7F),
                .fade = -0.6F});
  }
}

/// Straight down, on whatever is under each column. It deepens as the piece comes near.
void draw_shadow(Frame& frame, const Piece& piece, const Rules::State& state) {
  const Cells cells = piece.cells();
  for (Cell cell : cells) {
    if (!std::ranges::contains(cells, cell + Cell{0, -1})) {
      const int from = cell.y;
      while (!state.well.filled(cell)) {
        --cell.y;
      }
      const float nearness = 1 - phase(static_cast<float>(from - cell.y), 0, 2 * kWellRows);
      draw_on_top(frame, centre_of(cell), kShadow.faded(0.7F * nearness),
                  cell.y >= 0 && cell.y < state.garbage.in_well ? kRockDepth : 1);
    }
  }
}

void draw_streak(Frame& frame, const Event& drop, float progress) {
  const auto length =
      static_cast<float>(drop.from.corner.y - drop.to.corner.y) * (1 - 0.6F * progress);
  const Cells cells = drop.to.cells();
  for (const Cell cell : cells) {
    if (length > 0 && std::ranges::count(cells, cell + Cell{0, 1}) == 0) {
      draw_shape(frame, Marks,
                 {.centre = {centre_of(cell) + glm::vec2(0, (1 + length) / 2), -0.5F},
                  .size = {kCubeSize, length},
                  .colour = mix(colour_of(drop.to.kind), kWhite, 0.3F).faded(0.6F * (1 - progress)),
                  .fade = -1});
    }
  }
}

}  // namespace

FallingPiece::FallingPiece()
    : lag_x_(0, kLagHalfLifeSeconds),
      lag_y_(0, kLagHalfLifeSeconds),
      lag_radians_(0, kSwingHalfLifeSeconds) {}

void FallingPiece::follow(const Event& event) {
  if (event.type == Type::Entered) {
    lag_x_.jump(0);
    lag_y_.jump(0);
    lag_radians_.jump(0);
    entry_.start(kEntrySeconds);
  } else if (event.type == Type::Dropped) {
    drop_ = event;
    streak_.start(kStreakSeconds);
  } else if (event.type == Type::Shifted || event.type == Type::Turned ||
             event.type == Type::Stepped || event.type == Type::Fell) {
    add_lag(lag_x_, static_cast<float>(event.from.corner.x - event.to.corner.x));
    add_lag(lag_y_, static_cast<float>(event.from.corner.y - event.to.corner.y));
    if (event.type == Type::Turned) {
      add_lag(lag_radians_, radians_turned(event));
    }
  }
}

void FallingPiece::advance(float seconds) {
  for (Glide* lag : {&lag_x_, &lag_y_, &lag_radians_}) {
    lag->advance(seconds);
  }
  entry_.advance(seconds);
  streak_.advance(seconds);
}

bool FallingPiece::running() const {
  return lag_x_.running() || lag_y_.running() || lag_radians_.running() || entry_.running() ||
         streak_.running();
}

void FallingPiece::draw(Frame& frame, const Stage& stage, const Rules& rules,
                        bool projection) const {
  if (streak_.running()) {
    draw_streak(frame, drop_, streak_.progress());
  }
  const Rules::State& state = rules.state();
  const bool blocked = state.phase == Phase::BlockedOut;
  if (!rules.has_piece() && !blocked) {
    return;
  }
  const Piece& piece = rules.piece();
  if (projection && !blocked && !rules.resting()) {
    draw_shadow(frame, piece, state);
    draw_projection(frame, kFrameColours[stage.theme], piece, state.well.landing(piece));
  }

  // It pales as its lock delay runs out. One that cannot enter stands out in front of what stops
  // it.
  const float locking = static_cast<float>(state.falling.resting_ticks) /
                        static_cast<float>(rules.tuning().lock_ticks);
  const Colour colour = blocked ? kDanger : mix(colour_of(piece.kind), kWhite, 0.45F * locking);
  const glm::vec2 middle =
      glm::vec2(piece.corner.x, piece.corner.y) + static_cast<float>(box_side(piece.kind)) / 2;
  const Pose pivot{
      .position = {middle + glm::vec2(lag_x_.value(), lag_y_.value()), blocked ? 0.5F : -0.5F},
      .scale = glm::vec3(0.7F + 0.3F * ease_out(entry_.progress())),
      .radians = {0, 0, lag_radians_.value()}};
  draw_piece(frame, piece.kind, piece.facing, pivot.matrix(), colour);
}

}  // namespace quintet::tetra
