#pragma once

#include <optional>
#include <vector>

#include "games/bubbles/rules/styles.hpp"

namespace quintet::bubbles {

/// The shot that a player of this style means to make, before their hand has had its say.
Command shot_in_style(const State& state, const Style& style, Random& whim);

/// See `GameRival`. It looks at the board, swaps if it wants the other bubble, swings the cannon
/// round, and shoots.
class Rival {
 public:
  /// The game's `VersusInfo::lead_ticks`, which count towards a style's time for a shot.
  static constexpr int kLeadTicks = 24;

  Rival(int rank, Random whim) : Rival(kStyles[rank], whim) {}
  Rival(const Style& style, Random whim) : style_(&style), whim_(whim) {}

  std::optional<Command> choose(const Rules& rules);

 private:
  /// A command, and the ticks that pass before it.
  struct Step {
    int wait_ticks = 0;
    Command command;
  };

  void plan(const State& state);

  const Style* style_;
  Random whim_;

  /// What is left of the move, last first.
  std::vector<Step> steps_;
};

}  // namespace quintet::bubbles
