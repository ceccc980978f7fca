// Crazy 2048 Balls, as the arcade sees it.

#include <array>

#include "game/adapter.hpp"
#include "games/balls/rules/benchmark.hpp"
#include "games/balls/rules/bot.hpp"
#include "games/balls/rules/notation.hpp"
#include "games/balls/view/palette.hpp"
#include "games/balls/view/sounds.hpp"
#include "games/balls/view/title.hpp"
#include "games/balls/view/view.hpp"

namespace quintet {
namespace {

constexpr std::array kModes{
    ModeInfo{.id = "classic", .name = "mode.classic", .summary = "balls.classic-text"},
};

constexpr std::array kRulesVersions{
    RulesVersion{.short_game = {.moves = 100,
                                .for_all = "balls.short-for-all",
                                .dare = "balls.short-dare",
                                .played = "balls.short-played"}},
};
static_assert(kRulesVersions.size() == balls::kTunings.size());

constexpr std::array kTips{
    Tip{"balls.tip-drop", "balls.tip-drop-text"}, Tip{"balls.tip-merge", "balls.tip-merge-text"},
    Tip{"balls.tip-line", "balls.tip-line-text"}, Tip{"balls.tip-sort", "balls.tip-sort-text"},
    Tip{"balls.tip-goal", "balls.tip-goal-text"},
};

constexpr std::array kKeys{KeyTip{"← →", "action.aim"}, KeyTip{"Space", "action.drop"},
                           KeyTip{"Escape", "action.pause"}};

}  // namespace

struct Balls {
  using Rules = balls::Rules;
  using Notation = balls::Notation;
  using Bot = balls::Bot;
  using View = balls::View;
  using Title = balls::Title;

  static constexpr std::array kTools{
      Tool{.name = "pile",
           .summary = "Time the ball solver on a pile of N balls",
           .argument = "N",
           .run = balls::run_benchmark},
  };

  static GameInfo info() {
    return {.id = "balls",
            .title = "balls.title",
            .tagline = "balls.tagline",
            .rules_versions = kRulesVersions,
            .modes = kModes,
            .themes = balls::kThemes,
            .scenery = balls::kScenery,
            .sounds = balls::sounds(),
            .tips = kTips,
            .keys = kKeys,
            .note = {.heading = "balls.note", .tally = balls::kHighestTally, .write = label_if_any},
            .restart_in_corner = true,
            .moves_per_coin = 8};
  }
};

template struct Registration<Balls>;

}  // namespace quintet
