#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/command.hpp"
#include "core/random.hpp"
#include "core/standing.hpp"
#include "core/terms.hpp"
#include "games/tenten/rules/board.hpp"
#include "games/tenten/rules/deal.hpp"
#include "games/tenten/rules/supplies.hpp"

namespace quintet::tenten {

/// The game's one command: the top left of the box of the piece in `slot` goes on `corner`. The
/// verb counts the quarter turns that it is given first, so that a move is always one command.
constexpr Command place(int slot, Cell corner, int turns = 0) {
  return {.verb = turns, .arguments = {slot, corner.x, corner.y}};
}

struct Event {
  enum class Kind : std::uint8_t {
    Placed,        ///< The fields below say what went where, and what came of it.
    Dealt,         ///< The dock has three new pieces, and `crates` have landed.
    SecondPassed,  ///< Blitz's clock shows one less.
    Ended,
  };

  Kind kind = Kind::Placed;
  int slot = 0;

  /// As it was turned.
  Piece piece;
  Cell corner;
  Outcome outcome;

  /// With the piece on it, and its lines not yet gone.
  Board board;

  Cells crates;
};

/// docs/games/tenten.md says what each counts.
constexpr std::string_view kLinesTally = "lines";
constexpr std::string_view kComboTally = "combo";
constexpr std::string_view kStreakTally = "streak";
constexpr std::string_view kGemsTally = "gems";
constexpr std::string_view kBombsTally = "bombs";
constexpr std::string_view kCratesTally = "crates";
constexpr std::string_view kTurnedTally = "turned";
constexpr std::string_view kSweepsTally = "sweeps";
constexpr std::string_view kAtOnceTally = "at-once";
constexpr std::string_view kFilledTally = "filled";
constexpr std::string_view kGemsLeftTally = "gems-left";
constexpr std::string_view kCratesLeftTally = "crates-left";

/// What Combo remembers, and the other modes leave as it is.
struct ComboState {
  /// An index into `kTwists`.
  std::optional<int> twist;
  Combo streak;
  Earned earned;

  /// See `Situation::marks`.
  Cells marks;

  /// For the tallies of the same names.
  std::int64_t gems = 0;
  std::int64_t bombs = 0;
  std::int64_t crates = 0;
  std::int64_t turned = 0;
  std::int64_t sweeps = 0;
  std::int64_t at_once = 0;
};

/// How a level departs from Combo.
struct Setup {
  static constexpr int kMostToCome = 30;

  /// How hard the deal is, from 0 to 100.
  int hardness = 0;

  /// A bomb, and a piece that may be turned, each come once in this many deals; or with 0, never.
  int bomb_every = 0;
  int turn_every = 0;

  /// Indices into `kPieces`, which are dealt before any is drawn.
  std::vector<int> to_come;
};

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

    ComboState combo;
    std::optional<Setup> setup;

    const ComboTuning& combo_tuning() const {
      if (setup) {
        return kLevelTuning;
      }
      return combo.twist ? kTwists[*combo.twist].tuning : tuning_of(version).combo;
    }
  };

  explicit Rules(const Terms& terms);

  /// An empty dock is filled at once.
  explicit Rules(State state);

  /// The piece in `slot` after these quarter turns, if there is one and it may be given them.
  std::optional<Piece> piece_in(int slot, int turns) const;

  /// Where that piece may go: nowhere, if there is none.
  Cells places(int slot, int turns = 0) const;

  /// Whether it may go anywhere, in any way that it may be turned.
  bool fits(int slot) const;

  bool allows(Command move) const;

  /// What a move that is allowed would do: now, or once other moves have led to `before`.
  Outcome foresee(Command move) const { return foresee(move, situation()); }
  Outcome foresee(Command move, const Situation& before) const;

  bool apply(Command command, std::vector<Event>& events);
  void tick(std::vector<Event>& events);

  std::int64_t score() const { return state_.score; }
  std::int64_t moves() const { return state_.placed; }
  bool over() const { return out_of_time() || stuck(); }
  Standing standing() const;
  bool ticking() const { return timed() && !over(); }

  bool is_combo() const { return state_.mode == Mode::Combo; }
  bool timed() const { return state_.mode == Mode::Blitz; }
  bool out_of_time() const { return timed() && state_.ticks_left == 0; }

  /// Rounded up, so that the clock shows 0 only at the end.
  int seconds_left() const;

  const Board& board() const { return state_.board; }
  const Dock& dock() const { return state_.dock; }
  const Tuning& tuning() const { return tuning_of(state_.version); }
  const ComboTuning& combo_tuning() const { return state_.combo_tuning(); }
  const State& state() const { return state_; }
  Situation situation() const {
    return {board().filled(), board().specials(), state_.combo.streak, state_.combo.marks};
  }

  /// How far the deal has come on its way to `Tuning::hardest_score`.
  std::int64_t hardness() const;

 private:
  bool stuck() const;
  int points_for(const Placement& placement) const;
  void count_for_combo(const Outcome& outcome, bool was_turned);

  /// Returns the crates that land.
  Cells refill();
  void refill_for_level(Setup& setup);

  State state_;
};

}  // namespace quintet::tenten
