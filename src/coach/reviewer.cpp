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

/// Playing on takes as long as searching this share of `searched_moves`, and no one move has more
/// than this share of its deals.
constexpr int kPlayingOnShare = 7;
constexpr int kShareOfDeals = 5;

/// But it may always have this many, since fewer would show next to nothing.
constexpr int kFewestDeals = 25;

/// A skimmed game has less time to spare, and plays on over this share of the deals.
constexpr int kShareAfterASkim = 3;

constexpr int kDealsAtOnce = 5;

/// The review's deals are numbered from here, far from any that check it.
constexpr std::uint64_t kFirstOwnDeal = std::uint64_t{1} << 62U;

/// How much a move deserves another look: as a loss, or less so as a good one.
int interest_of(const Appraisal& move) {
  const int loss = loss_of(move);
  return loss > kSlightLoss / 2 ? loss : loss_of(move.margin, move.scale) / 4;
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
      info().deals > 0 ? kSkimsInASearch * info().searched_moves / kPlayingOnShare : 0;
  const std::int64_t done = each * std::ssize(appraisals_) +
                            kSkimsInASearch * static_cast<std::int64_t>(searched_) +
                            playing_on * deals_played_ / std::max(most_deals(), 1);
  const std::int64_t all =
      each * std::max<std::int64_t>(moves_, 1) + kSkimsInASearch * to_search + playing_on;
  return static_cast<int>(std::min<std::int64_t>(100 * done / all, 100));
}

int Reviewer::most_deals() const {
  return skims() ? info().deals / kShareAfterASkim : info().deals;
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
    evidence_.resize(appraisals_.size());
    for (const Kept& kept : kept_) {
      evidence_[kept.index].predicted = loss_of(appraisals_[kept.index]);
    }
  }
  const int deals = most_deals();
  if (deals_played_ >= deals) {
    return false;
  }
  // Each move has its share first, and what is left goes to any that is still in doubt.
  const auto in_doubt = [&](int most) {
    return most_in_doubt(evidence_, most, info().least_doubtful_loss);
  };
  const int share = std::max(deals / kShareOfDeals, kFewestDeals);
  const std::optional<int> index = in_doubt(share).or_else([&] { return in_doubt(deals); });
  if (!index) {
    return false;
  }
  const Moment& moment = moment_at(*index);
  std::vector<PlayingOn>& sequels = std::ranges::find(kept_, *index, &Kept::index)->sequels;
  if (sequels.empty()) {
    for (const Choice* choice : {&moment.account.better, &moment.account.played}) {
      sequels.emplace_back(*moment.game, choice->steps, recording_.slot, recording_.terms.objective,
                           PlayingOn::Manner::Quickly);
    }
  }
  Evidence& evidence = evidence_[*index];
  for (int count = 0; count < kDealsAtOnce; ++count) {
    // They follow from the move's number, so that its puzzle is judged as it was.
    const std::uint64_t deal = kFirstOwnDeal + Random(moment.move).next() / 4 + evidence.deals++;
    evidence.lead += lead_of(sequels.front().in(deal), sequels.back().in(deal));
  }
  deals_played_ += kDealsAtOnce;
  return true;
}

/// Only a move that has been searched in full is shown.
void Reviewer::finish() {
  std::vector<int> losses;
  losses.reserve(appraisals_.size());
  for (const Appraisal& move : appraisals_) {
    losses.push_back(loss_of(move));
  }
  std::vector<int> searched_losses(losses.size());
  std::vector<Appraisal> searched(losses.size());
  for (const Kept& kept : kept_) {
    losses[kept.index] = searched_losses[kept.index] = evidence_[kept.index].loss();
    // One that playing on has faulted is not praised.
    if (losses[kept.index] <= kSlightLoss) {
      searched[kept.index] = appraisals_[kept.index];
    }
  }
  review_ = sum_up(appraisals_, std::move(losses), unjudged_);
  const auto take_moment = [&](int index) {
    moment_at(index).loss = review_.losses[index];
    return std::move(moment_at(index));
  };
  for (const int index : turning_points_of(searched_losses)) {
    Moment& point = review_.turning_points.emplace_back(take_moment(index));
    const Appraisal better = point.game->appraise(point.account.better.steps, Depth::Full);
    point.allowance = allowance_for(loss_of(appraisals_[index]), loss_of(better));
  }
  review_.best_move = best_move_of(searched).transform(take_moment);
}

Moment& Reviewer::moment_at(int index) {
  auto& [place, move, moment, sequels] = *std::ranges::find(kept_, index, &Kept::index);
  if (!moment) {
    moment = Moment{.move = move.before->moves() + 1,
                    .game = move.before->copy(),
                    .account = move.before->account_for(move.steps)};
    play_steps(*moment->game, std::span(move.steps).first(moment->account.decided_at));
  }
  return *moment;
}

}  // namespace quintet
