#include "arcade/profile.hpp"

#include <algorithm>

namespace quintet {
namespace {

constexpr const char* kSettingsKey = "settings";
constexpr const char* kWalletKey = "wallet";

/// The first three characters of UTF-8 text, leaving out spaces and control codes.
std::string initials_in(std::string_view text) {
  constexpr int kMostCharacters = 3;
  std::string initials;
  int characters = 0;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool continues_a_character = (byte & 0xc0U) == 0x80U;
    characters += byte > ' ' && !continues_a_character ? 1 : 0;
    if (byte > ' ' && characters <= kMostCharacters) {
      initials += letter;
    }
  }
  return initials;
}

std::string key_of(std::string_view kind, Slot slot) {
  return std::string(kind) + "/" + std::string(slot.game->info.id) + "/" +
         std::string(slot.mode_info().id);
}

std::string name_of(std::string_view kind, Slot slot) {
  return "Your " + std::string(slot.mode_info().name) + " " + std::string(kind) + " for " +
         std::string(slot.game->info.title);
}

}  // namespace

Profile::Profile(Host& host) : host_(host), records_(host) {
  reload_settings();
}

void Profile::reload_settings() {
  records_.load(kSettingsKey, "Your choice of settings",
                [&](const Field& record) { settings_ = Settings::read(record); });
}

void Profile::change_settings(const std::function<void(Settings&)>& change) {
  reload_settings();
  change(settings_);
  records_.save(kSettingsKey, settings_.write());
}

Scores Profile::scores(Slot slot) {
  Scores scores;
  records_.load(key_of("scores", slot), name_of("score table", slot),
                [&](const Field& record) { scores = Scores::read(record); });
  return scores;
}

Run Profile::load_run(Slot slot) {
  Run run;
  records_.load(key_of("run", slot), name_of("saved game", slot), [&](const Field& record) {
    run.seed = record["seed"].bits();
    run.game = slot.game->from_snapshot(slot.mode, record["state"]);
  });
  return run;
}

void Profile::save_run(Slot slot, const Run& run) {
  records_.save(key_of("run", slot),
                Json::object({{"seed", Json::bits(run.seed)}, {"state", run.game->snapshot()}}));
}

Receipt Profile::close_run(Slot slot, const Run& run, const Outcome& outcome) {
  // First, so that nearly full storage has room for the score.
  records_.erase(key_of("run", slot));
  if (!outcome.ranked) {
    return {};
  }

  const GameInfo& game = slot.game->info;
  const bool by_time = slot.mode_info().by_time;
  const Score score{.run = run.seed,
                    .points = run.game->score(),
                    .date_milliseconds = std::max<std::int64_t>(host_.now_milliseconds(), 0),
                    .note = game.asks_for_initials ? settings_.initials : outcome.note,
                    .milliseconds = by_time ? outcome.milliseconds : 0};
  Scores table = scores(slot);
  if (by_time ? outcome.won : run.game->over()) {
    table.add_finished(score);
  } else if (!by_time) {
    table.add_abandoned(score);
  }
  records_.save(key_of("scores", slot), table.write());

  const int coins = coins_for(game, run.game->moves(), run.game->over());
  Wallet purse = wallet();
  purse.earn(coins);
  records_.save(kWalletKey, purse.write());
  return {.place = table.place_of(run.seed), .coins = coins};
}

void Profile::sign(Slot slot, std::uint64_t run, std::string_view text) {
  change_settings([&](Settings& settings) { settings.initials = initials_in(text); });
  Scores table = scores(slot);
  for (std::vector<Score>* list : {&table.top, &table.recent}) {
    if (const auto score = std::ranges::find(*list, run, &Score::run); score != list->end()) {
      score->note = settings_.initials;
    }
  }
  records_.save(key_of("scores", slot), table.write());
}

Wallet Profile::wallet() {
  Wallet purse;
  records_.load(kWalletKey, "Your wallet",
                [&](const Field& record) { purse = Wallet::read(record); });
  return purse;
}

void Profile::buy_and_wear(const GameInfo& game, const Theme& theme) {
  if (Wallet purse = wallet(); purse.buy(game, theme)) {
    records_.save(kWalletKey, purse.write());
    change_settings([&](Settings& settings) { settings.change(game.id).theme = theme.id; });
  }
}

std::optional<std::string> Profile::run_stamp(Slot slot) {
  return records_.text(key_of("run", slot));
}

}  // namespace quintet
