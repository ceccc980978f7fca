#pragma once

#include <concepts>
#include <cstdint>
#include <optional>

#include "core/command.hpp"
#include "core/random.hpp"

// What the two boards of a match do to one another. docs/versus.md says it in words.
namespace quintet {

/// One board's side of it, in its game's own unit: rows, or bubbles.
struct Exchange {
  /// All the attack that its moves have made, and the most that one of them has.
  std::int64_t attack = 0;
  int best_attack = 0;

  /// What was left of that after cancelling, and so went across.
  std::int64_t sent = 0;

  /// All that has come from across, and how much of it has yet to land.
  std::int64_t received = 0;
  int waiting = 0;

  /// How near the board is to losing, in hundredths, with what waits counted as landed.
  int peril = 0;

  bool operator==(const Exchange&) const = default;
};

/// An attack is a command in the receiver's log, so each board of a match replays alone. Every game
/// leaves this verb free for it. Only a Versus mode accepts it, and only from 1 to `kMostIncoming`.
constexpr std::int32_t kIncomingVerb = 15;
constexpr int kMostIncoming = 100;

constexpr Command incoming(int amount) {
  return {.verb = kIncomingVerb, .arguments = {amount}};
}

/// Rules with a Versus mode. Their clock runs all through it, and each round ends: a board on which
/// attack keeps coming is lost, whether or not its player moves.
template <class Rules>
concept VersusRules = requires(const Rules& rules) {
  { rules.exchange() } -> std::same_as<Exchange>;
};

/// A ladder's ranks count from 0, the weakest.
constexpr int kRivals = 8;

/// A `GameBot` that plays at a person's pace, by choosing nothing for as many ticks as they would
/// take. A new one is made for each move, and plays it on a copy of the rules, to which no more
/// attack comes. So waiting attack must not land in the middle of a rival's move.
template <class Rival, class Rules>
concept GameRival = requires(Rival rival, const Rules& rules, int rank, Random whim) {
  Rival(rank, whim);
  { rival.choose(rules) } -> std::convertible_to<std::optional<Command>>;
};

}  // namespace quintet
