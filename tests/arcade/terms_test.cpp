// A run whose terms are its own, as a level's are: a starting position, a limit and goals.

#include <gtest/gtest.h>

#include "record/links.hpp"
#include "support/english.hpp"
#include "support/helpers.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

/// In Blocks: make a 64 in three drops, from a board where one drop in the first column does it.
class OwnTerms : public testing::Test {
 public:
  OwnTerms() {
    const Json position = Json::parse(R"({"columns":[[32,16],[],[],[],[]],"current":16,"next":2})");
    terms.start =
        command_line_entry_of(slot.game()).from_position(terms, Field(position))->snapshot().dump();
    terms.objective = {.move_limit = 3, .goals = {{.tally = "highest", .amount = 64}}};
    Profile(browser).save_run({slot, terms});
    tab.open("blocks");
    tab.choose("play");
  }

  Replay latest() { return Profile(browser).replay(slot, KeptReplay::Latest).value(); }

  const Slot slot = slot_of("blocks");
  Terms terms = slot.terms(1);
  MemoryBrowser browser;
  Tab tab{games_and_drizzle(), browser};
};

}  // namespace

TEST_F(OwnTerms, TheGoalWinsAndTheReplayKeepsTheTermsWhole) {
  EXPECT_EQ(english(tab.latest("hud")["stats"].items(4, 4)[0]["value"]), "3");
  tab.tap_key("Digit1");
  tab.settle();
  EXPECT_TRUE(tab.menu_text().contains("You reached the goal."));
  EXPECT_EQ(latest().recording.terms, terms);
  EXPECT_TRUE(Timeline(latest().recording).at_move(3).game->standing().won());
}

TEST_F(OwnTerms, ItStandsInNoTableOfTheMode) {
  tab.tap_key("Digit1");
  ASSERT_EQ(tab.screen(), "ending");
  EXPECT_FALSE(browser.stored.contains("scores/blocks/classic"));
  EXPECT_FALSE(browser.stored.contains("best/blocks/classic"));
}

TEST_F(OwnTerms, TheLimitHoldsAfterAReload) {
  tab.tap_key("Digit5");
  Tab later(games_and_drizzle(), browser, 2);
  later.open("blocks");
  later.choose("play");
  later.tap_key("Digit5");
  EXPECT_EQ(later.screen(), "playing");
  later.tap_key("Digit5");
  later.settle();
  EXPECT_TRUE(later.menu_text().contains("That was the last move."));
  EXPECT_EQ(Timeline(latest().recording).at_move(3).game->standing().why, kOutOfMoves);
}

TEST_F(OwnTerms, NoLinkIsMadeThatWouldDropThem) {
  terms.start.clear();
  EXPECT_EQ(write_link(quintet::Run(slot, terms).replay(0)), std::nullopt);
  terms.objective = {};
  EXPECT_NE(write_link(quintet::Run(slot, terms).replay(0)), std::nullopt);
}

TEST_F(OwnTerms, ABadObjectiveIsNamed) {
  const auto refusal = [](Slot into, const char* objective) {
    Json file = played(into, 1, 2).replay(0).write();
    file.set("objective", Json::parse(objective));
    return complaint([&] { Replay::read(into, Field(file)); });
  };
  EXPECT_EQ(refusal(slot, R"({"moveLimit":3,"goals":[{"tally":"highest","atMost":8}]})"),
            "no complaint");
  EXPECT_EQ(refusal(slot, R"({"moveLimit":3,"goals":[{"tally":"gems","atLeast":1}]})"),
            R"(objective.goals[0].tally: expected something that this game counts, found "gems")");
  EXPECT_EQ(refusal(slot, R"({"moveLimit":3,"goals":[{"tally":"score"}]})"),
            "objective.goals[0].atLeast: missing");
  EXPECT_TRUE(refusal(slot_of("blocks", "daily"), R"({"moveLimit":900,"goals":[]})")
                  .contains("nothing in a short game"));
}

}  // namespace quintet
