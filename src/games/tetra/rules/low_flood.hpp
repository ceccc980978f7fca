#pragma once

#include <array>

#include "games/tetra/rules/lanes.hpp"
#include "games/tetra/rules/well.hpp"

namespace quintet::tetra {

/// The tallest stack that `Lanes` can hold, with the floor below it and a row of sky above.
constexpr int kLowStackRows = Lanes::kSide - kBoxReach - 1;

/// Where a piece that is still above a low stack can come to rest, for each facing. A place is its
/// box's corner, moved up and right by `kBoxReach`. Of two that fill the same cells, only the lower
/// facing is there.
std::array<Lanes, 4> flood_low_stack(const Well& well, Kind kind);

}  // namespace quintet::tetra
