#include "audit/planting.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <span>

#include "game/headless.hpp"
#include "games/bubbles/rules/shots.hpp"
#include "record/run.hpp"

namespace quintet::audit {
namespace {

/// A planted move has lost this much.
constexpr int kPlainlyBad = 30;

/// A game is given up after this many.
constexpr int kMostPositions = 60;

/// Each heat has twice the deals of the last, and a third of the moves.
constexpr int kDealsInTheFirstHeat = 10;
constexpr int kMovesForEachKept = 3;

/// How widely a game's bad moves must be looked for.
struct Scope {
  std::string_view game;

  /// So many positions are in one race, with so many random moves from each.
  int positions = 1;
  int moves = 9;

  /// Whether to begin with the least room. A roomy board forgives any move.
  bool fullest_first = false;

  /// How far the casual bot's aim strays, in the units of a command's first argument.
  int slip = 0;
};

constexpr std::array kScopes{
    Scope{.game = "tenten", .positions = 3, .moves = 27, .fullest_first = true},
    Scope{.game = "balls", .positions = 9, .fullest_first = true, .slip = 350},
    Scope{.game = "bubbles", .slip = bubbles::kCasualSlip},
};

/// In hundredths of the widest: the middle slip of each fifth that `casual::slip` gives.
constexpr std::array kSlipShares{0, -55, 55, -23, 23};

/// A moment of decision in Look-ahead's game, and the move that it made there.
struct Position {
  std::unique_ptr<Game> game;
  Steps move;

  /// What came between the last move and this moment.
  Steps waiting;
};

/// A random move, and how far it has fallen behind Look-ahead's.
struct Runner {
  const Position* position = nullptr;
  Steps move;
  int behind = 0;
  int deals = 0;

  int loss() const { return 100 * behind / std::max(deals, 1); }
};

class Race {
 public:
  Race(const Sample& sample, const Scope& scope, int game)
      : sample_(sample),
        scope_(scope),
        next_deal_(static_cast<std::uint64_t>(sample.first_seed + game) << 32U) {}

  /// The worst move from these positions, if it is plainly bad.
  std::optional<Runner> plainly_bad_move(std::span<const Position* const> positions) {
    std::vector<Runner> runners = runners_from(positions);
    for (int deals = kDealsInTheFirstHeat; runners.size() > 1; deals *= 2) {
      run(runners, deals, PlayingOn::Manner::Quickly);
      std::ranges::stable_sort(runners, std::greater(), &Runner::behind);
      runners.resize((runners.size() + 1) / kMovesForEachKept);
      if (runners.front().loss() < kPlainlyBad) {
        return std::nullopt;
      }
    }
    // The worst of many owes something to chance, so it must be as bad again over fresh deals.
    return !runners.empty() && loss_of(runners.front(), 2 * sample_.deals) >= kPlainlyBad
               ? std::optional(runners.front())
               : std::nullopt;
  }

  int loss_of(const Runner& runner, int deals) {
    std::array afresh{Runner{.position = runner.position, .move = runner.move}};
    run(afresh, deals, PlayingOn::Manner::Exactly);
    return afresh.front().loss();
  }

 private:
  std::vector<Runner> runners_from(std::span<const Position* const> positions) {
    std::vector<Runner> runners;
    for (const Position* position : positions) {
      for (int count = 0; count < scope_.moves; ++count) {
        const Steps move = move_by(Skill::Random, next_deal_++, *position->game);
        if (!move.empty()) {
          runners.push_back({.position = position, .move = move});
        }
      }
    }
    return runners;
  }

  /// Over deals that have not been played before.
  void run(std::span<Runner> runners, int deals, PlayingOn::Manner manner) {
    std::map<const Position*, std::vector<PlayingOn::Result>> to_beat;
    for (Runner& runner : runners) {
      std::vector<PlayingOn::Result>& results = to_beat[runner.position];
      if (results.empty()) {
        results = results_of(*runner.position, deals, manner);
      }
      const PlayingOn playing_on = sample_.playing_on(*runner.position->game, runner.move, manner);
      for (int deal = 0; deal < deals; ++deal) {
        runner.behind += lead_of(results[deal], playing_on.in(next_deal_ + deal));
      }
      runner.deals += deals;
    }
    next_deal_ += deals;
  }

