#pragma once

#include <span>
#include <string_view>

#include "sound/clip.hpp"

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

std::span<const Sound> sounds();

Clip music();

}  // namespace quintet::bubbles
