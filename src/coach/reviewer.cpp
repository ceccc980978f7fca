#include "coach/reviewer.hpp"

#include <algorithm>
#include <utility>

#include "game/headless.hpp"

namespace quintet {
namespace {

/// A skim judges up to this many moves in the time that a search takes over one.
constexpr int kSkimsInASearch = 8;

/// Of a skimmed game, this share of `searched_moves` is searched.
constexpr int kSearchedShare = 4;

/// At first, no one move has more than this share of the deals.
constexpr int kShareOfDeals = 5;

/// But it may always have this many, since fewer would show next to nothing.
constexpr int kFewestDeals = 25;

/// A skimmed game has less time to spare, and has this share of all that is allowed for playing on.
constexpr int kShareAfterASkim = 3;

constexpr int kDealsAtOnce = 5;

/// Only so many of the costliest have them. They are slow to find, and those of slighter moves take
/// deals from likelier faults.
constexpr int kMovesWithRunnersUp = 4;

/// One from the better move, and one from the played one.
constexpr int kPlaysInADeal = 2;

/// How much a move deserves another look: as a loss, or less so as a good one.
int interest_of(const Appraisal& move) {
  const int loss = loss_of(move);
  return loss > kSlightLoss / 2 ? loss : loss_of(move.margin, move.scale) / 4;
}

int loss_as_a_try(const Moment& moment, const Choice& choice) {
  return loss_of(moment.game->appraise(choice.steps, Depth::Full));
}

}  // namespace

std::optional<LoggedMove> read_move(Playhead& head, const Log& log) {
  LoggedMove move{.before = head.game->copy()};
  while (!log.ends_at(head.place)) {
    Log::Place place = head.place;
    move.steps.push_back(log.next(place));
    head.step(log);
    if (head.game->moves() != move.before->moves()) {
      return move;
    }
  }
  return std::nullopt;
}

Reviewer::Reviewer(Recording recording, std::int64_t moves)
    : recording_(std::move(recording)), moves_(moves), head_{.game = recording_.begin()} {
  moves_ -= head_.game->moves();
}

bool Reviewer::work() {
  if (std::optional<LoggedMove> move = read_move(head_, recording_.log)) {
    judge(*std::move(move));
  } else if (skims() && searched_ < kept_.size()) {
    const Kept& kept = kept_[searched_++];
    appraisals_[kept.index] = kept.move.before->appraise(kept.move.steps, Depth::Full);
  } else if (!play_on()) {
    finish();
    return false;
  }
  return true;
}

/// Counted in the time that a skim takes over a move.
int Reviewer::progress() const {
  const std::int64_t each = skims() ? 1 : kSkimsInASearch;
  const std::int64_t to_search = skims() ? info().searched_moves / kSearchedShare : 0;
  const std::int64_t playing_on =
      info().deals > 0 ? allowed(kSkimsInASearch * info().searched_moves / info().playing_on_share)
                       : 0;
  const std::int64_t done = each * std::ssize(appraisals_) +
                            kSkimsInASearch * static_cast<std::int64_t>(searched_) +
                            playing_on * plays_ / std::max(most_plays(), 1);
  const std::int64_t all =
      each * std::max<std::int64_t>(moves_, 1) + kSkimsInASearch * to_search + playing_on;
  return static_cast<int>(std::min<std::int64_t>(100 * done / all, 100));
}

int Reviewer::allowed(int in_full) const {
  return skims() ? in_full / kShareAfterASkim : in_full;
}

int Reviewer::most_plays() const {
  return kPlaysInADeal * allowed(info().deals);
}

void Reviewer::judge(LoggedMove move) {
  const auto index = static_cast<int>(appraisals_.size());
  const int most_skimmed = info().searched_moves * kSkimsInASearch * 3 / kSearchedShare;
  if (index < moves_ - most_skimmed) {
    appraisals_.emplace_back();
    ++unjudged_;
    return;
  }
  // A replay that claims too few moves must not make the search endless.
  moves_ = std::max<std::int64_t>(moves_, index + 1);
  appraisals_.push_back(move.before->appraise(move.steps, skims() ? Depth::Skim : Depth::Full));
  keep({.index = index, .move = std::move(move)});
}

void Reviewer::keep(Kept kept) {
  kept_.push_back(std::move(kept));
  if (skims() && std::ssize(kept_) > info().searched_moves / kSearchedShare) {
    kept_.erase(std::ranges::min_element(
        kept_, {}, [&](const Kept& each) { return interest_of(appraisals_[each.index]); }));
  }
}

/// Returns whether there was anything to find out, and time for it.
bool Reviewer::play_on() {
  if (evidence_.empty()) {
    for (const Kept& kept : kept_) {
      if (const int loss = loss_of(appraisals_[kept.index]); loss >= info().least_doubtful_loss) {
        evidence_.push_back({.move = kept.index, .predicted = loss});
      }
    }
  }
  if (plays_ >= most_plays()) {
    return false;
  }
  // Each has its share first, and what is left goes to any that is still in doubt.
  const int deals = most_plays() / kPlaysInADeal;
  const int share = std::max(deals / kShareOfDeals, kFewestDeals);
  const std::optional<int> index =
      most_in_doubt(evidence_, share).or_else([&] { return most_in_doubt(evidence_, deals); });
  if (!index) {
    return false;
  }
  Inquiry& inquiry = inquiry_into(evidence_[*index].move);
  for (int count = 0; count < kDealsAtOnce; ++count) {
    plays_ += inquiry.add_a_deal(evidence_[*index]);
  }
  return true;
}

/// Opening one may bring the move's runners-up into question too.
Inquiry& Reviewer::inquiry_into(int index) {
  Kept& kept = kept_at(index);
  if (kept.inquiry) {
    return *kept.inquiry;
  }
  const Appraisal& move = appraisals_[index];
  const auto is_graver = [&](const Kept& other) {
    return appraisals_[other.index].cost > move.cost;
  };
  std::vector<RunnerUp> others;
  if (std::ranges::count_if(kept_, is_graver) < allowed(kMovesWithRunnersUp)) {
    others = kept.move.before->runners_up(kept.move.steps);
  }
  for (int place = 0; const RunnerUp& other : others) {
    evidence_.push_back(
        {.move = index, .place = ++place, .predicted = loss_of(other.cost, move.scale)});
  }
  return kept.inquiry.emplace(moment_at(index), std::move(others), recording_.slot,
                              recording_.terms.objective);
}

/// Only a move that has been searched in full is shown.
void Reviewer::finish() {
  std::vector<int> losses;
  losses.reserve(appraisals_.size());
  for (const Appraisal& move : appraisals_) {
    losses.push_back(loss_of(move));
  }
  std::vector<Evidence> gravest(losses.size());
  for (const Evidence& each : evidence_) {
    if (each.place == 0 || displaces(each, gravest[each.move])) {
      gravest[each.move] = each;
      losses[each.move] = each.loss();
    }
  }
  std::vector<int> searched_losses(losses.size());
  std::vector<Appraisal> searched(losses.size());
  for (const Kept& kept : kept_) {
    searched_losses[kept.index] = losses[kept.index];
    // One that playing on has faulted is not praised.
    if (losses[kept.index] <= kSlightLoss) {
      searched[kept.index] = appraisals_[kept.index];
    }
  }
  review_ = sum_up(appraisals_, std::move(losses), unjudged_);
  for (const int index : turning_points_of(searched_losses)) {
    review_.turning_points.push_back(take_turning_point(gravest[index]));
  }
  review_.best_move = best_move_of(searched).transform([&](int index) {
    moment_at(index).loss = review_.losses[index];
    return std::move(moment_at(index));
  });
}

/// A try is judged by the analyst, so a runner-up is advised only if it would pass as one.
bool Reviewer::displaces(const Evidence& runner_up, const Evidence& leader) {
  if (runner_up.deals == 0 || runner_up.loss() <= leader.loss()) {
    return false;
  }
  return runner_up.loss() < kTurningLoss ||
         loss_as_a_try(moment_at(runner_up.move), contender_in(runner_up).choice) <
             loss_of(appraisals_[runner_up.move]);
}

Moment Reviewer::take_turning_point(const Evidence& evidence) {
  Moment& point = moment_at(evidence.move);
  if (evidence.place > 0) {
    point.account.better = contender_in(evidence).choice;
    point.account.fault = contender_in(evidence).fault;
  }
  point.loss = evidence.loss();
  point.allowance = allowance_for(loss_of(appraisals_[evidence.move]),
                                  loss_as_a_try(point, point.account.better));
  return std::move(point);
}

const RunnerUp& Reviewer::contender_in(const Evidence& evidence) {
  return inquiry_into(evidence.move).contenders()[evidence.place];
}

Reviewer::Kept& Reviewer::kept_at(int index) {
  return *std::ranges::find(kept_, index, &Kept::index);
}

Moment& Reviewer::moment_at(int index) {
  auto& [place, move, moment, inquiry] = kept_at(index);
  if (!moment) {
    moment = Moment{.move = move.before->moves() + 1,
                    .game = move.before->copy(),
                    .account = move.before->account_for(move.steps)};
    play_steps(*moment->game, std::span(move.steps).first(moment->account.decided_at));
  }
  return *moment;
}

}  // namespace quintet
