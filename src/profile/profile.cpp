#include "profile/profile.hpp"

#include <algorithm>

#include "record/dates.hpp"

namespace quintet {
namespace {

std::string key_for(std::string_view kind, Slot slot) {
  return std::string(kind) + "/" + std::string(slot.info().id) + "/" +
         std::string(slot.mode_info().id) +
         (slot.edition() > 1 ? "/" + std::to_string(slot.edition()) : "");
}

Text name_of(TextId kind, Slot slot) {
  return {kind, slot.info().title, slot.mode_info().name};
}

}  // namespace

std::string journey_key(const GameInfo& game) {
  return "journey/" + std::string(game.id);
}

std::string match_key(const GameInfo& game) {
  return "match/" + std::string(game.id);
}

std::string notebook_key(const GameInfo& game) {
  return "reviews/" + std::string(game.id);
}

std::string practice_key(const GameInfo& game) {
  return "practice/" + std::string(game.id);
}

std::string run_key(Slot slot) {
  return key_for("run", slot.under(1));
}

std::string key_of(Slot slot, Table table) {
  return key_for(table == Table::Unaided ? "scores" : "assisted", slot);
}

std::string key_of(Slot slot, KeptReplay kept) {
  return kept == KeptReplay::Best ? key_for("best", slot) : key_for("latest", slot.under(1));
}

Profile::Profile(Browser& browser) : browser_(browser), records_(browser) {
  look_at_calendar();
  reload_settings();
}

void Profile::reload_settings() {
  records_.load(kSettingsKey, "storage.settings",
                [&](const Field& record) { settings_ = Settings::read(record); });
}

void Profile::change_settings(const std::function<void(Settings&)>& change) {
  reload_settings();
  change(settings_);
  records_.save(kSettingsKey, settings_.write());
}

Scores Profile::scores(Slot slot, Table table) {
  Scores scores;
  records_.load(key_of(slot, table), name_of("storage.scores", slot),
                [&](const Field& record) { scores = Scores::read(record); });
  return scores;
}

void Profile::save_scores(Slot slot, Table table, const Scores& scores) {
  records_.save(key_of(slot, table), scores.write());
}

std::int64_t Profile::now_milliseconds() {
  return std::clamp<std::int64_t>(browser_.now_milliseconds(), 0, kLatestDateMilliseconds);
}

Run Profile::load_run(Slot slot) {
  Run run;
  records_.load(run_key(slot), name_of("storage.run", slot),
                [&](const Field& record) { run = Run::read(slot, record); });
  return run;
}

void Profile::save_run(const Run& run) {
  records_.save(run_key(run.slot()), run.write());
}

void Profile::erase_run(Slot slot) {
  records_.erase(run_key(slot));
}

std::optional<std::string> Profile::run_stamp(Slot slot) {
  return records_.text(run_key(slot));
}

std::optional<Replay> Profile::replay(Slot slot, KeptReplay kept) {
  std::optional<Replay> replay;
  records_.load(key_of(slot, kept), name_of("storage.replay", slot),
                [&](const Field& record) { replay = Replay::read(slot, record); });
  return replay;
}

void Profile::save_replay(KeptReplay kept, const Replay& replay) {
  const Recording& recording = replay.recording;
  records_.save(key_of(recording.slot.under(recording.terms.version), kept), replay.write());
}

LevelStars Profile::level_stars(const GameInfo& game) {
  LevelStars stars;
  records_.load(journey_key(game), {"storage.scores", game.title, "journey.title"},
                [&](const Field& record) { stars = LevelStars::read(record); });
  return stars;
}

void Profile::save_level_stars(const GameInfo& game, const LevelStars& stars) {
  records_.save(journey_key(game), stars.write());
}

std::optional<Match> Profile::match(const GameEntry& game) {
  std::optional<Match> latest;
  records_.load(match_key(game.info), name_of("storage.run", Slot::of_versus(game)),
                [&](const Field& record) { latest = Match::read(game, record); });
  return latest;
}

Notebook Profile::notebook(const GameEntry& game) {
  Notebook kept;
  records_.load(notebook_key(game.info), {"storage.scores", game.info.title, "review.title"},
                [&](const Field& record) { kept = Notebook::read(game, record); });
  return kept;
}

void Profile::change_notebook(const GameEntry& game, const std::function<void(Notebook&)>& change) {
  Notebook kept = notebook(game);
  change(kept);
  records_.save(notebook_key(game.info), kept.write());
}

std::optional<Recording> Profile::practice(const GameEntry& game) {
  std::optional<Recording> kept;
  records_.load(practice_key(game.info), {"storage.run", game.info.title, "hud.practice"},
                [&](const Field& record) { kept = read_excerpt(game, record); });
  return kept;
}

void Profile::save_practice(const GameEntry& game, const std::optional<Recording>& under_way) {
  const std::string key = practice_key(game.info);
  under_way ? records_.save(key, write_excerpt(*under_way)) : records_.erase(key);
}

Wallet Profile::wallet() {
  Wallet purse;
  records_.load(kWalletKey, "storage.wallet",
                [&](const Field& record) { purse = Wallet::read(record); });
  return purse;
}

void Profile::save_wallet(const Wallet& wallet) {
  records_.save(kWalletKey, wallet.write());
}

void Profile::buy_and_wear(const GameInfo& game, const Theme& theme) {
  if (Wallet purse = wallet(); purse.buy(game, theme)) {
    save_wallet(purse);
    change_settings([&](Settings& settings) { settings.change(game.id).theme = theme.id; });
  }
}

}  // namespace quintet
