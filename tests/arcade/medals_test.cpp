#include <set>

#include "coach/medal_setting.hpp"
#include "play/daily.hpp"
#include "support/helpers.hpp"
#include "support/rain.hpp"

namespace quintet {
namespace {

class Medals : public InTheRain {
 public:
  /// Opens the daily, and lets the worker set its medals.
  void open_the_daily() {
    tab.open("drizzle", "daily");
    ASSERT_TRUE(tab.answer());
  }

  /// The fewest drops that win it.
  int drops_for(Medal medal) {
    const Field score = shown("medals")["scores"].items(3, 3)[static_cast<int>(medal) - 1];
    return (score.integer() + 4) / 5;
  }

  Medal won_on(int day) { return wallet().awards().medal("drizzle", day); }

  void pick_day(int day) {
    tab.choose("calendar");
    tab.choose("day", day);
  }
};

}  // namespace

TEST(MedalScores, LieBetweenACasualGameAndTheBestInRoundFigures) {
  EXPECT_EQ(medals_between(4'210, 12'847).scores,
            (std::array<std::int64_t, 3>{3'100, 6'700, 10'000}));
  // A bot that is a hundred times as quick as a person does not put gold out of reach.
  EXPECT_EQ(medals_between(5'000, 900'000).score_for(Medal::Gold), 15'000);
}

TEST(MedalScores, RiseFromOneToTheNextWhateverTheBotsMake) {
  Random random(1);
  for (int round = 0; round < rounds(500); ++round) {
    const int usual = random.below(1 << random.below(24));
    const MedalScores medals = medals_between(usual, usual + random.below(1 << random.below(24)));
    EXPECT_EQ(medals.won_by(0), Medal::None);
    for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
      ASSERT_EQ(medals.won_by(medals.score_for(medal)), medal) << usual;
      ASSERT_EQ(medals.next_after(medals.score_for(medal) - 1), medal) << usual;
    }
  }
}

TEST_F(Medals, AreSetByTheWorkerFromTheDaysOwnDealAndShowBeforePlay) {
  tab.open("drizzle", "daily");
  EXPECT_FALSE(shown("medals").find("scores"));
  ASSERT_TRUE(tab.answer());
  const Slot slot = slot_of("drizzle", "daily");
  const auto dealt = slot.game().start(slot.terms(daily_seed(slot.info(), kToday, 2)));
  EXPECT_EQ(shown("medals")["scores"].copy(), Json::array(set_medals(*dealt).scores));
  EXPECT_TRUE(browser.stored.empty());

  tab.choose("play");
  EXPECT_FALSE(tab.answer());
}

TEST_F(Medals, TheNextOneStandsBesideTheScoreAndEachIsCheered) {
  open_the_daily();
  const int bronze = drops_for(Medal::Bronze);
  catch_drops(bronze - 1);
  EXPECT_EQ(english(tab.latest("hud")["bestLabel"]), "Bronze");
  catch_drops(bronze);
  EXPECT_EQ(english(tab.latest("hud")["bestLabel"]), "Silver");
  EXPECT_EQ(tab.cheers.back(), "Bronze medal!");
}

TEST_F(Medals, TheRankedTryWinsOneAndPracticeCannotBetterIt) {
  open_the_daily();
  const int gold = drops_for(Medal::Gold);
  finish_with(drops_for(Medal::Silver));
  EXPECT_TRUE(tab.menu_text().starts_with("Silver medal!"));
  EXPECT_EQ(won_on(kToday), Medal::Silver);
  EXPECT_EQ(shown("result")["coins"].integer(), wallet().coins());

  const std::string before = browser.stored.at("wallet");
  finish_with(gold);
  EXPECT_FALSE(tab.menu_text().contains("medal"));
  EXPECT_EQ(browser.stored.at("wallet"), before);
}

TEST_F(Medals, AnAssistedTryWinsNone) {
  open_the_daily();
  const int gold = drops_for(Medal::Gold);
  catch_drops(1);
  ask_for_a_hint();
  finish_with(gold);
  EXPECT_EQ(won_on(kToday), Medal::None);
  EXPECT_EQ(shown("medals")["reached"].integer(), 0);
}

TEST_F(Medals, OneIsStillWonIfTheWorkerIsSlowerThanThePlayer) {
  tab.open("drizzle", "daily");
  finish_with(40);
  EXPECT_EQ(won_on(kToday), Medal::None);
  ASSERT_TRUE(tab.answer());
  EXPECT_TRUE(tab.menu_text().starts_with("Gold medal!"));
  EXPECT_EQ(shown("result")["coins"].integer(), wallet().coins());
}

TEST_F(Medals, OneThatWasNeverSetIsWonWhenItsDayIsNextLookedAt) {
  tab.open("drizzle", "daily");
  finish_with(40);
  tab.open("");
  browser.now += 3 * kDayMilliseconds;
  open_the_daily();
  pick_day(kToday);
  ASSERT_TRUE(tab.answer());
  EXPECT_EQ(won_on(kToday), Medal::Gold);
  EXPECT_EQ(won_on(kToday + 3), Medal::None);
}

TEST_F(Medals, TheCalendarMarksEachDay) {
  open_the_daily();
  finish_with(40);
  browser.now += 2 * kDayMilliseconds;
  open_the_daily();
  finish_with(1);
  browser.now += kDayMilliseconds;
  open_the_daily();
  tab.choose("calendar");
  EXPECT_EQ(tab.row("day")["letters"].text(), "30p0");
  EXPECT_THROW(tab.choose("day", kToday + 4), BadInput);
}

TEST_F(Medals, APastDayIsItsOwnDealAsPracticeAndLeavesTodaysTryAlone) {
  open_the_daily();
  catch_drops(2);
  tab.open("drizzle", "daily");
  const auto before = browser.stored;
  pick_day(kToday - 9);
  catch_drops(3);

  // It is there after a reload.
  Tab later(drizzle_alone(), browser);
  later.open("drizzle");
  later.send("modes");
  EXPECT_EQ(english(later.row("past")["detail"]), "The daily of day 19,991, unranked.");
  const Slot past = slot_of("drizzle", "past");
  EXPECT_EQ(Profile(browser).load_run(past).seed(), daily_seed(past.info(), kToday - 9, 2));

  tab.answer();
  finish_with(40);
  EXPECT_EQ(shown("medals")["reached"].integer(), 3);
  EXPECT_TRUE(tab.menu_text().contains("This was practice"));
  browser.stored["settings"] = before.at("settings");
  EXPECT_EQ(browser.stored, before);
}

TEST_F(Medals, TodayOnTheCalendarIsTheRankedTryAndNoRehearsal) {
  open_the_daily();
  pick_day(kToday - 1);
  pick_day(kToday);
  tab.answer();
  finish_with(40);
  EXPECT_EQ(won_on(kToday), Medal::Gold);
}

TEST_F(Medals, AResultIsSharedAsAFewLinesWithItsLink) {
  for (int day = 0; day < 2; ++day, browser.now += kDayMilliseconds) {
    open_the_daily();
    finish_with(40);
    tab.choose("challenge");
  }
  std::vector<std::string> lines;
  for (const Field& line : tab.row("link")["options"].items(0, 9)) {
    lines.push_back(english(line));
  }
  EXPECT_EQ(lines, (std::vector<std::string>{"Quintet · Drizzle · day 20,001", "🥇 Gold: 200",
                                             "Daily streak: 2 days"}));
  EXPECT_TRUE(shown_link(tab).starts_with("challenge/2."));
}

TEST(Twists, TakeTurnsByTheDayAndEachChangesTheGame) {
  int with_twists = 0;
  for (const GameEntry* game : registered_games()) {
    const Slot slot = Slot::of_daily(*game);
    const int version = game->info.newest_rules();
    const auto count = static_cast<int>(slot.short_game(version).twists.size());
    with_twists += count > 0 ? 1 : 0;
    std::set<int> twists;
    std::set<std::string> games;
    for (int day = 20'000; day < 20'000 + count; ++day) {
      Terms terms = slot.terms(daily_seed(game->info, day, version));
      twists.insert(terms.twist.value());
      terms.seed = 1;
      const auto played = game->start(terms);
      play_out(*played, played->make_bot(Skill::Casual, 1), 30);
      const Json position = command_line_entry_of(*game).position(*played);
      std::string seen = std::to_string(played->score());
      for (const std::string& key : Field(position).keys()) {
        const std::optional<Field> part = Field(position).find(key);
        seen += key != "twist" && part ? part->copy().dump() : "";
      }
      games.insert(seen);
    }
    EXPECT_EQ(std::ssize(twists), count) << game->info.id;
    EXPECT_EQ(std::ssize(games), count) << game->info.id;
  }
  EXPECT_EQ(with_twists, 4);
}

}  // namespace quintet
