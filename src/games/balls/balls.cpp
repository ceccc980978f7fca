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
    ModeInfo{.id = "classic", .name = "Classic", .summary = "Keep the pile under the line."},
};

constexpr std::array kRulesVersions{
    RulesVersion{.short_game = {.moves = 100, .summary = "100 balls"}},
};
static_assert(kRulesVersions.size() == balls::kTunings.size());

constexpr std::array kTips{
    Tip{"Drop",
        "Drag and let go, or point and click. The ring shows where it will first touch. To cancel, "
        "drag below the box."},
    Tip{"Merge", "Two equal balls that touch become one of twice the value."},
    Tip{"Mind the line", "A ball that stays over the dashes for two seconds ends the game."},
    Tip{"Sort by size", "Keep big balls to one side, so that they do not bury small ones."},
    Tip{"Reach 2048", "Then go on, for as long as there is room."},
};

constexpr std::array kKeys{Tip{"← →", "Aim"}, Tip{"Space", "Drop"}, Tip{"Esc", "Pause"}};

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
            .title = "Crazy 2048 Balls",
            .tagline = "Drop, bounce, and merge to 2048.",
            .rules_versions = kRulesVersions,
            .modes = kModes,
            .themes = balls::kThemes,
            .scenery = balls::kScenery,
            .sounds = balls::sounds(),
            .tips = kTips,
            .keys = kKeys,
            .note = {.heading = "Ball", .tally = balls::kHighestTally, .write = label_if_any},
            .restart_in_corner = true,
            .moves_per_coin = 8};
  }
};

template struct Registration<Balls>;

}  // namespace quintet
