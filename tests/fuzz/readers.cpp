#include "fuzz/readers.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

#include "core/hash.hpp"
#include "core/strings.hpp"
#include "fuzz/samples.hpp"
#include "profile/export.hpp"
#include "record/files.hpp"
#include "record/levels.hpp"
#include "support/drizzle.hpp"
#include "support/helpers.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet::fuzz {
namespace {

void require(bool holds, const char* what) {
  if (!holds) {
    std::fprintf(stderr, "Broken: %s\n", what);
    std::abort();
  }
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
