#pragma once

#include "games/tenten/rules/rules.hpp"
#include "stage/effects.hpp"
#include "stage/feedback.hpp"

// What is heard of Combo's special pieces, and what is thrown up as they go off.
namespace quintet::tenten {

/// Sounds each kind that a placement has reached, as the wave comes to it.
void sound_specials(const Event& placed, Feedback& feedback);

/// What a special block throws as it leaves or cracks, beside what a plain one would.
void throw_special(Special special, glm::vec2 origin, Effects& effects);

/// A new deal's gifts, and the crates that come with it.
void sound_supplies(const Dock& dock, Cells crates, Feedback& feedback);

}  // namespace quintet::tenten
