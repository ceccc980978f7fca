// Smarty Bubbles, as the arcade sees it.

#include <array>
#include <utility>

#include "game/adapter.hpp"
#include "games/bubbles/rules/analyst.hpp"
#include "games/bubbles/rules/bot.hpp"
#include "games/bubbles/rules/notation.hpp"
#include "games/bubbles/rules/rival.hpp"
#include "games/bubbles/view/journey.hpp"
#include "games/bubbles/view/palette.hpp"
#include "games/bubbles/view/rivals.hpp"
#include "games/bubbles/view/sounds.hpp"
#include "games/bubbles/view/title.hpp"
#include "games/bubbles/view/two_players.hpp"
#include "games/bubbles/view/view.hpp"

namespace quintet {
namespace {

constexpr std::array kComboTips{
    Tip{"combo.tip-streak", "bubbles.tip-streak-text"},
    Tip{"bubbles.tip-multiply", "bubbles.tip-multiply-text"},
    Tip{"bubbles.tip-par", "bubbles.tip-par-text"},
    Tip{"combo.tip-earn", "bubbles.tip-prizes-text"},
    Tip{"bubbles.tip-pieces", "bubbles.tip-pieces-text"},
};

/// In the order of `bubbles::Mode`.
constexpr std::array kModes{
    ModeInfo{.id = "classic", .name = "mode.classic", .summary = "bubbles.classic-text"},
    ModeInfo{.id = "timed",
             .name = "bubbles.timed",
             .summary = "bubbles.timed-text",
             .against_the_clock = true},
    ModeInfo{
        .id = "combo", .name = "mode.combo", .summary = "bubbles.combo-text", .tips = kComboTips},
};

/// In the order of `bubbles::Twist`.
constexpr std::array kTwists{
    Tip{"bubbles.trick-shots", "bubbles.trick-shots-text"},
    Tip{"bubbles.deep-freeze", "bubbles.deep-freeze-text"},
    Tip{"bubbles.rockslide", "bubbles.rockslide-text"},
    Tip{"bubbles.jailbreak", "bubbles.jailbreak-text"},
    Tip{"twist.fireworks", "bubbles.fireworks-text"},
    Tip{"twist.tightrope", "bubbles.tightrope-text"},
};
static_assert(kTwists.size() == std::to_underlying(bubbles::Twist::Tightrope));

constexpr std::array kRulesVersions{
    RulesVersion{.short_game = {.moves = 50,
                                .for_all = "bubbles.short-for-all",
                                .dare = "bubbles.short-dare",
                                .played = "bubbles.short-played"}},
    RulesVersion{.short_game = {.mode = std::to_underlying(bubbles::Mode::Combo),
                                .moves = 70,
                                .for_all = "bubbles.short-for-all",
                                .dare = "bubbles.short-dare",
                                .played = "bubbles.short-played",
                                .twists = kTwists}},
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

constexpr std::array kMissions{
    Feat{"streak", {}, "feat.combo", "combo", bubbles::kComboTally, 8},
    Feat{"banks", {}, "bubbles.feat-banks", "combo", "banks", 20},
    Feat{"chicks", {}, "bubbles.feat-captives", "combo", "captives", 15},
    Feat{"bombs", {}, "feat.bombs", "combo", "bombs", 3},
    Feat{"boards", {}, "bubbles.feat-boards", {}, bubbles::kBoardsTally, 4},
};

constexpr std::array kBadges{
    Feat{"sure-shot", "bubbles.sure-shot", "feat.combo", "combo", bubbles::kComboTally, 10},
    Feat{"thaw", "bubbles.thaw", "bubbles.feat-ice", "combo", "ice", 15},
    Feat{"downpour", "bubbles.downpour", "bubbles.feat-fall", "combo", "fall", 30},
    Feat{"mother-hen", "bubbles.mother-hen", "bubbles.feat-captives", "combo", "captives", 30},
    Feat{"thrifty", "bubbles.thrifty", "bubbles.feat-spare", "combo", "spare", 60},
    Feat{"clean-sweep", "bubbles.clean-sweep", "bubbles.feat-boards", "combo",
         bubbles::kBoardsTally, 14},
};

}  // namespace

struct Bubbles {
  using Rules = bubbles::Rules;
  using Notation = bubbles::Notation;
  using Bot = bubbles::Bot;
  using Analyst = bubbles::Analyst;
  using Rival = bubbles::Rival;
  using View = bubbles::View;
  using Title = bubbles::Title;

  static std::span<const Sound> sounds() { return bubbles::sounds(); }
  static Song music() { return bubbles::music(); }

  static GameInfo info() {
    return {.id = "bubbles",
            .title = "bubbles.title",
            .tagline = "bubbles.tagline",
            .rules_versions = kRulesVersions,
            .modes = kModes,
            .themes = bubbles::kThemes,
            .scenery = bubbles::kScenery,
            .tips = kTips,
            .keys = kKeys,
            .note = {.heading = "bubbles.round", .tally = bubbles::kRoundTally},
            .missions = kMissions,
            .badges = kBadges,
            .journey = bubbles::kJourney,
            .versus = {.mode = std::to_underlying(bubbles::Mode::Versus),
                       .rivals = bubbles::kRivalInfos,
                       .lead_ticks = Rival::kLeadTicks,
                       .pressure = {.calm_seconds = 90, .slowness = 30},
                       .summary = "bubbles.versus-summary",
                       .pace = "bubbles.versus-pace",
                       .actions = bubbles::kActionsForTwo},
            .review = {.searched_moves = 600,
                       .deals = 240,
                       .playing_on_share = 3,
                       .least_doubtful_loss = 1},
            .moves_per_coin = 25};
  }
};

template struct Registration<Bubbles>;

}  // namespace quintet
