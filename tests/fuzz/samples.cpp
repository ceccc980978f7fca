#include "fuzz/samples.hpp"

#include "profile/export.hpp"
#include "record/files.hpp"
#include "record/levels.hpp"
#include "record/links.hpp"
#include "support/helpers.hpp"
#include "support/matches.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet::fuzz {
namespace {

std::string levels_text(std::string_view game) {
  return read_file("src/games/" + std::string(game) + "/journey/levels.json");
}

/// The level that the slot's samples begin from: one with all of its game's special pieces.
constexpr int kRichLevel = 60;

Terms terms_in(Slot slot, std::uint64_t seed) {
  return slot == Slot::of_journey(slot.game())
             ? Levels(slot.game(), levels_text(slot.info().id)).proof(kRichLevel).terms
             : slot.terms(seed);
}

Run played_in(Slot slot, std::int64_t moves) {
  Run run(slot, terms_in(slot, 1));
  play_out(run, *run.game, run.game->make_bot(Skill::Random, 1), moves);
  return run;
}

/// A profile in which the slot has one of every record.
void fill(Profile& profile, Slot slot) {
  profile.change_settings([](Settings& settings) {
    settings.change("tetra").met.emplace("bomb");
    settings.change("tetra").options["level"] = 3;
    settings.change("tetra").keys["hold"] = {{.code = "KeyQ", .label = "q"}};
  });
  close_in_its_contest(profile, played_in(slot, 12));
  Terms terms = terms_in(slot, 2);
  if (slot == Slot::of_mode(slot.game(), 0)) {
    terms.objective = {.move_limit = 14, .goals = {{.tally = "score", .amount = 5000}}};
    profile.change_notebook(slot.game(), [&](Notebook& notebook) {
      notebook.add({.accuracy = 50, .puzzle = played_in(slot, 1).replay(0).recording});
    });
  }
  Run run(slot, terms);
  play_out(run, *run.game, run.game->make_bot(Skill::Random, 2), 12);
  profile.save_run(run);
  Wallet wallet = profile.wallet();
  wallet.carried_runs().add(run);
  wallet.awards().add_medal(slot.info().id, profile.today().day, Medal::Silver);
  wallet.awards().add_badge(slot.info().id, "first");
  if (slot == Slot::of_mode(slot.game(), 0) && slot.info().versus.exists()) {
    profile.save_match(lopsided_match(slot.info().id, {.rival = 0}, 1, 1));
    wallet.awards().note_rivals(slot.info().id, 2);
  }
  profile.save_wallet(wallet);
}

}  // namespace

std::vector<Slot> all_slots() {
  std::vector<Slot> slots;
  for (const GameEntry* game : registered_games()) {
    std::ranges::copy(slots_of(*game), std::back_inserter(slots));
  }
  return slots;
}

std::string_view take_line(std::string_view& input) {
  const std::string_view line = input.substr(0, input.find('\n'));
  input.remove_prefix(std::min(line.size() + 1, input.size()));
  return line;
}

Samples saves() {
  Samples samples;
  for (const Slot slot : all_slots()) {
    MemoryBrowser browser;
    Profile profile(browser);
    fill(profile, slot);
    for (const auto& [key, text] : browser.stored) {
      samples.push_back(std::string(key).append("\n").append(text));
    }
  }
  return samples;
}

Samples exports() {
  Samples samples;
  for (const Slot slot : all_slots()) {
    MemoryBrowser browser;
    Profile profile(browser);
    fill(profile, slot);
    samples.push_back(export_profile(registered_games(), profile, 1).dump());
  }
  return samples;
}

Samples cases() {
  Samples samples;
  for (const GameEntry* game : registered_games()) {
    const std::string file =
        read_file("tests/games/" + std::string(game->info.id) + "/cases.jsonl");
    for (std::string_view rest = file; !rest.empty();) {
      samples.emplace_back(take_line(rest));
    }
  }
  return samples;
}

Samples replays() {
  Samples samples;
  std::vector<Slot> slots = all_slots();
  for (const char* game : {"tetra", "bubbles"}) {
    slots.push_back(slot_of(game, "versus"));
  }
  for (const Slot slot : slots) {
    Replay replay = played_in(slot, 6).replay(0);
    samples.push_back(replay.write().dump());
    replay.recording.terms.start = replay.end->dump();
    if (!slot.has_shared_deals()) {
      replay.recording.terms.objective = {.move_limit = 9,
                                          .goals = {{.tally = "score", .amount = 500}}};
    }
    samples.push_back(replay.write().dump());
  }
  return samples;
}

Samples levels() {
  Samples samples;
  for (const GameEntry* game : registered_games()) {
    const Levels all(*game, levels_text(game->info.id));
    for (int level = kLevelsInAChapter; level <= kLevels; level += kLevelsInAChapter) {
      Json entry = all.entry(level).copy();
      entry.set("level", 1);
      samples.push_back(std::string(game->info.id) + "\n" + entry.dump());
    }
  }
  return samples;
}

Samples links() {
  Samples samples;
  for (const Slot slot : all_slots()) {
    for (const std::string& link :
         {write_link(played(slot, 1, 6).replay(0)).value_or("level/1."),
          write_link(slot.info(),
                     {.seed = 1, .target = 100, .assisted = slot.has_shared_deals()})}) {
      samples.push_back(std::string(slot.info().id) + "\n" + link.substr(0, link.rfind('.')) +
                        ".+");
    }
  }
  return samples;
}

Samples matches() {
  Samples samples;
  for (const char* game : {"tetra", "bubbles"}) {
    Match won = lopsided_match(game, {.handicap = 2}, 0, 3);
    won.rounds.pop_back();
    for (const Match& match : {won, lopsided_match(game, {.rival = 1}, 1, 2)}) {
      Json record = match.write();
      record.set("format", kFormat);
      samples.push_back(std::string(game) + "\n" + record.dump());
    }
  }
  return samples;
}

}  // namespace quintet::fuzz
