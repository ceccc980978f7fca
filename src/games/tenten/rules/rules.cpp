#include "games/tenten/rules/rules.hpp"

#include <algorithm>

namespace quintet::tenten {
namespace {

Rules::State opening_of(const Terms& terms) {
  Rules::State state{.version = terms.version,
                     .mode = static_cast<Mode>(terms.mode),
                     .deal = Random(terms.seed),
                     .ticks_left = tuning_of(terms.version).blitz_ticks};
  if (state.mode == Mode::Combo) {
    state.combo.twist = terms.twist;
    scatter_opening(state.board, state.combo_tuning(), state.deal);
  }
  return state;
}

}  // namespace

Rules::Rules(const Terms& terms) : Rules(opening_of(terms)) {}

Rules::Rules(State state) : state_(std::move(state)) {
  if (dock() == Dock{}) {
    refill();
  }
}

std::optional<Piece> Rules::piece_in(int slot, int turns) const {
  const std::optional<Piece>& piece = dock()[slot];
  if (!piece || turns == 0) {
    return piece;
  }
  const bool may = piece->turnable && turns > 0 && turns < kQuarterTurns;
  return may ? std::optional(turned(*piece, turns)) : std::nullopt;
}

Cells Rules::places(int slot, int turns) const {
  const std::optional<Piece> piece = piece_in(slot, turns);
  return piece ? places_for(*piece, board().filled()) : Cells();
}

bool Rules::fits(int slot) const {
  for (int turns = 0; turns < kQuarterTurns; ++turns) {
    if (!places(slot, turns).empty()) {
      return true;
    }
  }
  return false;
}

bool Rules::allows(Command move) const {
  const auto [slot, x, y] = move.arguments;
  return slot >= 0 && slot < kSlots && !out_of_time() && places(slot, move.verb).has({x, y});
}

Outcome Rules::foresee(Command move, const Situation& before) const {
  const auto [slot, x, y] = move.arguments;
  const Piece piece = piece_in(slot, move.verb).value_or(Piece{});
  if (is_combo()) {
    return outcome_of(before, piece, {x, y}, combo_tuning());
  }
  const Placement placement = try_placing(piece, {x, y}, before.filled);
  return {.covered = placement.covered,
          .cleared = placement.cleared,
          .gone = placement.cleared.cells,
          .after = {.filled = placement.left},
          .points = points_for(placement)};
}

bool Rules::apply(Command command, std::vector<Event>& events) {
  if (!allows(command)) {
    return false;
  }
  const auto [slot, x, y] = command.arguments;
  const Piece piece = piece_in(slot, command.verb).value_or(Piece{});
  const Outcome outcome = foresee(command);
  const bool was_turned = command.verb > 0 && piece != dock()[slot];
  state_.dock[slot].reset();
  state_.board.fill(outcome.covered, piece.family);
  events.push_back(
      {.slot = slot, .piece = piece, .corner = {x, y}, .outcome = outcome, .board = board()});
  state_.board.remove(outcome.gone);
  state_.board.set_specials(outcome.after.specials);
  state_.score += outcome.points;
  state_.lines += outcome.cleared.count();
  ++state_.placed;
  if (is_combo()) {
    count_for_combo(outcome, was_turned);
  }

  if (dock() == Dock{}) {
    events.push_back({.kind = Event::Kind::Dealt, .crates = refill()});
  }
  if (stuck()) {
    events.push_back({.kind = Event::Kind::Ended});
  }
  return true;
}

void Rules::tick(std::vector<Event>& events) {
  if (!ticking()) {
    return;
  }
  --state_.ticks_left;
  if (state_.ticks_left % TickClock::kTicksPerSecond == 0) {
    events.push_back({.kind = out_of_time() ? Event::Kind::Ended : Event::Kind::SecondPassed});
  }
}

Standing Rules::standing() const {
  const ComboState& combo = state_.combo;
  const ComboTuning& numbers = combo_tuning();
  Standing standing{
      .tallies = {{{kLinesTally, state_.lines},
                   {kFilledTally, (board().filled() - board().specials().walls).count()},
                   {kComboTally, combo.streak.best_multiplier(numbers.streak)},
                   {kStreakTally, combo.streak.longest / numbers.steps_per_line},
                   {kGemsTally, combo.gems},
                   {kBombsTally, combo.bombs},
                   {kCratesTally, combo.crates},
                   {kTurnedTally, combo.turned},
                   {kSweepsTally, combo.sweeps},
                   {kAtOnceTally, combo.at_once},
                   {kGemsLeftTally, board().specials().gems.count()},
                   {kCratesLeftTally, board().specials().all_crates().count()}}}};
  if (over()) {
    standing.verdict = Verdict::Lost;
    standing.why = out_of_time() ? "time-up" : "no-room";
  }
  return standing;
}

int Rules::seconds_left() const {
  return (state_.ticks_left + TickClock::kTicksPerSecond - 1) / TickClock::kTicksPerSecond;
}

std::int64_t Rules::hardness() const {
  if (!is_combo()) {
    return state_.score;
  }
  if (state_.setup) {
    return tuning().hardest_score * std::int64_t{state_.setup->hardness} / 100;
  }
  const std::int64_t hardest = combo_tuning().hardest_placed;
  return std::min(state_.placed, hardest) * tuning().hardest_score / hardest;
}

bool Rules::stuck() const {
  for (int slot = 0; slot < kSlots; ++slot) {
    if (fits(slot)) {
      return false;
    }
  }
  return true;
}

int Rules::points_for(const Placement& placement) const {
  const int lines = placement.cleared.count();
  const int crossings = state_.mode == Mode::Original ? 0 : placement.cleared.crossings();
  return placement.covered.count() + tuning().line_points * lines * (lines + 1) +
         tuning().crossing_points * crossings;
}

void Rules::count_for_combo(const Outcome& outcome, bool was_turned) {
  ComboState& combo = state_.combo;
  if (!state_.setup) {
    combo.earned.add(outcome, combo.streak, combo_tuning());
  }
  combo.streak = outcome.after.streak;
  combo.marks = outcome.after.marks;
  combo.gems += outcome.taken.gems.count();
  combo.bombs += outcome.taken.bombs.count();
  combo.crates += outcome.taken.cracked.count();
  combo.turned += was_turned ? 1 : 0;
  combo.sweeps += outcome.swept() ? 1 : 0;
  combo.at_once = std::max<std::int64_t>(combo.at_once, outcome.cleared.count());
}

void Rules::refill_for_level(Setup& setup) {
  if (!setup.to_come.empty()) {
    state_.dock = {};
    for (int slot = 0; slot < kSlots && !setup.to_come.empty(); ++slot) {
      state_.dock[slot] = kPieces[setup.to_come.front()];
      setup.to_come.erase(setup.to_come.begin());
    }
  }
  const std::int64_t deals = state_.placed / kSlots;
  Earned gifts{.bombs = is_every(setup.bomb_every, deals) ? 1 : 0,
               .turns = is_every(setup.turn_every, deals) ? 1 : 0};
  add_gifts(state_.dock, gifts, 1, combo_tuning(), state_.deal);
}

Cells Rules::refill() {
  state_.dock = deal(tuning(), state_.mode, hardness(), board().filled(), state_.deal);
  if (!is_combo()) {
    return {};
  }
  if (state_.setup) {
    refill_for_level(*state_.setup);
    return {};
  }
  ComboState& combo = state_.combo;
  const ComboTuning& numbers = combo_tuning();
  add_gifts(state_.dock, combo.earned, combo.streak.multiplier(numbers.streak), numbers,
            state_.deal);
  const Cells landed = land_crates(state_.board, combo.marks);
  combo.marks = choose_marks(board().filled(), state_.placed, numbers, state_.deal);
  return landed;
}

}  // namespace quintet::tenten
