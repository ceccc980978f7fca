#pragma once

#include <array>

#include "games/tetra/view/options.hpp"

namespace quintet::tetra {

/// See `VersusInfo::actions`. Each person's left hand keeps clear of the other's right.
constexpr std::array kActionsForTwo{
    action("1/left", "tetra.move-left", "KeyA"),
    action("1/right", "tetra.move-right", "KeyD"),
    action("1/down", "tetra.fast-drop", "KeyS"),
    action("1/hard", "tetra.hard-drop", "KeyW"),
    action("1/cw", "tetra.rotate-right", "KeyV"),
    action("1/ccw", "tetra.rotate-left", "KeyC"),
    action("1/half", "tetra.half-turn", "KeyX"),
    action("1/hold", "tetra.hold", "KeyF"),
    action("2/left", "tetra.move-left", "ArrowLeft"),
    action("2/right", "tetra.move-right", "ArrowRight"),
    action("2/down", "tetra.fast-drop", "ArrowDown"),
    action("2/hard", "tetra.hard-drop", "ArrowUp"),
    action("2/cw", "tetra.rotate-right", "KeyL"),
    action("2/ccw", "tetra.rotate-left", "KeyK"),
    action("2/half", "tetra.half-turn", "KeyJ"),
    action("2/hold", "tetra.hold", "KeyO"),
};

}  // namespace quintet::tetra
