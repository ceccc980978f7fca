#include "games/blocks/rules/analyst.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "core/steps.hpp"
#include "games/blocks/rules/foresight.hpp"
#include "games/blocks/rules/remarks.hpp"

namespace quintet::blocks {
namespace {

/// In the order of `Aim`. See `Appraisal::scale`.
constexpr std::array<std::int64_t, 4> kScales{17'000, 27'000, 49'700, 23'900};

/// The daily's Combo is short, so that a move has more say in how it ends.
constexpr std::int64_t kDailyComboScale = 38'900;

/// A stuck player may have seventy uses of a power-up. The best few by a skim are searched.
constexpr std::size_t kRescuesSearched = 3;

constexpr int kCells = kColumns * kRows;

/// A move that was open.
struct Option {
  Commands commands;

  /// The game before the last of them, which is the drop.
  Rules ready;
  Forecast forecast;
};

Commands commands_in(const Steps& steps) {
  Commands commands;
  for (const std::optional<Command>& step : steps) {
    if (step) {
      commands.push_back(*step);
    }
  }
  // A drop is obeyed whatever its other numbers are, and must equal the one that is searched.
  commands.back() = command(Verb::Drop, {.column = cell_of(commands.back()).column});
  return commands;
}

/// Each drop that can follow these power-ups, which lead to `ready`.
std::vector<Option> drops_after(Commands commands, const Rules& ready, Foresight& foresight) {
  Imagination imagination;
  std::vector<Option> options;
  commands.emplace_back();
  for (int column = 0; column < kColumns; ++column) {
    commands.back() = command(Verb::Drop, {.column = column});
    if (ready.allows(commands.back())) {
      options.push_back(
          {.commands = commands,
           .ready = ready,
           .forecast = foresight.forecast(imagination.after(ready, commands.back()))});
    }
  }
  return options;
}

/// The power-ups that would each free a stuck player, the most promising first.
Commands best_rescues(const Rules& before, const Objective& objective) {
  Foresight glance(before, objective, Depth::Skim);
  Imagination imagination;
  std::vector<std::pair<std::int64_t, std::size_t>> ranked;
  const Commands powerups = choices(before);
  for (std::size_t index = 0; index < powerups.size(); ++index) {
    const Rules freed = imagination.after(before, powerups[index]);
    // One that retires a value deals again, and then nobody can tell which drops will be allowed.
    if (!freed.position().stuck() && freed.position().lowest == before.position().lowest) {
      ranked.emplace_back(glance.cost_with(freed, freed.position().current), index);
    }
  }
  std::ranges::stable_sort(ranked);
  Commands best;
  for (std::size_t place = 0; place < std::min(ranked.size(), kRescuesSearched); ++place) {
    best.push_back(powerups[ranked[place].second]);
  }
  return best;
}

/// The move that was played, among the others.
struct Verdicts {
  Option played;

  /// The cheapest first. Of equals, the played move leads.
  std::vector<Option> ranked;

