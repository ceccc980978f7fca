#include "profile/carried_runs.hpp"

#include <algorithm>
#include <vector>

#include "core/field.hpp"
#include "core/hash.hpp"
#include "core/json.hpp"
#include "core/strings.hpp"
#include "record/run.hpp"

namespace quintet {
namespace {

/// Past the first, a run is paid like any other. The second leaves room to merge.
constexpr std::size_t kMostAdded = 1000;
constexpr std::size_t kMostCarried = 2 * kMostAdded;

std::string carried_key(const Run& run) {
  const Slot slot = run.slot();
  return hexadecimal(hash_text(slot.mode_info().id, hash_text(slot.info().id)) ^ run.id);
}

}  // namespace

void CarriedRuns::Entry::reach(std::int64_t more_moves, std::int64_t more_score) {
  moves = std::max(moves, more_moves);
  score = std::max(score, more_score);
}

void CarriedRuns::add(const Run& run) {
  const std::string key = carried_key(run);
  if (run.is_untouched() || (entries_.size() >= kMostAdded && !entries_.contains(key))) {
    return;
  }
  if (Entry& entry = entries_[key]; !entry.closed) {
    entry.reach(run.game->moves(), run.game->score());
  }
}

std::optional<int> CarriedRuns::close(const Run& run, int coins) {
  const auto found = entries_.find(carried_key(run));
  if (found == entries_.end()) {
    return std::nullopt;
  }
  Entry& entry = found->second;
  entry.closed = true;
  entry.reach(run.game->moves(), run.game->score());
  const int owed = std::max(coins - entry.coins, 0);
  entry.coins += owed;
  return owed;
}

std::optional<bool> CarriedRuns::has_been_passed(const Run& run) const {
  const auto found = entries_.find(carried_key(run));
  if (found == entries_.end() || !found->second.closed) {
    return std::nullopt;
  }
  return run.game->moves() <= found->second.moves && run.game->score() <= found->second.score;
}

bool CarriedRuns::is_as_it_travelled(const Run& run) const {
  const auto found = entries_.find(carried_key(run));
  return found != entries_.end() && !found->second.closed &&
         run.game->moves() == found->second.moves;
}

std::int64_t CarriedRuns::coins() const {
  std::int64_t sum = 0;
  for (const auto& [key, entry] : entries_) {
    sum += entry.coins;
  }
  return sum;
}

void CarriedRuns::merge(const CarriedRuns& other) {
  for (const auto& [key, theirs] : other.entries_) {
    if (entries_.size() >= kMostCarried && !entries_.contains(key)) {
      continue;
    }
    Entry& ours = entries_[key];
    if (theirs.closed && !ours.closed) {
      ours = theirs;
    } else if (theirs.closed) {
      ours.coins = std::max(ours.coins, theirs.coins);
      ours.reach(theirs.moves, theirs.score);
    }
  }
}

Json CarriedRuns::write() const {
  Json record = Json::object();
  for (const auto& [key, entry] : entries_) {
    record.set(key, Json::object({{"coins", entry.closed ? Json(entry.coins) : Json()},
                                  {"moves", entry.moves},
                                  {"score", entry.score}}));
  }
  return record;
}

CarriedRuns CarriedRuns::read(const Field& record) {
  CarriedRuns runs;
  for (const std::string& key : record.short_keys(kMostCarried)) {
    const Field entry = record[key];
    const std::optional<Field> coins = entry.find("coins");
    runs.entries_[key] = {.closed = coins.has_value(),
                          .coins = coins ? coins->integer() : 0,
                          .moves = entry["moves"].integer64(),
                          .score = entry["score"].integer64()};
  }
  return runs;
}

}  // namespace quintet
