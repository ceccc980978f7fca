#pragma once

#include <span>

#include "play/visit.hpp"

// Twists, medals, missions and badges, as several screens show them.
namespace quintet {

/// Of the deal that is being played or offered.
const Tip* twist_of(const Visit& visit);
/// Its name and what it changes, or nothing.
Text explain_twist(const Visit& visit);

/// Adds the day's medals, where the contest has them.
void describe_medals(const Visit& visit, Profile& profile, Json& message);

/// Adds the mission or the badge that the run has come nearest to.
void describe_nearest_aim(const Visit& visit, Json& message);

Json write_aims(std::span<const Aim> aims, const Wallet& wallet);

}  // namespace quintet
