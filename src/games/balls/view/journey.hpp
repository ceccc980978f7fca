#pragma once

#include <array>

#include "game/journey_info.hpp"
#include "games/balls/rules/rules.hpp"

namespace quintet::balls {

constexpr std::array<TextId, kChapters> kPlaces{"balls.place-1", "balls.place-2", "balls.place-3",
                                                "balls.place-4", "balls.place-5", "balls.place-6"};

constexpr std::array kGoalInfos{
    GoalInfo{kHighestTally, "balls.feat-highest", true},
    GoalInfo{kStonesLeftTally, "goal.stones"},
    GoalInfo{kBallsTally, "balls.goal-balls"},
};

constexpr std::array kLevelLines{
    LevelLine{1, "balls.line-1"},      LevelLine{2, "balls.line-2"},
    LevelLine{4, "balls.line-4"},      LevelLine{7, "balls.line-7"},
    LevelLine{11, "combo.stone-text"}, LevelLine{16, "balls.bomb-text"},
    LevelLine{21, "balls.line-21"},    LevelLine{26, "balls.wild-text"},
    LevelLine{31, "balls.line-31"},    LevelLine{41, "balls.line-41"},
    LevelLine{51, "balls.line-51"},
};

constexpr JourneyInfo kJourney{.mode = static_cast<int>(Mode::Combo),
                               .places = kPlaces,
                               .goals = kGoalInfos,
                               .lines = kLevelLines};

}  // namespace quintet::balls
