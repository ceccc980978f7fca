#include "games/tetra/rules/attack_search.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "games/tetra/rules/placements.hpp"
#include "games/tetra/rules/prospect.hpp"
#include "games/tetra/rules/spin_slots.hpp"

namespace quintet::tetra {
namespace {

/// Some moves, of which only the first is remembered.
struct LineOfPlay {
  Prospect prospect;
  Advice first;

  /// The cost of its locks.
  int spent = 0;
};

/// The cheapest lines that have been offered, with no two that come to the same.
class Beam {
 public:
  struct Rank {
    int cost = 0;
    int line = 0;
  };

  explicit Beam(int breadth) : breadth_(breadth) {
    lines_.reserve(breadth);
    ranks_.reserve(breadth);
  }

  /// Of equals, the earlier stays ahead. Lines are large, so only their ranks are kept in order.
  void offer(const LineOfPlay& line, int cost) {
    const bool full = std::ssize(ranks_) == breadth_;
    if (full && cost >= ranks_.back().cost) {
      return;
    }
    auto place = std::ranges::lower_bound(ranks_, cost, {}, &Rank::cost) - ranks_.begin();
    for (; place < std::ssize(ranks_) && ranks_[place].cost == cost; ++place) {
      if (lines_[ranks_[place].line].prospect == line.prospect) {
        return;
      }
    }
    auto index = static_cast<int>(lines_.size());
    if (full) {
      index = ranks_.back().line;
      ranks_.pop_back();
      lines_[index] = line;
    } else {
      lines_.push_back(line);
    }
    ranks_.insert(ranks_.begin() + place, {.cost = cost, .line = index});
  }

  /// The cheapest first.
  std::span<const Rank> ranks() const { return ranks_; }
  const LineOfPlay& operator[](Rank rank) const { return lines_[rank.line]; }

  /// Every line begins with the same move, so looking further would change nothing.
  bool is_decided() const {
    return std::ranges::all_of(
        lines_, [&](const LineOfPlay& line) { return line.first == lines_.front().first; });
  }

 private:
  int breadth_;
  std::vector<LineOfPlay> lines_;
  std::vector<Rank> ranks_;
};

class AttackSearch {
 public:
  AttackSearch(const Rules& rules, const Foresight& foresight, const AttackWeights& weights)
      : rules_(rules),
        foresight_(foresight),
        weights_(weights),
        to_come_(std::span(rules.state().queue).first(foresight.previews)) {}

  Advice best_move(Random& whim) {
    Beam beam = openings(whim);
    while (!to_come_.empty() && !beam.is_decided()) {
      Beam next = followed_up(beam);
      if (next.ranks().empty()) {
        break;
      }
      beam = std::move(next);
    }
    return beam[beam.ranks().front()].first;
  }

 private:
  /// An empty hold is as good as one with the next piece in it: either way the choice is between
  /// two pieces, and the other is left to choose from again.
  Beam openings(Random& whim) {
    const Rules::State& state = rules_.state();
    std::optional<Kind> spare = foresight_.holds ? state.held : std::nullopt;
    if (foresight_.holds && !spare && !to_come_.empty()) {
      spare = take_next();
    }
    LineOfPlay line{.prospect = {.well = state.well,
                                 .streak = state.streak,
                                 .spare = spare.value_or(Kind::O),
                                 .garbage = state.garbage.in_well,
                                 .waiting = state.duel.threat.rows()},
                    .first = {.move = static_cast<std::int32_t>(rules_.moves())}};
    Beam beam(foresight_.breadth);
    const auto open_with = [&](LineOfPlay& opening, const Piece& place) {
      opening.first.target = place;
      opening.spent += foresight_.misjudgement > 0 ? whim.below(foresight_.misjudgement) : 0;
      offer(opening, beam);
    };
    each_lock(line, rules_.piece(), open_with);
    if (spare && !state.hold_used && state.well.fits(entering(*spare))) {
      line.first.hold_first = true;
      line.prospect.spare = rules_.piece().kind;
      each_lock(line, entering(*spare), open_with);
    }
    return beam;
  }

  Beam followed_up(const Beam& beam) {
    const Kind next = take_next();
    Beam followed(foresight_.breadth);
    const auto keep = [&](const LineOfPlay& line, const Piece& /*place*/) {
      offer(line, followed);
    };
    for (const Beam::Rank rank : beam.ranks()) {
      LineOfPlay line = beam[rank];
      const Well& well = line.prospect.well;
      if (!well.fits(entering(next))) {
        continue;
      }
      each_lock(line, entering(next), keep);
      const Kind spare = std::exchange(line.prospect.spare, next);
      if (foresight_.holds && spare != next && well.fits(entering(spare))) {
        each_lock(line, entering(spare), keep);
      }
    }
    return followed;
  }

  /// Calls `visit(longer_line, place)` for each place that this player would see for `start`.
  template <class Visit>
  void each_lock(const LineOfPlay& line, const Piece& start, Visit visit) const {
    const Well& well = line.prospect.well;
    const Skyline skyline = skyline_of(well);
    // A piece that is already under a roof must go somewhere.
    const bool drops_only = !foresight_.spins && is_under_the_sky(start, skyline);
    const bool may_spin = foresight_.spins && start.kind == Kind::T;
    Placements(well, start).each([&](const Piece& place) {
      if (drops_only && !is_under_the_sky(place, skyline)) {
        return;
      }
      const Spin spin = may_spin ? spin_into(well, skyline, place) : Spin::None;
      LineOfPlay longer = line;
      longer.spent += cost_of_locking(longer.prospect, place, spin, rules_.tuning(), weights_);
      visit(longer, place);
    });
  }

  /// Some T is never far off, but a second slot is worth keeping only with one in sight.
  void offer(const LineOfPlay& line, Beam& beam) const {
    const bool t_in_sight = t_to_come_ || line.prospect.spare == Kind::T;
    const int slots = foresight_.spins ? 1 + static_cast<int>(t_in_sight) : 0;
    beam.offer(line, line.spent + cost_of_prospect(line.prospect, slots, weights_));
  }

  Kind take_next() {
    const Kind next = to_come_.front();
    to_come_ = to_come_.subspan(1);
    t_to_come_ = std::ranges::contains(to_come_, Kind::T);
    return next;
  }

  const Rules& rules_;
  const Foresight& foresight_;
  const AttackWeights& weights_;

  /// The pieces in sight that no line has placed yet.
  std::span<const Kind> to_come_;
  bool t_to_come_ = std::ranges::contains(to_come_, Kind::T);
};

}  // namespace

Advice best_attack(const Rules& rules, const Foresight& foresight, const AttackWeights& weights,
                   Random& whim) {
  return AttackSearch(rules, foresight, weights).best_move(whim);
}

}  // namespace quintet::tetra
