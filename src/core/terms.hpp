#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quintet {

/// A journey is six chapters of ten levels, which count from 1.
constexpr int kChapters = 6;
constexpr int kLevelsInAChapter = 10;
constexpr int kLevels = kChapters * kLevelsInAChapter;
constexpr int kMostStars = 3;

/// Whether move number `move` is one of every `period`, as when a level deals a special piece.
/// With a period of 0, none is.
constexpr bool is_every(int period, std::int64_t move) {
  return period > 0 && move % period == 0;
}

/// One of a run's tallies must come to an amount.
struct Goal {
  enum class Bound : std::uint8_t { AtLeast, AtMost };

  std::string tally;
  Bound bound = Bound::AtLeast;
  std::int64_t amount = 0;

  bool operator==(const Goal&) const = default;
};

/// How a run may end, besides as its mode does. `judge` holds any game's rules to it.
struct Objective {
  /// With 0, there is none.
  int move_limit = 0;

  /// Meeting them all wins. With none, lasting until the limit does.
  std::vector<Goal> goals;

  /// For a level: the moves that a win must leave unused, for one star, two and three.
  std::array<int, kMostStars> stars{};

  bool has_goal(std::string_view tally) const {
    return std::ranges::contains(goals, tally, &Goal::tally);
  }

  bool operator==(const Objective&) const = default;
};

/// All that defines a run before its first move. The rules are made from it, and a recording keeps
/// it, so the same terms and the same commands make the same game in every later release.
struct Terms {
  /// Of the game's own rules, from 1.
  int version = 1;

  /// An index into the game's modes.
  int mode = 0;

  std::uint64_t seed = 0;

  /// An index into the twists of a short game that has some. It follows from the seed.
  std::optional<int> twist;

  /// The snapshot to begin with, as JSON text. With none, the seed deals a new game.
  std::string start;

  Objective objective;

  /// Its number in the game's journey, or 0.
  int level = 0;

  bool operator==(const Terms&) const = default;
};

}  // namespace quintet
