#include "play/past_day.hpp"

#include "play/daily.hpp"

namespace quintet {

PastDay::PastDay(const GameEntry& game, Profile& profile) : Contest(Slot::of_past_day(game)) {
  if (const Run saved = profile.load_run(slot()); saved.game) {
    day_ = saved.day;
  }
}

bool PastDay::take_day(int day) {
  day_ = day;
  return true;
}

Run PastDay::begin(Random& seeds) const {
  return begin_day(slot(), day_.value_or(0), seeds);
}

Contest::Invitation PastDay::invite(const Run& /*saved*/) const {
  return {.summary = {"past.summary", Text::day(day_.value_or(0))}, .next_try = "daily.practice"};
}

Contest::Remarks PastDay::remark_on(const Run& run, bool /*ranked*/) const {
  return {.lasted = all_played(run, slot()),
          .unranked = "daily.was-practice",
          .next_try = "daily.practice"};
}

}  // namespace quintet
