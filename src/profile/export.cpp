#include "profile/export.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "record/files.hpp"

namespace quintet {
namespace {

/// Loads every record that this release knows, which sets the damaged ones aside. Returns their
/// keys.
std::vector<std::string> load_everything(Games games, Profile& profile) {
  std::vector<std::string> keys{kSettingsKey, kWalletKey};
  profile.reload_settings();
  for (const GameEntry* game : games) {
    profile.level_stars(game->info);
    keys.push_back(journey_key(game->info));
    profile.notebook(*game);
    keys.push_back(notebook_key(game->info));
    profile.practice(*game);
    keys.push_back(practice_key(game->info));
    if (game->info.versus.exists()) {
      profile.match(*game);
      keys.push_back(match_key(game->info));
    }
    for (const Slot slot : slots_and_editions_of(*game)) {
      profile.load_run(slot);
      keys.push_back(run_key(slot));
      for (const Table table : kTables) {
        profile.scores(slot, table);
        keys.push_back(key_of(slot, table));
      }
      for (const KeptReplay kept : kKeptReplays) {
        profile.replay(slot, kept);
        keys.push_back(key_of(slot, kept));
      }
    }
  }
  return keys;
}

void prepare_wallet(Games games, Profile& profile, std::uint64_t name) {
  Wallet wallet = profile.wallet();
  if (!wallet.has_name()) {
    wallet.set_name(hexadecimal(name));
  }
  for (const GameEntry* game : games) {
    for (const Slot slot : slots_of(*game)) {
      if (const Run run = profile.load_run(slot); run.game) {
        wallet.carried_runs().add(run);
      }
    }
  }
  profile.save_wallet(wallet);
}

}  // namespace

Json export_profile(Games games, Profile& profile, std::uint64_t name) {
  prepare_wallet(games, profile, name);
  Records& store = profile.records();
  Json records = Json::object();
  const std::vector<std::string> known = load_everything(games, profile);
  for (const std::string& key : known) {
    if (const std::optional<std::string> text = store.text(key)) {
      records.set(key, Json::parse(*text));
    }
  }
  Json unread = Json::object();
  for (const std::string& key : store.keys()) {
    const std::optional<std::string> text = store.raw_text(key);
    if (text && (std::ranges::find(known, key) == known.end() || text != store.text(key))) {
      unread.set(key, *text);
    }
  }
  Json file = Json::object({{"records", records}, {"unread", unread}});
  label_file(file, FileKind::Export);
  return file;
}

}  // namespace quintet
