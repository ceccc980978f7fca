#pragma once

#include <array>

#include "game/journey_info.hpp"
#include "games/blocks/rules/rules.hpp"

namespace quintet::blocks {

constexpr std::array<TextId, kChapters> kPlaces{"blocks.place-1", "blocks.place-2",
                                                "blocks.place-3", "blocks.place-4",
                                                "blocks.place-5", "blocks.place-6"};

constexpr std::array kGoalInfos{
    GoalInfo{kHighestTally, "blocks.feat-highest", true},
    GoalInfo{kChainTally, "feat.chain", true},
    GoalInfo{kStonesLeftTally, "goal.stones"},
    GoalInfo{kStonesTally, "feat.stones"},
    GoalInfo{kIceLeftTally, "blocks.goal-ice"},
};

constexpr std::array kLevelLines{
    LevelLine{1, "blocks.line-1"},     LevelLine{2, "blocks.line-2"},
    LevelLine{4, "blocks.line-4"},     LevelLine{7, "blocks.line-7"},
    LevelLine{11, "combo.stone-text"}, LevelLine{21, "blocks.line-21"},
    LevelLine{31, "blocks.ice-text"},  LevelLine{41, "blocks.line-41"},
    LevelLine{45, "blocks.wild-text"}, LevelLine{51, "blocks.line-51"},
    LevelLine{55, "blocks.bomb-text"},
};

constexpr JourneyInfo kJourney{.mode = static_cast<int>(Mode::Combo),
                               .places = kPlaces,
                               .goals = kGoalInfos,
                               .lines = kLevelLines};

}  // namespace quintet::blocks
