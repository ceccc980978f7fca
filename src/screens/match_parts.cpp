#include "screens/match_parts.hpp"

#include "play/match_theatre.hpp"

namespace quintet {

Text score_of(const Match& match) {
  return {"versus.score", match.wins(0), match.wins(1)};
}

Row match_replay_row(Context& context, Row::Kind kind) {
  return button(kind, "replay", "results.replay", "replays", [&context] {
    context.navigation.open(
        WatchingScreen{.theatre = std::make_unique<MatchTheatre>(
                           context.versus().match(), context.profile, context.feedback)});
  });
}

Row match_controls_row(Context& context, Row::Kind kind) {
  return button(kind, "controls", "controls.title", "controls", [&context] {
    const bool for_two = !context.versus().chosen().rival;
    context.navigation.open(ControlsSheet{.side = for_two ? std::optional(0) : std::nullopt});
  });
}

}  // namespace quintet
