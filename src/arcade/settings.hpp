#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/field.hpp"
#include "core/json.hpp"

namespace quintet {

enum class Quality : std::uint8_t { Automatic, Low, Medium, High };
constexpr std::array<std::string_view, 4> kQualityIds{"auto", "low", "medium", "high"};

struct Settings {
  bool music = true;
  bool effects = true;
  bool vibration = true;
  Quality quality = Quality::Automatic;

  /// Until the player chooses, each game wears its own first theme.
  std::optional<bool> dark;

  /// The id of the mode last chosen, by the game's id.
  std::map<std::string, std::string, std::less<>> modes;

  Json write() const;
  static Settings read(const Field& record);
};

}  // namespace quintet
