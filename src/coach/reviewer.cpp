#include "coach/reviewer.hpp"

#include <algorithm>
#include <utility>

#include "game/headless.hpp"

namespace quintet {
namespace {

/// A skim judges this many moves in the time that a search takes over one.
constexpr int kSkimsInASearch = 8;

/// Of a skimmed game, this share of `searched_moves` is searched.
constexpr int kSearchedShare = 4;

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
  } else {
    finish();
    return false;
  }
  return true;
}

int Reviewer::progress() const {
  const std::int64_t done =
      std::ssize(appraisals_) + kSkimsInASearch * static_cast<std::int64_t>(searched_);
  const std::int64_t to_search = skims() ? info().searched_moves / kSearchedShare : 0;
  const std::int64_t all = std::max<std::int64_t>(moves_, 1) + kSkimsInASearch * to_search;
  return static_cast<int>(std::min<std::int64_t>(100 * done / all, 100));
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

/// Only a move that has been searched in full is shown.
void Reviewer::finish() {
  review_ = sum_up(appraisals_, unjudged_);
  std::vector<Appraisal> searched(appraisals_.size());
  for (const Kept& kept : kept_) {
    searched[kept.index] = appraisals_[kept.index];
  }
  for (const int index : turning_points_of(searched)) {
    review_.turning_points.push_back(moment_at(index));
  }
  review_.best_move = best_move_of(searched).transform([&](int index) { return moment_at(index); });
}

Moment Reviewer::moment_at(int index) const {
  const LoggedMove& move = std::ranges::find(kept_, index, &Kept::index)->move;
  Moment moment{.move = move.before->moves() + 1,
                .loss = loss_of(appraisals_[index]),
                .game = move.before->copy(),
                .account = move.before->account_for(move.steps)};
  play_steps(*moment.game, std::span(move.steps).first(moment.account.decided_at));
  return moment;
}

}  // namespace quintet
