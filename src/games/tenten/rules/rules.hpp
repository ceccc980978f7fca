#pragma once

#include <cstdint>
#include <vector>

#include "core/command.hpp"
#include "core/random.hpp"
#include "core/standing.hpp"
#include "core/terms.hpp"
#include "games/tenten/rules/board.hpp"
#include "games/tenten/rules/deal.hpp"

namespace quintet::tenten {

/// The game's one command: the top left of the box of the piece in `slot` goes on `corner`.
constexpr Command place(int slot, Cell corner) {
  return {.arguments = {slot, corner.x, corner.y}};
}

struct Event {
  enum class Kind : std::uint8_t {
    Placed,        ///< The fields below say what went where, and what came of it.
    Dealt,         ///< The dock has three new pieces.
    SecondPassed,  ///< Blitz's clock shows one less.
    Ended,
  };

  Kind kind = Kind::Placed;
  int slot = 0;
  Piece piece;
  Cell corner;
  Lines cleared;
  int points = 0;

  /// With the piece on it, and its lines not yet gone.
  Board board;
};

constexpr std::string_view kLinesTally = "lines";

/// The rules of 10x10 Puzzle Blitz. docs/games/tenten.md says them in words.
class Rules {
 public:
  using Event = tenten::Event;

  struct State {
    int version = 1;
    Mode mode = Mode::Classic;
    Board board;
    Dock dock;
    Random deal{0};
    std::int64_t score = 0;
    std::int64_t placed = 0;
    std::int64_t lines = 0;

    /// Only Blitz counts it down.
    int ticks_left = 0;
  };

  explicit Rules(const Terms& terms);

  /// An empty dock is filled at once.
  explicit Rules(const State& state);

  /// Where the piece in `slot` may go: nowhere, if there is none.
  Cells places(int slot) const;

  bool apply(Command command, std::vector<Event>& events);
  void tick(std::vector<Event>& events);

  std::int64_t score() const { return state_.score; }
  std::int64_t moves() const { return state_.placed; }
  bool over() const { return out_of_time() || stuck(); }
  Standing standing() const;
  bool ticking() const { return timed() && !over(); }

  bool timed() const { return state_.mode == Mode::Blitz; }
  bool out_of_time() const { return timed() && state_.ticks_left == 0; }

  /// Rounded up, so that the clock shows 0 only at the end.
  int seconds_left() const;

  const Board& board() const { return state_.board; }
  const Dock& dock() const { return state_.dock; }
  const Tuning& tuning() const { return tuning_of(state_.version); }
  const State& state() const { return state_; }

 private:
  bool stuck() const;
  int points_for(const Placement& placement) const;
  bool refill_if_empty();

  State state_;
};

}  // namespace quintet::tenten
