// 10x10 Puzzle Blitz, as the arcade sees it.

#include <array>

#include "game/adapter.hpp"
#include "games/tenten/rules/analyst.hpp"
#include "games/tenten/rules/bot.hpp"
#include "games/tenten/rules/notation.hpp"
#include "games/tenten/view/journey.hpp"
#include "games/tenten/view/look.hpp"
#include "games/tenten/view/sounds.hpp"
#include "games/tenten/view/title.hpp"
#include "games/tenten/view/view.hpp"

namespace quintet {
namespace {

constexpr std::array kComboTips{
    Tip{"combo.tip-streak", "tenten.tip-streak-text"},
    Tip{"tenten.tip-score", "tenten.tip-combo-score-text"},
    Tip{"tenten.tip-gifts", "tenten.tip-gifts-text"},
    Tip{"tenten.turn", "tenten.tip-turn-text"},
    Tip{"tenten.tip-crates", "tenten.tip-crates-text"},
};

/// In the order of `tenten::Mode`.
constexpr std::array kModes{
    ModeInfo{.id = "classic", .name = "mode.classic", .summary = "tenten.classic-text"},
    ModeInfo{.id = "original", .name = "tenten.original", .summary = "tenten.original-text"},
    ModeInfo{.id = "relaxed", .name = "mode.relaxed", .summary = "tenten.relaxed-text"},
    ModeInfo{.id = "blitz",
             .name = "tenten.blitz",
             .summary = "tenten.blitz-text",
             .against_the_clock = true},
    ModeInfo{
        .id = "combo", .name = "mode.combo", .summary = "tenten.combo-text", .tips = kComboTips},
};

/// In the order of `tenten::kTwists`.
constexpr std::array kTwistTips{
    Tip{"tenten.treasure", "tenten.treasure-text"},
    Tip{"tenten.carousel", "tenten.carousel-text"},
    Tip{"tenten.warehouse", "tenten.warehouse-text"},
    Tip{"twist.tightrope", "tenten.tightrope-text"},
    Tip{"twist.fireworks", "tenten.fireworks-text"},
    Tip{"tenten.doubles", "tenten.doubles-text"},
};
static_assert(kTwistTips.size() == tenten::kTwists.size());

constexpr std::array kRulesVersions{
    RulesVersion{.short_game = {.moves = 60,
                                .for_all = "tenten.short-for-all",
                                .dare = "tenten.short-dare",
                                .played = "tenten.short-played"}},
    RulesVersion{.short_game = {.mode = static_cast<int>(tenten::Mode::Combo),
                                .moves = 45,
                                .for_all = "tenten.short-for-all",
                                .dare = "tenten.short-dare",
                                .played = "tenten.short-played",
                                .twists = kTwistTips}},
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
    KeyTip{"1 2 3", "tenten.pick"},      KeyTip{"← ↑ ↓ →", "tenten.move"},
    KeyTip{"Space", "tenten.place"},     KeyTip{"R", "tenten.turn-key"},
    KeyTip{"Escape", "tenten.put-back"},
};

constexpr std::array kMissions{
    Feat{"lines", "", "feat.lines", "", tenten::kLinesTally, 30},
    Feat{"combo", "", "feat.combo", "combo", tenten::kComboTally, 7},
    Feat{"gems", "", "tenten.feat-gems", "combo", tenten::kGemsTally, 12},
    Feat{"bombs", "", "feat.bombs", "combo", tenten::kBombsTally, 2},
    Feat{"crates", "", "tenten.feat-crates", "combo", tenten::kCratesTally, 4},
};

constexpr std::array kBadges{
    Feat{"top-gear", "tenten.top-gear", "feat.combo", "combo", tenten::kComboTally, 10},
    Feat{"hat-trick", "tenten.hat-trick", "tenten.feat-at-once", "combo", tenten::kAtOnceTally, 3},
    Feat{"tireless", "tenten.tireless", "tenten.feat-streak", "combo", tenten::kStreakTally, 20},
    Feat{"demolition", "tenten.demolition", "feat.bombs", "combo", tenten::kBombsTally, 12},
    Feat{"jeweller", "tenten.jeweller", "tenten.feat-gems", "combo", tenten::kGemsTally, 50},
    Feat{"virtuoso", "tenten.virtuoso", "feat.score", "combo", kScoreTally, 50'000},
};

}  // namespace

struct TenTen {
  using Rules = tenten::Rules;
  using Notation = tenten::Notation;
  using Bot = tenten::Bot;
  using Analyst = tenten::Analyst;
  using View = tenten::View;
  using Title = tenten::Title;

  static std::span<const Sound> sounds() { return tenten::sounds(); }
  static Song music() { return tenten::music(); }

  static GameInfo info() {
    return {.id = "tenten",
            .title = "tenten.title",
            .tagline = "tenten.tagline",
            .rules_versions = kRulesVersions,
            .modes = kModes,
            .themes = tenten::themes(),
            .scenery = tenten::scenery(),
            .tips = kTips,
            .keys = kKeys,
            .note = {.heading = "hud.lines", .tally = tenten::kLinesTally},
            .missions = kMissions,
            .badges = kBadges,
            .journey = tenten::kJourney,
            .review = {.searched_moves = 1500, .deals = 1500},
            .moves_per_coin = 20};
  }
};

template struct Registration<TenTen>;

}  // namespace quintet
