#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/command.hpp"
#include "core/exchange.hpp"
#include "core/random.hpp"
#include "core/standing.hpp"
#include "core/terms.hpp"
#include "games/tetra/rules/attack.hpp"
#include "games/tetra/rules/garbage.hpp"
#include "games/tetra/rules/scoring.hpp"
#include "games/tetra/rules/tuning.hpp"
#include "games/tetra/rules/well.hpp"

namespace quintet::tetra {

enum class Mode : std::uint8_t { Marathon, Sprint, Ultra, Dig10, Dig18, Dig40, Versus };

/// `SetLevel` takes the level as its argument, and only before a Marathon has begun.
enum class Verb : std::uint8_t {
  Left,
  Right,
  TurnRight,
  TurnLeft,
  Down,
  Hard,
  Hold,
  SetLevel,
  HalfTurn
};

constexpr Command command(Verb verb, int argument = 0) {
  return {.verb = static_cast<std::int32_t>(verb), .arguments = {argument}};
}

/// Nothing, for a verb that does not turn the piece.
constexpr std::optional<Turn> turn_of(Verb verb) {
  if (verb == Verb::TurnRight || verb == Verb::TurnLeft) {
    return verb == Verb::TurnRight ? Turn::Right : Turn::Left;
  }
  return verb == Verb::HalfTurn ? std::optional(Turn::Half) : std::nullopt;
}

enum class Phase : std::uint8_t {
  Falling,  ///< The player has a piece.
  Locked,   ///< The last piece has locked, and the next waits to enter.
  BlockedOut,
  LockedOut,
  Finished,  ///< Sprint's lines, Ultra's time, or Dig's garbage.
};

/// The letter of the piece that left each cell, '#' for garbage or no piece in particular, or '.'
/// where it is empty.
using PaintedRow = std::array<char, kColumns>;
using Paint = std::array<PaintedRow, kRows>;
constexpr PaintedRow kEmptyRow{'.', '.', '.', '.', '.', '.', '.', '.', '.', '.'};

struct Event {
  enum class Type : std::uint8_t {
    Entered,
    Shifted,
    Turned,
    Stepped,  ///< One row, by the fast drop.
    Fell,     ///< By gravity.
    Dropped,
    Held,
    Locked,
    RowCleared,  ///< One for each row, before the `Locked` that cleared it.
    LevelledUp,
    AttackCame,  ///< It waits in `Duel::threat`.
    GarbageRose,
    Ended,
  };

  Type type = Type::Entered;

  /// The piece before and after.
  Piece from;
  Piece to;

  /// For `RowCleared`: where the row was, and what it held.
  int row = 0;
  PaintedRow paint{};

  /// How many rows of garbage `RowCleared` or `Locked` took away, or `AttackCame` or `GarbageRose`
  /// brought.
  int garbage = 0;

  /// For `Locked`.
  Clear clear;

  /// For `Locked`, in Versus: the rows of its attack that cancelled waiting ones, and the rest.
  int cancelled = 0;
  int sent = 0;
};

/// A cell of garbage that holds a gem.
constexpr char kGem = 'g';

constexpr std::string_view kLinesTally = "lines";
constexpr std::string_view kGarbageTally = "garbage";
constexpr std::string_view kFilledTally = "filled";
constexpr std::string_view kGemsLeftTally = "gems-left";
constexpr std::string_view kFoursTally = "fours";
constexpr std::string_view kSpinsTally = "spins";

/// How a level departs from Dig. It does not end with its garbage.
struct Setup {
  /// So that a puzzle can be planned, at least this many pieces are shown to come.
  static constexpr int kPreviews = 5;

  /// A row of the garbage to come rises after every so many pieces. With 0, it rises as in Dig.
  int rise_every = 0;
};

/// Clears of four lines, and T-spins that clear any.
struct Counts {
  int fours = 0;
  int spins = 0;
};

/// The rules of Tetra 3D. docs/games/tetra.md says them in words.
class Rules {
 public:
  using Event = tetra::Event;
  using Events = std::vector<Event>;

