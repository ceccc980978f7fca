#pragma once

#include <array>

#include "core/exchange.hpp"
#include "game/versus_info.hpp"

namespace quintet::tetra {

constexpr std::array kRivalInfos{
    RivalInfo{"snail", "tetra.snail", "tetra.snail-style", "tetra.snail-greeting",
              "tetra.snail-wins", "tetra.snail-loses"},
    RivalInfo{"duckling", "tetra.duckling", "tetra.duckling-style", "tetra.duckling-greeting",
              "tetra.duckling-wins", "tetra.duckling-loses"},
    RivalInfo{"beaver", "tetra.beaver", "tetra.beaver-style", "tetra.beaver-greeting",
              "tetra.beaver-wins", "tetra.beaver-loses"},
    RivalInfo{"frog", "tetra.frog", "tetra.frog-style", "tetra.frog-greeting", "tetra.frog-wins",
              "tetra.frog-loses"},
    RivalInfo{"badger", "tetra.badger", "tetra.badger-style", "tetra.badger-greeting",
              "tetra.badger-wins", "tetra.badger-loses"},
    RivalInfo{"octopus", "tetra.octopus", "tetra.octopus-style", "tetra.octopus-greeting",
              "tetra.octopus-wins", "tetra.octopus-loses"},
    RivalInfo{"owl", "tetra.owl", "tetra.owl-style", "tetra.owl-greeting", "tetra.owl-wins",
              "tetra.owl-loses"},
    RivalInfo{"dragon", "tetra.dragon", "tetra.dragon-style", "tetra.dragon-greeting",
              "tetra.dragon-wins", "tetra.dragon-loses"},
};
static_assert(kRivalInfos.size() == kRivals);

}  // namespace quintet::tetra
