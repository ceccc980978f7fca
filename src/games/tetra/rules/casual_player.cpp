#include "games/tetra/rules/casual_player.hpp"

#include <utility>

#include "core/casual.hpp"
#include "games/tetra/rules/judgement.hpp"
#include "games/tetra/rules/tidiness.hpp"

namespace quintet::tetra {
namespace {

/// With the wait between pieces, these come to a little under a piece a second.
constexpr int kLookingTicks = 32;
constexpr int kKeyTicks = 8;

constexpr int kNoticesIn100 = 95;
constexpr int kMisdropsIn100 = 2;

/// It holds only if the other piece costs this much less, which is under half of a hole's cost.
constexpr int kHoldingCost = 120;

/// It plans no second move that could mend a hole, so it digs with more care than Look-ahead.
constexpr Weights kCarefulWeights{.dig = {.garbage = 371,
                                          .delay = 51,
                                          .lid = 94,
                                          .lid_gap = 26,
                                          .fading = 37,
                                          .hole = 455,
                                          .row_edge = 76,
                                          .column_edge = 247,
                                          .shaft = 48,
                                          .danger = 6,
                                          .landing = 37}};

int cost_of_drop(const Rules::State& state, const Piece& landed) {
  if (!state.digging()) {
    return tidy_cost(state.well, landed);
  }
  const Judgement judgement(state, kCarefulWeights);
  Stack stack = stack_of(state);
  const int locking_cost = judgement.lock(stack, landed);
  return locking_cost + judgement.cost(stack);
}

struct Drop {
  Piece from;
  int cost = kFatalCost;
};

/// The best straight drop of those that it notices.
Drop best_drop(const Rules::State& state, Kind kind, Random& whim) {
  Drop best{.from = entering(kind)};
  for (int facing = 0; facing < distinct_facings(kind); ++facing) {
    for (int x = -kBoxReach; x < kColumns; ++x) {
      const Piece above{kind, facing, {x, entering(kind).corner.y}};
      if (!state.well.fits(above) || !casual::notices(whim, kNoticesIn100)) {
        continue;
      }
      if (const int cost = cost_of_drop(state, state.well.landing(above)); cost < best.cost) {
        best = {.from = above, .cost = cost};
      }
    }
  }
  return best;
}

/// Its aim may be for the piece that a hold would bring, and now and then is a column out.
Piece pick_aim(const Rules::State& state, Random& whim) {
  Drop drop = best_drop(state, state.falling.piece.kind, whim);
  if (!state.hold_used) {
    const Drop other = best_drop(state, state.held.value_or(state.queue.front()), whim);
    drop = other.cost + kHoldingCost < drop.cost ? other : drop;
  }
  if (whim.below(100) < kMisdropsIn100) {
    drop.from.corner.x += whim.below(2) == 0 ? -1 : 1;
  }
  return drop.from;
}

Verb key_towards(const Piece& aim, const Rules::State& state) {
  const Piece& piece = state.falling.piece;
  const Well& well = state.well;
  if (piece.kind != aim.kind && !state.hold_used) {
    return Verb::Hold;
  }
  const Turn way = turned(piece.facing, Turn::Left) == aim.facing ? Turn::Left : Turn::Right;
  if (piece.facing != aim.facing && well.turn(piece, way)) {
    return way == Turn::Left ? Verb::TurnLeft : Verb::TurnRight;
  }
  const int step = aim.corner.x < piece.corner.x ? -1 : 1;
  if (piece.corner.x != aim.corner.x && well.fits(piece.moved({step, 0}))) {
    return step < 0 ? Verb::Left : Verb::Right;
  }
  return Verb::Hard;
}

}  // namespace

std::optional<Command> CasualPlayer::choose(const Rules& rules, Random& whim) {
  if (!rules.has_piece()) {
    return std::nullopt;
  }
  if (std::exchange(move_, rules.moves()) != rules.moves()) {
    aim_.reset();
    ticks_to_wait_ = casual::ticks_to_think(whim, kLookingTicks);
  }
  if (ticks_to_wait_ > 0) {
    --ticks_to_wait_;
    return std::nullopt;
  }
  if (!aim_) {
    aim_ = pick_aim(rules.state(), whim);
  }
  ticks_to_wait_ = casual::ticks_to_think(whim, kKeyTicks);
  return command(key_towards(*aim_, rules.state()));
}

}  // namespace quintet::tetra
