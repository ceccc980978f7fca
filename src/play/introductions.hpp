#pragma once

#include <cstdint>
#include <span>

#include "core/text.hpp"
#include "profile/profile.hpp"

namespace quintet {

/// Explains each kind of special piece once, as a player first meets it, and one at a time.
class Introductions {
 public:
  Introductions(Profile& profile, const GameInfo& game) : profile_(profile), game_(game) {}

  /// Call it on each frame of play. It allocates only as a line is put away.
  void follow(std::span<const TextId> in_sight, std::int64_t moves);

  /// Play has stopped. A line that has not had its time will come again.
  void interrupt() { line_ = {}; }

  TextId line() const { return line_; }

 private:
  Profile& profile_;
  const GameInfo& game_;
  TextId line_;
  std::int64_t shown_at_move_ = 0;
};

}  // namespace quintet
