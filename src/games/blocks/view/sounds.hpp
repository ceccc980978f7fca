#pragma once

#include <span>
#include <string_view>

#include "sound/song.hpp"

// The music is in F major, and every pitched effect is a note of its pentatonic scale.
namespace quintet::blocks {

constexpr std::string_view kLandSound = "land";
constexpr std::string_view kChimeSound = "chime";
constexpr std::string_view kGrandSound = "grand";
constexpr std::string_view kAimSound = "aim";
constexpr std::string_view kRefuseSound = "refuse";
constexpr std::string_view kWarningSound = "warning";
constexpr std::string_view kSmashSound = "smash";
constexpr std::string_view kWhooshSound = "whoosh";
constexpr std::string_view kShimmerSound = "shimmer";
constexpr std::string_view kRewardSound = "reward";
constexpr std::string_view kFanfareSound = "fanfare";
constexpr std::string_view kPowerDownSound = "power-down";
constexpr std::string_view kStreakSound = "streak";
constexpr std::string_view kLapseSound = "lapse";
constexpr std::string_view kBlastSound = "blast";
constexpr std::string_view kThawSound = "thaw";
constexpr std::string_view kRumbleSound = "rumble";

std::span<const Sound> sounds();

/// An `Instrument`, for the music and the effects alike.
Wave round_bass(float hertz, float seconds);

Song music();

}  // namespace quintet::blocks
