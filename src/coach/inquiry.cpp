#include "coach/inquiry.hpp"

#include <utility>

namespace quintet {
namespace {

/// The review's deals are numbered from here, far from any that check it.
constexpr std::uint64_t kFirstOwnDeal = std::uint64_t{1} << 62U;

}  // namespace

// The deals follow from the move's number, so that its puzzle is judged as it was.
Inquiry::Inquiry(const Moment& moment, std::vector<RunnerUp> runners_up, Slot slot,
                 const Objective& objective)
    : game_(moment.game.get()),
      slot_(slot),
      objective_(&objective),
      first_deal_(kFirstOwnDeal + Random(moment.move).next() / 4),
      played_(playing_on_from(moment.account.played)),
      contenders_(std::move(runners_up)),
      better_(1 + contenders_.size()) {
  contenders_.insert(contenders_.begin(),
                     {.choice = moment.account.better, .fault = moment.account.fault});
}

int Inquiry::add_a_deal(Evidence& evidence) {
  std::optional<PlayingOn>& from_better = better_[evidence.place];
  if (!from_better) {
    from_better = playing_on_from(contenders_[evidence.place].choice);
  }
  const std::uint64_t deal = first_deal_ + evidence.deals;
  const bool is_new = evidence.deals == std::ssize(results_);
  if (is_new) {
    results_.push_back(played_.in(deal));
  }
  evidence.lead += lead_of(from_better->in(deal), results_[evidence.deals++]);
  return is_new ? 2 : 1;
}

PlayingOn Inquiry::playing_on_from(const Choice& choice) const {
  return {*game_, choice.steps, slot_, *objective_, PlayingOn::Manner::Quickly};
}

}  // namespace quintet
