#include "games/tetra/view/early_moves.hpp"

namespace quintet::tetra {

void EarlyMoves::pass(Commands& commands) {
  if (rules_.has_piece()) {
    commands.insert(commands.begin(), kept_.begin(), kept_.end());
    kept_.clear();
    return;
  }
  const auto waits = [&](Command move) { return must_wait(static_cast<Verb>(move.verb)); };
  for (const Command move : commands) {
    if (waits(move) && kept_.size() < kMostKept) {
      kept_.push_back(move);
    }
  }
  std::erase_if(commands, waits);
}

/// The first turn goes to the rules, which make it before the piece falls.
bool EarlyMoves::must_wait(Verb verb) const {
  return verb == Verb::Left || verb == Verb::Right ||
         (turn_of(verb) && rules_.state().waiting.turn.has_value());
}

}  // namespace quintet::tetra
