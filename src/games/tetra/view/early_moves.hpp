#pragma once

#include "games/tetra/rules/rules.hpp"

namespace quintet::tetra {

/// Keeps the shifts and turns that come between pieces, and makes them in order once there is one.
/// The rules remember only a hold and one turn. A drop is not kept, so that one press too many
/// never spends a piece unseen.
class EarlyMoves {
 public:
  explicit EarlyMoves(const Rules& rules) : rules_(rules) { kept_.reserve(kMostKept); }

  /// Takes what must wait out of `commands`, or puts what has waited in front of them.
  void pass(Commands& commands);
  void forget() { kept_.clear(); }

 private:
  /// More than a hand can ask for between two pieces.
  static constexpr std::size_t kMostKept = 24;

  bool must_wait(Verb verb) const;

  const Rules& rules_;
  Commands kept_;
};

}  // namespace quintet::tetra
