#pragma once

#include <cstdint>
#include <vector>

#include "core/command.hpp"
#include "core/random.hpp"
#include "core/standing.hpp"
#include "core/terms.hpp"
#include "games/bubbles/rules/flight.hpp"

namespace quintet::bubbles {

enum class Mode : std::uint8_t { Classic, Timed };

enum Verb : std::uint8_t { Shoot, Swap };

/// With `swap_first` it is a whole move in one command, as bots play and as hints are given.
constexpr Command shoot(Angle angle, bool swap_first = false) {
  return {.verb = Shoot, .arguments = {angle, swap_first ? 1 : 0}};
}

constexpr Command kSwap{.verb = Swap};

struct Event {
  enum class Kind : std::uint8_t {
    Swapped,
    Shot,          ///< A bubble of `hue` flew along `flight`, into `board`, and made `match`.
    Cleared,       ///< The next round is laid out.
    Lowered,       ///< The ceiling came down a row.
    Recoloured,    ///< The bubble in the cannon was of `hue`, which has died out.
    SecondPassed,  ///< Timed mode's clock shows one less.
    Ended,
  };

  Kind kind = Kind::Shot;
  Hue hue = Hue::Red;
  Flight flight;
  Match match;

  /// For the match, or for the cleared round.
  int points = 0;

  /// With the shot in its cell, and nothing yet popped.
  Board board;
};

/// Counters stop here: beyond any game, and far from overflow.
constexpr int kLastRound = 1'000'000;
constexpr std::int64_t kLargestCount = std::int64_t{1} << 50;

constexpr std::string_view kRoundTally = "round";

/// The rules of Smarty Bubbles. docs/games/bubbles.md says them in words.
class Rules {
 public:
  using Event = bubbles::Event;

  struct State {
    int version = 1;
    Mode mode = Mode::Classic;
    Board board;
    Hue current = Hue::Red;
    Hue next = Hue::Red;
    int round = 1;

    /// What brings the ceiling down: Classic counts the first up, and Timed the second down.
    int misses = 0;
    int ticks_left = tuning_of(version).first_drop_ticks;

    Random deal{0};
    std::int64_t score = 0;
    std::int64_t shots = 0;

    const Tuning& tuning() const { return tuning_of(version); }
    bool timed() const { return mode == Mode::Timed; }

    /// Misses or seconds, rounded up, until the ceiling comes down.
    int until_drop() const;
  };

  explicit Rules(const Terms& terms);
  explicit Rules(const State& state) : state_(state) {}

  bool apply(Command command, std::vector<Event>& events);
  void tick(std::vector<Event>& events);

  std::int64_t score() const { return state_.score; }
  std::int64_t moves() const { return state_.shots; }
  bool over() const { return board().rows_to_spare() < 0; }
  Standing standing() const;
  bool ticking() const { return state_.timed() && !over(); }

  const Board& board() const { return state_.board; }
  const Tuning& tuning() const { return state_.tuning(); }
  const State& state() const { return state_; }

 private:
  bool swap(std::vector<Event>& events);
  void fire(Angle angle, std::vector<Event>& events);
  void begin_next_round(std::vector<Event>& events);
  void lower_ceiling(std::vector<Event>& events);
  void reload(std::vector<Event>& events);
  void award(int points);

  State state_;
};

}  // namespace quintet::bubbles
