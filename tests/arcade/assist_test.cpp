#include <gtest/gtest.h>

#include "support/english.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

class Assist : public testing::Test {
 public:
  Assist() {
    tab.open("blocks");
    tab.choose("play");
    tab.tap_key("Digit2");
  }

  quintet::Run saved() { return Profile(browser).load_run(slot_of("blocks")); }
  std::string description() const { return english(tab.latest("hud")["description"]); }

  MemoryBrowser browser;
  Tab tab{games_and_drizzle(), browser};
};

}  // namespace

TEST_F(Assist, ThePlayerIsToldBeforeTheFirstUseAndMayDecline) {
  const auto before = browser.stored;
  for (const char* aid : {"hint", "undo"}) {
    tab.send(aid);
    EXPECT_TRUE(tab.menu_text().contains("ranked apart"));
    tab.choose("back");
    EXPECT_EQ(tab.screen(), "playing");
  }
  EXPECT_EQ(browser.stored, before);
  EXPECT_EQ(tab.count("question"), 0);
}

TEST_F(Assist, AfterTheFirstUseNothingIsAskedEvenInANewTab) {
  tab.tap_key("Digit3");
  tab.send("undo");
  tab.choose("confirm");
  Tab later(games_and_drizzle(), browser, 2);
  later.open("blocks");
  later.choose("play");
  later.tap_key("Backspace");
  EXPECT_EQ(later.screen(), "playing");
  EXPECT_EQ(saved().game->moves(), 0);
  EXPECT_FALSE(later.latest("hud")["coaching"]["canUndo"].boolean());
}

TEST_F(Assist, AnAssistedRunIsRankedApartAndIsNoBest) {
  tab.send("hint");
  tab.choose("confirm");
  EXPECT_TRUE(saved().assisted);
  lose_at_blocks(tab);
  EXPECT_TRUE(tab.menu_text().starts_with("Game over"));
  EXPECT_EQ(english(tab.latest("screen")["result"]["mode"]), "Classic · Assisted");
  tab.choose("standings");
  const Field standings = tab.latest("screen")["standings"];
  EXPECT_EQ(standings["top"].items(0, 10).size(), 0U);
  EXPECT_TRUE(standings["assisted"].items(1, 1)[0]["latest"].boolean());
  EXPECT_FALSE(browser.stored.contains("best/blocks/classic"));

  tab.choose("back");
  tab.choose("play");
  EXPECT_EQ(tab.latest("hud")["best"].integer(), 0);
  EXPECT_FALSE(saved().assisted);
}

TEST_F(Assist, AHintIsShownUnlessThePlayerHasMovedMeanwhile) {
  tab.send("hint");
  tab.choose("confirm");
  tab.tap_key("Digit3");
  tab.settle();
  const std::string plain = description();
  EXPECT_TRUE(tab.latest("hud")["coaching"]["thinking"].boolean());
  ASSERT_TRUE(tab.answer());
  EXPECT_EQ(description(), plain);

  tab.send("hint");
  ASSERT_TRUE(tab.answer());
  EXPECT_NE(description(), plain);
  EXPECT_FALSE(tab.latest("hud")["coaching"]["thinking"].boolean());
}

TEST_F(Assist, UndoInAStaleTabFollowsTheNewerRun) {
  tab.send("hint");
  tab.choose("confirm");
  Tab newer(games_and_drizzle(), browser, 2);
  newer.open("blocks");
  newer.choose("play");
  newer.tap_key("Digit4");
  tab.send("undo");
  EXPECT_EQ(saved().game->moves(), 2);
  EXPECT_EQ(tab.screen(), "paused");
}

TEST_F(Assist, UndoingTetrasFirstPieceKeepsItsStartingLevel) {
  tab.open("tetra");
  tab.choose("level", 8);
  tab.choose("play");
  const std::string fresh = browser.stored["run/tetra/marathon"];
  tab.run_frames(80);
  tab.tap_key("ArrowUp");
  tab.send("undo");
  tab.choose("confirm");
  EXPECT_EQ(tab.screen(), "ready");
  const Json before = Json::parse(fresh);
  const Json after = Json::parse(browser.stored["run/tetra/marathon"]);
  EXPECT_EQ(Field(after)["state"].copy().dump(), Field(before)["state"].copy().dump());
  EXPECT_EQ(Field(after)["state"]["level"].integer(), 7);
}

}  // namespace quintet
