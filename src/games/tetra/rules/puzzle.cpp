#include "games/tetra/rules/puzzle.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "core/casual.hpp"
#include "games/tetra/rules/placements.hpp"

namespace quintet::tetra {
namespace {

constexpr int kPuzzleBreadth = 90;
constexpr int kSolvedCost = -1'000'000;

/// A casual player's chances in 100 of seeing a move that clears a line, any other straight drop,
/// and any other tuck or spin.
constexpr int kSeesAClear = 98;
constexpr int kSeesADrop = 96;
constexpr int kSeesATuck = 85;

/// Some pieces, placed one after another.
struct Attempt {
  Advice first;
  Well well;
  std::optional<Kind> held;

  /// An index into the pieces in sight.
  int next = 0;

  /// The lines that have gone, and those of them that did nothing for the goal.
  int lines = 0;
  int wasted = 0;

  /// Towards the goal's amount.
  int done = 0;
  int cost = 0;
};

/// It cannot be lifted out, so it did not fall there.
bool is_tucked(const Well& well, const Piece& piece) {
  return !well.fits(piece.moved({0, 1}));
}

/// A T that cannot move any way can only have been turned into its place.
bool is_spun(const Well& well, const Piece& piece) {
  return piece.kind == Kind::T && is_tucked(well, piece) && !well.fits(piece.moved({-1, 0})) &&
         !well.fits(piece.moved({1, 0})) && spin_of(well, piece, 0) != Spin::None;
}

/// 2 if a T could now be spun in to clear a line, 1 if only to clear none, and else 0.
int spin_on_offer(const Well& well) {
  int offer = 0;
  Placements(well, Kind::T).each([&](const Piece& piece) {
    if (is_spun(well, piece)) {
      offer = std::max(offer, Well(well).lock(piece) != 0 ? 2 : 1);
    }
  });
  return offer;
}

class Puzzle {
 public:
  Puzzle(const Rules& rules, const Objective& objective, int previews)
      : rules_(rules),
        goal_(objective.goals.front().tally),
        wanted_(rules.standing().shortfall(objective.goals.front())),
        moves_(std::clamp<std::int64_t>(objective.move_limit - rules.moves(), 1, previews + 1)) {
    const Rules::State& state = rules.state();
    pieces_.push_back(rules.piece().kind);
    pieces_.insert(pieces_.end(), state.queue.begin(), state.queue.begin() + previews);
    ceiling_ = std::max(state.well.height(), goal_ == kFoursTally ? 4 : 0);
    if (goal_ == kFilledTally) {
      const std::int64_t cells =
          wanted_ + 4 * std::max<std::int64_t>(objective.move_limit - rules.moves(), 0);
      ceiling_ = static_cast<int>(std::min<std::int64_t>(cells / kColumns, kWellRows));
    }
  }

  std::int64_t moves() const { return moves_; }
  Attempt start() const {
    return {.first = {.target = rules_.state().well.landing(rules_.piece()),
                      .move = static_cast<std::int32_t>(rules_.moves())},
            .well = rules_.state().well,
            .held = rules_.state().held};
  }

  Attempt opening(const Advice& first) const {
    Attempt base = start();
    base.next = first.hold_first && !base.held ? 2 : 1;
    base.held = first.hold_first ? std::optional(pieces_.front()) : base.held;
    return placed(base, first.target);
  }

  using Visit = std::function<void(const Attempt&, const Piece&)>;

  /// Calls `visit` with each way to place one more piece, held or not.
  void extend(const Attempt& from, const Visit& visit) const {
    const bool is_first = from.next == 0;
    const auto in_sight = [&](int index) {
      return index < std::ssize(pieces_) ? std::optional(pieces_[index]) : std::nullopt;
    };
    Attempt base = from;
    ++base.next;
    if (const std::optional<Kind> kind = in_sight(from.next)) {
      place(base, is_first ? rules_.piece() : entering(*kind), is_first, visit);
    }
    const std::optional<Kind> brought = from.held ? from.held : in_sight(base.next++);
    base.held = in_sight(from.next);
    if (brought && !(is_first && rules_.state().hold_used)) {
      base.first.hold_first = base.first.hold_first || is_first;
      place(base, entering(*brought), is_first, visit);
    }
  }

 private:
  void place(const Attempt& base, const Piece& start, bool is_first, const Visit& visit) const {
    if (!base.well.fits(start)) {
      return;
    }
    Placements(base.well, start).each([&](const Piece& piece) {
      Attempt after = placed(base, piece);
      after.first.target = is_first ? piece : after.first.target;
      visit(after, piece);
    });
  }

  Attempt placed(Attempt attempt, const Piece& piece) const {
    const bool spun = is_spun(attempt.well, piece);
    const int lines = std::popcount(attempt.well.lock(piece));
    const int done = progress_by(lines, spun);
    attempt.lines += lines;
    attempt.wasted += done == 0 ? lines : 0;
    attempt.done += done;
    attempt.cost = cost_of(attempt);
    return attempt;
  }

