#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace quintet {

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

  bool operator==(const Terms&) const = default;
};

}  // namespace quintet
