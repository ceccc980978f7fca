#pragma once

#include <array>

#include "game/journey_info.hpp"
#include "games/tetra/rules/rules.hpp"

namespace quintet::tetra {

constexpr std::array<TextId, kChapters> kPlaces{"tetra.place-1", "tetra.place-2", "tetra.place-3",
                                                "tetra.place-4", "tetra.place-5", "tetra.place-6"};

constexpr std::array kGoalInfos{
    GoalInfo{kLinesTally, "feat.lines"},       GoalInfo{kFilledTally, "tetra.goal-clear"},
    GoalInfo{kFoursTally, "tetra.goal-fours"}, GoalInfo{kGemsLeftTally, "goal.gems"},
    GoalInfo{kSpinsTally, "tetra.goal-spins"}, GoalInfo{kGarbageTally, "tetra.goal-outlast"},
};

constexpr std::array kLevelLines{
    LevelLine{1, "tetra.line-1"},   LevelLine{2, "tetra.line-2"},   LevelLine{5, "tetra.line-5"},
    LevelLine{11, "tetra.line-11"}, LevelLine{14, "tetra.line-14"}, LevelLine{21, "tetra.line-21"},
    LevelLine{31, "tetra.line-31"}, LevelLine{35, "tetra.line-35"}, LevelLine{41, "tetra.line-41"},
    LevelLine{46, "tetra.line-46"}, LevelLine{51, "tetra.line-51"},
};

constexpr JourneyInfo kJourney{.mode = static_cast<int>(Mode::Dig10),
                               .places = kPlaces,
                               .goals = kGoalInfos,
                               .lines = kLevelLines};

}  // namespace quintet::tetra
