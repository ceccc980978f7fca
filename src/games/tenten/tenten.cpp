// 10x10 Puzzle Blitz, as the arcade sees it.

#include <array>

#include "core/text.hpp"
#include "game/adapter.hpp"
#include "games/tenten/rules/bot.hpp"
#include "games/tenten/rules/notation.hpp"
#include "games/tenten/view/look.hpp"
#include "games/tenten/view/sounds.hpp"
#include "games/tenten/view/title.hpp"
#include "games/tenten/view/view.hpp"

namespace quintet {
namespace {

/// In the order of `tenten::Mode`.
constexpr std::array kModes{
    ModeInfo{.id = "classic", .name = "Classic", .summary = "Pieces get harder as you score."},
    ModeInfo{.id = "original", .name = "Original", .summary = "The 19 old shapes, and no bonus."},
    ModeInfo{.id = "relaxed", .name = "Relaxed", .summary = "Every three pieces can be placed."},
    ModeInfo{.id = "blitz",
             .name = "Blitz",
             .summary = "Classic, with three minutes to play.",
             .against_the_clock = true},
};

constexpr std::array kRulesVersions{
    RulesVersion{.short_game = {.moves = 60, .summary = "60 pieces"}},
};
static_assert(kRulesVersions.size() == tenten::kTunings.size());

constexpr std::array kTips{
    Tip{"Place", "Drag a piece onto empty cells. Pieces never turn."},
    Tip{"Clear", "A full row or column vanishes. Everything else stays where it is."},
    Tip{"Score",
        "One line is worth 10, two are 30 and three are 60. Except in Original, each crossing of a "
        "row and a column adds 25."},
    Tip{"Plan", "New pieces come once all three are placed. A grey one has no room yet."},
    Tip{"Keep room",
        "The game ends when nothing fits. Save space for the big square and the bars."},
};

constexpr std::array kKeys{
    Tip{"1 2 3", "Pick a piece"},
    Tip{"← ↑ ↓ →", "Move"},
    Tip{"Space", "Place"},
    Tip{"Esc", "Put back, or pause"},
};

}  // namespace

struct TenTen {
  using Rules = tenten::Rules;
  using Notation = tenten::Notation;
  using Bot = tenten::Bot;
  using View = tenten::View;
  using Title = tenten::Title;

  static GameInfo info() {
    return {.id = "tenten",
            .title = "10x10 Puzzle Blitz",
            .tagline = "Fit the pieces, and keep your room.",
            .rules_versions = kRulesVersions,
            .modes = kModes,
            .themes = tenten::themes(),
            .scenery = tenten::scenery(),
            .sounds = tenten::sounds(),
            .tips = kTips,
            .keys = kKeys,
            .note = {.heading = "Lines", .tally = tenten::kLinesTally, .write = with_commas},
            .moves_per_coin = 4};
  }
};

template struct Registration<TenTen>;

}  // namespace quintet
