#pragma once

#include "screens/context.hpp"

// What the ladder and the screens of a match have in common.
namespace quintet {

/// The rounds that each side has won: "2 – 1".
Text score_of(const Match& match);

Row match_replay_row(Context& context, Row::Kind kind);

/// Opens the keys of whoever is chosen to play.
Row match_controls_row(Context& context, Row::Kind kind);

}  // namespace quintet
