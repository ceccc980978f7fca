#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/field.hpp"

namespace quintet {

/// One thing that a player can do, in small integers. Each game gives them their meaning.
struct Command {
  std::int32_t verb = 0;
  std::array<std::int32_t, 3> arguments{};

  bool operator==(const Command&) const = default;
};

using Commands = std::vector<Command>;

/// How one verb is written in a case, as in "hammer COL ROW". An argument runs from 0 to `highest`.
struct Syntax {
  struct Argument {
    std::string_view name;
    int highest = 0;
  };

  std::string_view verb;
  std::array<Argument, 3> arguments{};
};

/// Reads a move such as "hammer 0 3". The command's verb is an index into `grammar`.
Command read_command(const Field& move, std::span<const Syntax> grammar);

/// The number in a move such as "drop 4.25", if that is its verb and its form.
std::optional<double> read_amount(const Field& move, std::string_view verb);

}  // namespace quintet
