#pragma once

#include <array>

#include "game/feat.hpp"
#include "games/balls/rules/rules.hpp"

namespace quintet::balls {

constexpr std::array kMissions{
    Feat{"combo", "", "feat.combo", "combo", "combo", 6},
    Feat{"chain", "", "feat.chain", "combo", "chain", 4},
    Feat{"stones", "", "feat.stones", "combo", "stones", 5},
    Feat{"freed", "", "balls.feat-freed", "combo", "freed", 10},
    Feat{"highest", "", "balls.feat-highest", "", kHighestTally, 256},
};

constexpr std::array kBadges{
    Feat{"juggler", "balls.juggler", "feat.combo", "combo", "combo", 10},
    Feat{"mason", "balls.mason", "feat.stones", "combo", "stones", 12},
    Feat{"cascade", "balls.cascade", "feat.chain", "combo", "chain", 6},
    Feat{"liberator", "balls.liberator", "balls.feat-freed", "combo", "freed", 20},
    Feat{"bombardier", "balls.bombardier", "feat.bombs", "combo", "bombs", 5},
    Feat{"black-pearl", "balls.black-pearl", "balls.feat-highest", "", kHighestTally, 2048},
};

}  // namespace quintet::balls
