#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "sound/song.hpp"

// The music is in E minor, and every pitched effect is a note of its pentatonic scale.
namespace quintet::tetra {

constexpr std::string_view kShiftSound = "shift";
constexpr std::string_view kStepSound = "step";
constexpr std::string_view kTurnSound = "turn";
constexpr std::string_view kHoldSound = "hold";
constexpr std::string_view kSlamSound = "slam";
constexpr std::string_view kLockSound = "lock";
constexpr std::string_view kClearSound = "clear";
constexpr std::string_view kCrumbleSound = "crumble";
constexpr std::string_view kRumbleSound = "rumble";
constexpr std::string_view kSpinSound = "spin";
constexpr std::string_view kQuadSound = "quad";
constexpr std::string_view kLevelSound = "level";
constexpr std::string_view kSendSound = "send";
constexpr std::string_view kParrySound = "parry";
constexpr std::string_view kThreatSound = "threat";
constexpr std::string_view kFinishSound = "finish";
constexpr std::string_view kLostSound = "lost";

/// The playback rate of music and effects alike: 2% quicker at each level, up to level 18.
constexpr float tempo_at(int level) {
  return 1 + 0.02F * static_cast<float>(std::clamp(level, 0, 18));
}

std::span<const Sound> sounds();

/// A hollow, reedy voice, for the tune and the fanfares.
Wave reed(float hertz, float seconds);
Song music();

}  // namespace quintet::tetra
