#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/command.hpp"
#include "core/random.hpp"
#include "core/terms.hpp"
#include "core/text.hpp"

// What a game says of one move, for a review. docs/review.md has the method.
namespace quintet {

/// Commands, and for each tick nothing.
using Steps = std::vector<std::optional<Command>>;

/// A skim is several times as quick. It should find as much on average, since accuracy rests on it.
enum class Depth : std::uint8_t { Skim, Full };

/// Costs are in the analyst's own units, by one search to one depth for every move that was open.
struct Appraisal {
  /// How much worse the move was than the best; and how much better than the middle one.
  std::int64_t cost = 0;
  std::int64_t margin = 0;

  /// The cost of a move after which the better one comes out ahead in three plays of four, in this
  /// mode and for this aim. It is found by playing on, with `./run audit calibrate`.
  std::int64_t scale = 1;

  /// Of the board that the move left: 100 with all its room, and 0 when it is lost.
  int health = 0;

  /// The `rank_of` whatever the move brought into sight, or 0 if it brought nothing by chance.
  int luck = 0;
};

/// One move, as it can be shown.
struct Choice {
  /// Makes it, from the moment of decision, and ends with the step that counts as the move.
  Steps steps;

  /// For `GameView::suggest`, at that moment.
  Command mark;

  /// As the command line writes it.
  std::string name;
};

/// A move, and the best one in its place.
struct Account {
  /// How many of the move's steps came before the moment of decision, such as ticks of waiting.
  int decided_at = 0;
  Choice played;
  Choice better;

  /// One plain sentence each, true of this position: what the move did that the better one would
  /// not have, and what was good about the move. The first is empty only if it cost nothing.
  Text fault;
  Text merit;
};

/// Another move that is ahead of the played one, and that a search cannot well tell from the better
/// one. Playing on may advise it instead.
struct RunnerUp {
  Choice choice;

  /// As in `Account` and `Appraisal`, were this the better one.
  Text fault;
  std::int64_t cost = 0;
};

/// One of the things that might have been dealt, and how well it would have suited the board.
struct Chance {
  std::int64_t worth = 0;
  int odds = 1;
};

/// From -100 if all that might have come was better than what did, to 100. Its mean is 0.
constexpr int rank_of(std::int64_t worth, std::span<const Chance> chances) {
  std::int64_t lead = 0;
  std::int64_t all = 0;
  for (const Chance& chance : chances) {
    lead += worth > chance.worth ? chance.odds : 0;
    lead -= worth < chance.worth ? chance.odds : 0;
    all += chance.odds;
  }
  return all == 0 ? 0 : static_cast<int>(100 * lead / all);
}

/// Judges a move by what its player could see, and by the aim of the mode or of the objective.
///
/// `before` is the game as the last move left it, or as a moment of decision does. `steps` are all
/// that followed, up to the one that counted as the next move, and the rules accept each.
///
/// The last two are for playing on from a move. `redeal` changes all that a player cannot yet see.
/// `attainment` is how far the aim has been met, by a plain count that owes nothing to the search.
///
/// It may also have `runners_up(before, steps)`, which returns a vector of `RunnerUp`.
template <class Analyst, class Rules>
concept GameAnalyst = requires(const Analyst analyst, const Objective& objective,
                               const Rules& before, Rules& rules, const Steps& steps, Random whim) {
  Analyst(objective);
  { analyst.appraise(before, steps, Depth::Full) } -> std::same_as<Appraisal>;
  { analyst.account_for(before, steps) } -> std::same_as<Account>;
  Analyst::redeal(rules, whim);
  { analyst.attainment(before) } -> std::same_as<std::int64_t>;
};

}  // namespace quintet