  /// The most pieces that a player may see coming.
  static constexpr int kMostPreviews = 6;

  /// In Versus everyone sees this many, and no rival sees more.
  static constexpr int kVersusPreviews = 5;

  /// What belongs to the falling piece, and starts afresh with the next.
  struct Falling {
    Piece piece;
    int fall = 0;  ///< Towards the next row; see `kFallPerTick`.
    int resting_ticks = 0;
    int restarts_used = 0;
    int lowest_row = 0;
    Spin spin = Spin::None;
  };

  /// What the player has asked for while there is no piece.
  struct Waiting {
    int ticks_left = 0;
    std::optional<Turn> turn;
    bool hold = false;
  };

  struct State {
    int version = 1;
    Mode mode = Mode::Marathon;
    Phase phase = Phase::Locked;
    Well well;
    Paint paint{};

    Falling falling;
    Waiting waiting;
    std::vector<Kind> queue;
    std::optional<Kind> held;
    bool hold_used = false;
    Random deal{0};

    int level = 0;
    Streak streak;
    std::int64_t lines = 0;
    std::int64_t pieces = 0;
    std::int64_t ticks = 0;
    std::int64_t score = 0;
    Counts counts;

    Garbage garbage;
    std::optional<Setup> setup;
    Duel duel;

    const Tuning& tuning() const { return tuning_of(version); }
    bool digging() const { return mode >= Mode::Dig10 && mode <= Mode::Dig40; }
    bool versus() const { return mode == Mode::Versus; }

    /// How much longer the next piece takes to enter after a clear.
    int clear_ticks() const {
      return versus() ? tuning().versus_clear_ticks : tuning().clear_ticks;
    }

    /// The rows that raise the level. In Dig only garbage does, so a slow digger is not hurried.
    std::int64_t progress() const { return digging() ? garbage.cleared : lines; }
  };

  explicit Rules(const Terms& terms);

  /// Bags are added to a short queue. If no piece is falling or awaited, the first enters.
  explicit Rules(State state);

  bool apply(Command command, Events& events);
  void tick(Events& events);
  bool ticking() const { return !over(); }

  std::int64_t score() const { return state_.score; }
  std::int64_t moves() const { return state_.pieces; }
  bool over() const { return state_.phase != Phase::Falling && state_.phase != Phase::Locked; }
  Standing standing() const;
  Exchange exchange() const;

  const State& state() const { return state_; }
  const Tuning& tuning() const { return state_.tuning(); }
  const Piece& piece() const { return state_.falling.piece; }
  bool has_piece() const { return state_.phase == Phase::Falling; }
  bool resting() const { return !state_.well.fits(piece().moved({0, -1})); }

 private:
  // The falling piece, in steering.cpp.
  bool steer(Verb verb, Events& events);
  bool buffer(Verb verb);
  bool shift(int columns, Events& events);
  bool turn(Turn way, Events& events);
  bool step_down(Events& events);
  void hard_drop(Events& events);
  bool hold(Events& events);

  void move_to(const Piece& to, Event::Type type, Events& events);
  void restart_lock_delay();
  void fall_or_lock(Events& events);
  void apply_gravity(int fall, Events& events);

  // Garbage, in garbage.cpp.
  static void lay_garbage(State& state);
  bool receive(int rows, Events& events);
  void raise_garbage(int lines_cleared, Events& events);

  bool set_level(int level, Events& events);
  void lock(Events& events);
  void count(const Clear& clear, int garbage, Events& events);
  void repaint(RowSet cleared, Events& events);
  void enter_next(Events& events);
  void enter(Kind kind, Events& events);
  void end(Phase phase, Events& events);
  Kind take_next();
  void fill_queue();

  static State new_game(const Terms& terms);

  State state_;
};

}  // namespace quintet::tetra
