#include "match/match.hpp"

#include <algorithm>

#include "core/bad_input.hpp"
#include "match/script.hpp"
#include "record/dates.hpp"

namespace quintet {
namespace {

Log read_log(const Field& log) {
  // The last frame of an overlong round may take it a little past the referee's limit.
  if (log["commands"].text().size() > Referee::kMostLetters * 3 / 2) {
    log["commands"].expected("no more than one round can hold");
  }
  return Log::read(log["commands"].text(), log["ticks"].integer(0, Referee::kMostTicks));
}

Effort effort_in(const Game& game) {
  const Exchange exchange = game.exchange();
  return {.moves = game.moves(), .attack = exchange.attack, .best_attack = exchange.best_attack};
}

Pairing read_pairing(const Field& record) {
  if (const std::optional<Field> rival = record.find("rival")) {
    return {.rival = rival->integer(1, kRivals) - 1};
  }
  return {.handicap = record["handicap"].integer(-kMostHandicap, kMostHandicap)};
}

}  // namespace

Round Round::of(const Run& first, const Run& second) {
  const Referee referee(first, second);
  return {.logs = {first.log(), second.log()},
          .efforts = {effort_in(*first.game), effort_in(*second.game)},
          .ticks = referee.ticks(),
          .winner = referee.winner()};
}

Terms Match::terms_of(int round) const {
  return slot.terms(seed + round, version);
}

int Match::wins(int side, std::size_t among) const {
  const auto counted = std::span(rounds).first(std::min(among, rounds.size()));
  return static_cast<int>(std::ranges::count(counted, side, &Round::winner));
}

std::optional<int> Match::winner() const {
  for (int side = 0; side < kSides; ++side) {
    if (wins(side) >= kRoundsToWin) {
      return side;
    }
  }
  return std::nullopt;
}

Effort Match::effort(int side) const {
  Effort all;
  for (const Round& round : rounds) {
    const Effort& one = round.efforts[side];
    all = {.moves = all.moves + one.moves,
           .attack = all.attack + one.attack,
           .best_attack = std::max(all.best_attack, one.best_attack)};
  }
  return all;
}

int Match::ticks() const {
  int all = 0;
  for (const Round& round : rounds) {
    all += round.ticks;
  }
  return all;
}

Run Match::board(int round, int side) const {
  Run run = Referee::deal(slot, terms_of(round));
  const Log& log = rounds[round].logs[side];
  for (Log::Place place; !log.ends_at(place);) {
    const std::optional<Command> command = log.next(place);
    if (command ? !run.apply(*command) : !run.game->ticking()) {
      throw BadInput("rounds: the rules refuse step " + std::to_string(place.steps()));
    }
    if (!command) {
      run.tick();
    }
  }
  return run;
}

Json Match::write() const {
  const auto write_round = [](const Round& round) { return Json::array(round.logs, &Log::write); };
  return Json::object({{"rules", version},
                       {"seed", Json::bits(seed)},
                       {"rival", pairing.rival ? Json(*pairing.rival + 1) : Json()},
                       {"handicap", pairing.handicap},
                       {"rounds", Json::array(rounds, write_round)},
                       {"plan", plan.write()},
                       {"date", date_milliseconds}});
}

Match Match::read(const GameEntry& game, const Field& record) {
  if (!game.info.versus.exists()) {
    record.expected("no match in a game without rivals");
  }
  Match match{.slot = Slot::of_versus(game),
              .version = read_rules_version(game.info, record["rules"]),
              .seed = record["seed"].bits(),
              .pairing = read_pairing(record),
              .plan = read_log(record["plan"]),
              .date_milliseconds = record["date"].integer64(0, kLatestDateMilliseconds)};
  for (const Field& round : record["rounds"].items(1, 2 * kRoundsToWin - 1)) {
    if (match.winner() || (!match.rounds.empty() && !match.rounds.back().winner)) {
      round.expected("no round after an unfinished one, or after the match is won");
    }
    const std::vector<Field> logs = round.items(kSides, kSides);
    const auto index = static_cast<int>(match.rounds.size());
    match.rounds.push_back({.logs = {read_log(logs[0]), read_log(logs[1])}});
    match.rounds.back() = Round::of(match.board(index, 0), match.board(index, 1));
  }
  return match;
}

Round play_round(Slot slot, const Terms& terms, BothSides<int> ranks) {
  BothSides<Run> runs{Referee::deal(slot, terms), Referee::deal(slot, terms)};
  BothSides<Script> scripts;
  const Referee referee(runs[0], runs[1]);
  while (!referee.winner()) {
    for (int side = 0; side < kSides; ++side) {
      Run& run = runs[side];
      scripts[side].play_tick(run, [&] {
        if (!run.game->over()) {
          scripts[side].follow(
              plan_move(*run.game, slot.info().versus, ranks[side], whim_for(run, side)));
        }
      });
    }
    for (int side = 0; side < kSides; ++side) {
      if (const std::optional<Command> attack = referee.attack_on(side, 0)) {
        runs[side].apply(*attack);
      }
    }
  }
  return Round::of(runs[0], runs[1]);
}

}  // namespace quintet
