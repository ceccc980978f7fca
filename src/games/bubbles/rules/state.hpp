#pragma once

#include <cstdint>
#include <optional>

#include "core/combo.hpp"
#include "core/random.hpp"
#include "games/bubbles/rules/board.hpp"
#include "games/bubbles/rules/versus.hpp"

namespace quintet::bubbles {

enum class Mode : std::uint8_t { Classic, Timed, Combo, Versus };

/// Counters stop here: beyond any game, and far from overflow.
constexpr int kLastRound = 1'000'000;
constexpr int kMostCounted = 1'000'000;
constexpr std::int64_t kLargestCount = std::int64_t{1} << 50;

/// What a run of Combo has done so far.
struct Counts {
  int banks = 0;
  int largest_fall = 0;
  int bombs = 0;
  int rainbows = 0;
  int stones = 0;
  int ice = 0;
  int captives = 0;
  int spare_shots = 0;
};

/// All that comes of one shot.
struct Outcome {
  Match match;
  int points = 0;

  bool cleared = false;
  int clear_points = 0;

  /// It has put out one of the ceiling's lamps, and perhaps the last.
  bool lamp_out = false;
  bool lowered = false;

  /// In Versus: the attack that it made, and how much of that went on cancelling.
  int attack = 0;
  int cancelled = 0;

  // The rest is Combo's.

  /// What its points were multiplied by, besides the streak's multiplier.
  int bank_multiplier = 1;
  int fall_multiplier = 1;

  bool lapsed = false;
  int spare_shots = 0;

  /// A bomb or a rainbow, which joins the queue.
  std::optional<Hue> prize;

  /// What was left when a rescue cleared the board. It falls, but scores nothing.
  Cells swept;
};

/// How a level departs from Combo. It has one board, no streak and no par.
struct Setup {
  /// Each comes once in this many shots; or with 0, never.
  int rainbow_every = 0;
  int bomb_every = 0;
};

/// A game between two shots.
struct State {
  int version = 1;
  Mode mode = Mode::Classic;
  Board board;
  Hue current = Hue::Red;
  Hue next = Hue::Red;
  int round = 1;

  /// What brings the ceiling down: Timed counts the second down, and the others the first up.
  int misses = 0;
  int ticks_left = tuning_of(version).first_drop_ticks;

  Random deal{0};
  std::int64_t score = 0;
  std::int64_t shots = 0;

  /// In Combo and Versus it decides every board, so that one seed brings the same ones however they
  /// are played.
  std::uint64_t boards_seed = 0;

  Versus versus;

  // The rest is Combo's.

  Twist twist = Twist::None;
  Combo combo;
  Counts counts;

  /// The shots left of this board's par.
  int par = 0;

  std::optional<Setup> setup;

  const Tuning& tuning() const { return tuning_of(version); }
  ComboTuning combo_tuning() const { return tuning().combo.with(twist); }
  bool timed() const { return mode == Mode::Timed; }
  bool is_combo() const { return mode == Mode::Combo; }
  bool is_versus() const { return mode == Mode::Versus; }
  bool lost() const { return board.rows_to_spare() < 0; }

  /// Every shot then puts out a lamp, whether or not it pops.
  bool over_par() const { return is_combo() && !setup && par == 0; }

  int lamps() const { return is_combo() ? tuning().combo.lamps(round) : tuning().misses_per_drop; }

  /// Misses or seconds, rounded up, until the ceiling comes down.
  int until_drop() const;

  /// Lands a bubble, scores it and moves the ceiling. It deals nothing, so the one function serves
  /// the move, and on a copy the preview and the bots.
  Outcome take_shot(Hue hue, Cell cell, bool banked);

  void lower_ceiling();
};

}  // namespace quintet::bubbles
