#include "games/tetra/rules/analyst.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <string>

#include "core/steps.hpp"
#include "games/tetra/rules/appraising.hpp"
#include "games/tetra/rules/puzzle.hpp"
#include "games/tetra/rules/remarks.hpp"
#include "games/tetra/rules/routes.hpp"
#include "games/tetra/rules/search.hpp"
#include "games/tetra/rules/spin_slots.hpp"

namespace quintet::tetra {
namespace {

/// See `Appraisal::scale`: for Marathon, Sprint and Ultra, and then for the rest.
constexpr std::array kStackingScales{3560, 2520, 2800};
constexpr int kDiggingScale = 990;
constexpr int kLevelScale = 640;
constexpr int kPuzzleScale = 430;

/// So that a four or a spin is likelier to be a game's best move: for each line of one.
constexpr int kMarginForAHardLine = 400;

/// A move that readies a slot for a T may cost up to this, about one covered cell, and be as good
/// as any.
constexpr int kSpinAllowance = 400;

/// Where the piece has entered, and how many steps that took.
struct Decision {
  Rules rules;
  std::size_t steps = 0;
};

Decision decision_in(const Rules& before, const Steps& steps) {
  Decision decision{.rules = before};
  Rules::Events unseen;
  for (const std::optional<Command>& step : std::span(steps).first(steps.size() - 1)) {
    if (decision.rules.has_piece() && (!step || step->verb != static_cast<int>(Verb::SetLevel))) {
      break;
    }
    take_step(decision.rules, step, unseen);
    ++decision.steps;
  }
  return decision;
}

Placed placed_by(const Rules& rules, std::span<const std::optional<Command>> steps) {
  Rules::Events events;
  Placed placed{.after = after_steps(rules, steps, events)};
  for (const Event& event : events) {
    placed.held_first = placed.held_first || event.type == Event::Type::Held;
    if (event.type == Event::Type::Locked) {
      placed.piece = event.to;
      placed.clear = event.clear;
    }
  }
  return placed;
}

Advice advice_for(const Rules& rules, const Placed& placed) {
  return {placed.piece, placed.held_first, static_cast<std::int32_t>(rules.moves())};
}

/// With no tick between them, so gravity takes nothing off its route.
Steps steps_to(Rules rules, const Advice& move) {
  Steps steps;
  Rules::Events unseen;
  const auto take = [&](Verb verb) {
    const bool taken = rules.apply(command(verb), unseen);
    steps.insert(steps.end(), taken ? 1 : 0, command(verb));
    return taken;
  };
  if (move.hold_first) {
    take(Verb::Hold);
  }
  const Well well = rules.state().well;
  const Routes routes(well, rules.piece(), rules.state().level >= kFirstHeavyLevel);
  const std::vector<Routes::Step> route = routes.steps_to_lock(well, move.target);
  for (const Routes::Step& step : std::views::reverse(route)) {
    while (step.verb != Verb::Hard && rules.piece() != step.from && take(Verb::Down)) {
    }
    take(step.verb);
  }
  return steps;
}

Choice choice_of(Steps steps, const Advice& move) {
  const Piece& piece = move.target;
  return {.steps = std::move(steps),
          .mark = as_command(move),
          .name = std::string(move.hold_first ? "hold, " : "") + letter_of(piece.kind) +
                  " facing " + std::to_string(piece.facing) + " at " +
                  std::to_string(std::ranges::min(piece.cells(), {}, &Cell::x).x) + " " +
                  std::to_string(piece.bottom())};
}

struct Finding {
  Advice better;
  int cost = 0;
  int margin = 0;
  int scale = 1;

