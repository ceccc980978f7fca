#include "screens/rows.hpp"

namespace quintet {
namespace {

Json write_rating(Ladder ladder, const Scores& scores) {
  const auto write_rung = [](const Rung& rung) {
    return Json::object({{"name", Text(rung.name)}, {"score", rung.score}, {"iq", rung.iq}});
  };
  const auto write_game = [&](const Score& score) {
    return Json::object({{"score", score.points}, {"iq", puzzle_iq(ladder, score.points)}});
  };
  return Json::object({{"rungs", Json::array(ladder, write_rung)},
                       {"games", Json::array(scores.recent, write_game)}});
}

Json write_tables(const Visit& visit, Slot slot, Profile& profile) {
  const std::optional<Score> just_made =
      visit.phase() == Phase::Results ? visit.receipt().score : std::nullopt;
  const auto write_entry = [&](const Score& score) {
    return Json::object(
        {{"score", Json::exact(score.points)},
         {"date", score.date_milliseconds},
         {"note", score.tally ? visit.info().note.write(*score.tally) : Text::verbatim(score.note)},
         {"milliseconds", score.milliseconds},
         {"latest", just_made && score.is(*just_made)}});
  };
  const Scores scores = profile.scores(slot);
  const Scores assisted = profile.scores(slot, Table::Assisted);
  const Ladder ladder = slot.mode_info().ladder;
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
  message.set("standings", write_tables(visit, tab.value_or(visit.slot()), context.profile));
}

}  // namespace quintet
