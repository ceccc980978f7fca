#pragma once

#include "core/text.hpp"
#include "games/bubbles/rules/rules.hpp"

// What a review says of a shot. Each sentence is read off what the shots really do.
namespace quintet::bubbles {

/// The gravest way in which `played` falls short of `better`.
Text fault_of(const State& state, const Objective& objective, Command played, Command better);

Text merit_of(const State& state, const Objective& objective, Command played);

}  // namespace quintet::bubbles
