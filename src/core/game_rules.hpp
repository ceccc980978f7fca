#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/command.hpp"
#include "core/field.hpp"
#include "core/json.hpp"
#include "core/random.hpp"

// What the headless half of a game provides: its rules, their notation and a bot.
namespace quintet {

/// The whole state of a run, as a value that owns its random generator: saving, undoing and looking
/// ahead are copies. `apply` obeys a command at once and appends what happened to `events`, or
/// returns false and changes nothing. A move is one piece, drop or shot.
template <class Rules>
concept GameRules =
    std::copyable<Rules> && requires(Rules rules, Command command, int mode, std::uint64_t seed,
                                     std::vector<typename Rules::Event> events) {
      Rules(mode, seed);
      { rules.apply(command, events) } -> std::same_as<bool>;
      { rules.score() } -> std::same_as<std::int64_t>;
      { rules.moves() } -> std::same_as<std::int64_t>;
      { rules.over() } -> std::same_as<bool>;
    };

/// Rules in which time passes. `tick` is called 60 times a second of play, for as long as `ticking`
/// says that it would change something: not in a mode with no clock, say, or while a pile sleeps.
template <class Rules>
concept RealTimeRules = requires(Rules rules, std::vector<typename Rules::Event> events) {
  rules.tick(events);
  { rules.ticking() } -> std::same_as<bool>;
};

/// Rules as JSON and moves as text. A snapshot is the whole state, for saves. A position is what a
/// player can see, for cases; what it leaves out is taken from `fresh`. Readers throw BadInput.
template <class Notation, class Rules>
concept GameNotation =
    requires(const Rules& rules, const Rules& fresh, const Field& field, int mode) {
      { Notation::write_snapshot(rules) } -> std::same_as<Json>;
      { Notation::read_snapshot(field, mode) } -> std::same_as<Rules>;
      { Notation::write_position(rules) } -> std::same_as<Json>;
      { Notation::read_position(field, fresh) } -> std::same_as<Rules>;
      { Notation::read_move(field) } -> std::same_as<Command>;
    };

/// A notation whose moves take time, such as a drop that first waits for the next ball, plays them
/// itself. It returns whether the move changed anything.
template <class Notation, class Rules>
concept PlaysItsOwnMoves = requires(Rules& rules, Command command) {
  { Notation::play_move(rules, command) } -> std::same_as<bool>;
};

/// A subcommand that a game adds to the command line. It takes one argument, and prints one value.
struct Tool {
  std::string_view name;
  std::string_view summary;
  std::string_view argument;

  /// `argument` is text. `now_seconds` is a steady clock, for a tool that times itself.
  Json (*run)(const Field& argument, double (*now_seconds)());
};

enum class Skill : std::uint8_t { Random, Greedy, LookAhead };
constexpr std::array<std::string_view, 3> kSkillIds{"random", "greedy", "lookahead"};

/// Chooses a command that the rules will accept, in a game that is not over; in a real-time game it
/// may choose nothing, to let a tick pass. A bot sees what a player sees, never the deal to come.
/// `whim` is its own source of chance.
template <class Bot, class Rules>
concept GameBot =
    std::copyable<Bot> && requires(Bot bot, const Rules& rules, Skill skill, Random whim) {
      Bot(skill, whim);
      { bot.choose(rules) } -> std::convertible_to<std::optional<Command>>;
    };

/// A hint is what the bot would choose, unless that may be to wait or only the first step of a
/// move. Such a bot also gives advice: a whole move at once, as a command for its view to show.
template <class Bot, class Rules>
concept AdvisingBot = requires(Bot bot, const Rules& rules) {
  { bot.advise(rules) } -> std::same_as<Command>;
};

}  // namespace quintet
