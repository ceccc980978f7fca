// Reviews as a player meets them, and their sums. Blocks stands for all the games, each of which
// tests its own analyst.

#include <gtest/gtest.h>

#include "coach/reviewer.hpp"
#include "record/dates.hpp"
#include "support/device.hpp"
#include "support/helpers.hpp"

namespace quintet {
namespace {

constexpr std::int64_t kOneDayMilliseconds = 86'400'000;

Appraisal with_loss(int loss, int margin = 0) {
  return {.cost = loss, .margin = margin, .scale = 100 - loss};
}

Review review_whole(const Run& run) {
  Reviewer reviewer(run.replay(0).recording, run.game->moves());
  while (reviewer.work()) {
  }
  return reviewer.take_review();
}

/// Has finished one careless game of Blocks.
struct Student : Device {
  explicit Student(std::uint64_t seed = 1)
      : Device(seed), run(played(slot_of("blocks"), seed, 40)) {
    close_in_its_contest(profile, run);
  }

  void wait_for_worker() {
    while (tab.answer()) {
    }
    tab.settle();
  }

  void open_review() {
    tab.open("blocks", "review");
    wait_for_worker();
  }

  /// Leaves the review at that turning point, and returns it.
  Moment go_to_worst() {
    Review review = review_whole(run);
    Moment& worst = *std::ranges::max_element(review.turning_points, {}, &Moment::loss);
    open_review();
    while (!tab.menu_text().starts_with("Move " + std::to_string(worst.move) + ":")) {
      tab.choose("next");
    }
    return std::move(worst);
  }

  /// By the keys for a swap and for a column.
  void make(const Choice& choice) {
    for (const std::optional<Command>& step : choice.steps) {
      const bool drops = step == choice.steps.back();
      tab.tap_key(drops ? "Digit" + std::to_string(1 + step.value_or(Command{}).arguments[0])
                        : "KeyS");
    }
    wait_for_worker();
  }

  Notebook notebook() { return Profile(browser).notebook(run.slot().game()); }
  int puzzles() { return static_cast<int>(notebook().puzzles_due(kLastDay).size()); }
  Field summary() const { return tab.latest("screen")["review"]["summary"]; }

