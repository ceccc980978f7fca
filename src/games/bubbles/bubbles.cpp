// Smarty Bubbles, as the arcade sees it.

#include <array>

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
    ModeInfo{.id = "classic", .name = "mode.classic", .summary = "bubbles.classic-text"},
    ModeInfo{.id = "timed",
             .name = "bubbles.timed",
             .summary = "bubbles.timed-text",
             .against_the_clock = true},
};

constexpr std::array kRulesVersions{
    RulesVersion{.short_game = {.moves = 50,
                                .for_all = "bubbles.short-for-all",
                                .dare = "bubbles.short-dare",
                                .played = "bubbles.short-played"}},
};
static_assert(kRulesVersions.size() == bubbles::kTunings.size());

constexpr std::array kTips{
    Tip{"bubbles.tip-shoot", "bubbles.tip-shoot-text"},
    Tip{"bubbles.tip-pop", "bubbles.tip-pop-text"},
    Tip{"bubbles.tip-cut", "bubbles.tip-cut-text"},
    Tip{"bubbles.tip-bank", "bubbles.tip-bank-text"},
    Tip{"bubbles.tip-ceiling", "bubbles.tip-ceiling-text"},
};

constexpr std::array kKeys{
    KeyTip{"← →", "action.aim"},      KeyTip{"Shift", "bubbles.aim-finely"},
    KeyTip{"Space", "bubbles.shoot"}, KeyTip{"↓", "bubbles.swap"},
    KeyTip{"Escape", "action.pause"},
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
            .title = "bubbles.title",
            .tagline = "bubbles.tagline",
            .rules_versions = kRulesVersions,
            .modes = kModes,
            .themes = bubbles::kThemes,
            .scenery = bubbles::kScenery,
            .sounds = bubbles::sounds(),
            .tips = kTips,
            .keys = kKeys,
            .note = {.heading = "bubbles.round", .tally = bubbles::kRoundTally},
            .moves_per_coin = 5};
  }
};

template struct Registration<Bubbles>;

}  // namespace quintet
