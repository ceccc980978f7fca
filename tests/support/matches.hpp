#pragma once

#include "match/match.hpp"
#include "support/played.hpp"

namespace quintet {

/// A match of `rounds` rounds, of which the last has only begun. In each, more attack than any
/// board can bear was sent to `loser` at the start.
inline Match lopsided_match(std::string_view game, Pairing pairing, int loser, int rounds) {
  Match match{.slot = slot_of(game, "versus"), .seed = 7, .pairing = pairing};
  for (int round = 0; round < rounds; ++round) {
    BothSides<Run> runs{Referee::deal(match.slot, match.terms_of(round)),
                        Referee::deal(match.slot, match.terms_of(round))};
    runs[loser].apply(incoming(kMostIncoming));
    runs[loser].apply(incoming(kMostIncoming));
    const Game::Bot flailing = runs[loser].game->make_bot(Skill::Random, 1);
    do {
      runs[loser].apply(flailing().value_or(incoming(0)));
      runs[0].tick();
      runs[1].tick();
    } while (round + 1 < rounds && !runs[loser].game->over());
    match.rounds.push_back(Round::of(runs[0], runs[1]));
  }
  return match;
}

}  // namespace quintet
