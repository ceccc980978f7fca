#include "play/daily.hpp"

#include "core/hash.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace quintet {

std::uint64_t daily_seed(std::string_view game, int day) {
  return Random(hash_text(std::string(game) + "/" + std::to_string(day))).next();
}

Days days_played(Profile& profile, const GameEntry& game) {
  return profile.scores(Slot::of_daily(game)).days;
}

Contest::Traits Daily::traits() const {
  return {.best_label = "Daily best",
          .restart_warning = " It is its day's one ranked try.",
          .reopens = false};
}

bool Daily::take(const Challenge& challenge) {
  const bool is_todays = challenge.seed == todays_seed() &&
                         challenge.version == slot().info().newest_rules() &&
                         !has_played(profile_.today());
  if (is_todays) {
    friends_ = challenge;
  }
  return is_todays;
}

Run Daily::begin(Random& /*seeds*/) const {
  const int today = profile_.today();
  Run run(slot(), slot().terms(daily_seed(slot().info().id, today)));
  run.day = today;
  return run;
}

void Daily::join(Run& run) {
  if (friends_ && friends_->seed == run.seed() && friends_->version == run.terms().version) {
    run.target = friends_->target;
  }
}

std::optional<std::int64_t> Daily::score_to_beat(const Run& run) const {
  return run.target > 0 ? std::optional(run.target) : std::nullopt;
}

bool Daily::ranks(const Run& run) const {
  return Contest::ranks(run) && !has_played(run.day);
}

void Daily::count(const Run& run) {
  Scores table = profile_.scores(slot());
  table.days.add(run.day);
  profile_.save_scores(slot(), Table::Unaided, table);
}

Contest::Invitation Daily::invite(const Run& saved) const {
  return {
      .summary = describe(saved), .from_a_friend = friends_.has_value(), .to_send = todays_try()};
}

Contest::Remarks Daily::remark_on(const Run& run, bool ranked) const {
  const int streak = days_played(profile_, slot().game()).streak(profile_.today());
  return {.title = ranked ? "Daily done!" : "",
          .lasted = all_played(run),
          .unranked = " This was practice.",
          .news = ranked && streak > 1 ? " That is " + with_commas(streak) + " days in a row." : "",
          .next_try = has_played(profile_.today()) ? "practice" : "",
          .to_send = challenge_from(run)};
}

std::optional<Challenge> Daily::todays_try() const {
  for (const Table table : kTables) {
    if (const std::optional<Score> score = profile_.scores(slot(), table).find(todays_seed())) {
      return Challenge{.seed = score->run, .target = score->points, .version = score->version};
    }
  }
  return std::nullopt;
}

std::string Daily::describe(const Run& saved) const {
  if (saved.game && saved.day != profile_.today()) {
    return "Finish an earlier day's, or take today's with New game.";
  }
  if (!has_played(profile_.today())) {
    return friends_ ? "Beat " + with_commas(friends_->target) + " in " + newest_summary() +
                          ". It is today's one ranked try."
                    : newest_summary() + ", alike for all. One ranked try a day.";
  }
  const std::optional<Challenge> made = todays_try();
  return (made ? "You made " + with_commas(made->target) + " today." : "Played today.") +
         " More tries are practice.";
}

}  // namespace quintet
