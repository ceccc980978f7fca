#include "screens/rows.hpp"

namespace quintet {
namespace {

Json write_figures(Slot slot, bool current, Profile& profile) {
  const bool by_time = slot.mode_info().by_time;
  const auto figure = [&](const Score& score) {
    return by_time ? score.milliseconds : score.points;
  };
  const auto write_game = [&](const Score& score) {
    return Json::object({{"value", figure(score)}, {"date", score.date_milliseconds}});
  };
  const Scores scores = profile.scores(slot);
  return Json::object({{"name", name_of_table(slot)},
                       {"current", current},
                       {"byTime", by_time},
                       {"games", scores.finished},
                       {"assisted", profile.scores(slot, Table::Assisted).finished},
                       {"best", Json::exact(scores.top.empty() ? 0 : figure(scores.top.front()))},
                       {"recent", Json::array(scores.recent, write_game)}});
}

}  // namespace

std::optional<Menu> StatisticsSheet::menu(Context& context) {
  return Menu{.title = "statistics.title",
              .text = context.visit().info().title,
              .rows = {done_row(context)}};
}

void StatisticsSheet::describe(Context& context, Json& message) {
  Json modes = Json::array();
  Visit& visit = context.visit();
  for (const Slot table : listed_tables(context)) {
    if (visit.contests().in(table.under(1)).traits().has_tables) {
      modes.push(write_figures(table, table == visit.contest().table(), context.profile));
    }
  }
  message.set("statistics", modes);

  Json accuracies = Json::array();
  const Notebook notebook = context.profile.notebook(visit.slot().game());
  for (const Notebook::Entry& entry : notebook.entries()) {
    if (entry.accuracy) {
      accuracies.push(
          Json::object({{"value", *entry.accuracy}, {"date", entry.date_milliseconds}}));
    }
  }
  message.set("accuracies", accuracies);
}

}  // namespace quintet
