#include "profile/settings.hpp"

#include <limits>

#include "core/strings.hpp"

namespace quintet {
namespace {

constexpr int kMostKeysForAnAction = 2;
constexpr int kMostMet = 1000;

Json write_binding(const Binding& binding) {
  return Json::object({{"code", binding.code}, {"label", binding.label}});
}

Json write_game(const GameSettings& game) {
  Json options = Json::object();
  for (const auto& [id, value] : game.options) {
    options.set(id, value);
  }
  Json keys = Json::object();
  for (const auto& [id, bindings] : game.keys) {
    keys.set(id, Json::array(bindings, write_binding));
  }
  Json record = Json::object(
      {{"mode", game.mode}, {"theme", game.theme}, {"options", options}, {"keys", keys}});
  if (!game.met.empty()) {
    record.set("met", Json::array(game.met));
  }
  return record;
}

GameSettings read_game(const Field& record) {
  GameSettings game{.mode = std::string(record["mode"].text()),
                    .theme = std::string(record["theme"].text())};
  for (const std::string& id : record["options"].keys()) {
    game.options[id] = record["options"][id].integer(std::numeric_limits<int>::min());
  }
  for (const std::string& id : record["keys"].keys()) {
    std::vector<Binding>& bindings = game.keys[id];
    for (const Field& binding : record["keys"][id].items(0, kMostKeysForAnAction)) {
      bindings.push_back({.code = std::string(binding["code"].text()),
                          .label = std::string(binding["label"].text())});
    }
  }
  if (const std::optional<Field> met = record.find("met")) {
    for (const Field& each : met->items(0, kMostMet)) {
      game.met.emplace(each.text());
    }
  }
  return game;
}

}  // namespace

const GameSettings& Settings::of(std::string_view game) const {
  static const GameSettings untouched;
  const auto found = games.find(game);
  return found == games.end() ? untouched : found->second;
}

Json Settings::write() const {
  Json each_game = Json::object();
  for (const auto& [id, game] : games) {
    each_game.set(id, write_game(game));
  }
  return Json::object({{"music", music},
                       {"effects", effects},
                       {"musicVolume", music_volume},
                       {"effectsVolume", effects_volume},
                       {"vibration", vibration},
                       {"calm", calm ? Json(*calm) : Json()},
                       {"symbols", symbols},
                       {"quality", kQualityIds[static_cast<std::size_t>(quality)]},
                       {"dark", dark ? Json(*dark) : Json()},
                       {"language", language},
                       {"initials", initials},
                       {"games", each_game}});
}

Settings Settings::read(const Field& record) {
  Settings settings{
      .music = record["music"].boolean(),
      .effects = record["effects"].boolean(),
      .vibration = record["vibration"].boolean(),
      .quality = static_cast<Quality>(record["quality"].choice(kQualityIds)),
      .initials = std::string(record["initials"].text()),
  };
  if (const auto chosen = record.find("dark")) {
    settings.dark = chosen->boolean();
  }
  if (const auto chosen = record.find("calm")) {
    settings.calm = chosen->boolean();
  }
  if (const auto chosen = record.find("language")) {
    settings.language = cut_to(chosen->text(), kLongestLanguage);
  }
  if (record["format"].integer() > 1) {
    settings.music_volume = record["musicVolume"].integer(0, kFullVolume);
    settings.effects_volume = record["effectsVolume"].integer(0, kFullVolume);
    settings.symbols = record["symbols"].boolean();
  }
  for (const std::string& id : record["games"].keys()) {
    settings.games[id] = read_game(record["games"][id]);
  }
  return settings;
}

}  // namespace quintet
