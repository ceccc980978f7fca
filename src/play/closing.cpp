#include "play/closing.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "core/tick_clock.hpp"

namespace quintet {
namespace {

/// Without spaces and control codes. Only the host can count letters in every script.
std::string initials_in(std::string_view text) {
  std::string initials(cut_to(text, Score::kLongestNote));
  std::erase_if(initials, [](char letter) { return static_cast<unsigned char>(letter) <= ' '; });
  return initials;
}

Table table_for(const Run& run) {
  return run.assisted ? Table::Assisted : Table::Unaided;
}

void rank(Profile& profile, const Run& run, Receipt& receipt) {
  const Slot slot = run.table();
  const Standing standing = run.game->standing();
  const bool by_time = slot.mode_info().by_time;
  // The initials are the last player's, and only a game that has ended asks whether they are right.
  const bool is_signed = slot.info().asks_for_initials && standing.over();
  const std::string_view counted = slot.info().note.tally;
  const Score score{.run = run.seed(),
                    .points = run.game->score(),
                    .date_milliseconds = profile.now_milliseconds(),
                    .note = is_signed ? initials_in(profile.settings().initials) : "",
                    .tally = counted.empty() ? std::nullopt : standing.tally(counted),
                    .milliseconds = by_time ? milliseconds_taken(standing) : 0,
                    .version = run.terms().version};
  Scores table = profile.scores(slot, table_for(run));
  // A copy of this run from another device may have made the very same score.
  const bool had_another_best =
      !table.top.empty() &&
      (table.top[0].points != score.points || table.top[0].milliseconds != score.milliseconds);
  if (by_time ? standing.won() : standing.over()) {
    table.add_finished(score);
  } else if (!by_time) {
    table.add_abandoned(score);
  }
  profile.save_scores(slot, table_for(run), table);
  receipt.score = score;
  receipt.place = table.place_of(score);
  receipt.broke_record = had_another_best && receipt.place == 0 && !run.assisted;
}

/// A run that earns nothing may still have been carried, and must be known to have closed.
int pay(Profile& profile, const Run& run, int earned) {
  Wallet purse = profile.wallet();
  const Json before = purse.write();
  const int paid = purse.pay_for(run, earned);
  if (purse.write() != before) {
    profile.save_wallet(purse);
  }
  return paid;
}

void keep_replay(Profile& profile, KeptReplay kept, const Run& run) {
  profile.replay(run.table(), kept);
  profile.save_replay(kept, run.replay(profile.now_milliseconds()));
}

}  // namespace

std::int64_t milliseconds_taken(const Standing& standing) {
  return standing.tally(kTicksTally).value_or(0) * 1000 / TickClock::kTicksPerSecond;
}

Receipt close_run(Profile& profile, Contest& contest, const Run& run) {
  // First, so that nearly full storage has room for the score; and the replays last.
  profile.erase_run(run.slot());
  Receipt receipt{.table = table_for(run)};
  const bool begun = !run.is_untouched();
  const bool ranked = begun && contest.ranks(run);
  int earned = 0;
  if (ranked) {
    rank(profile, run, receipt);
    contest.count(run);
    earned = coins_for(run.slot().info(), run.game->moves(), run.game->over()) +
             (receipt.broke_record ? kRecordCoins : 0);
  }
  receipt.coins = pay(profile, run, earned);
  receipt.coins += begun ? contest.settle(run) : 0;
  if (receipt.place == 0 && !run.assisted) {
    keep_replay(profile, KeptReplay::Best, run);
  }
  if (ranked || (begun && !contest.traits().unranked_is_practice)) {
    keep_replay(profile, KeptReplay::Latest, run);
  }
  profile.records().trim();
  return receipt;
}

void sign(Profile& profile, Slot slot, const Receipt& receipt, std::string_view text) {
  profile.change_settings([&](Settings& settings) { settings.initials = initials_in(text); });
  Scores table = profile.scores(slot, receipt.table);
  for (std::vector<Score>* list : {&table.top, &table.recent}) {
    for (Score& score : *list) {
      if (receipt.score && score.is(*receipt.score)) {
        score.note = profile.settings().initials;
      }
    }
  }
  profile.save_scores(slot, receipt.table, table);
}

}  // namespace quintet
