#include "play/aims.hpp"

#include <map>
#include <set>

#include "support/device.hpp"
#include "support/helpers.hpp"
#include "support/rain.hpp"

namespace quintet {
namespace {

/// Today's mission is to catch five drops, and tomorrow's eight. The first badge takes fifty.
class Aims : public InTheRain {
 public:
  Aims() { tab.open("drizzle"); }
};

Awards some_awards(Random& random) {
  Awards awards;
  for (int award = 0; award < 12; ++award) {
    const char* game = random.below(2) == 0 ? "blocks" : "balls";
    const int day = 20'020 + random.below(20);
    awards.add_medal(game, day, static_cast<Medal>(random.below(4)));
    awards.add_mission(game, 20'020 + random.below(20));
    awards.add_badge(game, std::to_string(random.below(20)));
  }
  return awards;
}

}  // namespace

TEST(Missions, AreThreeADayInDifferentGamesAndAllComeRound) {
  std::set<const Feat*> offered;
  for (int day = 20'000; day < 20'030; ++day) {
    std::set<const GameEntry*> games;
    for (const Aim& mission : missions_on(registered_games(), day)) {
      games.insert(mission.game);
      offered.insert(mission.feat);
    }
    EXPECT_EQ(games.size(), 3U);
  }
  std::size_t missions = 0;
  std::size_t badges = 0;
  for (const GameEntry* game : registered_games()) {
    missions += game->info.missions.size();
    badges += game->info.badges.size();
  }
  EXPECT_EQ(offered.size(), missions);
  EXPECT_GE(badges, 30U);
}

TEST_F(Aims, AMissionIsPaidTheMomentThatItIsDoneAndOnlyOnce) {
  catch_drops(4);
  EXPECT_EQ(wallet().coins(), 0);
  catch_drops(5);
  EXPECT_EQ(tab.cheers, std::vector<std::string>{"Mission done: Catch 5 drops"});
  EXPECT_EQ(wallet().coins(), Awards::kMissionCoins);
  finish_with(6);
  EXPECT_EQ(shown("result")["coins"].integer(), Awards::kMissionCoins);
  finish_with(6);
  EXPECT_EQ(wallet().coins(), Awards::kMissionCoins);

  tab.open("");
  EXPECT_EQ(shown("coins").integer(), Awards::kMissionCoins);
  EXPECT_TRUE(shown("missions").items(1, 1)[0]["won"].boolean());
}

TEST_F(Aims, AMissedDayCostsNothing) {
  finish_with(5);
  browser.now += 9 * kDayMilliseconds;
  tab.open("");
  EXPECT_EQ(shown("coins").integer(), Awards::kMissionCoins);
  EXPECT_FALSE(shown("missions").items(1, 1)[0]["won"].boolean());
}

TEST_F(Aims, ARunThatDidOneDaysMissionDoesNotDoAnothersByBeingOpened) {
  catch_drops(9);
  tab.open("");
  browser.now += kDayMilliseconds;
  tab.open("drizzle");
  tab.choose("play");
  tab.send("pause");
  EXPECT_EQ(wallet().coins(), Awards::kMissionCoins);
  catch_drops(10);
  EXPECT_EQ(wallet().coins(), 2 * Awards::kMissionCoins);
}

TEST_F(Aims, HelpSpoilsABadgeButNotAMission) {
  catch_drops(1);
  ask_for_a_hint();
  finish_with(50);
  EXPECT_TRUE(wallet().awards().has_mission("drizzle", kToday));
  EXPECT_FALSE(wallet().awards().has_badge("drizzle", "damp"));
  finish_with(50);
  EXPECT_EQ(tab.cheers.back(), "New badge: Barely damp");
  EXPECT_EQ(english(shown("result")["won"].items(1, 1)[0]), "Barely damp");

  tab.open("");
  tab.send("awards");
  const std::vector<Field> badges = shown("badges").items(1, 1)[0].items(2, 2);
  EXPECT_TRUE(badges[0]["won"].boolean());
  EXPECT_FALSE(badges[1]["won"].boolean());
}

TEST_F(Aims, TheResultsShowTheNearestThingToEarn) {
  finish_with(3);
  EXPECT_EQ(english(shown("nearest")["text"]), "Catch 5 drops");
  EXPECT_EQ(shown("nearest")["progress"].integer(), 3);
  finish_with(7);
  EXPECT_EQ(english(shown("nearest")["name"]), "Barely damp");
  EXPECT_EQ(shown("nearest")["progress"].integer(), 7);
}

TEST_F(Aims, BeatingOnesOwnBestPaysButAFirstScoreDoesNot) {
  for (const auto& [drops, coins] : {std::pair(2, 0), {2, 0}, {3, kRecordCoins}, {1, 0}}) {
    finish_with(drops);
    EXPECT_EQ(shown("result")["coins"].integer(), coins) << drops;
  }
}

TEST(Missions, EachLeadsFromHomeToItsGameAndMode) {
  MemoryBrowser browser;
  Tab tab(registered_games(), browser);
  for (int day = 20'000; day < 20'005; ++day) {
    browser.now = day * InTheRain::kDayMilliseconds;
    for (int place = 0; place < 3; ++place) {
      const Aim mission = missions_on(registered_games(), day)[place];
      tab.open("");
      tab.request(Json::object({{"type", "mission"}, {"place", place}}));
      EXPECT_EQ(tab.latest("game")["id"].text(), mission.game->info.id);
      const Field modes = tab.row("mode");
      EXPECT_EQ(english(modes["options"].items(1, 12)[modes["value"].integer()]),
                english(mission.slot().value_or(Slot::of_mode(*mission.game, 0)).mode_info().name));
    }
  }
}

TEST(AwardsWon, MergeInAnyOrderAndAsOftenToTheSame) {
  Random random(1);
  for (int round = 0; round < rounds(20); ++round) {
    const Awards first = some_awards(random);
    const Awards second = some_awards(random);
    Awards one_way = first;
    one_way.merge(second);
    Awards other_way = second;
    other_way.merge(first);
    other_way.merge(one_way);
    const Json written = one_way.write();
    EXPECT_EQ(written, other_way.write());
    EXPECT_EQ(Awards::read(Field(written)).write(), written);
    EXPECT_GE(one_way.coins(), std::max(first.coins(), second.coins()));
  }
}

TEST(AwardsWon, OneThatIsWonOnTwoDevicesPaysOnce) {
  Device phone(1);
  Device laptop(2);
  for (const auto& [device, medal] : {std::pair(&phone, Medal::Gold), {&laptop, Medal::Bronze}}) {
    Wallet wallet;
    wallet.awards().add_medal("blocks", 20'000, medal);
    wallet.awards().add_badge("blocks", "first");
    device->profile.save_wallet(wallet);
  }
  laptop.import(phone.exported());
  phone.import(laptop.exported());
  for (Device* device : {&phone, &laptop}) {
    EXPECT_EQ(device->profile.wallet().coins(), Awards::kMedalCoins.back() + Awards::kBadgeCoins);
  }
}

TEST(AwardsWon, ADamagedRecordIsRefusedByName) {
  const auto refusal = [](const char* text) {
    const Json record = Json::parse(text);
    return complaint([&] { Awards::read(Field(record)); });
  };
  EXPECT_TRUE(refusal(R"({"days":{"blocks/625":"19"},"badges":[]})").contains("32 digits"));
  EXPECT_TRUE(refusal(R"({"days":{},"badges":[7]})").starts_with("badges[0]"));
}

TEST(PuzzleIq, TheScoreForAStepIsTheLeastThatIsGivenIt) {
  for (const GameEntry* game : registered_games()) {
    for (const ModeInfo& mode : game->info.modes) {
      for (int iq = 75; iq <= kHighestIq && !mode.ladder.empty(); iq += 5) {
        const std::int64_t score = score_for_iq(mode.ladder, iq);
        EXPECT_GE(puzzle_iq(mode.ladder, score), iq) << mode.id;
        EXPECT_LT(puzzle_iq(mode.ladder, score - 1), iq) << mode.id;
      }
    }
  }
}

TEST(PuzzleIq, ShowsThePlayerAmongNearNeighboursAndGivesEachOfTheTopTenItsOwn) {
  Device device(1);
  device.finish_games(1, 3);
  device.tab.open("blocks");
  device.tab.choose("standings");
  const Field standings = device.tab.latest("screen")["standings"];
  const Ladder ladder = slot_of("blocks").mode_info().ladder;
  std::map<std::string, std::int64_t> scores;
  for (const Field& place : standings["rating"]["neighbours"].items(2, 5)) {
    scores[std::string(place["who"].text())] = place["score"].integer64();
    EXPECT_LT(place["score"].integer64(), ladder.back().score);
  }
  EXPECT_EQ(scores.at("player"), device.scores().recent.back().points);
  EXPECT_GT(scores.at("step"), scores.at("player"));
  for (const Field& placing : standings["top"].items(3, 3)) {
    EXPECT_EQ(placing["iq"].integer(), puzzle_iq(ladder, placing["score"].integer64()));
  }
}

}  // namespace quintet
