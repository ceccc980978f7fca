#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "record/recording.hpp"

namespace quintet {

/// A recording from a review, with its mode. Reading throws BadInput.
Json write_excerpt(const Recording& excerpt);
Recording read_excerpt(const GameEntry& game, const Field& record);

/// What a player keeps from one game's reviews: each one's accuracy, and a few missed moments to
/// try on another day. Its size is bounded, and a review that is opened again adds nothing.
class Notebook {
 public:
  static constexpr int kMostEntries = 50;
  static constexpr int kMostPuzzles = 5;

  struct Entry {
    /// See `id_of`.
    std::uint64_t id = 0;
    std::int64_t date_milliseconds = 0;

    /// A game that had help has none.
    std::optional<int> accuracy;

    /// Its worst moment: the game there, and the move that was played. It goes once it is solved,
    /// or when newer ones need its place.
    std::optional<Recording> puzzle;

    /// The day on which it was reviewed. Its puzzle is offered from the next.
    int day = 0;
  };

  /// The same for one game on every device.
  static std::uint64_t id_of(const Recording& recording);

  /// Oldest first.
  const std::vector<Entry>& entries() const { return entries_; }
  std::vector<Entry> puzzles_due(int today) const;

  /// If the game is here already, this can only take its puzzle away.
  void add(const Entry& entry);
  void solve(std::uint64_t id);

  /// A second merge changes nothing.
  void merge(const Notebook& other);

  Json write() const;
  static Notebook read(const GameEntry& game, const Field& record);

 private:
  std::vector<Entry> entries_;
};

}  // namespace quintet
