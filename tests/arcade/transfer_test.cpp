#include <gtest/gtest.h>

#include "record/files.hpp"
#include "record/links.hpp"
#include "support/device.hpp"
#include "support/helpers.hpp"

namespace quintet {
namespace {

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
  EXPECT_TRUE(laptop.import(phone.exported()).contains("choose one"));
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
      {"", "This file is empty."},
      {"\x89PNG", "This is not a Quintet file."},
      {std::string("PK\3\4\0\0\"quintet\":", 16), "This is not a Quintet file."},
      {"[1]", "This is not a Quintet file."},
      {R"({"name":"quintet"})", "This is not a Quintet file."},
      {clean.substr(0, clean.size() - 1), "This file is cut short."},
      {clean.substr(0, clean.find("😀") + 2), "This file is cut short."},
      {read_file("tests/arcade/fixtures/format-2/cut-export.json"), "This file is cut short."},
      {with(R"("earned":)", R"("earned":-)"), "This file is damaged."},
      {with(R"("earned":)", R"("earned")"), "This file is damaged."},
      {with(R"("format":3)", R"("format":99)"), "This file was made by a newer Quintet."},
      {std::string(100, '['), "This is not a Quintet file."},
      {clean + std::string(kMostFileBytes, ' '),
       "This is not a Quintet file: ours are 8 MB at most."}};
  for (const auto& [file, cause] : cases) {
    const std::string told = laptop.import(file);
    EXPECT_TRUE(told.starts_with(cause) && told.size() < 100) << told;
    EXPECT_TRUE(laptop.browser.stored.empty());
  }
}

