#include "arcade/scores.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace quintet {
namespace {

/// The last instant that a browser's Date can hold.
constexpr std::int64_t kLatestDateMilliseconds = 8'640'000'000'000'000;
constexpr int kMostGames = std::numeric_limits<int>::max() - 1;

Json write_score(const Score& score) {
  return Json::object({{"run", Json::bits(score.run)},
                       {"score", score.points},
                       {"date", score.date_milliseconds},
                       {"note", score.note},
                       {"milliseconds", score.milliseconds}});
}

Score read_score(const Field& entry) {
  return {.run = entry["run"].bits(),
          .points = entry["score"].integer64(),
          .date_milliseconds = entry["date"].integer64(0, kLatestDateMilliseconds),
          .note = std::string(entry["note"].text()),
          .milliseconds = entry["milliseconds"].integer64()};
}

void rank(std::vector<Score>& top, const Score& score) {
  const auto standing = [](const Score& each) {
    return std::pair(each.milliseconds, -each.points);
  };
  top.insert(std::ranges::upper_bound(top, standing(score), {}, standing), score);
  if (top.size() > Scores::kTopCount) {
    top.pop_back();
  }
}

}  // namespace

void Scores::add_abandoned(const Score& score) {
  if (score.points > 0) {
    rank(top, score);
  }
}

void Scores::add_finished(const Score& score) {
  rank(top, score);
  recent.push_back(score);
  if (recent.size() > kRecentCount) {
    recent.erase(recent.begin());
  }
  finished = std::min(finished + 1, kMostGames);
}

std::optional<int> Scores::place_of(std::uint64_t run) const {
  const auto found = std::ranges::find(top, run, &Score::run);
  return found == top.end() ? std::nullopt : std::optional(static_cast<int>(found - top.begin()));
}

Json Scores::write() const {
  return Json::object({{"top", Json::array(top, write_score)},
                       {"recent", Json::array(recent, write_score)},
                       {"finished", finished}});
}

Scores Scores::read(const Field& record) {
  Scores scores{.finished = record["finished"].integer(0, kMostGames)};
  for (const Field& entry : record["top"].items(0, kTopCount)) {
    rank(scores.top, read_score(entry));
  }
  for (const Field& entry : record["recent"].items(0, kRecentCount)) {
    scores.recent.push_back(read_score(entry));
  }
  return scores;
}

}  // namespace quintet
