#pragma once

#include <array>

#include "game/options.hpp"

namespace quintet::bubbles {

/// See `VersusInfo::actions`.
constexpr std::array kActionsForTwo{
    ActionInfo{"1/ArrowLeft", "versus.aim-left", {{{"KeyA"}}}},
    ActionInfo{"1/ArrowRight", "versus.aim-right", {{{"KeyD"}}}},
    ActionInfo{"1/Space", "bubbles.shoot", {{{"KeyW"}}}},
    ActionInfo{"1/ArrowDown", "bubbles.swap", {{{"KeyS"}}}},
    ActionInfo{"2/ArrowLeft", "versus.aim-left", {{{"ArrowLeft"}}}},
    ActionInfo{"2/ArrowRight", "versus.aim-right", {{{"ArrowRight"}}}},
    ActionInfo{"2/Space", "bubbles.shoot", {{{"ArrowUp"}}}},
    ActionInfo{"2/ArrowDown", "bubbles.swap", {{{"ArrowDown"}}}},
};

}  // namespace quintet::bubbles
