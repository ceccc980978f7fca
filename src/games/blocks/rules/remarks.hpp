#pragma once

#include "core/text.hpp"
#include "games/blocks/rules/effect.hpp"

// A review's sentences. Players count columns from 1.
namespace quintet::blocks {

/// The weightiest thing that `played` did, or failed to do, and `better` did not.
Text fault_of(const Rules& before, const Effect& played, const Effect& better,
              const Objective& objective);

Text merit_of(const Rules& before, const Effect& played, const Objective& objective);

}  // namespace quintet::blocks
