#pragma once

#include <cstdint>
#include <optional>

#include "audit/sample.hpp"

namespace quintet::audit {

/// A game of Look-ahead's with one bad move in it.
struct Planted {
  Recording recording;
  std::int64_t move = 0;

  /// Over deals that had no part in choosing it, so it is not flattered.
  int loss = 0;
};

/// The move is chosen by playing on, and so owes nothing to the analyst that is to find it. Nothing
/// if no move that was tried is plainly bad.
std::optional<Planted> plant(const Sample& sample, int game);

}  // namespace quintet::audit
