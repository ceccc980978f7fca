// The journey as a player meets it. Blocks stands for all: tests/cli/levels.test.ts proves each
// level.

#include <gtest/gtest.h>

#include "record/files.hpp"
#include "record/levels.hpp"
#include "support/device.hpp"
#include "support/helpers.hpp"

namespace quintet {
namespace {

/// A player of Blocks' journey.
struct Traveller : Device {
  explicit Traveller(std::string_view stars = "") : Device(1) {
    if (!stars.empty()) {
      browser.stored["journey/blocks"] =
          Json::object({{"format", kFormat}, {"stars", stars}, {"losses", 0}}).dump();
    }
  }

  static const std::string& text() {
    static const std::string levels = read_file("src/games/blocks/journey/levels.json");
    return levels;
  }

  static void go_to(Tab& where, std::string_view link) {
    where.open("blocks", link);
    where.request(Json::object({{"type", "levels"}, {"game", "blocks"}, {"text", text()}}));
  }

  void begin(int level) {
    go_to(tab, "level/" + std::to_string(level));
    tab.choose("play");
  }

  /// Makes the moves of the level's proof, from the one numbered `first`.
  static void follow_proof(Tab& where, int level, std::size_t first = 0, std::size_t last = 1000) {
    const Recording proof = Levels(slot_of("blocks").game(), text()).proof(level);
    Playhead head{.game = proof.begin()};
    for (std::size_t move = 0; move < last && !proof.log.ends_at(head.place); ++move) {
      head.step(proof.log);
      const Json now = head.game->snapshot();
      if (move >= first) {
        where.tap_key("Digit" + std::to_string(Field(now)["playedColumn"].integer() + 1));
        where.settle();
      }
    }
  }

  void lose() {
    for (int drop = 0; tab.screen() == "playing" && drop < 200; ++drop) {
      tab.tap_key("Digit" + std::to_string(1 + drop / 8 % 5));
      tab.settle();
    }
    ASSERT_EQ(tab.screen(), "results");
    ASSERT_EQ(shown("level")["stars"].integer(), 0);
  }

  Field shown(std::string_view part) const { return tab.latest("screen")[part]; }
  std::string stars() { return Profile(browser).level_stars(slot_of("blocks").info()).digits(); }
  std::int64_t coins() { return Profile(browser).wallet().coins(); }
  bool offers(std::string_view label) const {
    return std::ranges::contains(tab.row_labels(), label);
  }
};

}  // namespace

TEST(Journey, AWinLandsItsStarsAndLeadsOn) {
  Traveller player;
  player.begin(1);
  Traveller::follow_proof(player.tab, 1);
  ASSERT_EQ(player.tab.screen(), "results");
  EXPECT_EQ(player.stars(), "3");
  EXPECT_EQ(player.shown("level")["coins"].integer(), 6);
  player.tab.choose("next");
  EXPECT_EQ(player.tab.screen(), "level");
  EXPECT_EQ(player.shown("route").text(), "blocks/level/2");
}

TEST(Journey, StarsEarnCoinsOnce) {
  Traveller player;
  for (int win = 0; win < 2; ++win) {
    player.begin(1);
    Traveller::follow_proof(player.tab, 1);
    EXPECT_EQ(player.coins(), 6);
  }
}

TEST(Journey, ALockedLevelLeadsToTheMap) {
  Traveller player("32");
  for (const char* link : {"level/4", "level/0", "level/61", "level/x", "journey"}) {
    Traveller::go_to(player.tab, link);
    EXPECT_EQ(player.tab.screen(), "journey") << link;
  }
  Traveller::go_to(player.tab, "level/3");
  EXPECT_EQ(player.tab.screen(), "level");
}

TEST(Journey, PlayWaitsForTheLevelsAndAFileThatIsCutShortIsRefused) {
  Traveller player;
  player.tab.open("blocks", "level/1");
  EXPECT_THROW(
      player.tab.request(Json::object(
          {{"type", "levels"}, {"game", "blocks"}, {"text", Traveller::text().substr(0, 999)}})),
      BadInput);
  EXPECT_FALSE(player.tab.row("play")["enabled"].boolean());
  Traveller::go_to(player.tab, "level/1");
  EXPECT_TRUE(player.tab.row("play")["enabled"].boolean());
}

TEST(Journey, AWinWithAnUndoOpensTheNextLevelWithTwoStars) {
  Traveller player;
  player.begin(1);
  Traveller::follow_proof(player.tab, 1, 0, 1);
  player.tab.send("undo");
  player.tab.choose("confirm");
  Traveller::follow_proof(player.tab, 1);
  EXPECT_EQ(player.stars(), "2");
  EXPECT_TRUE(player.tab.menu_text().contains("no hint or undo"));
}

TEST(Journey, ALevelUnderWayResumesInAnotherTab) {
  Traveller player;
  player.begin(1);
  Traveller::follow_proof(player.tab, 1, 0, 2);
  Tab again(games_and_drizzle(), player.browser);
  Traveller::go_to(again, "level/1");
  EXPECT_EQ(again.row_labels().front(), "Play on");
  again.choose("play");
  Traveller::follow_proof(again, 1, 2);
  EXPECT_EQ(player.stars(), "3");
}

TEST(Journey, TheThirdLossOffersAWinToWatchAndASkip) {
  Traveller player(std::string(19, '1'));
  player.begin(20);
  for (int losses = 1; losses <= LevelStars::kLossesForHelp; ++losses) {
    player.tab.choose_blindly("play");
    player.lose();
    EXPECT_EQ(player.offers("Skip"), losses == LevelStars::kLossesForHelp);
  }
  player.tab.choose("win");
  EXPECT_EQ(player.tab.screen(), "watching");
  player.tab.transport("close");
  player.tab.choose("skip");
  EXPECT_EQ(player.shown("route").text(), "blocks/level/21");
  EXPECT_EQ(player.stars(), std::string(19, '1') + "0");
}

TEST(Journey, TheThirdChaptersLastLevelBringsATheme) {
  Traveller player(std::string(29, '1'));
  player.begin(30);
  Traveller::follow_proof(player.tab, 30);
  EXPECT_TRUE(player.tab.menu_text().contains("You have won a theme: Domino Falls."));
}

TEST(Journey, TwoDevicesMergeByBestStars) {
  Traveller phone("3102");
  Traveller tablet("13");
  const std::string from_phone = phone.exported();
  phone.import(tablet.exported());
  tablet.import(from_phone);
  EXPECT_EQ(phone.stars(), "3302");
  EXPECT_EQ(tablet.stars(), "3302");
  EXPECT_EQ(phone.coins(), tablet.coins());
}

TEST(Journey, EndlessLeadsToTheStartScreen) {
  Traveller player("3");
  Traveller::go_to(player.tab, "journey");
  player.tab.send("endless");
  EXPECT_EQ(player.tab.screen(), "start");
  EXPECT_EQ(player.shown("journeyStars").integer(), 3);
}

}  // namespace quintet
