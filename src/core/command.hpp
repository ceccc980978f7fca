#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace quintet {

/// One thing that a player can do, in small integers. Each game gives them their meaning.
struct Command {
  std::int32_t verb = 0;
  std::array<std::int32_t, 3> arguments{};

  bool operator==(const Command&) const = default;
};

using Commands = std::vector<Command>;

}  // namespace quintet
