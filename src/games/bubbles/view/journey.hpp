#pragma once

#include <array>

#include "game/journey_info.hpp"
#include "games/bubbles/rules/rules.hpp"

namespace quintet::bubbles {

constexpr std::array<TextId, kChapters> kPlaces{"bubbles.place-1", "bubbles.place-2",
                                                "bubbles.place-3", "bubbles.place-4",
                                                "bubbles.place-5", "bubbles.place-6"};

constexpr std::array kGoalInfos{
    GoalInfo{kBubblesTally, "bubbles.goal-clear"},
    GoalInfo{kCaptivesLeftTally, "bubbles.goal-captives"},
    GoalInfo{kAnchorsTally, "bubbles.goal-anchors"},
};

constexpr std::array kLevelLines{
    LevelLine{1, "bubbles.line-1"},         LevelLine{2, "bubbles.line-2"},
    LevelLine{4, "bubbles.line-4"},         LevelLine{7, "bubbles.line-7"},
    LevelLine{11, "bubbles.about-captive"}, LevelLine{21, "bubbles.line-21"},
    LevelLine{31, "bubbles.line-31"},       LevelLine{41, "bubbles.about-ice"},
    LevelLine{51, "bubbles.about-rainbow"}, LevelLine{54, "bubbles.about-bomb"},
};

constexpr JourneyInfo kJourney{.mode = static_cast<int>(Mode::Combo),
                               .places = kPlaces,
                               .goals = kGoalInfos,
                               .lines = kLevelLines};

}  // namespace quintet::bubbles
