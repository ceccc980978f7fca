#include <gtest/gtest.h>

#include "record/files.hpp"
#include "support/helpers.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

/// One browser's storage, and a tab on it.
struct Device {
  explicit Device(std::uint64_t seed) : tab(games_and_drizzle(), browser, seed) {}

  void finish_games(std::uint64_t first, int count) {
    for (int game = 0; game < count; ++game, browser.now += 1000) {
      finish(profile, slot_of("blocks"), first + game);
    }
  }

  std::string exported() {
    tab.send("settings");
    tab.choose("export");
    tab.choose("back");
    return tab.downloaded();
  }

  /// Returns what the player was shown first.
  std::string import(std::string_view file) {
    const auto before = browser.stored;
    tab.open_file(file);
    EXPECT_EQ(browser.stored, before);
    const std::string preview = tab.screen() == "import" ? tab.menu_text() : tab.notices.back();
    if (preview.starts_with("Import this file?")) {
      tab.choose("confirm");
    } else if (tab.screen() == "import") {
      tab.choose("back");
    }
    return preview;
  }

  Scores scores() { return profile.scores(slot_of("blocks")); }

  MemoryBrowser browser;
  Profile profile{browser};
  Tab tab;
};

class Transfer : public testing::Test {
 public:
  Transfer() {
    phone.finish_games(1, 3);
    phone.profile.save_run(played(slot_of("tenten"), 1, 4));
    phone.profile.change_settings([](Settings& settings) { settings.initials = "É😀<"; });
  }

  Device phone{1};
  Device laptop{2};
};

std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
  }
  return bytes;
}

}  // namespace

TEST_F(Transfer, ANewDeviceIsToldWhatComesAndGetsEverything) {
  const std::string preview = laptop.import(phone.exported());
  for (const char* line : {"Adds 3 scores.", "Brings 1 game in progress.", "Brings 2 replays.",
                           "Takes the file's settings"}) {
    EXPECT_TRUE(preview.contains(line)) << preview;
  }
  EXPECT_GT(laptop.profile.wallet().coins(), 0);
  EXPECT_EQ(laptop.profile.wallet().coins(), phone.profile.wallet().coins());
  laptop.browser.stored.erase("wallet");
  phone.browser.stored.erase("wallet");
  EXPECT_EQ(laptop.browser.stored, phone.browser.stored);
}

TEST_F(Transfer, ScoresCoinsAndPurchasesAddUpOnceWhicheverWayTheyTravel) {
  const GameInfo& blocks = slot_of("blocks").info();
  const Theme& dear = *std::ranges::max_element(blocks.themes, {}, &Theme::price);
  Wallet rich = phone.profile.wallet();
  rich.earn(dear.price);
  ASSERT_TRUE(rich.buy(blocks, dear));
  phone.profile.save_wallet(rich);
  laptop.finish_games(10, 4);
  const std::int64_t coins = phone.profile.wallet().coins() + laptop.profile.wallet().coins();

  for (int trip = 0; trip < 2; ++trip) {
    laptop.import(phone.exported());
    phone.import(laptop.exported());
  }
  for (Device* device : {&phone, &laptop}) {
    EXPECT_EQ(device->scores().top.size(), 7U);
    EXPECT_EQ(device->scores().finished, 7);
    EXPECT_EQ(device->profile.wallet().coins(), coins);
    EXPECT_TRUE(device->profile.wallet().owns(blocks, dear));
    EXPECT_EQ(device->profile.replay(slot_of("blocks"), KeptReplay::Best)->score,
              phone.scores().best());
  }
}

TEST_F(Transfer, ASecondImportChangesNothingHoweverFullTheLists) {
  for (const int games : {0, 2, 30, 30}) {
    phone.finish_games(phone.browser.now, games);
    laptop.finish_games(laptop.browser.now + 500, games);
    const std::string file = phone.exported();
    laptop.import(file);
    const auto after_first = laptop.browser.stored;
    EXPECT_TRUE(laptop.import(file).starts_with("Nothing to import"));
    EXPECT_EQ(laptop.browser.stored, after_first);
  }
}