  /// Of Look-ahead's move as a finger makes it. No move is bad for being unlike a fluke.
  std::vector<PlayingOn::Result> results_of(const Position& position, int deals,
                                            PlayingOn::Manner manner) const {
    std::vector<PlayingOn> slips;
    for (const int share : kSlipShares) {
      Steps move = position.move;
      Command last = move.back().value_or(Command{});
      last.arguments[0] += scope_.slip * share / 100;
      if (scope_.slip > 0 && position.game->copy()->apply(last)) {
        move.back() = last;
      }
      slips.push_back(sample_.playing_on(*position.game, move, manner));
    }
    std::vector<PlayingOn::Result> results;
    results.reserve(deals);
    for (int deal = 0; deal < deals; ++deal) {
      results.push_back(slips[deal % slips.size()].in(next_deal_ + deal));
    }
    return results;
  }

  const Sample& sample_;
  Scope scope_;
  std::uint64_t next_deal_;
};

/// Any waiting comes before the decision.
std::vector<Position> positions_of(const Recording& recording) {
  std::vector<Position> positions;
  Playhead head{.game = recording.begin()};
  while (std::optional<LoggedMove> move = read_move(head, recording.log)) {
    const auto acts = std::ranges::find_if(move->steps, &std::optional<Command>::has_value);
    const auto decided = acts == move->steps.end() ? move->steps.begin() : acts;
    Position position{.game = std::move(move->before),
                      .move = Steps(decided, move->steps.end()),
                      .waiting = Steps(move->steps.begin(), decided)};
    play_steps(*position.game, position.waiting);
    positions.push_back(std::move(position));
  }
  return positions;
}

/// The first quarter of the game is left alone, and each game begins at another place.
std::vector<const Position*> in_order_of_search(std::span<const Position> positions,
                                                const Scope& scope, int game) {
  std::vector<const Position*> open;
  for (const Position& position : positions.subspan(positions.size() / 4)) {
    open.push_back(&position);
  }
  if (scope.fullest_first) {
    std::ranges::stable_sort(open, {},
                             [](const Position* each) { return each->game->attainment(); });
  } else if (!open.empty()) {
    std::ranges::rotate(open, open.begin() + game % std::ssize(open));
  }
  return open;
}

/// Look-ahead's game as far as the runner's move, then that, and Look-ahead's play from there.
Recording game_with(const Sample& sample, int game, std::span<const Position> positions,
                    const Runner& runner) {
  Run run(sample.slot, sample.terms(game), Log::kMostLetters);
  for (const Position& position : std::span(positions.data(), runner.position + 1)) {
    play_steps(run, position.waiting);
    play_steps(run, &position == runner.position ? runner.move : position.move);
  }
  play_out(run, *run.game, run.game->make_bot(Skill::LookAhead, game), sample.most_moves);
  return run.replay(0).recording;
}

}  // namespace

std::optional<Planted> plant(const Sample& sample, int game) {
  const auto* own = std::ranges::find(kScopes, sample.slot.info().id, &Scope::game);
  const Scope scope = own == kScopes.end() ? Scope{} : *own;
  const std::vector<Position> positions = positions_of(sample.play(game, Skill::LookAhead));

  const std::vector<const Position*> open = in_order_of_search(positions, scope, game);
  const int searched = std::min(static_cast<int>(open.size()), kMostPositions);
  Race race(sample, scope, game);
  for (int first = 0; first + scope.positions <= searched; first += scope.positions) {
    if (const auto bad = race.plainly_bad_move(std::span(open).subspan(first, scope.positions))) {
      return Planted{.recording = game_with(sample, game, positions, *bad),
                     .move = bad->position->game->moves() + 1,
                     .loss = race.loss_of(*bad, sample.deals / 2 + 1)};
    }
  }
  return std::nullopt;
}

}  // namespace quintet::audit
