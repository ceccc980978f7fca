// 2048 Blocks Merge, as the arcade sees it.

#include <array>

#include "game/adapter.hpp"
#include "games/blocks/rules/bot.hpp"
#include "games/blocks/rules/notation.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/palette.hpp"
#include "games/blocks/view/sounds.hpp"
#include "games/blocks/view/title.hpp"
#include "games/blocks/view/view.hpp"

namespace quintet {
namespace {

// Each rung is a bot's median score over seeds 1 to 1001. They are fixed for good, so that ratings
// stay comparable, whatever later becomes of the bots. docs/games/blocks.md has the method.
constexpr std::array kClassicLadder{
    Rung{.name = "Random bot", .score = 556, .iq = 70},
    Rung{.name = "Greedy bot", .score = 332'296, .iq = 130},
    Rung{.name = "Look-ahead bot", .score = 46'407'544, .iq = 160},
};
constexpr std::array kRelaxedLadder{
    Rung{.name = "Random bot", .score = 3'868, .iq = 70},
    Rung{.name = "Greedy bot", .score = 621'636, .iq = 130},
    Rung{.name = "Look-ahead bot", .score = 60'892'472, .iq = 160},
};

/// In the order of `blocks::Mode`.
constexpr std::array kModes{
    ModeInfo{.id = "classic",
             .name = "Classic",
             .summary = "One blocked column stops you.",
             .ladder = kClassicLadder},
    ModeInfo{.id = "relaxed",
             .name = "Relaxed",
             .summary = "Play on until all five are blocked.",
             .ladder = kRelaxedLadder},
};

constexpr std::array kRulesVersions{
    RulesVersion{.short_game = {.moves = 100, .summary = "100 blocks"}},
};
static_assert(kRulesVersions.size() == blocks::kTunings.size());

constexpr std::array kTips{
    Tip{"Drop", "Tap or click a column, or drag and let go. To cancel, drag off the board."},
    Tip{"Merge", "A block absorbs the equal blocks that it touches, and doubles once for each."},
    Tip{"Keep room", "A full column takes only a block equal to its top. Otherwise it is blocked."},
    Tip{"Power up",
        "Hammer smashes a block, Swap trades this block for the next, and Upgrade doubles one. "
        "Each new highest block from 256 on earns another."},
    Tip{"Reach 2048", "Then go on: the smallest blocks retire, and bigger ones arrive."},
};

constexpr std::array kKeys{
    Tip{"← →", "Aim"},         Tip{"Space", "Drop"},          Tip{"1–5", "Drop in a column"},
    Tip{"H S U", "Power-ups"}, Tip{"G", "Give up, if stuck"}, Tip{"Esc", "Pause"},
};

}  // namespace

struct Blocks {
  using Rules = blocks::Rules;
  using Notation = blocks::Notation;
  using Bot = blocks::Bot;
  using View = blocks::View;
  using Title = blocks::Title;

  static GameInfo info() {
    return {.id = "blocks",
            .title = "2048 Blocks Merge",
            .tagline = "Drop, double, and set off a chain.",
            .rules_versions = kRulesVersions,
            .modes = kModes,
            .themes = blocks::kThemes,
            .scenery = blocks::kScenery,
            .sounds = blocks::sounds(),
            .tips = kTips,
            .keys = kKeys,
            .note = {.heading = "Block", .tally = blocks::kHighestTally, .write = label_if_any}};
  }
};

template struct Registration<Blocks>;

}  // namespace quintet
