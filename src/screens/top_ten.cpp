#include "screens/rows.hpp"

namespace quintet {
namespace {

Json write_place(const Text& name, std::int64_t score, int iq, std::string_view who) {
  return Json::object({{"name", name}, {"score", Json::exact(score)}, {"iq", iq}, {"who", who}});
}

/// The player's last game, the next step up from it, and whatever else is near enough to aim at.
Json write_neighbours(Ladder ladder, const Scores& scores) {
  constexpr int kStep = 5;
  constexpr int kFurthestAbove = 20;
  Json places = Json::array();
  const std::int64_t last = scores.recent.empty() ? 0 : scores.recent.back().points;
  const int iq = scores.recent.empty() ? ladder.front().iq : puzzle_iq(ladder, last);
  if (!scores.recent.empty()) {
    places.push(write_place("rating.your-last", last, iq, "player"));
    if (const int next = iq - iq % kStep + kStep; next <= kHighestIq) {
      places.push(write_place("rating.next-step", score_for_iq(ladder, next), next, "step"));
    }
  }
  if (scores.best() > last) {
    places.push(
        write_place("rating.your-best", scores.best(), puzzle_iq(ladder, scores.best()), "best"));
  }
  for (const Rung& rung : ladder) {
    const bool is_just_below = &rung == &ladder.back() || (&rung + 1)->iq > iq;
    if (rung.iq > iq ? rung.iq <= iq + kFurthestAbove : is_just_below) {
      places.push(write_place(rung.name, rung.score, rung.iq, "bot"));
    }
  }
  return places;
}

Json write_rating(Ladder ladder, const Scores& scores) {
  const auto iq_of = [&](const Score& score) { return puzzle_iq(ladder, score.points); };
  return Json::object({{"neighbours", write_neighbours(ladder, scores)},
                       {"games", Json::array(scores.recent, iq_of)}});
}

Json write_tables(const Visit& visit, Slot slot, Profile& profile) {
  const std::optional<Score> just_made =
      visit.phase() == Phase::Results ? visit.receipt().score : std::nullopt;
  const Ladder ladder = slot.mode_info().ladder;
  const auto write_entry = [&](const Score& score) {
    return Json::object(
        {{"score", Json::exact(score.points)},
         {"date", score.date_milliseconds},
         {"note", score.tally ? visit.info().note.write(*score.tally) : Text::verbatim(score.note)},
         {"milliseconds", score.milliseconds},
         {"iq", ladder.empty() ? Json() : Json(puzzle_iq(ladder, score.points))},
         {"latest", just_made && score.is(*just_made)}});
  };
  const Scores scores = profile.scores(slot);
  const Scores assisted = profile.scores(slot, Table::Assisted);
  return Json::object({{"top", Json::array(scores.top, write_entry)},
                       {"assisted", Json::array(assisted.top, write_entry)},
                       {"byTime", slot.mode_info().by_time},
                       {"noteHeading", Text(visit.info().note.heading)},
                       {"rating", ladder.empty() ? Json() : write_rating(ladder, scores)}});
}

}  // namespace

std::optional<Menu> TopTenSheet::menu(Context& context) {
  return Menu{.title = "standings.title", .rows = {tabs_row(context, tab), done_row(context)}};
}

void TopTenSheet::describe(Context& context, Json& message) const {
  const Visit& visit = context.visit();
  message.set("standings",
              write_tables(visit,
                           tab.value_or(visit.phase() == Phase::Results ? visit.run().table()
                                                                        : visit.contest().table()),
                           context.profile));
}

}  // namespace quintet
