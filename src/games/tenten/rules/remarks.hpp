#pragma once

#include "core/text.hpp"
#include "games/tenten/rules/foresight.hpp"

// A review's sentences.
namespace quintet::tenten {

/// A move that was open, what it does, and where the rest of the dock then leads.
struct Option {
  Command move;
  Outcome outcome;
  Forecast forecast;
};

/// The weightiest thing that `played` did, or failed to do, and `better` did not.
Text fault_of(const Rules& before, const Option& played, const Option& better,
              const Objective& objective);

/// What `played` did well, where an `ordinary` move was open too.
Text merit_of(const Rules& before, const Option& played, const Option& ordinary,
              const Objective& objective);

}  // namespace quintet::tenten
