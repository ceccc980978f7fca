// Crazy 2048 Balls, as the arcade sees it.

#include <array>

#include "game/adapter.hpp"
#include "games/balls/rules/analyst.hpp"
#include "games/balls/rules/benchmark.hpp"
#include "games/balls/rules/bot.hpp"
#include "games/balls/rules/notation.hpp"
#include "games/balls/rules/outcome.hpp"
#include "games/balls/rules/sketch.hpp"
#include "games/balls/view/feats.hpp"
#include "games/balls/view/journey.hpp"
#include "games/balls/view/palette.hpp"
#include "games/balls/view/sounds.hpp"
#include "games/balls/view/title.hpp"
#include "games/balls/view/view.hpp"

namespace quintet {
namespace {

constexpr std::array kComboTips{
    Tip{"combo.tip-streak", "balls.tip-streak-text"},
    Tip{"balls.tip-chain", "balls.tip-chain-text"},
    Tip{"balls.tip-line", "balls.tip-lowering-text"},
    Tip{"combo.tip-earn", "balls.tip-earn-text"},
    Tip{"balls.shake", "balls.tip-shake-text"},
};

/// In the order of `balls::Mode`.
constexpr std::array kModes{
    ModeInfo{.id = "classic", .name = "mode.classic", .summary = "balls.classic-text"},
    ModeInfo{
        .id = "combo", .name = "mode.combo", .summary = "balls.combo-text", .tips = kComboTips},
};

/// In the order of `balls::Twist`.
constexpr std::array kTwists{
    Tip{"twist.tightrope", "balls.tightrope-text"}, Tip{"twist.quarry", "balls.quarry-text"},
    Tip{"balls.low-line", "balls.low-line-text"},   Tip{"balls.bouquet", "balls.bouquet-text"},
    Tip{"twist.fireworks", "balls.fireworks-text"}, Tip{"balls.giants", "balls.giants-text"},
    Tip{"balls.quake", "balls.quake-text"},
};
static_assert(kTwists.size() == balls::kTwists);

constexpr std::array kRulesVersions{
    RulesVersion{.short_game = {.moves = 100,
                                .for_all = "balls.short-for-all",
                                .dare = "balls.short-dare",
                                .played = "balls.short-played"}},
    RulesVersion{.short_game = {.mode = static_cast<int>(balls::Mode::Combo),
                                .moves = 60,
                                .for_all = "balls.short-for-all",
                                .dare = "balls.short-dare",
                                .played = "balls.short-played",
                                .twists = kTwists}},
};
static_assert(kRulesVersions.size() == balls::kTunings.size());

constexpr std::array kTips{
    Tip{"balls.tip-drop", "balls.tip-drop-text"}, Tip{"balls.tip-merge", "balls.tip-merge-text"},
    Tip{"balls.tip-line", "balls.tip-line-text"}, Tip{"balls.tip-sort", "balls.tip-sort-text"},
    Tip{"balls.tip-goal", "balls.tip-goal-text"},
};

constexpr std::array kKeys{KeyTip{"← →", "action.aim"}, KeyTip{"Space", "action.drop"},
                           KeyTip{"↑", "balls.shake-key"}, KeyTip{"Escape", "action.pause"}};

}  // namespace

struct Balls {
  using Rules = balls::Rules;
  using Notation = balls::Notation;
  using Bot = balls::Bot;
  using Analyst = balls::Analyst;
  using Sketch = balls::Sketch;
  using View = balls::View;
  using Title = balls::Title;

  static constexpr std::array kTools{
      Tool{.name = "pile",
           .summary = "Time the ball solver on a pile of N balls",
           .argument = "N",
           .run = balls::run_benchmark},
  };

  static std::span<const Sound> sounds() { return balls::sounds(); }
  static Song music() { return balls::music(); }

  static GameInfo info() {
    return {.id = "balls",
            .title = "balls.title",
            .tagline = "balls.tagline",
            .rules_versions = kRulesVersions,
            .modes = kModes,
            .themes = balls::kThemes,
            .scenery = balls::kScenery,
            .tips = kTips,
            .keys = kKeys,
            .note = {.heading = "balls.note",
                     .tally = balls::kHighestTally,
                     .write = label_if_any,
                     .collected = true},
            .missions = balls::kMissions,
            .badges = balls::kBadges,
            .journey = balls::kJourney,
            .review = {.searched_moves = 80,
                       .deals = 800,
                       .playing_on_share = 1,
                       .least_doubtful_loss = 2,
                       .settling_ticks = balls::kFollowedTicks},
            .restart_in_corner = true,
            .moves_per_coin = 35};
  }
};

template struct Registration<Balls>;

}  // namespace quintet
