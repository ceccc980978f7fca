// 10x10 Puzzle Blitz, as the arcade sees it.

#include <array>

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
    ModeInfo{.id = "classic", .name = "mode.classic", .summary = "tenten.classic-text"},
    ModeInfo{.id = "original", .name = "tenten.original", .summary = "tenten.original-text"},
    ModeInfo{.id = "relaxed", .name = "mode.relaxed", .summary = "tenten.relaxed-text"},
    ModeInfo{.id = "blitz",
             .name = "tenten.blitz",
             .summary = "tenten.blitz-text",
             .against_the_clock = true},
};

constexpr std::array kRulesVersions{
    RulesVersion{.short_game = {.moves = 60,
                                .for_all = "tenten.short-for-all",
                                .dare = "tenten.short-dare",
                                .played = "tenten.short-played"}},
};
static_assert(kRulesVersions.size() == tenten::kTunings.size());

constexpr std::array kTips{
    Tip{"tenten.tip-place", "tenten.tip-place-text"},
    Tip{"tenten.tip-clear", "tenten.tip-clear-text"},
    Tip{"tenten.tip-score", "tenten.tip-score-text"},
    Tip{"tenten.tip-plan", "tenten.tip-plan-text"},
    Tip{"tenten.tip-room", "tenten.tip-room-text"},
};

constexpr std::array kKeys{
    KeyTip{"1 2 3", "tenten.pick"},
    KeyTip{"← ↑ ↓ →", "tenten.move"},
    KeyTip{"Space", "tenten.place"},
    KeyTip{"Escape", "tenten.put-back"},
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
            .title = "tenten.title",
            .tagline = "tenten.tagline",
            .rules_versions = kRulesVersions,
            .modes = kModes,
            .themes = tenten::themes(),
            .scenery = tenten::scenery(),
            .sounds = tenten::sounds(),
            .tips = kTips,
            .keys = kKeys,
            .note = {.heading = "hud.lines", .tally = tenten::kLinesTally},
            .moves_per_coin = 4};
  }
};

template struct Registration<TenTen>;

}  // namespace quintet
