#pragma once

#include <optional>
#include <vector>

#include "core/command.hpp"
#include "core/game_rules.hpp"

namespace quintet {

/// Obeys a command, or for nothing lets a tick pass.
template <GameRules Rules>
void take_step(Rules& rules, const std::optional<Command>& step,
               std::vector<typename Rules::Event>& events) {
  if (step) {
    rules.apply(*step, events);
  } else if constexpr (RealTimeRules<Rules>) {
    rules.tick(events);
  }
}

/// The game as those steps, or plain commands, would leave it. What happened is added to `events`.
template <GameRules Rules>
Rules after_steps(Rules rules, const auto& steps, std::vector<typename Rules::Event>& events) {
  for (const auto& step : steps) {
    take_step(rules, step, events);
  }
  return rules;
}

template <GameRules Rules>
Rules after_steps(const Rules& rules, const auto& steps) {
  std::vector<typename Rules::Event> unseen;
  return after_steps(rules, steps, unseen);
}

}  // namespace quintet