  int progress_by(int lines, bool spun) const {
    if (goal_ == kFoursTally) {
      return lines / 4;
    }
    return goal_ == kSpinsTally ? static_cast<int>(spun && lines > 0) : lines;
  }

  int cost_of(const Attempt& attempt) const {
    constexpr int kOverflow = 260;
    constexpr int kCovered = 130;
    constexpr int kEdge = 22;
    constexpr int kWasted = 900;
    constexpr int kSpinOnOffer = 700;
    const Well& well = attempt.well;
    if (goal_ == kFilledTally ? well.height() == 0 : attempt.done >= wanted_) {
      return kSolvedCost;
    }
    const int height = std::clamp(ceiling_ - attempt.lines, 0, kWellRows);
    const RowSet rows = (RowSet{1} << height) - 1;
    const int gain = goal_ == kFoursTally || goal_ == kSpinsTally ? 3000 : 60;
    int cost = kWasted * attempt.wasted - gain * attempt.done;
    RowSet left = rows;
    for (int x = 0; x < kColumns; ++x) {
      const RowSet column = well.column(x);
      cost += kOverflow * std::popcount(column & ~rows) +
              kCovered * (std::bit_width(column) - std::popcount(column)) +
              kEdge * std::popcount((column ^ left) & rows);
      left = column;
    }
    cost += kEdge * std::popcount(~left & rows);
    return cost - (goal_ == kSpinsTally ? kSpinOnOffer * spin_on_offer(well) : 0);
  }

  const Rules& rules_;
  std::string_view goal_;
  std::int64_t wanted_;
  std::int64_t moves_;
  std::vector<Kind> pieces_;

  /// The height that the stack has no need to pass.
  int ceiling_ = 0;
};

/// Keeps `beam` cheapest first, with no two alike. Of equals the earlier stays ahead.
void keep_if_cheap(std::vector<Attempt>& beam, const Attempt& attempt) {
  if (std::ssize(beam) == kPuzzleBreadth && attempt.cost >= beam.back().cost) {
    return;
  }
  const auto equals = std::ranges::equal_range(beam, attempt.cost, {}, &Attempt::cost);
  const auto alike = [&](const Attempt& other) {
    return other.well == attempt.well && other.held == attempt.held;
  };
  if (std::ranges::none_of(equals, alike)) {
    beam.insert(equals.end(), attempt);
    beam.resize(std::min<std::size_t>(beam.size(), kPuzzleBreadth));
  }
}

/// The best attempt that grows from `start`, which has placed `pieces`, and how many that places.
std::pair<Attempt, int> search_on(const Puzzle& puzzle, const Attempt& start, int pieces) {
  std::vector<Attempt> beam{start};
  for (; pieces < puzzle.moves() && beam.front().cost != kSolvedCost; ++pieces) {
    std::vector<Attempt> longer;
    for (const Attempt& attempt : beam) {
      puzzle.extend(attempt, [&](const Attempt& after, const Piece& /*piece*/) {
        keep_if_cheap(longer, after);
      });
    }
    if (longer.empty()) {
      break;
    }
    beam = std::move(longer);
  }
  return {beam.front(), pieces};
}

}  // namespace

Advice solve_puzzle(const Rules& rules, const Objective& objective, int previews) {
  const Puzzle puzzle(rules, objective, previews);
  return search_on(puzzle, puzzle.start(), 0).first.first;
}

PuzzleOutlook outlook_after(const Rules& rules, const Objective& objective, int previews,
                            const Advice& first) {
  const Puzzle puzzle(rules, objective, previews);
  const auto [best, pieces] = search_on(puzzle, puzzle.opening(first), 1);
  return {.pieces = best.cost == kSolvedCost ? std::optional(pieces) : std::nullopt,
          .cost = best.cost};
}

Advice glance_at_puzzle(const Rules& rules, const Objective& objective, Random& whim) {
  // A hold must be clearly better, or it is not worth the bother.
  constexpr int kHoldingBother = 60;
  const Puzzle puzzle(rules, objective, 1);
  Advice best = puzzle.start().first;
  int least = std::numeric_limits<int>::max();
  puzzle.extend(puzzle.start(), [&](const Attempt& after, const Piece& piece) {
    const int usual = is_tucked(rules.state().well, piece) ? kSeesATuck : kSeesADrop;
    const int cost = after.cost + (after.first.hold_first ? kHoldingBother : 0);
    if (casual::notices(whim, after.lines > 0 ? kSeesAClear : usual) && cost < least) {
      least = cost;
      best = after.first;
    }
  });
  return best;
}

}  // namespace quintet::tetra
