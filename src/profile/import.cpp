#include "profile/import.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "record/files.hpp"

namespace quintet {
namespace {

/// "1 score", "2 scores".
std::string counted(std::int64_t count, std::string_view thing) {
  return with_commas(count) + " " + std::string(thing) + (count == 1 ? "" : "s");
}

/// The best replay belongs to the run at the top of the table.
bool displaces(const Replay& theirs, const std::optional<Replay>& ours, KeptReplay kept,
               const Scores& merged) {
  if (kept == KeptReplay::Latest) {
    return !ours || theirs.date_milliseconds > ours->date_milliseconds;
  }
  const auto on_top = [&](const Replay& replay) {
    return merged.place_of(replay.recording.terms.seed) == 0 && merged.best() == replay.score;
  };
  return !ours || (on_top(theirs) && !on_top(*ours));
}

}  // namespace

Import::Import(Games games, const Field& file) {
  expect_file(file, FileKind::Export);
  const Field records = file["records"];
  strangers_ = static_cast<int>(records.keys().size() + file["unread"].keys().size());
  const auto take = [&](const std::string& key) {
    const std::optional<Field> record = records.find(key);
    if (record) {
      check_format(*record);
      // A larger one could be stored, but never read again.
      if (record->copy().dump().size() > Json::kMaxBytes / 2) {
        record->expected("at most " + std::to_string(Json::kMaxBytes / 2) + " bytes");
      }
      --strangers_;
    }
    return record;
  };

  if (const auto record = take(kSettingsKey)) {
    settings_ = Settings::read(*record);
  }
  if (const auto record = take(kWalletKey)) {
    wallet_ = Wallet::read(*record);
  }
  for (const GameEntry* game : games) {
    for (const Slot slot : slots_of(*game)) {
      SlotRecords& incoming = slots_.emplace_back(slot);
      for (std::size_t index = 0; index < kTables.size(); ++index) {
        if (const auto record = take(key_of(slot, kTables[index]))) {
          incoming.scores[index] = Scores::read(*record);
        }
        if (const auto record = take(key_of(slot, kKeptReplays[index]))) {
          incoming.replays[index] = Replay::read(slot, *record);
        }
      }
      if (const auto record = take(run_key(slot))) {
        incoming.run = Run::read(slot, *record);
      }
    }
  }
}

Import::Report Import::merge(Profile& profile, bool for_real) const {
  Counts counts;
  for (const SlotRecords& incoming : slots_) {
    merge_slot(incoming, profile, for_real, counts);
  }
  Report report;
  if (counts.tables > 0) {
    report.changes.push_back(counts.scores > 0 ? "Adds " + counted(counts.scores, "score") + "."
                                               : "Updates your counts and streaks.");
  }
  if (counts.runs > 0) {
    report.changes.push_back("Brings " + counted(counts.runs, "game") + " in progress.");
  }
  if (counts.replays > 0) {
    report.changes.push_back("Brings " + counted(counts.replays, "replay") + ".");
  }
  merge_wallet(profile, for_real, report);
  merge_settings(profile, for_real, report);
  if (counts.runs_left_out > 0) {
    report.omissions.push_back("Leaves out " + counted(counts.runs_left_out, "game") +
                               " in progress, where you have one of your own.");
  }
  if (strangers_ > 0) {
    report.omissions.push_back("Leaves out " + counted(strangers_, "record") +
                               " that this Quintet cannot read.");
  }
  return report;
}

void Import::merge_settings(Profile& profile, bool for_real, Report& report) const {
  if (!settings_) {
    return;
  }
  profile.reload_settings();
  Settings merged = *settings_;
  merged.quality = profile.settings().quality;  // It suits a device, not a player.
  if (merged.write() != profile.settings().write()) {
    report.changes.emplace_back("Takes the file's settings, themes and keys.");
    if (for_real) {
      profile.change_settings([&](Settings& settings) { settings = merged; });
    }
  }
}

void Import::merge_wallet(Profile& profile, bool for_real, Report& report) const {
  const Wallet ours = profile.wallet();
  Wallet merged = ours;
  merged.merge(wallet_);
  if (merged.write() == ours.write()) {
    return;
  }
  if (const int bought = merged.purchases() - ours.purchases(); bought > 0) {
    report.changes.push_back("Adds " + counted(bought, "theme") + " that you bought.");
  }
  report.changes.push_back("Leaves you with " + counted(merged.coins(), "coin") + ".");
  if (for_real) {
    profile.save_wallet(merged);
  }
}

void Import::merge_slot(const SlotRecords& incoming, Profile& profile, bool for_real,
                        Counts& counts) {
  const Slot slot = incoming.slot;
  std::array<Scores, 2> merged;
  for (std::size_t index = 0; index < kTables.size(); ++index) {
    merged[index] = profile.scores(slot, kTables[index]);
    const Json before = merged[index].write();
    counts.scores += merged[index].merge(incoming.scores[index]);
    const bool changed = merged[index].write() != before;
    counts.tables += changed ? 1 : 0;
    if (changed && for_real) {
      profile.save_scores(slot, kTables[index], merged[index]);
    }
  }
  for (std::size_t index = 0; index < kKeptReplays.size(); ++index) {
    const std::optional<Replay>& theirs = incoming.replays[index];
    if (theirs && displaces(*theirs, profile.replay(slot, kKeptReplays[index]), kKeptReplays[index],
                            merged[0])) {
      ++counts.replays;
      if (for_real) {
        profile.save_replay(kKeptReplays[index], *theirs);
      }
    }
  }
  if (incoming.run.game && !merged[0].find(incoming.run.seed()) &&
      !merged[1].find(incoming.run.seed())) {
    merge_run(slot, incoming.run, profile, for_real, counts);
  }
}

void Import::merge_run(Slot slot, const Run& theirs, Profile& profile, bool for_real,
                       Counts& counts) {
  // A run that closed with no score to show for it is known by its replay.
  const std::optional<Replay> latest = profile.replay(slot, KeptReplay::Latest);
  const Run ours = profile.load_run(slot);
  if ((latest && latest->recording.terms.seed == theirs.seed() && !slot.has_shared_deals()) ||
      (ours.game && ours.goes_on_from(theirs))) {
    return;
  }
  const bool untouched =
      ours.game && ours.game->moves() == 0 && !ours.assisted && theirs.game->moves() > 0;
  if (ours.game && !untouched && !theirs.goes_on_from(ours)) {
    ++counts.runs_left_out;
    return;
  }
  ++counts.runs;
  if (for_real) {
    profile.save_run(theirs);
  }
}

}  // namespace quintet
