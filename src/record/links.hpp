#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "record/replay.hpp"

// What may follow "#/GAME/" in the address. docs/interfaces.md describes each link.
namespace quintet {

/// Chat apps and mail programs pass on a link of this length whole.
constexpr std::size_t kLongestLink = 4000;

struct DailyLink {};

/// A short game, and the score that a friend made in it.
struct Challenge {
  std::uint64_t seed = 0;
  std::int64_t target = 0;

  /// Of the rules that they made it under.
  int version = 1;

  bool operator==(const Challenge&) const = default;
};

using Link = std::variant<DailyLink, Challenge, Replay>;

/// Throws BadInput.
Link read_link(const GameEntry& game, std::string_view text);

std::string write_link(const GameInfo& game, const Challenge& challenge);

/// Nothing for a replay that is too long, or whose terms are not those of a new game.
std::optional<std::string> write_link(const Replay& replay);

}  // namespace quintet
