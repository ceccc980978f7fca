// 2048 Blocks Merge, as the arcade sees it.

#include <array>

#include "game/adapter.hpp"
#include "games/blocks/rules/analyst.hpp"
#include "games/blocks/rules/bot.hpp"
#include "games/blocks/rules/notation.hpp"
#include "games/blocks/view/feats.hpp"
#include "games/blocks/view/journey.hpp"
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
    Rung{.name = "rating.random", .score = 556, .iq = 70},
    Rung{.name = "rating.greedy", .score = 332'296, .iq = 130},
    Rung{.name = "rating.look-ahead", .score = 46'407'544, .iq = 160},
};
constexpr std::array kRelaxedLadder{
    Rung{.name = "rating.random", .score = 3'868, .iq = 70},
    Rung{.name = "rating.greedy", .score = 621'636, .iq = 130},
    Rung{.name = "rating.look-ahead", .score = 60'892'472, .iq = 160},
};
constexpr std::array kComboLadder{
    Rung{.name = "rating.random", .score = 928, .iq = 70},
    Rung{.name = "rating.greedy", .score = 46'870, .iq = 130},
    Rung{.name = "rating.look-ahead", .score = 145'302, .iq = 160},
};

constexpr std::array kComboTips{
    Tip{"blocks.tip-chain", "blocks.tip-chain-text"},
    Tip{"combo.tip-streak", "blocks.tip-streak-text"},
    Tip{"blocks.tip-rows", "blocks.tip-rows-text"},
    Tip{"combo.tip-earn", "blocks.tip-earn-text"},
    Tip{"blocks.tip-dig", "blocks.tip-dig-text"},
};

/// In the order of `blocks::Mode`.
constexpr std::array kModes{
    ModeInfo{.id = "classic",
             .name = "mode.classic",
             .summary = "blocks.classic-text",
             .ladder = kClassicLadder},
    ModeInfo{.id = "relaxed",
             .name = "mode.relaxed",
             .summary = "blocks.relaxed-text",
             .ladder = kRelaxedLadder},
    ModeInfo{.id = "combo",
             .name = "mode.combo",
             .summary = "blocks.combo-text",
             .ladder = kComboLadder,
             .tips = kComboTips},
};

/// In the order of `blocks::kTwistIds`.
constexpr std::array kTwists{
    Tip{"twist.quarry", "blocks.twist-quarry-text"},
    Tip{"blocks.twist-glacier", "blocks.twist-glacier-text"},
    Tip{"blocks.twist-tide", "blocks.twist-tide-text"},
    Tip{"blocks.twist-avalanche", "blocks.twist-avalanche-text"},
    Tip{"twist.fireworks", "blocks.twist-fireworks-text"},
    Tip{"blocks.twist-jokers", "blocks.twist-jokers-text"},
};
static_assert(kTwists.size() == blocks::kTwistIds.size());

constexpr std::array kRulesVersions{
    RulesVersion{.short_game = {.moves = 100,
                                .for_all = "blocks.short-for-all",
                                .dare = "blocks.short-dare",
                                .played = "blocks.short-played"}},
    RulesVersion{.short_game = {.mode = static_cast<int>(blocks::Mode::Combo),
                                .moves = 70,
                                .for_all = "blocks.short-for-all",
                                .dare = "blocks.short-dare",
                                .played = "blocks.short-played",
                                .twists = kTwists}},
};
static_assert(kRulesVersions.size() == blocks::kTunings.size());

constexpr std::array kTips{
    Tip{"blocks.tip-drop", "blocks.tip-drop-text"},
    Tip{"blocks.tip-merge", "blocks.tip-merge-text"},
    Tip{"blocks.tip-room", "blocks.tip-room-text"},
    Tip{"blocks.tip-power", "blocks.tip-power-text"},
    Tip{"blocks.tip-goal", "blocks.tip-goal-text"},
};

constexpr std::array kKeys{
    KeyTip{"← →", "action.aim"},
    KeyTip{"Space", "action.drop"},
    KeyTip{"1–5", "blocks.drop-in-column"},
    KeyTip{"H S U", "blocks.power-ups"},
    KeyTip{"G", "blocks.give-up-key"},
    KeyTip{"Escape", "action.pause"},
};

}  // namespace

struct Blocks {
  using Rules = blocks::Rules;
  using Notation = blocks::Notation;
  using Bot = blocks::Bot;
  using Analyst = blocks::Analyst;
  using View = blocks::View;
  using Title = blocks::Title;

  static std::span<const Sound> sounds() { return blocks::sounds(); }
  static Song music() { return blocks::music(); }

  static GameInfo info() {
    return {
        .id = "blocks",
        .title = "blocks.title",
        .tagline = "blocks.tagline",
        .rules_versions = kRulesVersions,
        .modes = kModes,
        .themes = blocks::kThemes,
        .scenery = blocks::kScenery,
        .tips = kTips,
        .keys = kKeys,
        .note = {.heading = "blocks.note", .tally = blocks::kHighestTally, .write = label_if_any},
        .missions = blocks::kMissions,
        .badges = blocks::kBadges,
        .journey = blocks::kJourney,
        .review = {.searched_moves = 4000, .deals = 800}};
  }
};

template struct Registration<Blocks>;

}  // namespace quintet
