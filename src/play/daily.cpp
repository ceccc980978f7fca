#include "play/daily.hpp"

#include "core/hash.hpp"
#include "core/random.hpp"

namespace quintet {

std::uint64_t daily_seed(const GameInfo& game, int day, int version) {
  const std::uint64_t seed =
      Random(hash_text(std::string(game.id) + "/" + std::to_string(day))).next();
  // A seed picks its twist, and this makes them take turns.
  const std::size_t twists = game.rules_versions[version - 1].short_game.twists.size();
  return twists == 0 ? seed : seed - seed % twists + day % twists;
}

Run begin_day(Slot slot, int day, Random& seeds) {
  Run run(slot, slot.terms(daily_seed(slot.info(), day, slot.info().newest_rules())));
  run.id = seeds.next();
  run.day = day;
  return run;
}

Days days_played(Profile& profile, const GameEntry& game) {
  return profile.scores(Slot::of_daily(game)).days;
}

Contest::Traits Daily::traits() const {
  return {.best_label = "daily.best",
          .unranked_is_practice = true,
          .has_medals = true,
          .reopens = false};
}

bool Daily::take(const Challenge& challenge) {
  const int today = profile_.today().day;
  const int day = challenge.seed == seed_of(today) ? today : today + 1;
  const bool is_its_try = challenge.seed == seed_of(day) &&
                          challenge.version == slot().info().newest_rules() && !has_tried(day);
  if (is_its_try) {
    friends_ = {.challenge = challenge, .day = day};
  }
  return is_its_try;
}

Run Daily::begin(Random& seeds) const {
  return begin_day(slot(), next_day(), seeds);
}

void Daily::join(Run& run) {
  if (friends_ && friends_->day == run.day && friends_->challenge.version == run.terms().version) {
    run.target = friends_->challenge.target;
    run.target_assisted = friends_->challenge.assisted;
  }
}

std::optional<std::int64_t> Daily::score_to_beat(const Run& run) const {
  return run.target > 0 ? std::optional(run.target) : std::nullopt;
}

bool Daily::ranks(const Run& run) const {
  return Contest::ranks(run) && !has_tried(run.day);
}

void Daily::count(const Run& run) {
  Scores table = profile_.scores(slot());
  if (run.game->over()) {
    table.days.add({.day = run.day, .zone = profile_.today().zone});
  } else {
    table.given_up.add({.day = run.day});
  }
  profile_.save_scores(slot(), Table::Unaided, table);
}

bool Daily::is_stale(const Run& saved) const {
  const bool is_old =
      saved.day != next_day() || saved.terms().version != slot().info().newest_rules();
  return is_old && (saved.is_untouched() || !ranks(saved));
}

TextId Daily::restart_warning(const Run& run) const {
  if (ranks(run) && !run.is_untouched()) {
    return "daily.restart-spends";
  }
  return run.day != next_day() && !has_tried(next_day()) ? "daily.restart-starts" : "";
}

Contest::Invitation Daily::invite(const Run& saved) const {
  return {.summary = describe(saved),
          .from_a_friend = waiting_challenge() != nullptr,
          .to_send = try_of(next_day()),
          .next_try = has_tried(next_day()) ? "daily.practice" : ""};
}

Contest::Remarks Daily::remark_on(const Run& run, bool ranked) const {
  const int streak = days_played(profile_, slot().game()).streak(profile_.today());
  return {.title = ranked ? "daily.done" : "",
          .lasted = all_played(run, slot()),
          .unranked = "daily.was-practice",
          .news = ranked && streak > 1 ? Text("daily.in-a-row", streak) : Text(),
          .next_try = has_tried(next_day()) ? "daily.practice" : "daily.new-day",
          // A score that was rehearsed is no fair challenge.
          .to_send =
              ranked ? Boast{.challenge = challenge_from(run), .day = run.day} : try_of(run.day)};
}

bool Daily::has_tried(int day) const {
  const Scores table = profile_.scores(slot());
  return table.days.contains(day) || table.given_up.contains(day);
}

const Daily::FriendsDeal* Daily::waiting_challenge() const {
  return friends_ && !has_tried(friends_->day) ? &*friends_ : nullptr;
}

int Daily::next_day() const {
  const FriendsDeal* const waiting = waiting_challenge();
  return waiting != nullptr ? waiting->day : profile_.today().day;
}

std::optional<Boast> Daily::try_of(int day) const {
  for (int version = slot().info().newest_rules(); version > 0; --version) {
    const std::uint64_t seed = daily_seed(slot().info(), day, version);
    for (const Table table : kTables) {
      if (const auto score = profile_.scores(slot().under(version), table).find(seed)) {
        return Boast{.challenge = {.seed = seed,
                                   .target = score->points,
                                   .version = version,
                                   .assisted = table == Table::Assisted},
                     .day = day};
      }
    }
  }
  return std::nullopt;
}

Text Daily::describe(const Run& saved) const {
  const int day = next_day();
  if (saved.game && saved.day != day && !is_stale(saved)) {
    return "daily.in-the-way";
  }
  if (const FriendsDeal* waiting = waiting_challenge()) {
    return dare_to(waiting->challenge, slot())
        .then(day == profile_.today().day ? "daily.todays-try" : "daily.their-try");
  }
  if (!has_tried(day)) {
    const int version =
        saved.game && !is_stale(saved) ? saved.terms().version : slot().info().newest_rules();
    const ShortGame& game = slot().short_game(version);
    return game.say(game.for_all).then("daily.one-try");
  }
  const std::optional<Boast> made = try_of(day);
  return made ? Text("daily.made", made->challenge.target) : "daily.spent";
}

}  // namespace quintet
