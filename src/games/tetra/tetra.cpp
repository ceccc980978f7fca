// Tetra 3D, as the arcade sees it.

#include <array>

#include "game/adapter.hpp"
#include "games/tetra/rules/bot.hpp"
#include "games/tetra/rules/notation.hpp"
#include "games/tetra/rules/placements.hpp"
#include "games/tetra/view/palette.hpp"
#include "games/tetra/view/sounds.hpp"
#include "games/tetra/view/title.hpp"
#include "games/tetra/view/view.hpp"

namespace quintet {
namespace {

/// In the order of `tetra::Mode`.
constexpr std::array kModes{
    ModeInfo{.id = "marathon", .name = "Marathon", .summary = "Last as long as you can"},
    ModeInfo{.id = "sprint",
             .name = "Sprint",
             .summary = "40 lines, from level 0",
             .by_time = true,
             .against_the_clock = true},
    ModeInfo{.id = "ultra",
             .name = "Ultra",
             .summary = "2 minutes, from level 0",
             .against_the_clock = true},
};

constexpr std::array kRulesVersions{
    RulesVersion{
        .short_game = {.mode = static_cast<int>(tetra::Mode::Ultra), .summary = "2 minutes"}},
};
static_assert(kRulesVersions.size() == tetra::kTunings.size());

constexpr std::array kTips{
    Tip{"Fill rows",
        "A full row bursts. Four at once, or a T turned into a tight spot, pays best."},
    Tip{"Move and turn",
        "By touch, drag sideways to move. Tap the left or right half to turn that way."},
    Tip{"Drop and hold",
        "Drag down to drop fast, or flick down to drop at once. Swipe up or tap Hold to keep a "
        "piece for later."},
    Tip{"Look around", "Drag the little View cube to pan, and tap it to come back."},
    Tip{"Take your time", "At level −1 nothing falls until you drop it."},
};

/// Each heading is an action, and stands for whichever keys it has.
constexpr std::array kKeys{
    Tip{"left", "Move left"}, Tip{"right", "Move right"}, Tip{"down", "Fast drop"},
    Tip{"hard", "Hard drop"}, Tip{"cw", "Rotate right"},  Tip{"ccw", "Rotate left"},
    Tip{"hold", "Hold"},      Tip{"pause", "Pause"},      Tip{"retry", "Retry"},
};

Json perft(const Field& queue, double (* /*now_seconds*/)()) {
  // Each piece more takes twenty to forty times as long, and seven already take minutes.
  constexpr int kMostPieces = 7;
  return tetra::count_sequences({}, tetra::read_pieces(queue, kMostPieces));
}

}  // namespace

struct Tetra {
  using Rules = tetra::Rules;
  using Notation = tetra::Notation;
  using Bot = tetra::Bot;
  using View = tetra::View;
  using Title = tetra::Title;

  static constexpr std::array kTools{
      Tool{.name = "perft",
           .summary = "Count the ways to place a queue of Tetra's pieces",
           .argument = "QUEUE",
           .run = perft}};

  static GameInfo info() {
    return {.id = "tetra",
            .title = "Tetra 3D",
            .tagline = "Turn, drop, and clear the rows.",
            .rules_versions = kRulesVersions,
            .modes = kModes,
            .themes = tetra::kThemes,
            .scenery = tetra::kScenery,
            .sounds = tetra::sounds(),
            .tips = kTips,
            .keys = kKeys,
            .note = {.heading = "Initials"},
            .ready_seconds = 1,
            .asks_for_initials = true,
            .moves_per_coin = 9,
            .steered = true,
            .set_up_verb = static_cast<int>(tetra::Verb::SetLevel),
            .options = tetra::kOptionsInfo};
  }
};

template struct Registration<Tetra>;

}  // namespace quintet
