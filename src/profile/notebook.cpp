#include "profile/notebook.hpp"

#include <algorithm>
#include <ranges>

#include "core/hash.hpp"
#include "record/dates.hpp"

namespace quintet {
namespace {

Json write_entry(const Notebook::Entry& entry) {
  return Json::object({{"id", Json::bits(entry.id)},
                       {"date", entry.date_milliseconds},
                       {"accuracy", entry.accuracy ? Json(*entry.accuracy) : Json()},
                       {"puzzle", entry.puzzle ? write_excerpt(*entry.puzzle) : Json()},
                       {"day", entry.day}});
}

Notebook::Entry read_entry(const GameEntry& game, const Field& field) {
  Notebook::Entry entry{.id = field["id"].bits(),
                        .date_milliseconds = field["date"].integer64(0, kLatestDateMilliseconds),
                        .day = field["day"].integer(0, kLastDay)};
  if (const std::optional<Field> accuracy = field.find("accuracy")) {
    entry.accuracy = accuracy->integer(0, 100);
  }
  if (const std::optional<Field> puzzle = field.find("puzzle")) {
    entry.puzzle = read_excerpt(game, *puzzle);
  }
  return entry;
}

}  // namespace

Json write_excerpt(const Recording& excerpt) {
  Json record = excerpt.write();
  record.set("mode", excerpt.slot.mode_info().id);
  return record;
}

Recording read_excerpt(const GameEntry& game, const Field& record) {
  const Slot slot = find_slot(game, record["mode"]);
  if (slot == Slot::of_versus(game)) {
    record["mode"].expected("one that has reviews");
  }
  return Recording::read(slot, record);
}

std::uint64_t Notebook::id_of(const Recording& recording) {
  return hash_text(recording.log.letters(), recording.terms.seed);
}

std::vector<Notebook::Entry> Notebook::puzzles_due(int today) const {
  std::vector<Entry> due;
  std::ranges::copy_if(entries_, std::back_inserter(due),
                       [&](const Entry& entry) { return entry.puzzle && entry.day < today; });
  return due;
}

void Notebook::add(const Entry& entry) {
  if (std::ranges::contains(entries_, entry.id, &Entry::id)) {
    if (!entry.puzzle) {
      solve(entry.id);
    }
    return;
  }
  const auto order = [](const Entry& each) { return std::pair(each.date_milliseconds, each.id); };
  entries_.insert(std::ranges::upper_bound(entries_, order(entry), {}, order), entry);
  if (entries_.size() > kMostEntries) {
    entries_.erase(entries_.begin());
  }
  int puzzles = 0;
  for (Entry& each : std::views::reverse(entries_)) {
    if (each.puzzle && ++puzzles > kMostPuzzles) {
      each.puzzle.reset();
    }
  }
}

void Notebook::solve(std::uint64_t id) {
  if (const auto found = std::ranges::find(entries_, id, &Entry::id); found != entries_.end()) {
    found->puzzle.reset();
  }
}

void Notebook::merge(const Notebook& other) {
  for (const Entry& entry : other.entries_) {
    add(entry);
  }
}

Json Notebook::write() const {
  return Json::object({{"games", Json::array(entries_, write_entry)}});
}

Notebook Notebook::read(const GameEntry& game, const Field& record) {
  Notebook notebook;
  for (const Field& entry : record["games"].items(0, kMostEntries)) {
    notebook.add(read_entry(game, entry));
  }
  return notebook;
}

}  // namespace quintet
