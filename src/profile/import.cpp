#include "profile/import.hpp"

#include <algorithm>

#include "record/files.hpp"

namespace quintet {
namespace {

/// Where a replay's game stands in the top ten, or else just below it.
std::ptrdiff_t place_in(const Scores& table, const Replay& replay) {
  const auto is_its = [&](const Score& score) {
    return score.run == replay.recording.terms.seed && score.points == replay.score;
  };
  return std::ranges::find_if(table.top, is_its) - table.top.begin();
}

bool displaces(const Replay& theirs, const std::optional<Replay>& ours, KeptReplay kept,
               const Scores& merged) {
  return !ours || (kept == KeptReplay::Latest ? theirs.date_milliseconds > ours->date_milliseconds
                                              : place_in(merged, theirs) < place_in(merged, *ours));
}

bool supersedes(const Match& theirs, const Match& ours) {
  if (theirs.seed == ours.seed) {
    return !ours.winner() && (theirs.winner() || theirs.ticks() > ours.ticks());
  }
  return ours.ticks() == 0 || theirs.date_milliseconds > ours.date_milliseconds;
}

}  // namespace

/// What an import would do to a profile as it stands.
struct Import::Plan {
  Profile& profile;
  Wallet wallet;
  Report report;
  int scores = 0;
  int tables = 0;
  int runs_brought = 0;
  int runs_closed = 0;
  /// Replays are written last, so that where storage runs out it is they that are left.
  std::vector<std::function<void()>> writes;
  std::vector<std::function<void()>> replay_writes;
};

namespace {

void check_record(const Field& record) {
  check_format(record);
  // A larger one could be stored, but never read again.
  if (record.copy().dump().size() > Json::kMaxBytes / 2) {
    record.expected("at most " + std::to_string(Json::kMaxBytes / 2) + " bytes");
  }
}

}  // namespace

Import::Import(Games games, const Field& file) {
  expect_file(file, FileKind::Export);
  const Field records = file["records"];
  strangers_ = static_cast<int>(records.keys().size() + file["unread"].keys().size());
  const auto take = [&](const std::string& key) {
    const std::optional<Field> record = records.find(key);
    if (record) {
      check_record(*record);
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
    read_progress(*game, take);
    for (const Slot slot : slots_and_editions_of(*game)) {
      Incoming& incoming = slots_.emplace_back();
      incoming.slot = slot;
      incoming.key = run_key(slot);
      // The first edition has taken what they all share.
      const bool is_first = slot.edition() == 1;
      for (std::size_t index = 0; index < kTables.size(); ++index) {
        if (const auto record = take(key_of(slot, kTables[index]))) {
          incoming.scores[index] = Scores::read(*record);
        }
        const KeptReplay kept = kKeptReplays[index];
        if (const auto record =
                is_first || kept == KeptReplay::Best ? take(key_of(slot, kept)) : std::nullopt) {
          incoming.replays[index] = Replay::read(slot, *record);
        }
      }
      if (const auto record = is_first ? take(incoming.key) : std::nullopt) {
        incoming.run = Run::read(slot, *record);
      }
    }
  }
}

void Import::read_progress(const GameEntry& game, const Take& take) {
  if (const auto record = take(journey_key(game.info))) {
    journeys_.emplace_back(&game.info, LevelStars::read(*record));
  }
  if (const auto record = take(match_key(game.info))) {
    matches_.push_back(Match::read(game, *record));
  }
  if (const auto record = take(notebook_key(game.info))) {
    notebooks_.emplace_back(&game, Notebook::read(game, *record));
  }
  if (const auto record = take(practice_key(game.info))) {
    practices_.push_back(read_excerpt(game, *record));
  }
}

Import::Report Import::preview(Profile& profile) const {
  return plan(profile).report;
}

void Import::choose(Slot slot, bool theirs) {
  std::ranges::find(slots_, slot, &Incoming::slot)->preferred = theirs;
}

void Import::apply(Profile& profile) const {
  const Plan planned = plan(profile);
  for (const auto* writes : {&planned.writes, &planned.replay_writes}) {
    for (const std::function<void()>& write : *writes) {
      write();
    }
  }
  profile.records().trim();
}

Import::Plan Import::plan(Profile& profile) const {
  Plan plan{.profile = profile, .wallet = profile.wallet()};
  plan.wallet.merge(wallet_);
  for (const Incoming& theirs : slots_) {
    SlotRecords ours{.slot = theirs.slot, .run = profile.load_run(theirs.slot)};
    for (std::size_t index = 0; index < kTables.size(); ++index) {
      ours.scores[index] = profile.scores(ours.slot, kTables[index]);
      ours.replays[index] = profile.replay(ours.slot, kKeptReplays[index]);
    }
    plan_tables(ours, theirs, plan);
    if (theirs.slot.edition() == 1) {
      plan_run(ours, theirs, plan);
    }
  }

  plan_matches(plan);
  plan_practices(plan);
  std::vector<Text>& changes = plan.report.changes;
  if (plan.tables > 0) {
    changes.push_back(plan.scores > 0 ? Text("import.scores", plan.scores) : "import.counts");
  }
  if (plan.runs_brought > 0) {
    changes.emplace_back("import.runs", plan.runs_brought);
  }
  if (plan.runs_closed > 0) {
    changes.emplace_back("import.closes", plan.runs_closed);
  }
  if (!plan.replay_writes.empty()) {
    changes.emplace_back("import.replays", static_cast<int>(plan.replay_writes.size()));
  }
  plan_journeys(plan);
  plan_notebooks(plan);
  plan_wallet(plan);
  plan_settings(plan);
  if (strangers_ > 0) {
    plan.report.omissions.emplace_back("import.leaves-out", strangers_);
  }
  return plan;
}

void Import::plan_journeys(Plan& plan) const {
  int bettered = 0;
  for (const auto& journey : journeys_) {
    const GameInfo* const game = journey.first;
    LevelStars merged = plan.profile.level_stars(*game);
    const Json before = merged.write();
    bettered += merged.merge(journey.second);
    plan.wallet.reward(*game, merged);
    if (merged.write() != before) {
      plan.writes.emplace_back(
          [&profile = plan.profile, game, merged] { profile.save_level_stars(*game, merged); });
    }
  }
  if (bettered > 0) {
    plan.report.changes.emplace_back("import.levels", bettered);
  }
}

void Import::plan_notebooks(Plan& plan) const {
  bool changes = false;
  for (const auto& notebook : notebooks_) {
    Notebook merged = plan.profile.notebook(*notebook.first);
    const Json before = merged.write();
    merged.merge(notebook.second);
    if (merged.write() != before) {
      changes = true;
      plan.writes.emplace_back([&profile = plan.profile, game = notebook.first, merged] {
        profile.change_notebook(*game, [&](Notebook& kept) { kept = merged; });
      });
    }
  }
  if (changes) {
    plan.report.changes.emplace_back("import.reviews");
  }
}

/// A match that is under way here gives way only to itself, played further.
void Import::plan_matches(Plan& plan) const {
  for (const Match& theirs : matches_) {
    const std::optional<Match> ours = plan.profile.match(theirs.slot.game());
    const auto write = [&profile = plan.profile, &theirs] { profile.save_match(theirs); };
    if (ours && ours->seed != theirs.seed && ours->is_under_way()) {
      if (theirs.is_under_way()) {
        plan.report.omissions.emplace_back("import.keeps-match", theirs.slot.info().title);
      }
    } else if (theirs.ticks() == 0 || (ours && !supersedes(theirs, *ours))) {
      continue;
    } else if (theirs.winner()) {
      plan.replay_writes.emplace_back(write);
    } else {
      ++plan.runs_brought;
      plan.writes.emplace_back(write);
    }
  }
}

/// One that is under way here gives way to no other.
void Import::plan_practices(Plan& plan) const {
  for (const Recording& theirs : practices_) {
    if (!plan.profile.practice(theirs.slot.game())) {
      ++plan.runs_brought;
      plan.writes.emplace_back([&profile = plan.profile, &theirs] {
        profile.save_practice(theirs.slot.game(), theirs);
      });
    }
  }
}

void Import::plan_settings(Plan& plan) const {
  if (!settings_) {
    return;
  }
  Profile& profile = plan.profile;
  profile.reload_settings();
  Settings merged = *settings_;
  merged.quality = profile.settings().quality;  // It suits a device, not a player.
  if (merged.write() != profile.settings().write()) {
    plan.report.changes.emplace_back("import.settings");
    plan.writes.emplace_back([&profile, merged] {
      profile.change_settings([&](Settings& settings) { settings = merged; });
    });
  }
}

void Import::plan_wallet(Plan& plan) {
  const Wallet ours = plan.profile.wallet();
  if (plan.wallet.write() == ours.write()) {
    return;
  }
  if (const int bought = plan.wallet.purchases() - ours.purchases(); bought > 0) {
    plan.report.changes.emplace_back("import.themes", bought);
  }
  if (const int won = plan.wallet.awards().count() - ours.awards().count(); won > 0) {
    plan.report.changes.emplace_back("import.awards", won);
  }
  // It may differ only in which runs it knows of, and that alone is not worth an import.
  if (plan.wallet.coins() != ours.coins() || plan.wallet.purchases() != ours.purchases()) {
    plan.report.changes.emplace_back("import.coins", plan.wallet.coins());
  }
  plan.writes.emplace_back(
      [&profile = plan.profile, merged = plan.wallet] { profile.save_wallet(merged); });
}

void Import::plan_tables(const SlotRecords& ours, const Incoming& theirs, Plan& plan) {
  Profile& profile = plan.profile;
  std::array<Scores, 2> merged = ours.scores;
  for (std::size_t index = 0; index < kTables.size(); ++index) {
    plan.scores += merged[index].merge(theirs.scores[index]);
    if (merged[index].write() != ours.scores[index].write()) {
      ++plan.tables;
      plan.writes.emplace_back([&profile, &theirs, index, table = merged[index]] {
        profile.save_scores(theirs.slot, kTables[index], table);
      });
    }
  }
  for (std::size_t index = 0; index < kKeptReplays.size(); ++index) {
    const KeptReplay kept = kKeptReplays[index];
    if (const std::optional<Replay>& replay = theirs.replays[index];
        replay && displaces(*replay, ours.replays[index], kept, merged[0])) {
      plan.replay_writes.emplace_back(
          [&profile, kept, &taken = *replay] { profile.save_replay(kept, taken); });
    }
  }
}

void Import::plan_run(const SlotRecords& ours, const Incoming& theirs, Plan& plan) {
  Profile& profile = plan.profile;
  const auto is_open = [&](const SlotRecords& holder, const SlotRecords& other) {
    const Run& run = holder.run;
    if (!run.game) {
      return false;
    }
    if (const std::optional<bool> passed = plan.wallet.carried_runs().has_been_passed(run)) {
      return !*passed;
    }
    return (other.run.game && other.run.id == run.id) || !other.show_end_of(run);
  };
  // Moves that were made here since it travelled may have taken it another way.
  const auto is_our_own = [&] {
    return plan.wallet.carried_runs().has_been_passed(ours.run).has_value() &&
           !profile.wallet().carried_runs().is_as_it_travelled(ours.run) &&
           !theirs.hold_replay_of(ours.run);
  };
  const bool keeps_ours = is_open(ours, theirs) || (ours.run.game && is_our_own());
  if (ours.run.game && !keeps_ours) {
    ++plan.runs_closed;
    plan.writes.emplace_back([&profile, slot = ours.slot] { profile.erase_run(slot); });
  }
  if (!is_open(theirs, ours) || theirs.run.is_untouched() ||
      (keeps_ours && ours.run.goes_on_from(theirs.run))) {
    return;
  }
  const bool same_run = keeps_ours && ours.run.id == theirs.run.id;
  if (keeps_ours && !ours.run.is_untouched() && !theirs.run.goes_on_from(ours.run)) {
    plan.report.clashes.push_back({.slot = ours.slot,
                                   .key = theirs.key,
                                   .our_score = ours.run.game->score(),
                                   .their_score = theirs.run.game->score(),
                                   .same_deal = ours.run.seed() == theirs.run.seed(),
                                   .takes_theirs = theirs.preferred});
    if (!theirs.preferred) {
      return;
    }
  } else {
    ++plan.runs_brought;
  }
  plan.wallet.carried_runs().add(theirs.run);
  // A copy from before a hint does not wash the hint off.
  plan.writes.emplace_back([&profile, &theirs, helped = same_run && ours.run.assisted] {
    Json record = theirs.run.write();
    record.set("assisted", helped || theirs.run.assisted);
    profile.records().save(theirs.key, record);
  });
}

bool Import::SlotRecords::hold_replay_of(const Run& other) const {
  return std::ranges::any_of(replays, [&](const std::optional<Replay>& replay) {
    return replay && other.led_to(*replay);
  });
}

/// For a run that was carried before wallets noted it. Where others are dealt the same game, only a
/// replay of its very moves is proof.
bool Import::SlotRecords::show_end_of(const Run& other) const {
  const auto passes_it = [&](const Scores& table) {
    const std::optional<Score> score = table.find(other.seed());
    return score && score->points >= other.game->score();
  };
  return other.id == other.seed() &&
         (hold_replay_of(other) ||
          (!slot.has_shared_deals() && std::ranges::any_of(scores, passes_it)));
}

}  // namespace quintet
