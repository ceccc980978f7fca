#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "sound/song.hpp"

// The music is in F major, and every pitched effect is a note of its pentatonic scale.
namespace quintet::bubbles {

constexpr std::string_view kThumpSound = "thump";
constexpr std::string_view kClackSound = "clack";
constexpr std::string_view kPopSound = "pop";
constexpr std::string_view kTumbleSound = "tumble";
constexpr std::string_view kSwapSound = "swap";
constexpr std::string_view kWarningSound = "warning";
constexpr std::string_view kGrindSound = "grind";
constexpr std::string_view kFanfareSound = "fanfare";
constexpr std::string_view kDeflateSound = "deflate";

// Combo's.
constexpr std::string_view kChimeSound = "chime";
constexpr std::string_view kLapseSound = "lapse";
constexpr std::string_view kPrizeSound = "prize";
constexpr std::string_view kBoomSound = "boom";
constexpr std::string_view kShimmerSound = "shimmer";
constexpr std::string_view kRumbleSound = "rumble";
constexpr std::string_view kShatterSound = "shatter";
constexpr std::string_view kChirpSound = "chirp";

// Versus's.
constexpr std::string_view kSendSound = "send";
constexpr std::string_view kParrySound = "parry";
constexpr std::string_view kThreatSound = "threat";
constexpr std::string_view kVolleySound = "volley";

constexpr float tumble_gain(int fallen) {
  return std::min(0.5F + 0.07F * static_cast<float>(fallen), 1.F);
}

std::span<const Sound> sounds();

Song music();

}  // namespace quintet::bubbles
