#include "arcade/profile.hpp"

#include <algorithm>

namespace quintet {
namespace {

constexpr const char* kSettingsKey = "settings";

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

void Profile::close_run(Slot slot, const Run& run, const std::string& note) {
  const Score score{.run = run.seed,
                    .points = run.game->score(),
                    .date_milliseconds = std::max<std::int64_t>(host_.now_milliseconds(), 0),
                    .note = note};
  Scores table = scores(slot);
  if (run.game->over()) {
    table.add_finished(score);
  } else {
    table.add_abandoned(score);
  }
  // In this order, so that nearly full storage has room for the score.
  records_.erase(key_of("run", slot));
  records_.save(key_of("scores", slot), table.write());
}

std::optional<std::string> Profile::run_stamp(Slot slot) {
  return records_.text(key_of("run", slot));
}

}  // namespace quintet