  const Option& best() const { return ranked.front(); }
  const Option& middle() const { return ranked[ranked.size() / 2]; }
};

/// Like the bots, it asks nobody to spend a power-up before they are stuck.
Verdicts weigh_moves(const Rules& before, const Commands& played, const Objective& objective,
                     Depth depth) {
  Foresight foresight(before, objective, depth);
  // The player saw what their power-ups did before they chose a column.
  const Commands powerups(played.begin(), played.end() - 1);
  std::vector<Option> options = drops_after(powerups, after_steps(before, powerups), foresight);
  const auto consider = [&](const Commands& others) {
    if (others != powerups) {
      std::ranges::move(drops_after(others, after_steps(imagined(before), others), foresight),
                        std::back_inserter(options));
    }
  };
  consider({});
  if (before.position().stuck()) {
    for (const Command rescue : best_rescues(before, objective)) {
      consider({rescue});
    }
  }
  const auto found = std::ranges::find(options, played, &Option::commands);
  std::rotate(options.begin(), found, found + 1);
  Verdicts verdicts{.played = options.front(), .ranked = std::move(options)};
  std::ranges::stable_sort(verdicts.ranked, {},
                           [](const Option& option) { return option.forecast.cost; });
  return verdicts;
}

/// Half of it is the room over the tallest column, wherever one column can end the game.
int health_of(const Rules& rules, const Objective& objective) {
  if (standing_of(rules, objective).verdict == Verdict::Lost) {
    return 0;
  }
  const Position& position = rules.position();
  const int room = 100 * (kCells - count_blocks(position.board)) / kCells;
  const int headroom = 100 * (kRows - position.board.height(position.board.tallest())) / kRows;
  const bool one_column_ends_it = position.mode == Mode::Classic || position.has_rows();
  return std::max(one_column_ends_it ? (room + headroom) / 2 : room, 1);
}

/// How the block just dealt suits the board that the best drop of the one in hand will leave.
int luck_of_deal(const Rules& before, const Rules& after, const Objective& objective) {
  const Position& position = after.position();
  if (!is_plain(position.next) || position.lowest != before.position().lowest ||
      standing_of(after, objective).over()) {
    return 0;
  }
  Foresight glance(after, objective, Depth::Skim);
  const std::optional<Command> sequel = glance.forecast(after).sequel;
  const Rules ready = sequel ? Imagination().after(after, *sequel) : after;
  std::vector<Chance> chances;
  Exponent exponent = position.lowest;
  for (const int weight : position.deal_weights()) {
    chances.push_back({.worth = -glance.cost_with(ready, exponent++), .odds = weight});
  }
  return rank_of(-glance.cost_with(ready, position.next), chances);
}

std::string written(Command move) {
  const Cell cell = cell_of(move);
  const std::string column = std::to_string(cell.column);
  switch (static_cast<Verb>(move.verb)) {
    case Verb::Hammer:
      return "hammer " + column + " " + std::to_string(cell.row);
    case Verb::Upgrade:
      return "upgrade " + column + " " + std::to_string(cell.row);
    case Verb::Swap:
      return "swap";
    default:
      return "drop " + column;
  }
}

Choice choice_of(std::span<const Command> commands) {
  Choice choice{.steps = Steps(commands.begin(), commands.end()), .mark = commands.front()};
  for (const Command each : commands) {
    choice.name += (choice.name.empty() ? "" : ", ") + written(each);
  }
  return choice;
}

std::int64_t scale_for(Aim aim, const Objective& objective) {
  const bool is_daily_combo = aim == Aim::Combo && objective.move_limit > 0;
  return is_daily_combo ? kDailyComboScale : kScales[std::to_underlying(aim)];
}

}  // namespace

Appraisal Analyst::appraise(const Rules& before, const Steps& steps, Depth depth) const {
  const Commands played = commands_in(steps);
  const Verdicts verdicts = weigh_moves(before, played, objective_, depth);
  const std::int64_t cost = verdicts.played.forecast.cost;
  const Rules after = after_steps(before, played);
  return {.cost = cost - verdicts.best().forecast.cost,
          .margin = std::max<std::int64_t>(verdicts.middle().forecast.cost - cost, 0),
          .scale = scale_for(aim_of(before.position(), objective_), objective_),
          .health = health_of(after, objective_),
          .luck = luck_of_deal(before, after, objective_)};
}

Account Analyst::account_for(const Rules& before, const Steps& steps) const {
  const Commands played = commands_in(steps);
  const Verdicts verdicts = weigh_moves(before, played, objective_, Depth::Full);
  const Commands& better = verdicts.best().commands;
  const auto effect = [&](const Option& option) {
    return effect_of(option.ready, option.commands, option.forecast.sequel, objective_);
  };

  // Power-ups that both moves begin with come before the decision.
  const auto shared =
      std::min(std::ranges::mismatch(played, better).in1 - played.begin(), std::ssize(played) - 1);
  const Effect done = effect(verdicts.played);
  return {.decided_at = static_cast<int>(std::ssize(steps) - std::ssize(played) + shared),
          .played = choice_of(std::span(played).subspan(shared)),
          .better = choice_of(std::span(better).subspan(shared)),
          .fault = played == better ? Text()
                                    : fault_of(before, done, effect(verdicts.best()), objective_),
          .merit = merit_of(before, done, objective_)};
}

void Analyst::redeal(Rules& rules, Random whim) {
  Rules::State state = rules.state();
  state.deal = whim;
  rules = Rules(state);
}

std::int64_t Analyst::attainment(const Rules& rules) const {
  const Position& position = rules.position();
  switch (aim_of(position, objective_)) {
    case Aim::Survival:
      return kCells - count_blocks(position.board) - count_buried(position.board) +
             count_powerups(position);
    case Aim::Goals:
      return -steps_from_goals(rules, objective_);
    default:
      return rules.score();
  }
}

}  // namespace quintet::blocks