TEST_F(Transfer, ARunThatWasFinishedElsewhereClosesHereAndIsPaidOnce) {
  const Slot slot = slot_of("blocks", "relaxed");
  ASSERT_FALSE(phone.play(slot, 12, 1));
  laptop.import(phone.exported());
  const Receipt receipt = laptop.play(slot, 10'000, 1).value();
  const std::int64_t coins = phone.profile.wallet().coins() + receipt.coins;

  EXPECT_TRUE(phone.import(laptop.exported()).contains("Closes 1 game that you ended"));
  EXPECT_EQ(phone.profile.load_run(slot).game, nullptr);
  EXPECT_EQ(phone.profile.wallet().coins(), coins);
  EXPECT_EQ(phone.profile.replay(slot, KeptReplay::Best)->score, receipt.score->points);
}

TEST_F(Transfer, ACopyThatHasGoneItsOwnWayStaysOpen) {
  const Slot slot = slot_of("blocks", "relaxed");
  ASSERT_FALSE(phone.play(slot, 6, 1));
  laptop.import(phone.exported());
  ASSERT_TRUE(laptop.play(slot, 10'000, 1));
  ASSERT_FALSE(phone.play(slot, 4, 2));
  const std::string file = laptop.exported();
  EXPECT_FALSE(phone.import(file).contains("Closes"));
  EXPECT_TRUE(phone.import(file).starts_with("Nothing to import"));
  EXPECT_EQ(phone.profile.load_run(slot).game->moves(), 10);
}

TEST_F(Transfer, TheDailyThatIsChosenIsStillTheRankedTry) {
  const Slot slot = slot_of("blocks", "daily");
  ASSERT_FALSE(phone.play(slot, 9, 1));
  ASSERT_FALSE(laptop.play(slot, 5, 2));
  laptop.tab.open_file(phone.exported());
  laptop.tab.choose("run/blocks/daily", 1);
  laptop.tab.choose("confirm");
  EXPECT_EQ(laptop.profile.load_run(slot).game->moves(), 9);
  EXPECT_EQ(laptop.play(slot, 10'000, 1).value().place, 0);
}

TEST_F(Transfer, ARunWithNoMoveInItIsNotBrought) {
  const Slot slot = slot_of("blocks", "challenge");
  phone.profile.save_run(quintet::Run(slot, slot.terms(5)));
  laptop.import(phone.exported());
  EXPECT_EQ(laptop.profile.load_run(slot).game, nullptr);
}

TEST_F(Transfer, ALesserEndOfTheSameRunIsNoBestAndSparesItsReplay) {
  const Slot slot = slot_of("blocks", "relaxed");
  const quintet::Run whole = played(slot, 1);
  close_in_its_contest(phone.profile, whole);
  quintet::Run lesser(slot, slot.terms(1));
  for (std::uint64_t style = 2; !lesser.game->over() || lesser.game->score() >= whole.game->score();
       ++style) {
    lesser = quintet::Run(slot, slot.terms(1));
    play_out(lesser, *lesser.game, lesser.game->make_bot(Skill::Random, style), 10'000);
  }
  ++phone.browser.now;
  EXPECT_EQ(close_in_its_contest(phone.profile, lesser).place, 1);
  EXPECT_EQ(phone.profile.replay(slot, KeptReplay::Best)->score, whole.game->score());
}

TEST_F(Transfer, ARunThatTheReleaseCarriedClosesToo) {
  const Slot slot = slot_of("tenten");
  finish(laptop.profile, slot, 1);
  phone.import(laptop.exported());
  EXPECT_EQ(phone.profile.load_run(slot).game, nullptr);
}

TEST_F(Transfer, ARunThatHasForgottenItsBeginningStillGoesOnFromItself) {
  const std::string before = read_file("tests/arcade/fixtures/format-2/long-run-before.json");
  const std::string after = read_file("tests/arcade/fixtures/format-2/long-run-after.json");
  const Slot slot = slot_of("blocks", "relaxed");
  laptop.import(before);
  const std::int64_t moves = laptop.profile.load_run(slot).game->moves();
  EXPECT_TRUE(laptop.import(after).contains("Brings 1 game in progress."));
  EXPECT_EQ(laptop.profile.load_run(slot).game->moves(), moves + 80);
  EXPECT_TRUE(laptop.import(before).starts_with("Nothing to import"));

  Device restarted(3);
  restarted.import(before);
  close_in_its_contest(restarted.profile, restarted.profile.load_run(slot));
  restarted.import(after);
  EXPECT_EQ(restarted.profile.load_run(slot).game->moves(), moves + 80);

  Device strayed(4);
  strayed.import(before);
  ASSERT_FALSE(strayed.play(slot, 4, 1));
  EXPECT_TRUE(strayed.import(after).contains("choose one"));
}

TEST_F(Transfer, WhereTwoRunsDifferThePlayerChoosesAndTheOtherStillCounts) {
  const Slot slot = slot_of("tenten");
  const quintet::Run own = played(slot, 2, 3);
  laptop.profile.save_run(own);
  laptop.tab.open_file(phone.exported());
  EXPECT_EQ(english(laptop.tab.row("run/tenten/classic")["options"].items(2, 2)[0]),
            "Mine: " + std::to_string(own.game->score()));
  laptop.tab.choose("run/tenten/classic", 1);
  laptop.tab.choose("confirm");
  EXPECT_EQ(laptop.profile.load_run(slot).seed(), 1U);
  EXPECT_EQ(laptop.profile.scores(slot).best(), own.game->score());
}

TEST_F(Transfer, CoinsThatWereSpentTwiceDoNotSwallowNewOnes) {
  const GameInfo& blocks = slot_of("blocks").info();
  const GameInfo& tenten = slot_of("tenten").info();
  Wallet wallet = phone.profile.wallet();
  wallet.earn(std::max(blocks.themes[2].price, tenten.themes[2].price));
  phone.profile.save_wallet(wallet);
  laptop.import(phone.exported());
  phone.profile.buy_and_wear(blocks, blocks.themes[2]);
  laptop.profile.buy_and_wear(tenten, tenten.themes[2]);
  phone.import(laptop.exported());
  ASSERT_EQ(phone.profile.wallet().purchases(), 2);
  ASSERT_EQ(phone.profile.wallet().coins(), 0);

  const int earned = finish(phone.profile, slot_of("blocks"), 9).coins;
  laptop.import(phone.exported());
  EXPECT_GT(earned, 0);
  EXPECT_EQ(phone.profile.wallet().coins(), earned);
  EXPECT_EQ(laptop.profile.wallet().coins(), earned);
}

TEST_F(Transfer, AChallengeThatHasBeenFinishedDoesNotComeBack) {
  phone.tab.open("blocks", write_link(slot_of("blocks").info(), {.seed = 5, .target = 500}));
  phone.tab.choose("play");
  phone.tab.tap_key("Digit1");
  const std::string file = phone.exported();
  for (int game = 0; game < 2; ++game) {
    phone.tab.choose("play");
    phone.tab.tap_key(game == 0 ? "Digit1" : "Digit2");
    lose_at_blocks(phone.tab);
    EXPECT_TRUE(phone.import(file).starts_with("Nothing to import"));
  }
}

TEST_F(Transfer, AnImportSaysWhetherItWasSaved) {
  const std::string file = phone.exported();
  laptop.import(file);
  EXPECT_EQ(laptop.tab.notices.back(), "The file has been imported.");
  EXPECT_EQ(laptop.tab.latest("notice")["stays"].text(), "aMoment");

  Device crowded(3);
  crowded.browser.quota = 500;
  crowded.import(file);
  EXPECT_EQ(std::ranges::count(crowded.tab.notices, "The file has been imported."), 0);
  EXPECT_TRUE(crowded.tab.notices.at(0).starts_with("Not all of the file could be saved"));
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
