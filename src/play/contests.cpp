#include "play/contests.hpp"

#include <algorithm>
#include <string>

#include "play/daily.hpp"
#include "play/friends_challenge.hpp"
#include "play/past_day.hpp"

namespace quintet {

Contests::Contests(const GameEntry& game, Profile& profile) : game_(game.info), profile_(profile) {
  for (int mode = 0; mode < std::ssize(game_.modes); ++mode) {
    all_.push_back(std::make_unique<Contest>(Slot::of_mode(game, mode)));
  }
  all_.push_back(std::make_unique<Daily>(game, profile));
  // Last, since they take any challenge and any day that the others leave.
  all_.push_back(std::make_unique<FriendsChallenge>(game, profile));
  all_.push_back(std::make_unique<PastDay>(game, profile));
  if (game_.journey.exists()) {
    auto journey = std::make_unique<Journey>(game, profile);
    journey_ = journey.get();
    all_.push_back(std::move(journey));
  }
}

Contest& Contests::in(Slot slot) const {
  return **std::ranges::find(all_, slot, &Contest::slot);
}

Contest& Contests::offer(const Challenge& challenge) {
  return **std::ranges::find_if(all_, [&](const auto& each) { return each->take(challenge); });
}

Contest& Contests::offer_day(int day) {
  return **std::ranges::find_if(all_, [&](const auto& each) { return each->take_day(day); });
}

Contest& Contests::opening() const {
  const std::string& id = profile_.settings().of(game_.id).mode;
  const auto last = std::ranges::find_if(
      all_, [&](const auto& each) { return each->slot().mode_info().id == id; });
  const std::size_t chosen = last == all_.end() ? 0 : last - all_.begin();
  for (std::size_t step = 0; step < all_.size(); ++step) {
    Contest& contest = *all_[(chosen + step) % all_.size()];
    if (const Run saved = profile_.load_run(contest.slot());
        saved.game && !contest.is_stale(saved) && !contest.traits().has_map) {
      return contest;
    }
  }
  return *all_[all_[chosen]->traits().reopens ? chosen : 0];
}

void Contests::remember(const Contest& contest) {
  const std::string_view id = contest.slot().mode_info().id;
  const std::string& last = profile_.settings().of(game_.id).mode;
  if (!contest.traits().has_map && id != (last.empty() ? game_.modes.front().id : last)) {
    profile_.change_settings([&](Settings& settings) { settings.change(game_.id).mode = id; });
  }
}

}  // namespace quintet