  Run run;
};

}  // namespace

TEST(ReviewSums, ALossIsHalfAtTheScaleAndNeverPastWhole) {
  EXPECT_EQ(loss_of(0, 40), 0);
  EXPECT_EQ(loss_of(40, 40), 50);
  EXPECT_EQ(loss_of(120, 40), 75);
  EXPECT_EQ(loss_of(INT64_MAX, 40), 100);
}

TEST(ReviewSums, TurningPointsAreTheThreeWorstInOrderAndAChanceMissedTwiceIsOne) {
  std::vector<int> losses(30);
  losses[2] = 30;
  losses[8] = 60;
  losses[9] = 70;
  losses[15] = kTurningLoss;
  losses[20] = 50;
  EXPECT_EQ(turning_points_of(losses), (std::vector{2, 9, 20}));
  losses[2] = losses[20] = kFurtherTurningLoss - 1;
  EXPECT_EQ(turning_points_of(losses), std::vector{9});
  EXPECT_EQ(turning_points_of(std::array{0, kTurningLoss}), std::vector{1});
  EXPECT_TRUE(turning_points_of(std::vector(5, kTurningLoss - 1)).empty());
}

TEST(ReviewSums, ATryMayLoseALittleOrAQuarterOfWhatWasLostButNeverAsMuch) {
  EXPECT_EQ(allowance_for(10, 0), 5);
  EXPECT_EQ(allowance_for(80, 0), 20);
  EXPECT_EQ(allowance_for(3, 0), 1);
}

TEST(ReviewSums, ATryMayLoseAsMuchAsTheBetterMoveDoes) {
  EXPECT_EQ(allowance_for(20, 9), 9);
  EXPECT_EQ(allowance_for(20, 25), 19);
}

TEST(ReviewSums, PlayingOnOutweighsAPredictionOverManyDeals) {
  EXPECT_EQ((Evidence{.predicted = 30}).loss(), 30);
  EXPECT_LT((Evidence{.predicted = 30, .lead = 0, .deals = 200}).loss(), kTurningLoss);
  EXPECT_GT((Evidence{.predicted = 4, .lead = 60, .deals = 200}).loss(), 2 * kTurningLoss);
  EXPECT_EQ((Evidence{.predicted = 4, .lead = -60, .deals = 200}).loss(), 0);
}

TEST(ReviewSums, DealsGoToTheMoveThatMayHaveLostMostUntilItIsPlain) {
  EXPECT_EQ(most_in_doubt({}, 100), std::nullopt);
  std::array all{Evidence{.move = 1, .predicted = 8}, Evidence{.move = 6, .predicted = 40}};
  EXPECT_EQ(most_in_doubt(all, 100), 1);
  all[1].lead = all[1].deals = 30;
  EXPECT_EQ(most_in_doubt(all, 100), 0);
  all[0].deals = 100;
  EXPECT_EQ(most_in_doubt(all, 100), std::nullopt);
}

TEST(ReviewSums, ARunnerUpHasDealsOnceTheFavouriteDisappointsButNotOnceItIsPlain) {
  std::array all{Evidence{.move = 4, .predicted = 12},
                 Evidence{.move = 4, .place = 1, .predicted = 8}};
  EXPECT_EQ(most_in_doubt(all, 100), 0);
  all[0].deals = 20;
  EXPECT_EQ(most_in_doubt(all, 100), 1);
  all[0].lead = all[0].deals = 40;
  EXPECT_EQ(most_in_doubt(all, 100), std::nullopt);
}

TEST(ReviewSums, NoDealsGoToAMoveThatHasDoneBetter) {
  const std::array vindicated{Evidence{.predicted = 8, .lead = -20, .deals = 40}};
  EXPECT_EQ(most_in_doubt(vindicated, 100), std::nullopt);
}

TEST(ReviewSums, TheBestMoveIsASoundOneThatMostOutdidTheRest) {
  EXPECT_EQ(best_move_of(std::array{with_loss(0, 10), with_loss(30, 900), with_loss(0, 50)}), 2);
  EXPECT_EQ(best_move_of(std::array{with_loss(0, 0)}), std::nullopt);
}

TEST(ReviewSums, LuckIsAboutTheShareOfWorseDeals) {
  // Sixteen ranks of one size: a lead of four is one standard deviation, which is 84 in 100.
  const auto luck_with = [](int good) {
    std::vector<Appraisal> moves(16, {.luck = -60});
    std::ranges::fill_n(moves.begin(), good, Appraisal{.luck = 60});
    return sum_up(moves, std::vector<int>(moves.size()), 0).luck;
  };
  EXPECT_EQ(luck_with(8), 50);
  EXPECT_NEAR(luck_with(10), 84, 2);
  EXPECT_NEAR(luck_with(4), 2, 2);
}

TEST(ReviewSums, ALongGameIsSkimmedAndStillShowsItsOneBlunder) {
  GameEntry hurried = slot_of("blocks").game();
  hurried.info.review.searched_moves = 12;
  const Slot slot = Slot::of_mode(hurried, 0);
  quintet::Run run(slot, slot.terms(1));
  play_out(run, *run.game, run.game->make_bot(Skill::LookAhead, 1), 90);
  const auto cost_of = [&](int column) {
    return run.game->appraise({Command{.arguments = {column}}}, Depth::Full).cost;
  };
  run.apply({.arguments = {std::ranges::max({0, 1, 2, 3, 4}, {}, cost_of)}});
  play_out(run, *run.game, run.game->make_bot(Skill::LookAhead, 1), 100);

  const Review review = review_whole(run);
  EXPECT_EQ(review.losses.size(), 100);
  EXPECT_EQ(review.unjudged, 100 - 6 * 12);
  ASSERT_EQ(review.turning_points.size(), 1);
  EXPECT_EQ(review.turning_points[0].move, 91);
}

TEST(ReviewSums, ARunnerUpThatPlaysOnBetterIsAdvisedInItsOwnWordsAndPassesAsATry) {
  constexpr int kSeed = 100'013;
  const Slot slot = slot_of("bubbles");
  quintet::Run run(slot, slot.terms(kSeed));
  play_out(run, *run.game, run.game->make_bot(Skill::Casual, kSeed), 1);
  const Review review = review_whole(run);
  ASSERT_EQ(review.turning_points.size(), 1);
  const Moment& point = review.turning_points[0];
  const Account& advice = point.account;

  const std::vector<RunnerUp> others = point.game->runners_up(advice.played.steps);
  const auto advised = std::ranges::find(others, advice.better.mark,
                                         [](const RunnerUp& each) { return each.choice.mark; });
  ASSERT_NE(advised, others.end());
  EXPECT_EQ(english(advice.fault), english(advised->fault));
  EXPECT_LE(loss_of(point.game->appraise(advice.better.steps, Depth::Full)), point.allowance);
  EXPECT_GT(loss_of(point.game->appraise(advice.played.steps, Depth::Full)), point.allowance);
}

TEST(Review, ItComesInPiecesAndLeavingItAsksForNoMore) {
  Student student;
  student.tab.open("blocks", "review");
  ASSERT_TRUE(student.tab.answer());
  EXPECT_GT(student.tab.latest("screen")["review"]["progress"].integer(), 0);
  student.tab.send("back");
  EXPECT_EQ(student.tab.screen(), "start");
  EXPECT_TRUE(student.tab.answer());
  EXPECT_FALSE(student.tab.answer());
  EXPECT_TRUE(student.notebook().entries().empty());
}

TEST(Review, TheSummaryScrubsTheBoardAndIsNotedOnce) {
  Student student;
  student.open_review();
  EXPECT_EQ(student.tab.latest("screen")["route"].text(), "blocks/review");
  EXPECT_EQ(student.summary()["accuracy"].integer(), review_whole(student.run).accuracy);
  EXPECT_EQ(student.tab.score(), student.run.game->score());
  student.tab.request(Json::object({{"type", "transport"}, {"action", "seek"}, {"move", 9}}));
  student.tab.settle();
  EXPECT_EQ(student.tab.score(), played(slot_of("blocks"), 1, 9).game->score());

  student.open_review();
  student.tab.send("back");
  student.tab.choose("statistics");
  EXPECT_EQ(student.tab.latest("screen")["accuracies"].items(0, 9).size(), 1);
}

TEST(Review, ACleanGameIsToldSo) {
  Student student;
  quintet::Run clean(slot_of("blocks"), slot_of("blocks").terms(5));
  play_out(clean, *clean.game, clean.game->make_bot(Skill::LookAhead, 1), 30);
  student.browser.now += 1000;
  close_in_its_contest(student.profile, clean);
  student.open_review();
  EXPECT_EQ(student.tab.menu_text(), "Review A clean game: no move cost you much.");
  EXPECT_EQ(student.puzzles(), 0);
}

TEST(Review, ATurningPointShowsBothMovesAndOnlyAGoodTrySolvesIt) {
  Student student;
  const Moment worst = student.go_to_worst();
  EXPECT_TRUE(student.tab.menu_text().ends_with(english(worst.account.fault)));
  EXPECT_EQ(student.tab.row("which")["value"].integer(), 0);
  student.tab.settle();
  EXPECT_EQ(student.tab.row("which")["value"].integer(), 1);
  EXPECT_EQ(student.tab.latest("hud")["best"].integer(), worst.move);

  student.tab.choose("try");
  student.make(worst.account.played);
  EXPECT_EQ(student.tab.menu_text(), "Not quite " + english(worst.account.fault));
  EXPECT_EQ(student.puzzles(), 1);
  student.tab.choose("try");
  student.make(worst.account.better);
  EXPECT_TRUE(student.tab.menu_text().starts_with("That’s it!"));
  EXPECT_EQ(student.puzzles(), 0);
}

TEST(Review, PlayingOnIsResumedAndTravelsAndTouchesNothingElse) {
  Student student;
  const Moment worst = student.go_to_worst();
  student.tab.choose("try");
  student.make(worst.account.better);
  auto before = student.browser.stored;
  student.tab.choose("play-on");
  student.tab.tap_key("Digit3");
  student.tab.settle();
  EXPECT_EQ(student.tab.latest("screen")["route"].text(), "blocks/practice");
  before["practice/blocks"] = student.browser.stored.at("practice/blocks");
  EXPECT_EQ(student.browser.stored, before);

  Tab reloaded(registered_games(), student.browser);
  reloaded.open("blocks", "practice");
  reloaded.settle();
  EXPECT_EQ(reloaded.latest("hud")["best"].integer(), worst.move + 1);
  EXPECT_EQ(reloaded.score(), student.tab.score());

  Device other(2);
  const std::string exported = student.exported();
  other.import(exported);
  other.tab.open("blocks");
  other.tab.choose("replays");
  other.tab.choose("practice");
  other.tab.tap_key("Digit4");
  other.import(exported);
  other.tab.open("blocks", "practice");
  other.tab.settle();
  EXPECT_EQ(other.tab.latest("hud")["best"].integer(), worst.move + 2);

  const GameEntry& game = student.run.slot().game();
  Recording nearly_over = other.profile.practice(game).value_or(Recording{});
  nearly_over.terms.objective.move_limit = static_cast<int>(worst.move) + 3;
  other.profile.save_practice(game, nearly_over);
  other.tab.open("blocks", "practice");
  other.tab.tap_key("Digit1");
  EXPECT_TRUE(other.tab.menu_text().starts_with("That’s the end"));
  EXPECT_FALSE(other.browser.stored.contains("practice/blocks"));
}

TEST(Review, BackStepsOutOneCardAtATime) {
  Student student;
  student.go_to_worst();
  student.tab.choose("try");
  for (const char* begins : {"Move", "Review", "2048"}) {
    const int depth = student.tab.latest("screen")["depth"].integer();
    student.tab.tap_key("Escape");
    EXPECT_TRUE(student.tab.menu_text().starts_with(begins)) << student.tab.menu_text();
    EXPECT_EQ(student.tab.latest("screen")["depth"].integer(), depth - 1);
  }
}

TEST(Review, AMissedMomentIsAPuzzleFromTheNextDayUntilItIsSolvedOnAnyDevice) {
  Student student;
  const Moment worst = student.go_to_worst();
  const auto offered = [](Tab& tab) {
    tab.open("blocks");
    tab.choose("replays");
    return std::ranges::contains(tab.row_labels(), "Puzzles from your games");
  };
  EXPECT_FALSE(offered(student.tab));
  Device other(2);
  other.browser.now += kOneDayMilliseconds;
  const std::string unsolved = student.exported();
  EXPECT_TRUE(other.import(unsolved).contains("Updates your reviews"));
  EXPECT_TRUE(offered(other.tab));

  student.browser.now += kOneDayMilliseconds;
  ASSERT_TRUE(offered(student.tab));
  student.tab.choose("puzzle");
  student.wait_for_worker();
  EXPECT_TRUE(student.tab.menu_text().starts_with("A puzzle"));
  student.make(worst.account.better);
  student.tab.choose("done");
  other.import(student.exported());
  other.import(unsolved);
  EXPECT_FALSE(offered(student.tab));
  EXPECT_FALSE(offered(other.tab));
}

TEST(Review, ANotebookKeepsTheNewestAndMergesInAnyOrder) {
  std::array<Notebook, 2> halves;
  const Recording puzzle = played(slot_of("blocks"), 1, 1).replay(0).recording;
  for (int game = 0; game < 70; ++game) {
    halves[game % 2].add({.id = static_cast<std::uint64_t>(game),
                          .date_milliseconds = game,
                          .accuracy = game,
                          .puzzle = puzzle});
  }
  std::array<Notebook, 2> merged = halves;
  merged[0].merge(halves[1]);
  merged[1].merge(halves[0]);
  EXPECT_EQ(merged[0].write(), merged[1].write());
  EXPECT_EQ(merged[0].entries().front().accuracy, 70 - Notebook::kMostEntries);
  EXPECT_EQ(merged[0].puzzles_due(1).front().accuracy, 70 - Notebook::kMostPuzzles);
}

TEST(Review, AnothersReplayLeavesNoTraceAndOneThatDoesNotPlaySaysSo) {
  Student student;
  const auto before = student.browser.stored;
  Replay theirs = played(slot_of("blocks"), 8, 12).replay(0);
  student.tab.open_file(theirs.write().dump());
  student.tab.transport("review");
  student.wait_for_worker();
  EXPECT_EQ(student.summary()["last"].integer(), 12);
  EXPECT_EQ(student.browser.stored, before);

  theirs.recording.log.add(Command{.verb = 14});
  student.tab.open_file(theirs.write().dump());
  student.tab.transport("review");
  student.wait_for_worker();
  EXPECT_TRUE(student.tab.menu_text().contains("could not be reviewed"));
}

}  // namespace quintet
