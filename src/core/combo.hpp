#pragma once

#include <algorithm>

namespace quintet {

class Field;
class Json;

/// A streak of scoring moves, which multiplies the points in every game's Combo mode.
struct Combo {
  struct Tuning {
    /// The streak lapses after this many moves in a row that do not feed it.
    int grace = 3;
    int steps_per_multiple = 1;
    int highest_multiplier = 10;
  };

  /// The streak's steps, and the most that it has had in this run.
  int steps = 0;
  int longest = 0;

  /// The misses until it lapses, which is 0 with no streak.
  int grace = 0;

  constexpr int multiplier(const Tuning& tuning) const { return multiplier_at(steps, tuning); }
  constexpr int best_multiplier(const Tuning& tuning) const {
    return multiplier_at(longest, tuning);
  }

  /// A move has scored. A great one may be worth several steps.
  constexpr void feed(const Tuning& tuning, int more_steps = 1) {
    steps = std::min(steps + more_steps, kMostSteps);
    longest = std::max(longest, steps);
    grace = tuning.grace;
  }

  /// A move has not. Returns whether that has ended a streak.
  constexpr bool miss() {
    const bool lapses = grace == 1;
    grace = std::max(grace - 1, 0);
    steps = lapses ? 0 : steps;
    return lapses;
  }

  Json write() const;
  /// `longest` may be missing, as it is from a case's position. Throws BadInput.
  static Combo read(const Field& field, const Tuning& tuning);

  bool operator==(const Combo&) const = default;

 private:
  static constexpr int kMostSteps = 1'000'000;

  static constexpr int multiplier_at(int steps, const Tuning& tuning) {
    return std::min(1 + steps / tuning.steps_per_multiple, tuning.highest_multiplier);
  }
};

}  // namespace quintet
