#include "games/tenten/rules/analyst.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "core/steps.hpp"
#include "games/tenten/rules/remarks.hpp"
#include "games/tenten/rules/room.hpp"

namespace quintet::tenten {
namespace {

/// In the order of `Aim`. See `Appraisal::scale`.
constexpr std::array<std::int64_t, 4> kScales{12'100, 11'500, 16'200, 8600};

/// The daily's Combo is short, so that a move has more say in how it ends.
constexpr std::int64_t kDailyComboScale = 12'100;

/// The game once the player has stopped waiting.
Rules at_decision(const Rules& before, const Steps& steps) {
  return after_steps(before, std::span(steps).first(steps.size() - 1));
}

Option option_of(const Rules& rules, const Foresight& foresight, Command move) {
  return {.move = move, .outcome = rules.foresee(move), .forecast = foresight.forecast(move)};
}

/// The move that was played, among the others.
struct Verdicts {
  Option played;
  Option best;
  Option ordinary;
};

/// Of equals, the played move is the best.
Verdicts weigh_moves(const Rules& rules, const Steps& steps, const Objective& objective,
                     Depth depth) {
  const Foresight foresight(rules, objective, depth);
  const Option played = option_of(rules, foresight, steps.back().value_or(Command()));
  Verdicts verdicts{.played = played,
                    .best = played,
                    .ordinary = option_of(rules, foresight, foresight.ordinary_move())};
  const auto consider = [&](const Option& option) {
    if (option.forecast.cost < verdicts.best.forecast.cost) {
      verdicts.best = option;
    }
  };
  for (const Command move : foresight.promising_moves()) {
    if (move != played.move) {
      consider(option_of(rules, foresight, move));
    }
  }
  consider(verdicts.ordinary);
  return verdicts;
}

/// Free cells count, and again if the big square could cover them.
int health_of(const Rules& rules, const Objective& objective) {
  const Progress progress{.score = rules.score(), .moves = rules.moves()};
  if (judge(rules.standing(), progress, objective).verdict == Verdict::Lost) {
    return 0;
  }
  const auto room = [](Cells filled) {
    return (kGrid - filled).count() + room_for(kBigSquare, filled).count();
  };
  const int most = std::max(room(rules.board().specials().walls), 1);
  return std::max(100 * room(rules.board().filled()) / most, 1);
}

/// A piece suits a grid if it can fill a line, and otherwise by how many places it has.
int worth_of(const Piece& piece, Cells filled) {
  const Cells places = places_for(piece, filled);
  int lines = 0;
  for (const Cell corner : places) {
    lines = std::max(lines, try_placing(piece, corner, filled).cleared.count());
  }
  return kCellCount * lines + places.count();
}

/// The mean rank of the three pieces of a new deal.
int luck_of_deal(const Rules& before, const Rules& after) {
  const std::optional<Setup>& setup = before.state().setup;
  const auto is_there = [](const std::optional<Piece>& piece) { return piece.has_value(); };
  if (!std::ranges::all_of(after.dock(), is_there) || (setup && !setup->to_come.empty())) {
    return 0;
  }
  const Cells filled = after.board().filled();
  const Mode mode = after.state().mode;
  const Chances odds = chances_for(after.tuning(), mode, after.hardness());
  std::vector<Chance> chances;
  for (std::size_t index = 0; index < kPieces.size(); ++index) {
    // Relaxed seldom deals a piece that has no place yet.
    if (const int worth = worth_of(kPieces[index], filled); worth > 0 || mode != Mode::Relaxed) {
      chances.push_back({.worth = worth, .odds = odds[index]});
    }
  }
  int total = 0;
  for (const std::optional<Piece>& piece : after.dock()) {
    total += piece ? rank_of(worth_of(*piece, filled), chances) : 0;
  }
  return total / kSlots;
}

Choice choice_of(Command move) {
  constexpr int kDegreesInATurn = 90;
  std::string name = "place";
  if (move.verb > 0) {
    name += "-" + std::to_string(kDegreesInATurn * move.verb);
  }
  for (const int argument : move.arguments) {
    name += " " + std::to_string(argument);
  }
  return {.steps = {move}, .mark = move, .name = name};
}

std::int64_t scale_for(Aim aim, const Objective& objective) {
  const bool is_daily_combo = aim == Aim::Combo && objective.move_limit > 0;
  return is_daily_combo ? kDailyComboScale : kScales[std::to_underlying(aim)];
}

}  // namespace

Appraisal Analyst::appraise(const Rules& before, const Steps& steps, Depth depth) const {
  const Rules deciding = at_decision(before, steps);
  const auto [played, best, ordinary] = weigh_moves(deciding, steps, objective_, depth);
  const Rules after = after_steps(deciding, std::array{played.move});
  return {.cost = played.forecast.cost - best.forecast.cost,
          .margin = std::max(ordinary.forecast.cost - played.forecast.cost, 0),
          .scale = scale_for(aim_of(before, objective_), objective_),
          .health = health_of(after, objective_),
          .luck = luck_of_deal(deciding, after)};
}

Account Analyst::account_for(const Rules& before, const Steps& steps) const {
  const Rules deciding = at_decision(before, steps);
  const auto [played, best, ordinary] = weigh_moves(deciding, steps, objective_, Depth::Full);
  return {.decided_at = static_cast<int>(steps.size()) - 1,
          .played = choice_of(played.move),
          .better = choice_of(best.move),
          .fault = best.move == played.move ? Text() : fault_of(deciding, played, best, objective_),
          .merit = merit_of(deciding, played, ordinary, objective_)};
}

void Analyst::redeal(Rules& rules, Random whim) {
  Rules::State state = rules.state();
  state.deal = whim;
  rules = Rules(std::move(state));
}

std::int64_t Analyst::attainment(const Rules& rules) const {
  const Aim aim = aim_of(rules, objective_);
  if (aim != Aim::Goals) {
    return aim == Aim::Survival ? (kGrid - rules.board().filled()).count() : rules.score();
  }
  const Standing standing = rules.standing();
  std::int64_t lacking = 0;
  for (const Goal& goal : objective_.goals) {
    lacking += standing.shortfall(goal);
  }
  return -lacking;
}

}  // namespace quintet::tenten