  /// Where a puzzle's own words say it best.
  Text fault;
};

Finding find_in_puzzle(const Rules& rules, const Advice& played, const Objective& objective) {
  constexpr int kPieceCost = 500;
  constexpr int kUnsolvedCost = 6000;
  const Advice solvers = solve_puzzle(rules, objective, Setup::kPreviews);
  const PuzzleOutlook ours = outlook_after(rules, objective, Setup::kPreviews, played);
  const PuzzleOutlook theirs = outlook_after(rules, objective, Setup::kPreviews, solvers);
  Finding finding{.better = solvers, .scale = kPuzzleScale};
  if (ours.pieces && theirs.pieces) {
    finding.cost = kPieceCost * (*ours.pieces - *theirs.pieces);
    finding.fault = {"tetra.fault-longer", *ours.pieces - *theirs.pieces};
  } else if (theirs.pieces) {
    finding.cost = kUnsolvedCost;
    finding.fault = "tetra.fault-no-way";
  } else if (!ours.pieces && objective.move_limit - rules.moves() > Setup::kPreviews + 1) {
    finding.cost = ours.cost - theirs.cost;
  }
  if (finding.cost <= 0) {
    return {.better = played, .margin = ours.pieces ? kPieceCost : 0, .scale = kPuzzleScale};
  }
  return finding;
}

int scale_for(const Rules::State& state) {
  if (state.setup) {
    return kLevelScale;
  }
  return state.mode <= Mode::Ultra ? kStackingScales[std::to_underlying(state.mode)]
                                   : kDiggingScale;
}

bool sets_up_a_spin(const Well& before, const Piece& played) {
  const auto lines_of_slot = [](const Well& well) {
    const std::optional<SpinSlot> slot = best_spin_slot(well, skyline_of(well));
    return slot ? slot->lines : 0;
  };
  Well after = before;
  after.lock(played);
  return lines_of_slot(after) > lines_of_slot(before);
}

Finding find_fault(const Rules& rules, const Advice& played, const Objective& objective,
                   Depth depth) {
  if (is_a_puzzle(rules.state(), objective)) {
    return find_in_puzzle(rules, played, objective);
  }
  const bool follows_up = depth == Depth::Full;
  const bool digs = rules.state().digging() && rules.state().garbage.left() > 0;
  const School own = objective.has_goal(kFoursTally) ? School::Fours : School::Plain;
  const Standpoint first = weigh_placements(rules, played, own, follows_up);
  int cost = first.regret();
  for (const School other : {School::Fours, School::Spins}) {
    if (cost > 0 && !digs) {
      cost = std::min(cost, weigh_placements(rules, played, other, follows_up).regret());
    }
  }
  // The casual bot spins nothing, so playing on would make a fault of the least cost here.
  if (!digs && cost < kSpinAllowance && sets_up_a_spin(rules.state().well, played.target)) {
    cost = 0;
  }
  return {.better = cost > 0 ? first.best : played,
          .cost = cost,
          .margin = std::max(first.middle_cost - first.played_cost, 0),
          .scale = scale_for(rules.state())};
}

/// The index in the queue at which the bag that `index` is in ends. The queue ends with a whole
/// one.
std::size_t end_of_bag(const std::vector<Kind>& queue, std::size_t index) {
  return queue.size() - (queue.size() - index - 1) / kKindCount * kKindCount;
}

/// How the piece that comes into sight next suits the stack, among those left in its bag.
int luck_after(const Rules& rules) {
  const Rules::State& state = rules.state();
  if (rules.over() || state.setup) {
    return 0;
  }
  std::vector<Chance> chances;
  for (std::size_t index = 1; index < end_of_bag(state.queue, 1); ++index) {
    chances.push_back({.worth = -cost_with(state, state.queue[index])});
  }
  return rank_of(chances.front().worth, chances);
}

int health_of(const Rules& rules, const Objective& objective) {
  constexpr int kCoveredCellCost = 2;
  const Well& well = rules.state().well;
  const int room = 100 * (kWellRows - well.height()) / kWellRows;
  return standing_of(rules, objective).verdict == Verdict::Lost
             ? 0
             : std::max(room - kCoveredCellCost * count_covered(well), 1);
}

}  // namespace

Appraisal Analyst::appraise(const Rules& before, const Steps& steps, Depth depth) const {
  const Decision decision = decision_in(before, steps);
  const Placed played = placed_by(decision.rules, std::span(steps).subspan(decision.steps));
  const Finding finding =
      find_fault(decision.rules, advice_for(decision.rules, played), objective_, depth);
  const bool is_hard = played.clear.lines == 4 || played.clear.spin != Spin::None;
  return {.cost = finding.cost,
          .margin = finding.margin + (is_hard ? kMarginForAHardLine * played.clear.lines : 0),
          .scale = finding.scale,
          .health = health_of(played.after, objective_),
          .luck = luck_after(played.after)};
}

Account Analyst::account_for(const Rules& before, const Steps& steps) const {
  const Decision decision = decision_in(before, steps);
  const Rules& rules = decision.rules;
  const Steps made(steps.begin() + static_cast<std::ptrdiff_t>(decision.steps), steps.end());
  const Placed played = placed_by(rules, made);
  const Finding finding = find_fault(rules, advice_for(rules, played), objective_, Depth::Full);
  Account account{.decided_at = static_cast<int>(decision.steps),
                  .played = choice_of(made, advice_for(rules, played)),
                  .merit = merit_of(rules, played)};
  account.better = account.played;
  if (finding.cost > 0) {
    account.better = choice_of(steps_to(rules, finding.better), finding.better);
    account.fault = finding.fault.empty()
                        ? fault_of(rules, played, placed_by(rules, account.better.steps))
                        : finding.fault;
  }
  return account;
}

void Analyst::redeal(Rules& rules, Random whim) {
  Rules::State state = rules.state();
  const std::size_t seen = (state.setup ? Setup::kPreviews : 1) + (rules.has_piece() ? 0 : 1);
  // A level's own pieces come in no bags, and are part of its puzzle.
  for (std::size_t index = seen; index < state.queue.size() && !state.setup; ++index) {
    const auto left = static_cast<int>(end_of_bag(state.queue, index) - index);
    std::swap(state.queue[index], state.queue[index + whim.below(left)]);
  }
  state.garbage.holes = Random(whim.next());
  state.deal = whim;
  rules = Rules(std::move(state));
}

std::int64_t Analyst::attainment(const Rules& rules) const {
  const Rules::State& state = rules.state();
  int taken = 0;
  for (const int height : skyline_of(state.well)) {
    taken += height;
  }
  if (!objective_.goals.empty()) {
    return -rules.standing().shortfall(objective_.goals.front()) * kRows * kColumns - taken;
  }
  if (state.mode == Mode::Ultra) {
    // A covered cell keeps a row from being scored.
    return state.score - std::int64_t{state.tuning().line_points[1]} * (state.level + 1) *
                             count_covered(state.well);
  }
  return (state.mode == Mode::Marathon ? 0 : state.progress() * kRows * kColumns) - taken;
}

}  // namespace quintet::tetra
