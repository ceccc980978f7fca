#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "play/contest.hpp"
#include "profile/profile.hpp"

// What becomes of a run when it is over, or is abandoned.
namespace quintet {

struct Receipt {
  Table table = Table::Unaided;

  /// If the run was ranked: its score, and where that stands in the table's top ten, from 0.
  std::optional<Score> score;
  std::optional<int> place;
  /// It has beaten an earlier best.
  bool broke_record = false;
  int coins = 0;
};

/// For a mode that is ranked by time.
std::int64_t milliseconds_taken(const Standing& standing);

/// Moves a run from its save to the scores and the replays, and pays for it.
Receipt close_run(Profile& profile, Contest& contest, const Run& run);

/// Puts the first three characters of `text` on a run's score, and remembers them for the next.
void sign(Profile& profile, Slot slot, const Receipt& receipt, std::string_view text);

}  // namespace quintet
