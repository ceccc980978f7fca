#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "core/terms.hpp"
#include "core/text.hpp"

namespace quintet {

/// How a goal on one tally is put to the player. Its picture is "goal-TALLY", in the journey's art.
struct GoalInfo {
  std::string_view tally;

  /// What to do, with no full stop. Its argument is the amount, unless that is 0.
  TextId text;

  /// It is reached at a stroke, as a highest block is, so there is nothing to count down.
  bool is_a_mark = false;
};

/// What the host says on a level's card.
struct LevelLine {
  int level = 1;
  TextId text;
};

/// The levels themselves are data, which the page fetches. See docs/journey.md.
struct JourneyInfo {
  /// An index into the game's modes.
  int mode = 0;

  /// A name for each chapter. With none, the game has no journey.
  std::span<const TextId> places;
  std::span<const GoalInfo> goals;
  std::span<const LevelLine> lines;

  bool exists() const { return !places.empty(); }

  /// A file may set a goal that no level has.
  GoalInfo about(const Goal& goal) const {
    const auto found = std::ranges::find(goals, goal.tally, &GoalInfo::tally);
    return found == goals.end() ? GoalInfo() : *found;
  }

  Text word(const Goal& goal) const {
    const TextId text = about(goal).text;
    return goal.amount == 0 || text.empty() ? Text(text) : Text(text, goal.amount);
  }

  TextId line_for(int level) const {
    const auto found = std::ranges::find(lines, level, &LevelLine::level);
    return found == lines.end() ? TextId() : found->text;
  }
};

}  // namespace quintet
