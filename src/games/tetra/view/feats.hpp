#pragma once

#include <array>

#include "game/feat.hpp"

// None asks for a level, since Marathon may start at any.
namespace quintet::tetra {

constexpr std::array kMissions{
    Feat{.id = "lines", .text = "feat.lines", .tally = "lines", .amount = 25},
    Feat{.id = "score", .text = "feat.score", .tally = "score", .amount = 6'000},
    Feat{.id = "sprint", .text = "feat.lines", .mode = "sprint", .tally = "lines", .amount = 40},
    Feat{
        .id = "dig", .text = "tetra.feat-garbage", .mode = "dig", .tally = "garbage", .amount = 10},
    Feat{.id = "deeper",
         .text = "tetra.feat-garbage",
         .mode = "dig18",
         .tally = "garbage",
         .amount = 15},
};

constexpr std::array kBadges{
    Feat{.id = "stayer",
         .name = "tetra.badge-stayer",
         .text = "feat.lines",
         .mode = "marathon",
         .tally = "lines",
         .amount = 75},
    Feat{.id = "bedrock",
         .name = "tetra.badge-bedrock",
         .text = "tetra.feat-garbage",
         .mode = "dig40",
         .tally = "garbage",
         .amount = 40},
    Feat{.id = "sprinter",
         .name = "tetra.badge-sprinter",
         .text = "tetra.feat-pace",
         .mode = "sprint",
         .tally = "pace",
         .amount = 30},
    Feat{.id = "mole",
         .name = "tetra.badge-mole",
         .text = "tetra.feat-dig-pace",
         .mode = "dig18",
         .tally = "pace",
         .amount = 20},
    Feat{.id = "jackpot",
         .name = "tetra.badge-jackpot",
         .text = "feat.score",
         .mode = "ultra",
         .tally = "score",
         .amount = 50'000},
    Feat{.id = "lightning",
         .name = "tetra.badge-lightning",
         .text = "feat.lines",
         .mode = "marathon",
         .tally = "lines",
         .amount = 250},
};

}  // namespace quintet::tetra
