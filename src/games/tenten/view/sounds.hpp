#pragma once

#include <span>
#include <string_view>

#include "sound/clip.hpp"

// The music is in G major, and every pitched effect is a note of its pentatonic scale.
namespace quintet::tenten {

constexpr std::string_view kPickSound = "pick";
constexpr std::string_view kAimSound = "aim";
constexpr std::string_view kPlaceSound = "place";
constexpr std::string_view kReturnSound = "return";
constexpr std::string_view kDealSound = "deal";
constexpr std::string_view kChimeSound = "chime";
constexpr std::string_view kBloomSound = "bloom";
constexpr std::string_view kFanfareSound = "fanfare";
constexpr std::string_view kClockSound = "clock";
constexpr std::string_view kEndSound = "end";

std::span<const Sound> sounds();

/// A thumb piano: the voice of the tune, and of the dock.
Wave kalimba(float hertz, float seconds);

Clip music();

}  // namespace quintet::tenten
