#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/bad_input.hpp"
#include "core/text.hpp"
#include "record/replay.hpp"

// What may follow "#/GAME/" in the address. docs/interfaces.md describes each link.
namespace quintet {

/// Chat apps and mail programs pass on a link of this length whole.
constexpr std::size_t kLongestLink = 4000;

struct DailyLink {};

/// The ladder.
struct VersusLink {};
constexpr std::string_view kVersusLink = "versus";

/// The review of the player's latest game.
struct ReviewLink {};
constexpr std::string_view kReviewLink = "review";

/// The game that they are playing on from a review's try.
struct PracticeLink {};
constexpr std::string_view kPracticeLink = "practice";

/// A short game, and the score that a friend made in it.
struct Challenge {
  std::uint64_t seed = 0;
  std::int64_t target = 0;

  /// Of the rules that they made it under.
  int version = 1;
  /// They had a hint or an undo.
  bool assisted = false;

  bool operator==(const Challenge&) const = default;
};

/// The map, and perhaps the card of a level.
struct JourneyLink {
  std::optional<int> level;
};

using Link =
    std::variant<DailyLink, VersusLink, ReviewLink, PracticeLink, JourneyLink, Challenge, Replay>;

class BadLink : public BadInput {
 public:
  explicit BadLink(const Text& why) : BadInput("the link cannot be opened"), reason(why) {}

  /// For the player.
  Text reason;
};

/// The link as it was written, out of whatever a chat app or a person has made of it: with words or
/// marks after it, broken over lines, or in capitals. Empty if `text` is only such marks. Throws
/// BadLink.
std::string tidy_link(const GameInfo& game, std::string_view text);

/// Of a tidy link. Throws BadInput.
Link read_link(const GameEntry& game, std::string_view text);

std::string write_link(const JourneyLink& link);
std::string write_link(const GameInfo& game, const Challenge& challenge);

/// Nothing for a replay that is too long, or whose terms are not those of a new game.
std::optional<std::string> write_link(const Replay& replay);

}  // namespace quintet
