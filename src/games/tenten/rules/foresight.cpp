#include "games/tenten/rules/foresight.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include "games/tenten/rules/prospects.hpp"

namespace quintet::tenten {
namespace {

using End = Forecast::End;

struct Effort {
  /// Of the beams that find promising moves, and how many of those moves are kept.
  int plan_breadth = 0;
  int planned_moves = 0;

  /// The places of each piece that are followed up, and the endings whose peril is worked out.
  int breadth = 0;
  int perils = 0;
};

/// In the order of `Depth`.
constexpr std::array<Effort, 2> kEfforts{
    {{.plan_breadth = 1, .planned_moves = 1, .breadth = 1, .perils = 0},
     {.plan_breadth = 10, .planned_moves = 5, .breadth = 5, .perils = 2}}};

/// As many places as a piece can have, however it turns.
constexpr int kEveryPlace = kQuarterTurns * kCellCount;

/// Far beyond every scale, so that a move which loses at once loses nearly all.
constexpr int kLossCost = 400'000;
constexpr int kWinGain = 40'000;

/// For each piece that a win takes, since stars are for pieces unused.
constexpr int kDelayCost = 4000;

/// For each point, in Blitz and the first daily.
constexpr int kPlainPointGain = 200;

/// How long a player who sees the clock running out takes over a piece.
constexpr int kHurriedTicks = 2 * TickClock::kTicksPerSecond;

std::int64_t moves_left_in(const Rules& rules, const Objective& objective) {
  if (rules.timed()) {
    return 1 + rules.state().ticks_left / kHurriedTicks;
  }
  return objective.move_limit > 0 ? objective.move_limit - rules.moves()
                                  : std::numeric_limits<std::int64_t>::max();
}

/// Of equals the earlier stays ahead, on every platform.
void keep_cheapest(std::vector<Forecast>& kept, const Forecast& forecast, int most) {
  if (std::ssize(kept) == most && forecast.cost >= kept.back().cost) {
    return;
  }
  const auto equals = std::ranges::equal_range(kept, forecast.cost, {}, &Forecast::cost);
  const auto is_same = [&](const Forecast& other) {
    return other.situation.filled == forecast.situation.filled;
  };
  if (std::ranges::none_of(equals, is_same)) {
    kept.insert(equals.end(), forecast);
    kept.resize(std::min<std::size_t>(kept.size(), most));
  }
}

}  // namespace

Aim aim_of(const Rules& rules, const Objective& objective) {
  if (!objective.goals.empty()) {
    return Aim::Goals;
  }
  if (rules.is_combo()) {
    return Aim::Combo;
  }
  return rules.timed() || objective.move_limit > 0 ? Aim::Points : Aim::Survival;
}

Foresight::Foresight(const Rules& start, const Objective& objective, Depth depth)
    : start_(start),
      objective_(objective),
      depth_(depth),
      aim_(aim_of(start, objective)),
      weights_(weights_for(objective, {})),
      moves_left_(moves_left_in(start, objective)),
      starting_cost_(cost_of_grid({.situation = start.situation()})) {
  const Commands moves = every_move(start);
  const Forecast now{.situation = start.situation()};
  std::vector<std::pair<int, std::size_t>> ranked;
  ranked.reserve(moves.size());
  for (const Command move : moves) {
    ranked.emplace_back(after(now, move).cost, ranked.size());
  }
  std::ranges::stable_sort(ranked);
  for (const auto& [cost, index] : ranked) {
    glances_.push_back(moves[index]);
  }
}

Commands Foresight::promising_moves() const {
  const Effort& effort = kEfforts[std::to_underlying(depth_)];
  const std::vector<Plan> plans =
      start_.is_combo()
          ? combo_plans_for(start_, weights_, effort.plan_breadth)
          : plans_for(start_.dock(), start_.board().filled(), weights_, effort.plan_breadth);
  const auto pieces =
      std::ranges::count_if(start_.dock(), [](const auto& piece) { return piece.has_value(); });
  if (plans.front().length < pieces && depth_ == Depth::Full) {
    return glances_;  // The beams may have missed the one way out.
  }
  Commands moves;
  const auto offer = [&](Command move) {
    if (start_.allows(move) && !std::ranges::contains(moves, move)) {
      moves.push_back(move);
    }
  };
  for (const Plan& plan : plans) {
    for (const Command move : std::span(plan.moves).first(plan.length)) {
      if (std::ssize(moves) < effort.planned_moves) {
        offer(move);
      }
    }
  }
  for (int slot = 0; slot < kSlots && depth_ == Depth::Full; ++slot) {
    const auto found =
        std::ranges::find(glances_, slot, [](Command move) { return move.arguments[0]; });
    offer(found == glances_.end() ? glances_.front() : *found);
  }
  return moves;
}

Forecast Foresight::forecast(Command move) const {
  Forecast moved = after({.situation = start_.situation()}, move);
  std::vector<Forecast> endings = endings_of(moved, kEfforts[std::to_underlying(depth_)].breadth);
  if (endings.empty()) {
    endings = endings_of(moved, kEveryPlace);  // Nobody is told that they were lost on a guess.
  }
  if (endings.empty()) {
    moved.end = End::Stranded;
    moved.cost = kLossCost;
    return moved;
  }
  return safest_of(std::move(endings));
}

Forecast Foresight::after(const Forecast& from, Command move) const {
  const Outcome outcome = start_.foresee(move, from.situation);
  Forecast next{.situation = outcome.after,
                .used = from.used | (1U << move.arguments[0]),
                .length = from.length + 1,
                .points = from.points + outcome.points,
                .lines = from.lines + outcome.cleared.count(),
                .lapsed = from.lapsed || outcome.lapsed};
  if (aim_ == Aim::Goals && meets_goals(next)) {
    next.end = End::Won;
    next.cost = kDelayCost * next.length - kWinGain;
  } else if (next.length >= moves_left_) {
    next.end = End::Finished;
    const int gain = start_.is_combo() ? weights_.point : kPlainPointGain;
    next.cost = aim_ == Aim::Goals ? kLossCost : -gain * next.points;
  } else {
    const auto is_done = [&](int slot) {
      return !start_.dock()[slot] || (next.used >> slot) % 2 == 1;
    };
    next.end = is_done(0) && is_done(1) && is_done(2) ? End::Placed : End::Open;
    next.cost = cost_of_grid(next) - starting_cost_;
  }
  return next;
}

bool Foresight::meets_goals(const Forecast& forecast) const {
  const Specials& specials = forecast.situation.specials;
  const std::array<Tally, 4> tallies{
      {{kGemsLeftTally, specials.gems.count()},
       {kCratesLeftTally, specials.all_crates().count()},
       {kFilledTally, (forecast.situation.filled - specials.walls).count()},
       {kLinesTally, start_.state().lines + forecast.lines}}};
  return std::ranges::all_of(objective_.goals, [&](const Goal& goal) {
    const auto* tally = std::ranges::find(tallies, goal.tally, &Tally::name);
    return tally != tallies.end() &&
           (goal.bound == Goal::Bound::AtLeast ? tally->count >= goal.amount
                                               : tally->count <= goal.amount);
  });
}

int Foresight::cost_of_grid(const Forecast& forecast) const {
  if (start_.is_combo()) {
    return combo_cost_of(forecast.situation, forecast.points, start_.combo_tuning(), weights_);
  }
  // A line that is left now pays as much later, so only what is paid beyond that is a gain.
  const int one_by_one = 2 * start_.tuning().line_points * forecast.lines;
  const int gain = aim_ == Aim::Points ? kPlainPointGain * (forecast.points - one_by_one) : 0;
  return cost_of(forecast.situation.filled, weights_) - gain;
}

Dock Foresight::dock_of(const Forecast& forecast) const {
  Dock dock = start_.dock();
  for (int slot = 0; slot < kSlots; ++slot) {
    if ((forecast.used >> slot) % 2 == 1) {
      dock[slot].reset();
    }
  }
  return dock;
}

/// The cheapest few. As in Look-ahead's search, each piece has a beam of its own.
std::vector<Forecast> Foresight::endings_of(const Forecast& from, int breadth) const {
  if (from.end != End::Open) {
    return {from};
  }
  const int most = std::max(kEfforts[std::to_underlying(depth_)].perils, 1);
  std::vector<Forecast> endings;
  std::array<std::vector<Forecast>, kSlots> beams;
  for (const Command move : every_move(dock_of(from), from.situation.filled)) {
    const Forecast next = after(from, move);
    if (next.end == End::Open) {
      keep_cheapest(beams[move.arguments[0]], next, breadth);
    } else {
      keep_cheapest(endings, next, most);
    }
  }
  // A move has been made, so these have only one piece left.
  for (const std::vector<Forecast>& beam : beams) {
    for (const Forecast& next : beam) {
      for (const Command move : every_move(dock_of(next), next.situation.filled)) {
        keep_cheapest(endings, after(next, move), most);
      }
    }
  }
  return endings;
}

Forecast Foresight::safest_of(std::vector<Forecast> endings) const {
  // A level that deals its own pieces is in no peril from a draw.
  const bool is_drawn = weights_.unwanted_line == 0;
  const Chances chances = chances_for(start_.tuning(), start_.state().mode, start_.hardness());
  Forecast* best = &endings.front();
  for (Forecast& ending : endings) {
    const bool may_be_best = ending.cost <= best->cost;
    if (ending.end == End::Placed && may_be_best && is_drawn && depth_ == Depth::Full) {
      const double peril = peril_of(ending.situation.filled | ending.situation.marks, chances);
      ending.cost += static_cast<int>(weights_.peril * std::sqrt(peril));
    }
    if (ending.end == End::Placed) {
      ending.cost = std::min(ending.cost, kLossCost - 1);
    }
    best = ending.cost < best->cost ? &ending : best;
  }
  return *best;
}

}  // namespace quintet::tenten
