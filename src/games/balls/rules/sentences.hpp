#pragma once

#include "core/text.hpp"
#include "games/balls/rules/outcome.hpp"

// What a review says of a drop. Each sentence is read off what the drops really come to.
namespace quintet::balls {

/// A moment of decision. What `waiting` would have brought is no drop's doing.
struct Setting {
  const Rules& before;
  const Objective& objective;
  const Outcome& waiting;
};

/// The gravest way in which `played` falls short of `better`.
Text fault_of(const Setting& setting, const Outcome& played, const Outcome& better);

Text merit_of(const Setting& setting, const Outcome& played);

}  // namespace quintet::balls
