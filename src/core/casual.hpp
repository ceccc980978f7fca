#pragma once

#include "core/random.hpp"

// What the casual bots share: a model of a person with a phone, on a bus. Each looks one move
// ahead, as its game's Look-ahead would judge it. docs/bots.md has the rest.
namespace quintet::casual {

/// Whether they see one of the moves that are open. They take the best that they have seen.
inline bool notices(Random& whim, int chances_in_100) {
  return whim.below(100) < chances_in_100;
}

/// How far a finger lands from its aim: up to `most` either way, and seldom near that.
inline int slip(Random& whim, int most) {
  const int one_way = whim.below(most + 1);
  return one_way - whim.below(most + 1);
}

/// How long they take over a move: `usual` on average, and from half to one and a half times that.
inline int ticks_to_think(Random& whim, int usual) {
  return usual + slip(whim, usual / 2);
}

}  // namespace quintet::casual
