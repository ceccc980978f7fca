#include "play/daily.hpp"

#include <gtest/gtest.h>

#include "record/links.hpp"
#include "support/english.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

constexpr std::int64_t kDay = 86'400'000;
constexpr int kLosAngeles = -8;
constexpr int kSydney = 11;

std::uint64_t seed_of(int day, std::string_view game = "blocks") {
  const GameInfo& info = slot_of(game, "daily").info();
  return daily_seed(info, day, info.newest_rules());
}

class DailyGame : public testing::Test {
 public:
  DailyGame() { browser.now = 20'000 * kDay; }

  void begin(std::string_view link = "daily") {
    tab.open("blocks", link);
    tab.choose("play");
  }

  void play_today() {
    begin();
    lose_at_blocks(tab);
  }

  int streak() {
    tab.open("");
    return tab.latest("screen")["streak"].integer();
  }

  /// Sets the clock to that hour of the player's own day, counted from day 20,000.
  void live_at(int zone_hours, int day, int hour) {
    browser.zone = 60 * zone_hours;
    browser.now = (20'000 + day) * kDay + (hour - zone_hours) * kDay / 24;
  }

  quintet::Run saved(std::string_view mode) {
    return Profile(browser).load_run(slot_of("blocks", mode));
  }

  Scores scores() { return Profile(browser).scores(slot_of("blocks", "daily").under_newest()); }

  Days days() { return Profile(browser).scores(slot_of("blocks", "daily")).days; }

  static std::string challenge(std::uint64_t seed, std::int64_t target) {
    return write_link(
        slot_of("blocks").info(),
        {.seed = seed, .target = target, .version = slot_of("blocks").info().newest_rules()});
  }

  MemoryBrowser browser;
  Tab tab{games_and_drizzle(), browser};
};

}  // namespace

TEST_F(DailyGame, EveryoneHasOneSeedFromTheirOwnMidnightToTheNext) {
  const auto seed_at = [](std::int64_t now, std::uint64_t own_seed, int zone = 0) {
    MemoryBrowser elsewhere;
    elsewhere.now = now;
    elsewhere.zone = zone;
    Tab other(games_and_drizzle(), elsewhere, own_seed);
    other.open("blocks", "daily");
    other.choose("play");
    return Profile(elsewhere).load_run(slot_of("blocks", "daily")).seed();
  };
  EXPECT_EQ(seed_at(browser.now, 1), seed_at(browser.now + kDay - 1, 2));
  EXPECT_NE(seed_at(browser.now, 1), seed_at(browser.now - 1, 1));
  for (const int zone : {-12 * 60, -8 * 60, 5 * 60 + 45, 14 * 60}) {
    const std::int64_t midnight = browser.now - std::int64_t{60'000} * zone;
    EXPECT_EQ(seed_at(midnight, 1, zone), seed_of(20'000));
    EXPECT_EQ(seed_at(midnight - 1, 1, zone), seed_of(19'999));
  }
  EXPECT_NE(seed_of(1), seed_of(1, "tetra"));
}

TEST_F(DailyGame, HasItsOwnSaveWhichOutlastsItsDay) {
  begin("");
  tab.tap_key("Digit1");
  const std::string classic = browser.stored["run/blocks/classic"];
  begin();
  tab.tap_key("Digit2");
  browser.now += kDay;
  tab.open("blocks");
  EXPECT_TRUE(english(tab.row("mode")["detail"]).contains("another day"));
  tab.choose("play");
  lose_at_blocks(tab);
  EXPECT_EQ(browser.stored["run/blocks/classic"], classic);
  EXPECT_TRUE(days().contains(20'000));
  EXPECT_FALSE(days().contains(20'001));
}

TEST_F(DailyGame, OnlyTheFirstAttemptIsRankedOrPaid) {
  play_today();
  const std::string wallet = browser.stored["wallet"];
  tab.choose("play");
  for (int drop = 0; drop < 20; ++drop) {
    tab.tap_key("Digit" + std::to_string(1 + drop % 5));
  }
  lose_at_blocks(tab);
  EXPECT_TRUE(tab.menu_text().contains("This was practice, which earns no coins."));
  EXPECT_EQ(scores().top.size(), 1U);
  EXPECT_EQ(browser.stored["wallet"], wallet);
}

TEST_F(DailyGame, ARestartOrAnAssistedGameUsesUpTheAttempt) {
  begin();
  tab.tap_key("Digit1");
  tab.send("restart");
  EXPECT_TRUE(tab.menu_text().contains("one ranked try"));
  tab.choose("confirm");
  lose_at_blocks(tab);
  EXPECT_EQ(scores().finished, 0);
  EXPECT_EQ(streak(), 0);
  EXPECT_FALSE(tab.latest("screen")["cards"].items(1, 9)[0]["playedToday"].boolean());

  browser.now += kDay;
  begin();
  tab.send("hint");
  tab.choose("confirm");
  lose_at_blocks(tab);
  play_today();
  EXPECT_EQ(scores().finished, 0);
  EXPECT_EQ(streak(), 1);
}

TEST_F(DailyGame, AStreakWaitsForTodayAndBreaksAfterADayIsMissed) {
  EXPECT_EQ(streak(), 0);
  for (int day = 1; day <= 3; ++day, browser.now += kDay) {
    play_today();
    EXPECT_EQ(streak(), day);
  }
  EXPECT_EQ(streak(), 3);
  EXPECT_FALSE(tab.latest("screen")["cards"].items(1, 9)[0]["playedToday"].boolean());
  browser.now += kDay;
  EXPECT_EQ(streak(), 0);
  play_today();
  EXPECT_EQ(streak(), 1);
}

TEST_F(DailyGame, EndsAfterItsLastMoveOnceThatHasComeToRest) {
  for (const auto& [game, last] :
       {std::pair("blocks", 70), {"tenten", 45}, {"balls", 60}, {"bubbles", 70}}) {
    const Slot slot = slot_of(game, "daily");
    quintet::Run run(slot, slot.terms(1));
    const Game::Bot bot = run.game->make_bot(Skill::Casual, 1);
    play_out(run, *run.game, bot, last);
    EXPECT_EQ(run.game->over(), !run.game->ticking());
    EXPECT_FALSE(run.apply({}));
    play_out(run, *run.game, bot, 1000);
    EXPECT_EQ(run.game->moves(), last);
    EXPECT_EQ(run.game->standing().why, kLastedToTheLimit) << game;
  }
}

TEST_F(DailyGame, AFriendGetsTheSameDealAndTheScoreToBeat) {
  play_today();
  const std::int64_t score = tab.score();
  tab.choose("challenge");
  const std::string link = shown_link(tab);

  MemoryBrowser theirs;
  Tab their_tab(games_and_drizzle(), theirs, 9);
  their_tab.open("blocks", link);
  EXPECT_TRUE(theirs.stored.empty());
  their_tab.choose("play");
  EXPECT_EQ(english(their_tab.latest("hud")["bestLabel"]), "To beat");
  EXPECT_EQ(their_tab.latest("hud")["best"].integer(), score);
  lose_at_blocks(their_tab);
  EXPECT_EQ(their_tab.score(), score);
  EXPECT_TRUE(their_tab.menu_text().starts_with("Not quite"));

  begin(challenge(seed_of(20'000), score - 1));
  lose_at_blocks(tab);
  EXPECT_TRUE(tab.menu_text().starts_with("You beat it!"));
}

TEST_F(DailyGame, AChallengeToTodaysDealIsTheRankedTryAndNoRehearsal) {
  begin(challenge(seed_of(20'000), 500));
  EXPECT_EQ(saved("daily").target, 500);
  lose_at_blocks(tab);
  EXPECT_EQ(scores().finished, 1);
  begin(challenge(seed_of(20'000), 600));
  EXPECT_EQ(saved("challenge").target, 600);
}

TEST_F(DailyGame, ALinksChallengeWaitsWhileAnEarlierOneIsFinished) {
  begin(challenge(5, 500));
  tab.tap_key("Digit1");
  begin(challenge(6, 600));
  lose_at_blocks(tab);
  tab.choose("play");
  EXPECT_EQ(saved("challenge").target, 600);
}

TEST_F(DailyGame, TheRetryKeyAsksBeforeItSpendsTheTry) {
  tab.open("tetra", "daily");
  tab.choose("play");
  tab.run_frames(61);
  tab.tap_key("ArrowUp");
  tab.tap_key("KeyR");
  EXPECT_EQ(tab.screen(), "confirm");
}

TEST_F(DailyGame, ALinkReplacesNoSavedRunNotEvenAnotherChallenge) {
  for (const std::string& link : {std::string(), std::string("daily"), challenge(5, 500)}) {
    begin(link);
    tab.tap_key("Digit1");
  }
  const auto before = browser.stored;
  tab.open("blocks", challenge(6, 600));
  EXPECT_TRUE(english(tab.row("mode")["detail"]).contains("take on 600"));
  tab.choose("restart");
  EXPECT_EQ(browser.stored, before);
  tab.choose("confirm");
  EXPECT_EQ(saved("challenge").seed(), 6U);
  EXPECT_EQ(saved("daily").game->moves(), 1);
  EXPECT_EQ(saved("classic").game->moves(), 1);

  // With no link at all, Continue finds it.
  tab.open("blocks");
  tab.choose("play");
  EXPECT_EQ(tab.latest("hud")["best"].integer(), 600);
}

TEST_F(DailyGame, AMorningAndThenAnEveningAreTwoDaysInARow) {
  live_at(kLosAngeles, 0, 9);
  play_today();
  live_at(kLosAngeles, 1, 17);
  play_today();
  live_at(kLosAngeles, 2, 9);
  EXPECT_EQ(streak(), 2);
  tab.open("blocks", "daily");
  EXPECT_TRUE(english(tab.row("mode")["detail"]).contains("One ranked try a day"));
}

TEST_F(DailyGame, TravelBreaksNoStreakAndGivesNoSecondTry) {
  live_at(kLosAngeles, 0, 20);
  play_today();
  live_at(kSydney, 2, 20);
  EXPECT_EQ(streak(), 1);
  play_today();
  live_at(kSydney, 3, 8);
  play_today();
  EXPECT_EQ(streak(), 3);

  live_at(kLosAngeles, 2, 23);
  EXPECT_EQ(streak(), 3);
  play_today();
  EXPECT_EQ(scores().finished, 3);
  live_at(kLosAngeles, 5, 9);
  EXPECT_EQ(streak(), 0);
}

TEST_F(DailyGame, AStreakThatWasCountedInUtcCarriesOver) {
  browser.stored["scores/blocks/daily"] =
      R"({"format":2,"top":[],"recent":[],"finished":3,"days":[[19998,20000]]})";
  // It was last played on the evening before in one place, and on the morning after in the other.
  live_at(kLosAngeles, -1, 20);
  EXPECT_EQ(streak(), 3);
  live_at(kSydney, 2, 9);
  play_today();
  EXPECT_EQ(streak(), 4);
}

TEST_F(DailyGame, AButtonDoesWhatItSaysThoughMidnightHasPassed) {
  play_today();
  browser.now += kDay;
  ASSERT_EQ(english(tab.row("play")["detail"]), "practice");
  tab.choose("play");
  EXPECT_EQ(english(tab.latest("hud")["scoreLabel"]), "Practice");
  tab.send("restart");
  EXPECT_TRUE(tab.menu_text().contains("a new day's ranked try"));
  tab.choose("confirm");
  lose_at_blocks(tab);
  EXPECT_EQ(scores().finished, 2);

  browser.now += kDay;
  tab.send("refresh");
  EXPECT_EQ(english(tab.row("play")["detail"]), "a new day");
}

TEST_F(DailyGame, AnOldGameThatIsUntouchedOrPracticeGivesWayToTodays) {
  begin();
  browser.now += kDay;
  tab.open("");
  EXPECT_FALSE(tab.latest("screen")["cards"].items(1, 9)[0]["saved"].boolean());
  play_today();
  EXPECT_TRUE(days().contains(20'001));

  tab.choose("play");
  tab.tap_key("Digit1");
  browser.now += kDay;
  tab.open("blocks", "daily");
  tab.choose("old");
  EXPECT_EQ(saved("daily").game->moves(), 1);
  begin(challenge(seed_of(20'002), 500));
  EXPECT_EQ(saved("daily").day, 20'002);
  EXPECT_EQ(saved("daily").target, 500);

  begin(challenge(5, 500));
  begin(challenge(6, 600));
  EXPECT_EQ(saved("challenge").target, 600);
}

TEST_F(DailyGame, PracticeIsCalledSoAndLeavesTheRankedTryToWatchAndToSend) {
  play_today();
  const std::string replay = browser.stored.at("latest/blocks/daily");
  tab.choose("challenge");
  const std::string link = shown_link(tab);
  tab.choose("back");
  tab.choose("play");
  for (const char* key : {"Digit2", "Digit2", "Digit3", "Digit2", "Escape"}) {
    tab.tap_key(key);
  }
  EXPECT_TRUE(tab.menu_text().contains("Daily practice"));
  tab.choose("back");
  tab.choose("challenge");
  EXPECT_EQ(shown_link(tab), link);
  tab.choose("back");
  tab.choose("play");
  lose_at_blocks(tab);
  tab.choose("challenge");
  EXPECT_EQ(shown_link(tab), link);
  EXPECT_EQ(browser.stored.at("latest/blocks/daily"), replay);
}

TEST_F(DailyGame, ADealFromFurtherEastIsThatDaysTryAndNoRehearsal) {
  begin(challenge(seed_of(20'001), 500));
  lose_at_blocks(tab);
  play_today();
  EXPECT_EQ(streak(), 2);
  browser.now += kDay;
  play_today();
  EXPECT_EQ(scores().finished, 2);
}

TEST_F(DailyGame, AFriendIsToldOfHelp) {
  begin();
  tab.send("hint");
  tab.choose("confirm");
  lose_at_blocks(tab);
  tab.choose("challenge");
  EXPECT_TRUE(english(tab.row("link")["label"]).contains("(assisted)"));
  const std::string link = shown_link(tab);
  tab.choose("back");
  tab.choose("replay");
  tab.transport("share");
  EXPECT_TRUE(english(tab.row("link")["label"]).contains("(assisted)"));
  tab.open("blocks", shown_link(tab));
  EXPECT_EQ(english(tab.latest("hud")["scoreLabel"]), "Assisted");

  begin(link);
  tab.open("blocks");
  EXPECT_TRUE(english(tab.row("mode")["detail"]).contains("(assisted)"));
}

TEST(DaysPlayed, JoinUpInAnyOrderAndStayFew) {
  Days days;
  for (const int day : {5, 3, 9, 4, 5}) {
    days.add({.day = day});
  }
  EXPECT_EQ(days.write().dump(), "[[3,5],[9,9]]");
  for (int day = 100; day < 10'000; day += 2) {
    days.add({.day = day});
  }
  EXPECT_LT(days.write().dump().size(), 600U);
  EXPECT_EQ(days.streak({.day = 9999}), 1);
}

TEST_F(DailyGame, ItsResultsTellTheStreakAndThatAnotherTryIsPractice) {
  play_today();
  browser.now += kDay;
  play_today();
  EXPECT_TRUE(tab.menu_text().contains("That is 2 days in a row.")) << tab.menu_text();
  EXPECT_EQ(english(tab.row("play")["detail"]), "practice");
}

TEST_F(DailyGame, ItsResultsSayThatAllItsMovesWerePlayed) {
  Profile(browser).save_run([] {
    const Slot slot = slot_of("blocks", "daily");
    quintet::Run run(slot, slot.terms(1));
    play_out(run, *run.game, run.game->make_bot(Skill::LookAhead, 1), 69);
    return run;
  }());
  begin();
  tab.tap_key("Digit3");
  tab.settle();
  EXPECT_TRUE(tab.menu_text().contains("That was all 70 blocks.")) << tab.menu_text();
}

TEST(ShortGame, NoBallIsOfferedOnceTheLastHasBeenDropped) {
  const Slot slot = slot_of("balls", "daily");
  const int last = slot.terms(1).objective.move_limit;
  const quintet::Run run = played(slot, 1, last - 1);
  Feedback unheard;
  const auto holds_a_ball = [](const GameView& view) {
    return english(view.hud().description).contains("Holding");
  };
  const GameView& view = run.game->reset_view(unheard);
  EXPECT_TRUE(holds_a_ball(view));
  play_out(*run.game, run.game->make_bot(Skill::Random, 1), last);
  ASSERT_FALSE(run.game->over());
  EXPECT_FALSE(holds_a_ball(view));
  EXPECT_FALSE(holds_a_ball(run.game->reset_view(unheard)));
}

}  // namespace quintet
