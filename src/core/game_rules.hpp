#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "core/command.hpp"
#include "core/standing.hpp"
#include "core/terms.hpp"

namespace quintet {

/// The whole state of a run, as a value that owns its random generator: saving, undoing and looking
/// ahead are copies. It takes its version, mode and seed from the terms.
///
/// `apply` obeys a command at once and appends what happened to `events`, or returns false and
/// changes nothing. A move is one piece, drop or shot. `over` is `standing().over()`, but quicker.
template <class Rules>
concept GameRules =
    std::copyable<Rules> && requires(Rules rules, Command command, const Terms& terms,
                                     std::vector<typename Rules::Event> events) {
      Rules(terms);
      { rules.apply(command, events) } -> std::same_as<bool>;
      { rules.score() } -> std::same_as<std::int64_t>;
      { rules.moves() } -> std::same_as<std::int64_t>;
      { rules.over() } -> std::same_as<bool>;
      { rules.standing() } -> std::same_as<Standing>;
    };

/// Rules in which time passes. `tick` is called 60 times a second of play, for as long as `ticking`
/// says that it would change something: not in a mode with no clock, say, or while a pile sleeps.
template <class Rules>
concept RealTimeRules = requires(Rules rules, std::vector<typename Rules::Event> events) {
  rules.tick(events);
  { rules.ticking() } -> std::same_as<bool>;
};

/// Rules in which a move goes on taking effect for some ticks after it is made.
template <class Rules>
concept SettlingRules = requires(const Rules& rules) {
  { rules.settling() } -> std::same_as<bool>;
};

/// Who has won, and why. It needs no view, so a bot or a solver may ask it too.
template <GameRules Rules>
Standing standing_of(const Rules& rules, const Objective& objective) {
  const auto settling = [&] {
    if constexpr (SettlingRules<Rules>) {
      return rules.settling();
    } else {
      return false;
    }
  };
  const Progress progress{.score = rules.score(), .moves = rules.moves(), .settling = settling()};
  return judge(rules.standing(), progress, objective);
}

}  // namespace quintet
