#pragma once

#include <span>
#include <string_view>

#include "sound/song.hpp"

// The music is in G major, and every pitched effect is a note of its pentatonic scale.
namespace quintet::balls {

constexpr std::string_view kWhooshSound = "whoosh";
constexpr std::string_view kClackSound = "clack";
constexpr std::string_view kKnockSound = "knock";
constexpr std::string_view kDingSound = "ding";
constexpr std::string_view kGrandSound = "grand";
constexpr std::string_view kRecordSound = "record";
constexpr std::string_view kFanfareSound = "fanfare";
constexpr std::string_view kAlarmSound = "alarm";
constexpr std::string_view kWhistleSound = "whistle";

// Combo's.
constexpr std::string_view kStreakSound = "streak";
constexpr std::string_view kLapseSound = "lapse";
constexpr std::string_view kShimmerSound = "shimmer";
constexpr std::string_view kBlastSound = "blast";
constexpr std::string_view kRattleSound = "rattle";

std::span<const Sound> sounds();

/// An `Instrument`, for the music and the effects alike.
Wave marimba(float hertz, float seconds);

Song music();

}  // namespace quintet::balls
