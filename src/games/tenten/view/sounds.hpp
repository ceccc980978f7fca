#pragma once

#include <span>
#include <string_view>

#include "sound/song.hpp"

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

// Combo's.
constexpr std::string_view kStreakSound = "streak";
constexpr std::string_view kLapseSound = "lapse";
constexpr std::string_view kGemSound = "gem";
constexpr std::string_view kBombSound = "bomb";
constexpr std::string_view kKnockSound = "knock";
constexpr std::string_view kCrateSound = "crate";
constexpr std::string_view kTurnSound = "turn";

std::span<const Sound> sounds();

/// A thumb piano: the voice of the tune, and of the dock.
Wave kalimba(float hertz, float seconds);

Song music();

}  // namespace quintet::tenten
