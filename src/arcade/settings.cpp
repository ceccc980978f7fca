#include "arcade/settings.hpp"

namespace quintet {

Json Settings::write() const {
  Json chosen_modes = Json::object();
  for (const auto& [game, mode] : modes) {
    chosen_modes.set(game, mode);
  }
  return Json::object({{"music", music},
                       {"effects", effects},
                       {"vibration", vibration},
                       {"quality", kQualityIds[static_cast<std::size_t>(quality)]},
                       {"dark", dark ? Json(*dark) : Json()},
                       {"modes", chosen_modes}});
}

Settings Settings::read(const Field& record) {
  Settings settings{
      .music = record["music"].boolean(),
      .effects = record["effects"].boolean(),
      .vibration = record["vibration"].boolean(),
      .quality = static_cast<Quality>(record["quality"].choice(kQualityIds)),
  };
  if (const auto chosen = record.find("dark")) {
    settings.dark = chosen->boolean();
  }
  for (const std::string& game : record["modes"].keys()) {
    settings.modes[game] = record["modes"][game].text();
  }
  return settings;
}

}  // namespace quintet
