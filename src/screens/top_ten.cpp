#include "screens/rows.hpp"

namespace quintet {
namespace {

Json write_rating(Ladder ladder, const Scores& scores) {
  const auto write_rung = [](const Rung& rung) {
    return Json::object({{"name", rung.name}, {"score", rung.score}, {"iq", rung.iq}});
  };
  const auto write_game = [&](const Score& score) {
    return Json::object({{"score", score.points}, {"iq", puzzle_iq(ladder, score.points)}});
  };
  return Json::object({{"rungs", Json::array(ladder, write_rung)},
                       {"games", Json::array(scores.recent, write_game)}});
}

Json write_tables(const Visit& visit, Profile& profile) {
  const bool just_finished = visit.phase() == Phase::Results;
  const auto write_entry = [&](const Score& score) {
    return Json::object(
        {{"score", score.points},
         {"date", score.date_milliseconds},
         {"note", score.note},
         {"milliseconds", score.milliseconds},
         {"latest", just_finished && visit.ranked() && score.run == visit.run().seed()}});
  };
  const Scores scores = profile.scores(visit.slot());
  const Scores assisted = profile.scores(visit.slot(), Table::Assisted);
  const Ladder ladder = visit.slot().mode_info().ladder;
  return Json::object({{"top", Json::array(scores.top, write_entry)},
                       {"assisted", Json::array(assisted.top, write_entry)},
                       {"byTime", visit.slot().mode_info().by_time},
                       {"noteHeading", visit.info().note.heading},
                       {"rating", ladder.empty() ? Json() : write_rating(ladder, scores)}});
}

}  // namespace

std::optional<Menu> TopTenSheet::menu(Context& context) {
  return Menu{.title = "Standings",
              .rows = {modes_row(context, Row::Kind::Segments), done_row(context)}};
}

void TopTenSheet::describe(Context& context, Json& message) {
  message.set("standings", write_tables(context.visit(), context.profile));
}

}  // namespace quintet
