// Tetra 3D, as the arcade sees it.

#include <array>

#include "game/adapter.hpp"
#include "games/tetra/rules/analyst.hpp"
#include "games/tetra/rules/bot.hpp"
#include "games/tetra/rules/notation.hpp"
#include "games/tetra/rules/placements.hpp"
#include "games/tetra/rules/rival.hpp"
#include "games/tetra/view/feats.hpp"
#include "games/tetra/view/journey.hpp"
#include "games/tetra/view/palette.hpp"
#include "games/tetra/view/rivals.hpp"
#include "games/tetra/view/sounds.hpp"
#include "games/tetra/view/title.hpp"
#include "games/tetra/view/two_players.hpp"
#include "games/tetra/view/view.hpp"

namespace quintet {
namespace {

constexpr Tip kMoveTip{"tetra.tip-move", "tetra.tip-move-text"};
constexpr Tip kDropTip{"tetra.tip-drop", "tetra.tip-drop-text"};

constexpr std::array kDigTips{
    Tip{"tetra.tip-dig", "tetra.tip-dig-text"},
    Tip{"tetra.tip-open", "tetra.tip-open-text"},
    Tip{"tetra.tip-rise", "tetra.tip-rise-text"},
    kMoveTip,
    kDropTip,
};

constexpr ModeInfo dig(std::string_view id, TextId name, TextId summary) {
  return {.id = id,
          .name = name,
          .summary = summary,
          .by_time = true,
          .against_the_clock = true,
          .tips = kDigTips};
}

/// In the order of `tetra::Mode`.
constexpr std::array kModes{
    ModeInfo{.id = "marathon", .name = "tetra.marathon", .summary = "tetra.marathon-text"},
    ModeInfo{.id = "sprint",
             .name = "tetra.sprint",
             .summary = "tetra.sprint-text",
             .by_time = true,
             .against_the_clock = true},
    ModeInfo{.id = "ultra",
             .name = "tetra.ultra",
             .summary = "tetra.ultra-text",
             .against_the_clock = true},
    dig("dig", "tetra.dig-10", "tetra.dig-10-text"),
    dig("dig18", "tetra.dig-18", "tetra.dig-18-text"),
    dig("dig40", "tetra.dig-40", "tetra.dig-40-text"),
};

constexpr std::array kRulesVersions{
    RulesVersion{.short_game = {.mode = static_cast<int>(tetra::Mode::Ultra),
                                .for_all = "tetra.short-for-all",
                                .dare = "tetra.short-dare",
                                .played = "tetra.short-played"}},
};
static_assert(kRulesVersions.size() == tetra::kTunings.size());

constexpr std::array kTips{
    Tip{"tetra.tip-rows", "tetra.tip-rows-text"},
    kMoveTip,
    kDropTip,
    Tip{"tetra.tip-look", "tetra.tip-look-text"},
    Tip{"tetra.tip-time", "tetra.tip-time-text"},
};

constexpr std::array kKeys{
    KeyTip{"left", "tetra.move-left"},  KeyTip{"right", "tetra.move-right"},
    KeyTip{"down", "tetra.fast-drop"},  KeyTip{"hard", "tetra.hard-drop"},
    KeyTip{"cw", "tetra.rotate-right"}, KeyTip{"ccw", "tetra.rotate-left"},
    KeyTip{"half", "tetra.half-turn"},  KeyTip{"hold", "tetra.hold"},
    KeyTip{"pause", "action.pause"},    KeyTip{"retry", "tetra.retry"},
};

/// A rival thinks while its next piece waits to enter, so the thinking costs it no pace.
constexpr VersusInfo kVersus{.mode = static_cast<int>(tetra::Mode::Versus),
                             .rivals = tetra::kRivalInfos,
                             .lead_ticks = tetra::Tuning().entry_ticks,
                             .pressure = {.calm_seconds = 75, .slowness = 300},
                             .summary = "tetra.versus-summary",
                             .pace = "tetra.versus-pace",
                             .actions = tetra::kActionsForTwo};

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
  using Rival = tetra::Rival;
  using Analyst = tetra::Analyst;
  using View = tetra::View;
  using Title = tetra::Title;

  static constexpr std::array kTools{
      Tool{.name = "perft",
           .summary = "Count the ways to place a queue of Tetra's pieces",
           .argument = "QUEUE",
           .run = perft}};

  static std::span<const Sound> sounds() { return tetra::sounds(); }
  static Song music() { return tetra::music(); }

  static GameInfo info() {
    return {.id = "tetra",
            .title = "tetra.title",
            .tagline = "tetra.tagline",
            .rules_versions = kRulesVersions,
            .modes = kModes,
            .themes = tetra::kThemes,
            .scenery = tetra::kScenery,
            .tips = kTips,
            .keys = kKeys,
            .note = {.heading = "tetra.note"},
            .missions = tetra::kMissions,
            .badges = tetra::kBadges,
            .journey = tetra::kJourney,
            .versus = kVersus,
            .review = {.searched_moves = 1100, .deals = 1000},
            .ready_seconds = 1,
            .asks_for_initials = true,
            .moves_per_coin = 45,
            .steered = true,
            .set_up_verb = static_cast<int>(tetra::Verb::SetLevel),
            .options = tetra::kOptionsInfo};
  }
};

template struct Registration<Tetra>;

}  // namespace quintet
