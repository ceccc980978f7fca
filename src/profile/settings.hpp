#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/field.hpp"
#include "core/json.hpp"
#include "game/options.hpp"

namespace quintet {

enum class Quality : std::uint8_t { Automatic, Low, Medium, High };
constexpr std::array<std::string_view, 4> kQualityIds{"auto", "low", "medium", "high"};

/// What the player has chosen in one game, by id. Whatever is missing is as usual, and whatever
/// this release does not know is kept.
struct GameSettings {
  std::string mode;
  std::string theme;
  std::map<std::string, int, std::less<>> options;
  std::map<std::string, std::vector<Binding>, std::less<>> keys;

  /// The special pieces that have been explained.
  std::set<std::string, std::less<>> met;
};

struct Settings {
  static constexpr int kFullVolume = 10;
  static constexpr std::size_t kLongestLanguage = 35;

  bool music = true;
  bool effects = true;
  int music_volume = kFullVolume;
  int effects_volume = kFullVolume;
  bool vibration = true;

  /// Less motion. Until the player chooses, the system's own setting decides.
  std::optional<bool> calm;

  /// A symbol on each colour that carries meaning.
  bool symbols = false;

  Quality quality = Quality::Automatic;

  /// Until the player chooses, each game wears its own first theme.
  std::optional<bool> dark;

  /// A tag, such as "de", of which only the host knows the meaning. With none it follows the
  /// browser.
  std::string language;

  /// By the game's id.
  std::map<std::string, GameSettings, std::less<>> games;

  const GameSettings& of(std::string_view game) const;
  GameSettings& change(std::string_view game) { return games[std::string(game)]; }

  /// The initials that were last signed.
  std::string initials;

  Json write() const;
  static Settings read(const Field& record);
};

}  // namespace quintet
