#pragma once

#include <array>

#include "game/journey_info.hpp"
#include "games/tenten/rules/rules.hpp"

namespace quintet::tenten {

constexpr std::array<TextId, kChapters> kPlaces{"tenten.place-1", "tenten.place-2",
                                                "tenten.place-3", "tenten.place-4",
                                                "tenten.place-5", "tenten.place-6"};

constexpr std::array kGoalInfos{
    GoalInfo{kLinesTally, "feat.lines"},
    GoalInfo{kGemsLeftTally, "goal.gems"},
    GoalInfo{kCratesLeftTally, "tenten.goal-crates"},
    GoalInfo{kFilledTally, "tenten.goal-empty"},
};

constexpr std::array kLevelLines{
    LevelLine{1, "tenten.line-1"},      LevelLine{2, "tenten.line-2"},
    LevelLine{3, "tenten.meet-gem"},    LevelLine{6, "tenten.line-6"},
    LevelLine{11, "tenten.meet-crate"}, LevelLine{21, "tenten.line-21"},
    LevelLine{31, "tenten.line-31"},    LevelLine{41, "tenten.meet-bomb"},
    LevelLine{51, "tenten.meet-turn"},
};

constexpr JourneyInfo kJourney{.mode = static_cast<int>(Mode::Combo),
                               .places = kPlaces,
                               .goals = kGoalInfos,
                               .lines = kLevelLines};

}  // namespace quintet::tenten
