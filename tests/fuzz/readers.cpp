#include "fuzz/readers.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

#include "core/hash.hpp"
#include "core/strings.hpp"
#include "profile/export.hpp"
#include "record/files.hpp"
#include "record/levels.hpp"
#include "record/links.hpp"
#include "support/drizzle.hpp"
#include "support/helpers.hpp"
#include "support/matches.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet::fuzz {
namespace {

using Samples = std::vector<std::string>;

void require(bool holds, const char* what) {
  if (!holds) {
    std::fprintf(stderr, "Broken: %s\n", what);
    std::abort();
  }
}

std::vector<Slot> all_slots() {
  std::vector<Slot> slots;
  for (const GameEntry* game : registered_games()) {
    std::ranges::copy(slots_of(*game), std::back_inserter(slots));
  }
  return slots;
}

void draw(Tab& tab) {
  tab.run_frames(1, 4);
  require(!tab.arcade.frame().overflowed(), "the frame holds all that is drawn");
}

/// Whatever the arcade has taken in or written, it must be able to read again.
void require_readable(MemoryBrowser& browser) {
  Profile profile(browser);
  export_profile(registered_games(), profile, 1);
  for (const Notice& notice : profile.records().take_notices()) {
    const std::string told = english(notice.text);
    require(told.contains("newer Quintet"), told.c_str());
  }
}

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

void play_a_little(Tab& tab, std::string_view game) {
  tab.open(game, "journey");
  tab.open(game, "daily");
  tab.choose_blindly("calendar");
  tab.open(game);
  for (const char* row : {"standings", "back", "statistics", "back", "replays", "back", "play"}) {
    tab.choose_blindly(row);
  }
  Random random(1);
  for (int step = 0; step < 8; ++step) {
    draw(tab);
    tab.fumble(random);
  }
  tab.send("undo");
  tab.choose_blindly("confirm");
  draw(tab);
  tab.send("restart");
  tab.choose_blindly("confirm");
}

void watch_a_little(Tab& tab) {
  if (tab.screen() != "watching") {
    return;
  }
  for (const std::int64_t move : {2, 1'000'000, 1}) {
    draw(tab);
    draw(tab);
    tab.transport("seek", move);
  }
  tab.transport("share");
  tab.choose_blindly("save");
}

/// Its first pieces, and if those are all, its first moments.
void review_a_little(Tab& tab) {
  for (int piece = 0; piece < 6 && tab.screen() == "review"; ++piece) {
    tab.answer();
  }
  Random random(1);
  for (const char* row : {"next", "next", "try"}) {
    if (tab.screen() == "review") {
      tab.choose_blindly(row);
      draw(tab);
      tab.fumble(random);
    }
  }
}

/// Takes the first line off `input`.
std::string_view take_line(std::string_view& input) {
  const std::string_view line = input.substr(0, input.find('\n'));
  input.remove_prefix(std::min(line.size() + 1, input.size()));
  return line;
}

/// A record's key on the first line, and then the record.
void feed_save(std::string_view input) {
  const std::string key(take_line(input));
  MemoryBrowser browser;
  browser.stored[key] = input;
  Tab tab(registered_games(), browser);
  for (const GameEntry* game : registered_games()) {
    if (key.contains(game->info.id) || (!key.contains('/') && game->info.steered)) {
      play_a_little(tab, game->info.id);
    }
    if (key == notebook_key(game->info)) {
      tab.open(game->info.id);
      tab.choose_blindly("replays");
      tab.choose_blindly("puzzle");
      review_a_little(tab);
    } else if (key == practice_key(game->info)) {
      tab.open(game->info.id, "practice");
      review_a_little(tab);
    }
  }
  tab.send("settings");
  tab.choose_blindly("export");
  require_readable(browser);
}

void feed_import(std::string_view input) {
  MemoryBrowser browser;
  Tab tab(registered_games(), browser);
  tab.open_file(input);
  require(browser.stored.empty(), "opening a file changes nothing");
  if (tab.screen() != "import") {
    return;
  }
  tab.choose_blindly("confirm");
  const auto after_first = browser.stored;
  tab.open_file(input);
  tab.choose_blindly("confirm");
  require(browser.stored == after_first, "a second import changes nothing");
  for (const Slot slot : all_slots()) {
    if (after_first.contains(run_key(slot))) {
      play_a_little(tab, slot.info().id);
    }
  }
  require_readable(browser);
}

void feed_case(std::string_view input) {
  try {
    const Json answer = answer_case(registered_for_command_line(), input);
    Json again = Json::parse(input);
    again.set("position", Field(answer)["position"].copy());
    again.set("moves", Json::array());
    const std::string refusal =
        complaint([&] { answer_case(registered_for_command_line(), again.dump()); });
    require(refusal == "no complaint", refusal.c_str());

    const GameEntry& entry = find_game(registered_games(), Field(again)["game"]);
    const auto mode = Field(again).find("mode");
    const Slot slot = mode ? find_slot(entry, *mode) : Slot::of_mode(entry, 0);
    const auto game =
        command_line_entry_of(entry).from_position(slot.terms(1), Field(again)["position"]);
    Feedback unheard;
    const GameView& view = game->reset_view(unheard);
    Frame frame(entry.info.scenery.batches);
    view.draw(frame, {});
    require(!frame.overflowed(), "the frame holds all that is drawn");
  } catch (const BadInput&) {
    return;
  }
}

void feed_replay(std::string_view input) {
  MemoryBrowser browser;
  Tab tab(registered_games(), browser);
  tab.open_file(input);
  watch_a_little(tab);
  tab.send("back");
  // A review is dear, so only one input in four has one.
  if (tab.screen() == "watching" && input.size() % 4 == 0) {
    tab.transport("review");
    review_a_little(tab);
  }
  require(browser.stored.empty(), "watching changes nothing");
}

/// A game's id on the first line, and then a link. One that ends in "+" is given its true check,
/// which no mutation would find.
void feed_link(std::string_view input) {
  const std::string_view game = take_line(input);
  std::string link(input);
  if (link.ends_with('+')) {
    link.pop_back();
    link += hexadecimal(hash_text(link, hash_text(game))).substr(10);
  }
  MemoryBrowser browser;
  Tab tab(registered_games(), browser);
  tab.open(game, link);
  watch_a_little(tab);
  require(browser.stored.empty(), "opening a link changes nothing");
  tab.choose_blindly("play");
  draw(tab);
}

/// A game's id on the first line, and then its first level, as the page would fetch it.
void feed_level(std::string_view input) {
  const std::string_view game = take_line(input);
  std::string text = "[" + std::string(input);
  for (int level = 2; level <= kLevels; ++level) {
    text += ",{}";
  }
  MemoryBrowser browser;
  Tab tab(registered_games(), browser);
  try {
    tab.open(game, "level/1");
    tab.request(Json::object({{"type", "levels"}, {"game", game}, {"text", text + "]"}}));
    tab.choose_blindly("play");
  } catch (const BadInput&) {
    return;
  }
  Random random(1);
  for (int step = 0; step < 4; ++step) {
    draw(tab);
    tab.fumble(random);
  }
}

/// A game's id on the first line, and then its match, as it is stored.
void feed_match(std::string_view input) {
  const std::string game(take_line(input));
  MemoryBrowser browser;
  browser.stored["match/" + game] = input;
  Tab tab(registered_games(), browser);
  tab.open(game, "versus");
  tab.choose_blindly("replay");
  watch_a_little(tab);
  tab.open(game, "versus");
  tab.choose_blindly("play");
  Random random(1);
  for (int step = 0; step < 12 && tab.screen() != "home"; ++step) {
    draw(tab);
    tab.fumble(random);
  }
  tab.send("pause");
  require_readable(browser);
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

}  // namespace

std::span<const Reader> readers() {
  static constexpr std::array kReaders{
      Reader{"saves", feed_save, saves},      Reader{"imports", feed_import, exports},
      Reader{"cases", feed_case, cases},      Reader{"replays", feed_replay, replays},
      Reader{"links", feed_link, links},      Reader{"levels", feed_level, levels},
      Reader{"matches", feed_match, matches},
  };
  return kReaders;
}

}  // namespace quintet::fuzz
