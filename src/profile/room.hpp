// Room in storage. Replays are all that can be spared, and give way to any run or score: each
// slot's latest before any best, and of those the oldest first.
#pragma once

#include <cstddef>
#include <string_view>

namespace quintet {

class Browser;

/// In characters, keys and all. Some browsers allow 5 MB and count two bytes for each.
constexpr std::size_t kStorageBudget = 2'000'000;

bool is_replay_key(std::string_view key);

/// Each of these returns whether it has removed any replay.
bool keep_to_budget(Browser& browser);
/// For a record that would not go in. It removes none unless that is likely to be enough.
bool make_room(Browser& browser, std::size_t letters);

}  // namespace quintet
