#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "core/command.hpp"
#include "core/field.hpp"

// Moves as text.
namespace quintet {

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