TEST_F(Transfer, ARunIsNeverReplacedButByItsOwnContinuation) {
  const Slot slot = slot_of("tenten");
  laptop.profile.save_run(played(slot, 2, 1));
  EXPECT_TRUE(laptop.import(phone.exported()).contains("Leaves out 1 game in progress"));
  EXPECT_EQ(laptop.profile.load_run(slot).seed(), 2U);

  laptop.profile.save_run(played(slot, 1, 2));
  laptop.import(phone.exported());
  EXPECT_EQ(laptop.profile.load_run(slot).game->moves(), 4);

  finish(laptop.profile, slot, 1);
  laptop.import(phone.exported());
  EXPECT_EQ(laptop.profile.load_run(slot).game, nullptr);
}

TEST_F(Transfer, AnExportCannotWashOffHelpOrReviveAnAbandonedRun) {
  const Slot slot = slot_of("tetra", "sprint");
  quintet::Run run = played(slot, 1, 4);
  phone.profile.save_run(run);
  const std::string file = phone.exported();
  run.assisted = true;
  run.undo();
  phone.profile.save_run(run);
  phone.import(file);
  EXPECT_TRUE(phone.profile.load_run(slot).assisted);

  close_in_its_contest(phone.profile, run);
  phone.import(file);
  EXPECT_EQ(phone.profile.load_run(slot).game, nullptr);
}

TEST_F(Transfer, TwoGamesOfOneDailyDealAreNotTheSameRun) {
  const Slot slot = slot_of("blocks", "daily");
  phone.profile.save_run(played(slot, 1, 9));
  quintet::Run own(slot, slot.terms(1));
  play_out(own, *own.game, own.game->make_bot(Skill::Greedy, 1), 5);
  laptop.profile.save_run(own);
  laptop.import(phone.exported());
  EXPECT_EQ(signature(*laptop.profile.load_run(slot).game), signature(*own.game));
}

TEST_F(Transfer, AFileReadsAlikeHoweverItWasSaved) {
  const std::string clean = phone.exported();
  laptop.import(clean);
  std::string indented;
  for (const char letter : clean) {
    indented += letter == '{' ? std::string("{\r\n\t ") : std::string(1, letter);
  }
  std::u16string wide(indented.begin(), indented.end());
  wide.replace(indented.find("É"), std::string_view("É😀").size(), u"É😀");
  for (const std::string& file :
       {indented + "\r\n\r\n", "\xef\xbb\xbf" + clean, as_utf16(u"\ufeff" + wide, false),
        as_utf16(u"\ufeff" + wide, true), as_utf16(wide, false), as_utf16(wide, true)}) {
    Device other(3);
    other.import(file);
    EXPECT_EQ(other.browser.stored, laptop.browser.stored);
  }
}

TEST_F(Transfer, ABadFileIsNamedAndChangesNothing) {
  const std::string clean = phone.exported();
  const auto with = [&](std::string_view from, std::string_view to) {
    return std::string(clean).replace(clean.rfind(from), from.size(), to);
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "it is empty"},
      {"\x89PNG", "not JSON"},
      {"[1]", "neither an export nor a replay"},
      {clean.substr(0, clean.size() - 1), "not JSON"},
      {with(R"("earned":)", R"("earned":-)"), "records.wallet.earned: expected"},
      {with(R"("format":2)", R"("format":3)"), "newer Quintet"},
      {std::string(100, '['), "nested deeper than the limit of 32"},
      {clean + std::string(kMostFileBytes, ' '), "longer than the limit"}};
  for (const auto& [file, cause] : cases) {
    const std::string told = laptop.import(file);
    EXPECT_TRUE(told.contains(cause)) << told;
    EXPECT_TRUE(laptop.browser.stored.empty());
  }
}

TEST_F(Transfer, WhatCannotBeReadGoesAlongButSpoilsNothing) {
  phone.browser.stored["run/balls/classic"] = "{damaged";
  phone.browser.stored["scores/tetra/ultra"] = R"({"format":9})";
  const std::string file = phone.exported();
  EXPECT_TRUE(file.contains("{damaged") && file.contains(R"({\"format\":9})"));
  EXPECT_TRUE(laptop.import(file).contains("Leaves out 2 records"));
  EXPECT_EQ(laptop.scores().finished, 3);
}

TEST_F(Transfer, WithNoStorageAnExportStillRescuesTheGame) {
  laptop.browser.full = true;
  laptop.tab.open("blocks");
  laptop.tab.choose("play");
  laptop.tab.tap_key("Digit1");
  phone.import(laptop.exported());
  EXPECT_EQ(phone.profile.load_run(slot_of("blocks")).game->moves(), 1);
}

}  // namespace quintet
