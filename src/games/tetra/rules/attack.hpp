#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "games/tetra/rules/scoring.hpp"

// What the boards of a match send to one another. docs/versus.md says it in words.
namespace quintet::tetra {

/// The rows that a clear is worth, before any are cancelled.
int attack_of(const Clear& clear, const AttackTable& table);

/// One attack that has come from across. All its rows have their hole in the same column.
struct Volley {
  int rows = 0;
  int hole = 0;

  /// Until it is ripe, after which it may rise.
  int ticks_left = 0;
};

/// The attacks that have come and have yet to rise, which a view shows as a meter.
class Threat {
 public:
  /// Far more than a well can take, and far from overflow.
  static constexpr int kMostVolleys = 24;
  static constexpr int kMostRowsInVolley = 1'000;

  /// The oldest first.
  std::span<const Volley> volleys() const { return std::span(volleys_).first(count_); }

  int rows() const;

  /// Those of `rows` that have waited long enough to rise. They are the oldest.
  int ripe_rows() const;

  /// With no room for another volley, its rows join the newest.
  void add(const Volley& volley);
  void tick();

  /// Takes away up to `most` rows, the oldest first, and returns how many went.
  int remove(int most);

 private:
  std::array<Volley, kMostVolleys> volleys_{};
  int count_ = 0;
};

/// What only Versus has. The counts are in rows, and mean what they do in `Exchange`.
struct Duel {
  Threat threat;
  std::int64_t attack = 0;
  int best_attack = 0;
  std::int64_t sent = 0;
  std::int64_t received = 0;

  /// Makes an attack, which first cancels what waits. Returns how many rows it cancelled.
  int strike(int rows);
};

}  // namespace quintet::tetra
