// Three devices play, restart, shop, and pass exports about, old ones too. A ledger that sees all
// three says what each must hold once they have all caught up.
#include <deque>
#include <set>

#include <gtest/gtest.h>

#include "profile/import.hpp"
#include "record/files.hpp"
#include "support/device.hpp"
#include "support/helpers.hpp"

namespace quintet {
namespace {

class Household {
 public:
  explicit Household(std::uint64_t seed) : random_(seed), may_overspend_(seed % 2 == 0) {
    for (int index = 0; index < 3; ++index) {
      devices_.emplace_back(random_.next()).browser.now += index;
    }
  }

  void act() {
    Device& device = devices_[random_.below(3)];
    const Slot slot = slots_[random_.below(static_cast<int>(slots_.size()))];
    const int dice = random_.below(20);
    if (dice < 9) {
      play(device, slot);
    } else if (dice < 11) {
      close(device, device.profile.load_run(slot));
    } else if (dice < 14 || files_.empty()) {
      files_.push_back(exported(device));
    } else if (dice < 18) {
      const int age = random_.below(2) == 0 ? 0 : random_.below(static_cast<int>(files_.size()));
      import(device, files_[files_.size() - 1 - age]);
    } else if (dice < 19) {
      shop(may_overspend_ ? device : devices_[0]);
    } else {
      for (Device& each : devices_) {
        each.browser.now += 86'400'000;
      }
    }
  }

  void catch_up() {
    // Settling a clash may close a run, which the others must then hear of.
    for (std::size_t turn = 0; turn < 9; ++turn) {
      import(devices_[(turn + 1) % 3], exported(devices_[turn % 3]));
    }
  }

  void expect_everything_once() {
    std::int64_t earned = gifts_;
    for (const auto& [run, coins] : pay_) {
      earned += coins;
    }
    for (Device& device : devices_) {
      std::int64_t spent = 0;
      int cheapest = 0;
      for (const auto& [game, theme] : bought_) {
        EXPECT_TRUE(device.profile.wallet().owns(*game, *theme));
        cheapest = spent == 0 ? theme->price : std::min(cheapest, theme->price);
        spent += theme->price;
      }
      // Coins that were spent twice are written off, but the first purchase was paid in full.
      const std::int64_t coins = device.profile.wallet().coins();
      EXPECT_GE(coins, earned - spent);
      EXPECT_LE(coins, earned - cheapest);
      EXPECT_EQ(coins, devices_[0].profile.wallet().coins());
      EXPECT_TRUE(may_overspend_ || coins == earned - spent);
      for (const Slot slot : slots_) {
        expect_scores(device, slot);
      }
    }
  }

  int clashes = 0;
  int closed_twice = 0;

 private:
  struct Closing {
    Slot slot;
    std::uint64_t id = 0;
    std::uint64_t seed = 0;
    std::int64_t moves = 0;
    std::int64_t score = 0;
    bool finished = false;
    bool ranked = false;
    const Device* device = nullptr;

    bool covers(const quintet::Run& run) const {
      return slot == run.slot() && id == run.id && moves >= run.game->moves() &&
             score >= run.game->score();
    }
  };

  struct File {
    std::string text;
    std::set<int> tried;
  };

  File exported(Device& device) { return {device.exported(), tried_[&device]}; }

  void play(Device& device, Slot slot) {
    quintet::Run run = device.profile.load_run(slot);
    if (!run.game) {
      device.profile.look_at_calendar();
      run = Contests(slot.game(), device.profile).in(slot).begin(random_);
    }
    // With two styles, copies of a run sometimes go the same way and sometimes part.
    const Game::Bot bot = run.game->make_bot(Skill::Random, random_.below(2));
    play_out(run, *run.game, bot, run.game->moves() + (random_.below(4) == 0 ? 1000 : 9));
    run.game->over() ? close(device, run) : device.profile.save_run(run);
  }

  void note_closing(Device& device, const quintet::Run& run) {
    const bool ranked = run.slot() != slots_[1] || tried_[&device].insert(run.day).second;
    closed_twice += std::ranges::count(closings_, run.id, &Closing::id) > 0 ? 1 : 0;
    closings_.push_back({run.slot(), run.id, run.seed(), run.game->moves(), run.game->score(),
                         run.game->over(), ranked, &device});
    const std::int64_t best = device.profile.scores(run.table()).best();
    const int coins = coins_for(run.slot().info(), run.game->moves(), run.game->over()) +
                      (best > 0 && run.game->score() > best ? kRecordCoins : 0);
    pay_[run.id] = std::max(pay_[run.id], ranked ? coins : 0);
  }

  void close(Device& device, const quintet::Run& run) {
    if (!run.game) {
      return;
    }
    device.browser.now += 1000;
    note_closing(device, run);
    const std::int64_t coins = device.profile.wallet().coins();
    const std::int64_t best = device.profile.scores(run.table()).best();
    const Receipt receipt = close_in_its_contest(device.profile, run);
    EXPECT_EQ(device.profile.wallet().coins(), coins + receipt.coins);
    EXPECT_TRUE(receipt.place != 0 || run.game->score() >= best);
  }

