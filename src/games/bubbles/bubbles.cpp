// Smarty Bubbles, as the arcade sees it.

#include <array>

#include "core/text.hpp"
#include "game/adapter.hpp"
#include "games/bubbles/rules/bot.hpp"
#include "games/bubbles/rules/notation.hpp"
#include "games/bubbles/view/palette.hpp"
#include "games/bubbles/view/sounds.hpp"
#include "games/bubbles/view/title.hpp"
#include "games/bubbles/view/view.hpp"

namespace quintet {
namespace {

/// In the order of `bubbles::Mode`.
constexpr std::array kModes{
    ModeInfo{.id = "classic", .name = "Classic", .summary = "Every fifth miss lowers the ceiling."},
    ModeInfo{.id = "timed",
             .name = "Timed",
             .summary = "A clock lowers the ceiling.",
             .against_the_clock = true},
};

constexpr std::array kRulesVersions{
    RulesVersion{.short_game = {.moves = 50, .summary = "50 shots"}},
};
static_assert(kRulesVersions.size() == bubbles::kTunings.size());

constexpr std::array kTips{
    Tip{"Shoot", "Drag and let go, or point and click. To cancel, drag below the cannon."},
    Tip{"Pop", "Three or more of a colour burst, for 10 each. A cleared board is worth 1,000."},
    Tip{"Cut them loose",
        "Whatever hung from them falls. Three score 120 and ten score 1,100, so aim high."},
    Tip{"Bank and swap",
        "Bounce off a wall to get behind things. Tap the waiting bubble to shoot it first."},
    Tip{"Mind the ceiling",
        "It comes down when the five lamps are out. A bubble past the dashes ends the game."},
};

constexpr std::array kKeys{
    Tip{"← →", "Aim"}, Tip{"Shift", "Aim finely"}, Tip{"Space", "Shoot"},
    Tip{"↓", "Swap"},  Tip{"Esc", "Pause"},
};

}  // namespace

struct Bubbles {
  using Rules = bubbles::Rules;
  using Notation = bubbles::Notation;
  using Bot = bubbles::Bot;
  using View = bubbles::View;
  using Title = bubbles::Title;

  static GameInfo info() {
    return {.id = "bubbles",
            .title = "Smarty Bubbles",
            .tagline = "Aim, bank, and bring the lot down.",
            .rules_versions = kRulesVersions,
            .modes = kModes,
            .themes = bubbles::kThemes,
            .scenery = bubbles::kScenery,
            .sounds = bubbles::sounds(),
            .tips = kTips,
            .keys = kKeys,
            .note = {.heading = "Round", .tally = bubbles::kRoundTally, .write = with_commas},
            .moves_per_coin = 5};
  }
};

template struct Registration<Bubbles>;

}  // namespace quintet
