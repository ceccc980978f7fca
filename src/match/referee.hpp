#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "record/run.hpp"

// The rules of a round, which are the same in every game. docs/versus.md says them in words.
namespace quintet {

/// Side 0 is the player's, on the left; side 1 is the rival's, or a second person's.
constexpr int kSides = 2;

template <class Each>
using BothSides = std::array<Each, kSides>;

constexpr int other_side(int side) {
  return 1 - side;
}

/// A handicap of 1 to this helps side 1, and one as far below 0 helps side 0.
constexpr int kMostHandicap = 3;

/// How much of the attack that is sent to a side arrives, in hundredths.
int burden_of(int side, int handicap);

/// Watches two runs that began together under one game's Versus terms. It remembers nothing, so a
/// round that has been read from its logs goes on as it would have.
class Referee {
 public:
  /// Pressure ends a round long before either. They bound what is stored, and read.
  static constexpr int kMostTicks = 10 * 60 * 60;
  static constexpr std::size_t kMostLetters = 60'000;

  /// A board for a round, whose log has room for all of it.
  static Run deal(Slot slot, const Terms& terms) { return {slot, terms, 2 * kMostLetters}; }

  Referee(const Run& first, const Run& second) : runs_{&first, &second} {}

  int ticks() const;

  /// What should now be given to a side, if anything. Ask after each tick.
  std::optional<Command> attack_on(int side, int handicap) const;

  /// Nothing while the round goes on. There are no draws.
  std::optional<int> winner() const;

 private:
  const Game& game(int side) const { return *runs_[side]->game; }
  bool is_overlong() const;

  BothSides<const Run*> runs_;
};

}  // namespace quintet