  void shop(Device& device) {
    const GameInfo& game = slots_[random_.below(3)].info();
    const Theme& theme = game.themes[random_.below(static_cast<int>(game.themes.size()))];
    Wallet wallet = device.profile.wallet();
    wallet.earn(150);
    gifts_ += 150;
    if (theme.price > 0 && wallet.buy(game, theme)) {
      bought_.emplace(&game, &theme);
    }
    device.profile.save_wallet(wallet);
  }

  /// The player takes whichever run has more points.
  void import(Device& device, const File& brought) {
    const std::string& text = brought.text;
    device.browser.now += 1000;
    const Json file = parse_file(text);
    std::vector<quintet::Run> open;
    for (const Slot slot : slots_) {
      open.push_back(device.profile.load_run(slot));
      if (const std::optional<Field> record = Field(file)["records"].find(run_key(slot))) {
        open.push_back(quintet::Run::read(slot, *record));
      }
    }
    const Import::Report report = Import(games_and_drizzle(), Field(file)).preview(device.profile);
    device.tab.open_file(text);
    for (const Import::Clash& clash : report.clashes) {
      ++clashes;
      const bool takes_theirs = clash.their_score > clash.our_score;
      device.tab.choose(run_key(clash.slot), takes_theirs ? 1 : 0);
      if (takes_theirs && !clash.same_deal) {
        note_closing(device, device.profile.load_run(clash.slot));
      }
    }
    const bool has_news = !report.changes.empty() || !report.clashes.empty();
    device.tab.choose(has_news ? "confirm" : "back");
    tried_[&device].insert(brought.tried.begin(), brought.tried.end());

    for (const quintet::Run& run : open) {
      if (run.game && has_news) {
        expect_kept(device, run,
                    std::ranges::count(report.clashes, run.slot(), &Import::Clash::slot) > 0);
      }
    }
  }

  /// It, or more than it, is there to play or has been played to a close; and not both.
  void expect_kept(Device& device, const quintet::Run& run, bool clashed) {
    const quintet::Run now = device.profile.load_run(run.slot());
    const bool outdone =
        now.game && now.game->score() >= run.game->score() && (clashed || now.id == run.id);
    const auto was_passed_in = [&](std::int64_t Closing::* measure, std::int64_t reached) {
      return std::ranges::any_of(closings_, [&](const Closing& each) {
        return each.id == run.id && each.*measure >= reached;
      });
    };
    const bool was_passed = was_passed_in(&Closing::moves, run.game->moves()) &&
                            was_passed_in(&Closing::score, run.game->score());
    EXPECT_TRUE(outdone || was_passed) << run_key(run.slot());
    const auto revived = [&](const Closing& each) {
      return each.device == &device && each.covers(now);
    };
    EXPECT_FALSE(now.game && std::ranges::any_of(closings_, revived)) << run_key(run.slot());
  }

  void expect_scores(Device& device, Slot slot) {
    using Result = std::pair<std::int64_t, std::uint64_t>;
    std::set<Result, std::greater<>> results;
    std::set<Result> finished;
    for (const Closing& closing : closings_) {
      const auto goes_further = [&](const Closing& other) {
        return other.ranked && other.seed == closing.seed && other.score > closing.score;
      };
      if (closing.slot != slot || !closing.ranked) {
        continue;
      }
      if (closing.finished) {
        finished.emplace(closing.score, closing.seed);
      }
      if (closing.finished ||
          (closing.score > 0 && std::ranges::none_of(closings_, goes_further))) {
        results.emplace(closing.score, closing.seed);
      }
    }
    std::vector<std::int64_t> expected;
    expected.reserve(results.size());
    for (const auto& [points, seed] : results) {
      expected.push_back(points);
    }
    expected.resize(std::min<std::size_t>(expected.size(), Scores::kTopCount));

    const Scores table = device.profile.scores(slot.under_newest());
    std::vector<std::int64_t> top;
    std::ranges::transform(table.top, std::back_inserter(top), &Score::points);
    EXPECT_EQ(top, expected) << run_key(slot);
    EXPECT_EQ(table.finished, std::ssize(finished)) << run_key(slot);
    const std::optional<Replay> best = device.profile.replay(slot.under_newest(), KeptReplay::Best);
    EXPECT_EQ(best ? best->score : 0, table.best()) << run_key(slot);
  }

  Random random_;
  /// Otherwise only one device buys, and the balance is known to the coin.
  bool may_overspend_;
  std::deque<Device> devices_;
  std::array<Slot, 3> slots_{slot_of("blocks"), slot_of("blocks", "daily"), slot_of("tenten")};
  std::vector<File> files_;
  /// The days whose daily each device has tried, or has heard of a try of.
  std::map<const Device*, std::set<int>> tried_;

  std::vector<Closing> closings_;
  /// The most that any copy of a run has earned, by its id.
  std::map<std::uint64_t, int> pay_;
  std::int64_t gifts_ = 0;
  std::set<std::pair<const GameInfo*, const Theme*>> bought_;
};

TEST(ThreeDevices, LoseNothingAndCountNothingTwice) {
  int clashes = 0;
  int closed_twice = 0;
  for (int seed = 1; seed <= rounds(5) && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Household household(seed);
    for (int step = 0; step < 70; ++step) {
      household.act();
    }
    household.catch_up();
    household.expect_everything_once();
    clashes += household.clashes;
    closed_twice += household.closed_twice;
  }
  EXPECT_GT(clashes, 0);
  EXPECT_GT(closed_twice, 0);
}

}  // namespace
}  // namespace quintet
