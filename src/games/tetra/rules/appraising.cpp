#include "games/tetra/rules/appraising.hpp"

#include <algorithm>
#include <bit>

#include "games/tetra/rules/judgement.hpp"
#include "games/tetra/rules/placements.hpp"
#include "games/tetra/rules/prospect.hpp"
#include "games/tetra/rules/routes.hpp"
#include "games/tetra/rules/search.hpp"
#include "games/tetra/rules/spin_slots.hpp"

namespace quintet::tetra {
namespace {

/// Every way of losing costs the same, so that none is blamed where all lose.
constexpr int kEndingCost = 100'000;

constexpr Weights kUsualWeights;
constexpr AttackWeights kUsualAttackWeights;

// Each school has a board, the cost of a lock on it, and the cost of what is left. Its
// `kHundredths` makes a covered cell cost about what it does to the plain one.

struct PlainSchool {
  static constexpr int kHundredths = 100;

  /// Beside what it does for the stack: for the square of a clear's lines, where they score.
  static constexpr int kClearWorth = 20;
  static constexpr int kLandingCost = 25;

  explicit PlainSchool(const Rules::State& state)
      : start(stack_of(state)),
        digger(state, kUsualWeights),
        scores(state.mode == Mode::Marathon || state.mode == Mode::Ultra) {}

  int lock(Stack& stack, const Piece& piece) const {
    if (digger.digging()) {
      return digger.lock(stack, piece);
    }
    const int lines = std::popcount(stack.well.lock(piece));
    return kLandingCost * piece.bottom() - (scores ? kClearWorth * lines * lines : 0);
  }

  int cost(const Stack& stack, std::optional<Kind> /*spare*/) const {
    return digger.wins(stack) ? 0 : cost_of_digging(stack.well, stack.garbage, kUsualWeights.dig);
  }

  Stack start;
  Judgement digger;
  bool scores;
};

struct FoursSchool : Judgement {
  static constexpr int kHundredths = 60;

  explicit FoursSchool(const Rules::State& state)
      : Judgement(state, kUsualWeights), start(stack_of(state)) {}

  Stack start;
};

struct SpinsSchool {
  static constexpr int kHundredths = 200;

  explicit SpinsSchool(const Rules::State& state)
      : start{.well = state.well, .streak = state.streak, .garbage = state.garbage.in_well},
        tuning(&state.tuning()) {}

  int lock(Prospect& prospect, const Piece& piece) const {
    const Spin spin = piece.kind == Kind::T
                          ? spin_into(prospect.well, skyline_of(prospect.well), piece)
                          : Spin::None;
    return cost_of_locking(prospect, piece, spin, *tuning, kUsualAttackWeights);
  }

  static int cost(Prospect prospect, std::optional<Kind> spare) {
    prospect.spare = spare.value_or(Kind::O);
    return cost_of_prospect(prospect, 1, kUsualAttackWeights);
  }

  Prospect start;
  const Tuning* tuning;
};

/// The two pieces that would be in hand after a move.
struct InHand {
  std::optional<Kind> next;
  std::optional<Kind> held;
};

InHand in_hand_after(const Rules& rules, bool hold_first) {
  const Rules::State& state = rules.state();
  if (!hold_first) {
    return {.next = state.queue.front(), .held = state.held};
  }
  // An empty hold brings the next piece, and what comes after that is not seen.
  return {.next = state.held ? std::optional(state.queue.front()) : std::nullopt,
          .held = rules.piece().kind};
}

template <class Way, class Board>
int least_cost(const Way& way, const Board& board, std::optional<Kind> kind,
               std::optional<Kind> spare) {
  int least = kEndingCost;
  if (kind && board.well.fits(entering(*kind))) {
    Placements(board.well, *kind).each([&](const Piece& piece) {
      Board after = board;
      const int locking = way.lock(after, piece);
      least =
          piece.bottom() < kWellRows ? std::min(least, locking + way.cost(after, spare)) : least;
    });
  }
  return least;
}

template <class Way>
int cost_of_move(const Way& way, const Rules& rules, const Advice& move, bool follows_up) {
  auto board = way.start;
  const int locking = way.lock(board, move.target);
  const auto [next, held] = in_hand_after(rules, move.hold_first);
  if (Judgement(rules.state(), kUsualWeights).wins({board.well, board.garbage})) {
    return -kEndingCost;
  }
  if (move.target.bottom() >= kWellRows || !board.well.fits(entering(next.value_or(Kind::T)))) {
    return kEndingCost;
  }
  const int rest =
      follows_up ? std::min(least_cost(way, board, next, held), least_cost(way, board, held, next))
                 : way.cost(board, held);
  return rest >= kEndingCost || locking >= kEndingCost ? kEndingCost
                                                       : (locking + rest) * Way::kHundredths / 100;
}

/// Under heavy gravity, only those that a hand could make.
std::vector<Advice> open_moves(const Rules& rules) {
  const Rules::State& state = rules.state();
  std::vector<Advice> moves;
  const auto add = [&](const Piece& start, bool hold_first) {
    const auto note = [&](const Piece& piece) {
      moves.push_back({piece, hold_first, static_cast<std::int32_t>(rules.moves())});
    };
    if (state.level >= kFirstHeavyLevel) {
      const Routes routes(state.well, start, true);
      std::ranges::for_each(routes.stops(), note, &Routes::Stop::piece);
    } else if (state.well.fits(start)) {
      Placements(state.well, start).each(note);
    }
  };
  add(rules.piece(), false);
  if (!state.hold_used) {
    add(entering(state.held.value_or(state.queue.front())), true);
  }
  return moves;
}

template <class Way>
Standpoint weigh_by(const Way& way, const Rules& rules, const Advice& played, bool follows_up) {
  Standpoint found{.best = played, .played_cost = cost_of_move(way, rules, played, follows_up)};
  found.best_cost = found.played_cost;
  std::vector<int> costs{found.played_cost};
  for (const Advice& move : open_moves(rules)) {
    costs.push_back(cost_of_move(way, rules, move, follows_up));
    if (costs.back() < found.best_cost) {
      found.best = move;
      found.best_cost = costs.back();
    }
  }
  std::ranges::stable_sort(costs);
  found.middle_cost = costs[costs.size() / 2];
  return found;
}

}  // namespace

Standpoint weigh_placements(const Rules& rules, const Advice& played, School school,
                            bool follows_up) {
  switch (school) {
    case School::Fours:
      return weigh_by(FoursSchool(rules.state()), rules, played, follows_up);
    case School::Spins:
      return weigh_by(SpinsSchool(rules.state()), rules, played, follows_up);
    case School::Plain:
      break;
  }
  return weigh_by(PlainSchool(rules.state()), rules, played, follows_up);
}

int cost_with(const Rules::State& state, Kind kind) {
  const PlainSchool way(state);
  return least_cost(way, way.start, kind, std::nullopt);
}

}  // namespace quintet::tetra
