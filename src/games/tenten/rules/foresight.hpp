#pragma once

#include <cstdint>
#include <vector>

#include "core/appraisal.hpp"
#include "games/tenten/rules/search.hpp"

namespace quintet::tenten {

/// What a run is played for. Blitz and the first daily are for points, since they end by
/// themselves.
enum class Aim : std::uint8_t { Survival, Points, Combo, Goals };

Aim aim_of(const Rules& rules, const Objective& objective);

/// Where some of the dock's pieces lead. Nothing in it depends on the next deal.
struct Forecast {
  enum class End : std::uint8_t {
    Open,      ///< There are pieces left to place.
    Placed,    ///< The dock is empty, and play goes on.
    Won,       ///< A level's goals are met.
    Finished,  ///< The moves or the time have run out.
    Stranded,  ///< The pieces that are left cannot all be placed.
  };

  End end = End::Open;
  Situation situation;

  /// Bit n says that slot n is placed.
  unsigned used = 0;

  /// On the way here.
  int length = 0;
  int points = 0;
  int lines = 0;
  bool lapsed = false;

  /// In the bots' units, from that of the position where the search began.
  int cost = 0;
};

/// The analyst's search: a move, and the best way that it finds to place the rest of the dock.
class Foresight {
 public:
  Foresight(const Rules& start, const Objective& objective, Depth depth);

  /// The moves that might be the best: those of Look-ahead's plans, and the best at first sight.
  Commands promising_moves() const;

  /// The move that is the median at first sight.
  Command ordinary_move() const { return glances_[glances_.size() / 2]; }

  Forecast forecast(Command move) const;

 private:
  Forecast after(const Forecast& from, Command move) const;
  bool meets_goals(const Forecast& forecast) const;
  int cost_of_grid(const Forecast& forecast) const;
  Dock dock_of(const Forecast& forecast) const;
  std::vector<Forecast> endings_of(const Forecast& from, int breadth) const;
  Forecast safest_of(std::vector<Forecast> endings) const;

  const Rules& start_;
  const Objective& objective_;
  Depth depth_;
  Aim aim_;
  Weights weights_;
  std::int64_t moves_left_;
  int starting_cost_;

  /// Every move, from the best at first sight.
  Commands glances_;
};

}  // namespace quintet::tenten
