#include "profile/collection.hpp"

#include <algorithm>
#include <charconv>

namespace quintet {
namespace {

/// An old score has its tally only as its note.
std::int64_t collected_in(const Score& score) {
  std::int64_t noted = 0;
  std::from_chars(score.note.data(), score.note.data() + score.note.size(), noted);
  return score.tally.value_or(noted);
}

std::int64_t highest_in(const Scores& scores) {
  std::int64_t highest = 0;
  for (const std::vector<Score>* list : {&scores.top, &scores.recent}) {
    for (const Score& score : *list) {
      highest = std::max(highest, collected_in(score));
    }
  }
  return highest;
}

}  // namespace

std::int64_t highest_ever(Profile& profile, const GameEntry& game) {
  std::int64_t highest = 0;
  if (!game.info.note.collected) {
    return highest;
  }
  for (const Slot slot : slots_and_editions_of(game)) {
    for (const Table table : kTables) {
      highest = std::max(highest, highest_in(profile.scores(slot, table)));
    }
    // A shared deal may be played for practice, which no table will keep.
    if (slot.has_shared_deals() || slot == Slot::of_journey(game)) {
      continue;
    }
    if (const Run saved = profile.load_run(slot); saved.game) {
      highest = std::max(highest, saved.game->standing().tally(game.info.note.tally).value_or(0));
    }
  }
  return highest;
}

}  // namespace quintet
