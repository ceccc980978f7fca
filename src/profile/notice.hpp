#pragma once

#include <cstdint>

#include "core/text.hpp"

namespace quintet {

/// A sentence for the player, over whatever screen is showing.
struct Notice {
  enum class Stays : std::uint8_t {
    AGlance,         ///< Praise in mid-play, which takes no touches and soon goes.
    AMoment,         ///< News, which goes by itself.
    OnThisScreen,    ///< Why something did not work.
    UntilDismissed,  ///< What is stored is at stake.
  };

  Text text;
  Stays stays = Stays::OnThisScreen;
};

}  // namespace quintet
