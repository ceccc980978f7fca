#pragma once

#include <array>

#include "game/feat.hpp"
#include "games/blocks/rules/rules.hpp"

namespace quintet::blocks {

constexpr std::array kMissions{
    Feat{.id = "combo", .text = "feat.combo", .mode = "combo", .tally = kComboTally, .amount = 7},
    Feat{.id = "chain", .text = "feat.chain", .mode = "combo", .tally = kChainTally, .amount = 5},
    Feat{
        .id = "stones", .text = "feat.stones", .mode = "combo", .tally = kStonesTally, .amount = 5},
    Feat{.id = "bombs", .text = "feat.bombs", .mode = "combo", .tally = kBombsTally, .amount = 3},
    Feat{.id = "highest", .text = "blocks.feat-highest", .tally = kHighestTally, .amount = 256},
};

constexpr std::array kBadges{
    Feat{.id = "golden",
         .name = "blocks.badge-golden",
         .text = "blocks.feat-highest",
         .tally = kHighestTally,
         .amount = 2048},
    Feat{.id = "on-fire",
         .name = "blocks.badge-on-fire",
         .text = "feat.combo",
         .mode = "combo",
         .tally = kComboTally,
         .amount = 10},
    Feat{.id = "icebreaker",
         .name = "blocks.badge-icebreaker",
         .text = "blocks.feat-ice",
         .mode = "combo",
         .tally = kIceTally,
         .amount = 12},
    Feat{.id = "domino",
         .name = "blocks.badge-domino",
         .text = "feat.chain",
         .mode = "combo",
         .tally = kChainTally,
         .amount = 8},
    Feat{.id = "survivor",
         .name = "blocks.badge-survivor",
         .text = "blocks.feat-rows",
         .mode = "combo",
         .tally = kRowsTally,
         .amount = 25},
    Feat{.id = "unbroken",
         .name = "blocks.badge-unbroken",
         .text = "blocks.feat-streak",
         .mode = "combo",
         .tally = kStreakTally,
         .amount = 60},
};

}  // namespace quintet::blocks
