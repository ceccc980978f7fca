#pragma once

#include <array>

#include "core/exchange.hpp"
#include "game/versus_info.hpp"

namespace quintet::bubbles {

constexpr std::array kRivalInfos{
    RivalInfo{"sloth", "bubbles.sloth", "bubbles.sloth-style", "bubbles.sloth-greeting",
              "bubbles.sloth-wins", "bubbles.sloth-loses"},
    RivalInfo{"bunny", "bubbles.bunny", "bubbles.bunny-style", "bubbles.bunny-greeting",
              "bubbles.bunny-wins", "bubbles.bunny-loses"},
    RivalInfo{"turtle", "bubbles.turtle", "bubbles.turtle-style", "bubbles.turtle-greeting",
              "bubbles.turtle-wins", "bubbles.turtle-loses"},
    RivalInfo{"crab", "bubbles.crab", "bubbles.crab-style", "bubbles.crab-greeting",
              "bubbles.crab-wins", "bubbles.crab-loses"},
    RivalInfo{"squirrel", "bubbles.squirrel", "bubbles.squirrel-style", "bubbles.squirrel-greeting",
              "bubbles.squirrel-wins", "bubbles.squirrel-loses"},
    RivalInfo{"hummingbird", "bubbles.hummingbird", "bubbles.hummingbird-style",
              "bubbles.hummingbird-greeting", "bubbles.hummingbird-wins",
              "bubbles.hummingbird-loses"},
    RivalInfo{"fox", "bubbles.fox", "bubbles.fox-style", "bubbles.fox-greeting", "bubbles.fox-wins",
              "bubbles.fox-loses"},
    RivalInfo{"whale", "bubbles.whale", "bubbles.whale-style", "bubbles.whale-greeting",
              "bubbles.whale-wins", "bubbles.whale-loses"},
};
static_assert(kRivalInfos.size() == kRivals);

}  // namespace quintet::bubbles
