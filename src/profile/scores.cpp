#include "profile/scores.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "core/strings.hpp"
#include "record/dates.hpp"

namespace quintet {
namespace {

constexpr int kMostGames = std::numeric_limits<int>::max() - 1;

Json write_score(const Score& score) {
  Json entry = Json::object({{"run", Json::bits(score.run)},
                             {"score", score.points},
                             {"date", score.date_milliseconds},
                             {"note", score.note},
                             {"milliseconds", score.milliseconds}});
  if (score.tally) {
    entry.set("tally", *score.tally);
  }
  if (score.version > 1) {
    entry.set("rules", score.version);
  }
  if (score.abandoned) {
    entry.set("abandoned", true);
  }
  return entry;
}

Score read_score(const Field& entry) {
  const std::optional<Field> tally = entry.find("tally");
  const std::optional<Field> version = entry.find("rules");
  const std::optional<Field> abandoned = entry.find("abandoned");
  return {.run = entry["run"].bits(),
          .points = entry["score"].integer64(),
          .date_milliseconds = entry["date"].integer64(0, kLatestDateMilliseconds),
          .note = std::string(cut_to(entry["note"].text(), Score::kLongestNote)),
          .tally = tally ? std::optional(tally->integer64()) : std::nullopt,
          .milliseconds = entry["milliseconds"].integer64(),
          .version = version ? version->integer(1) : 1,
          .abandoned = abandoned && abandoned->boolean()};
}

void rank(std::vector<Score>& top, const Score& score) {
  const auto order = [](const Score& each) {
    return std::tuple(each.milliseconds, -each.points, each.date_milliseconds);
  };
  top.insert(std::ranges::upper_bound(top, order(score), {}, order), score);
  if (top.size() > Scores::kTopCount) {
    top.pop_back();
  }
}

/// One is the start of the other, which was played on from a copy.
bool gives_way(const Score& score, const Score& to) {
  return score.abandoned && score.run == to.run && score.points <= to.points;
}

void enter(std::vector<Score>& top, const Score& score) {
  if (std::ranges::none_of(top, [&](const Score& each) { return gives_way(score, each); })) {
    std::erase_if(top, [&](const Score& each) { return gives_way(each, score); });
    rank(top, score);
  }
}

/// Copies of a run that came to the same end on two devices are one game.
bool holds(const std::vector<Score>& list, const Score& score) {
  const auto result = [](const Score& each) {
    return std::tuple(each.run, each.points, each.milliseconds, each.abandoned);
  };
  return std::ranges::any_of(
      list, [&](const Score& each) { return each.is(score) || result(each) == result(score); });
}

/// How many of `list` are not in `known`.
int strangers(const std::vector<Score>& list, const std::vector<Score>& known) {
  return static_cast<int>(
      std::ranges::count_if(list, [&](const Score& score) { return !holds(known, score); }));
}

}  // namespace

void Scores::add_abandoned(Score score) {
  score.abandoned = true;
  if (score.points > 0) {
    enter(top, score);
  }
}

void Scores::add_finished(const Score& score) {
  enter(top, score);
  recent.push_back(score);
  if (recent.size() > kRecentCount) {
    recent.erase(recent.begin());
  }
  finished = std::min(finished + 1, kMostGames);
}

int Scores::merge(const Scores& other) {
  const Scores before = *this;
  for (const Score& score : other.top) {
    if (!holds(top, score)) {
      enter(top, score);
    }
  }
  for (const Score& score : other.recent) {
    if (!holds(recent, score)) {
      const auto moment = [](const Score& each) {
        return std::tuple(each.date_milliseconds, each.run);
      };
      recent.insert(std::ranges::find_if(
                        recent, [&](const Score& each) { return moment(each) > moment(score); }),
                    score);
    }
  }
  recent.erase(recent.begin(),
               recent.end() - std::min<std::ptrdiff_t>(std::ssize(recent), kRecentCount));
  days.merge(other.days);
  given_up.merge(other.given_up);

  // Games that have left both lists cannot be told apart, so this is the least that there can be.
  const int newly_finished = strangers(recent, before.recent);
  const std::int64_t ours = std::int64_t{finished} + newly_finished;
  const std::int64_t theirs = std::int64_t{other.finished} + strangers(recent, other.recent);
  finished = static_cast<int>(std::min<std::int64_t>(std::max(ours, theirs), kMostGames));

  const auto only_in_top = [&](const Score& score) {
    return !holds(before.top, score) && !holds(recent, score);
  };
  return newly_finished + static_cast<int>(std::ranges::count_if(top, only_in_top));
}

std::optional<Score> Scores::find(std::uint64_t run) const {
  for (const std::vector<Score>* list : {&top, &recent}) {
    if (const auto found = std::ranges::find(*list, run, &Score::run); found != list->end()) {
      return *found;
    }
  }
  return std::nullopt;
}

std::optional<int> Scores::place_of(const Score& score) const {
  const auto found = std::ranges::find_if(top, [&](const Score& each) { return each.is(score); });
  return found == top.end() ? std::nullopt : std::optional(static_cast<int>(found - top.begin()));
}

Json Scores::write() const {
  return Json::object({{"top", Json::array(top, write_score)},
                       {"recent", Json::array(recent, write_score)},
                       {"finished", finished},
                       {"days", days.write()},
                       {"zones", days.write_zones()},
                       {"givenUp", given_up.write()}});
}

Scores Scores::read(const Field& record) {
  Scores scores{.finished = record["finished"].integer(0, kMostGames)};
  for (const Field& entry : record["top"].items(0, kTopCount)) {
    rank(scores.top, read_score(entry));
  }
  for (const Field& entry : record["recent"].items(0, kRecentCount)) {
    scores.recent.push_back(read_score(entry));
  }
  if (const std::optional<Field> days = record.find("days")) {
    scores.days = Days::read(*days, record.find("zones"));
  }
  if (const std::optional<Field> days = record.find("givenUp")) {
    scores.given_up = Days::read(*days, std::nullopt);
  }
  return scores;
}

}  // namespace quintet
