#pragma once

#include <array>
#include <optional>

#include "game/hud.hpp"
#include "game/options.hpp"
#include "games/tetra/rules/rules.hpp"

namespace quintet::tetra {

/// Teaches a first-time player to move, turn and drop, one at a time, each until it has been done.
class Tutor {
 public:
  /// Learns the names of the player's keys.
  void configure(const Options& options);

  void follow(const Event& event);
  std::optional<Lesson> lesson() const;

 private:
  static constexpr int kSteps = 3;

  std::array<Text, kSteps> by_keys_{};
  std::array<bool, kSteps> done_{};
};

}  // namespace quintet::tetra
