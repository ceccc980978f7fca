#pragma once

#include <vector>

#include "games/tetra/rules/advice.hpp"
#include "games/tetra/rules/rules.hpp"

// What each placement of the falling piece is worth, for a review.
namespace quintet::tetra {

/// Good players stack in different ways, and a move is a fault only if it is one to all of them.
enum class School : std::uint8_t {
  Plain,  ///< Keeps the stack low and whole, and digs.
  Fours,  ///< Look-ahead's, which keeps the right column open for an I.
  Spins,  ///< The bot for attack's, which also builds slots for a T.
};

/// In the plain school's units.
struct Standpoint {
  Advice best;
  int best_cost = 0;
  int middle_cost = 0;
  int played_cost = 0;

  int regret() const { return played_cost - best_cost; }
};

/// Values `played` and every placement that the falling or the held piece can reach, each with the
/// best second move if it `follows_up`. It reads one next piece, the least that a player sees.
Standpoint weigh_placements(const Rules& rules, const Advice& played, School school,
                            bool follows_up);

/// The cost of the best place for one piece on this board, to the plain school.
int cost_with(const Rules::State& state, Kind kind);

}  // namespace quintet::tetra
