#include <algorithm>

#include "arcade/menus/menus.hpp"
#include "core/text.hpp"

namespace quintet {
namespace {

using Kind = Row::Kind;

/// The score of today's ranked attempt, where the tables still hold it.
std::optional<std::int64_t> todays_score(Profile& profile, Slot slot) {
  const std::uint64_t seed = daily_seed(slot.info().id, profile.today());
  for (const Table table : kTables) {
    if (const std::optional<Score> score = profile.scores(slot, table).find(seed)) {
      return score->points;
    }
  }
  return std::nullopt;
}

std::string describe_daily(const Visit& visit, Profile& profile) {
  if (visit.run().game && visit.run().day != profile.today()) {
    return "Finish an earlier day's, or take today's with New game.";
  }
  if (!profile.days(*visit.slot().game).contains(profile.today())) {
    const std::string terms(visit.slot().mode_info().summary);
    const std::optional<Challenge> rival = visit.challenges().rival();
    return rival ? "Beat " + with_commas(rival->target) + " in " + terms +
                       ". It is today's one ranked try."
                 : terms + ", alike for all. One ranked try a day.";
  }
  const std::optional<std::int64_t> score = todays_score(profile, visit.slot());
  return (score ? "You made " + with_commas(*score) + " today." : "Played today.") +
         " More tries are practice.";
}

std::string describe_challenge(const Visit& visit) {
  const Challenge challenge = visit.challenges().friends().value_or(Challenge{});
  const std::string target = with_commas(challenge.target);
  if (const Run& run = visit.run(); run.game && Challenge{run.seed(), run.target} != challenge) {
    return "Finish your last challenge, or take on " + target + " with New game.";
  }
  return "Beat " + target + " in " + std::string(visit.slot().mode_info().summary) + ".";
}

std::string describe_mode(const Visit& visit, Profile& profile) {
  if (visit.slot().is_daily()) {
    return describe_daily(visit, profile);
  }
  return visit.slot().is_challenge() ? describe_challenge(visit)
                                     : std::string(visit.slot().mode_info().summary);
}

Row described_modes_row(Lobby& lobby, Kind kind) {
  Row row = modes_row(lobby.navigation, kind);
  row.detail = describe_mode(*lobby.navigation.visit, lobby.profile);
  return row;
}

Row listed_row(Lobby& lobby, std::string_view id) {
  if (id == "mode") {
    return described_modes_row(lobby, Kind::Stepper);
  }
  if (id == "quit") {
    return home_row(lobby.navigation, Kind::Item, "Quit");
  }
  if (id == "controls") {
    return sheet_row(lobby.navigation, Kind::Item, Sheet::Controls, id, "Controls");
  }
  const GameInfo& game = *lobby.navigation.game();
  const auto option = std::ranges::find(game.options.options, id, &OptionInfo::id);
  Row row =
      option_row(game, static_cast<int>(option - game.options.options.begin()), lobby.profile);
  if (option->first_mode_only && lobby.navigation.visit->slot().mode != 0) {
    row.value = option->usual - option->lowest;
    row.enabled = false;
  }
  return row;
}

void add_ways_to_play(Lobby& lobby, std::vector<Row>& rows) {
  Navigation& navigation = lobby.navigation;
  const Slot slot = navigation.visit->slot();
  if (const Game* saved = navigation.visit->run().game.get()) {
    rows.push_back(play_row(navigation, "Continue"));
    rows.back().detail = with_commas(saved->score());
    rows.push_back(
        sheet_row(navigation, Kind::Beside, Sheet::ConfirmRestart, "restart", "New game"));
    return;
  }
  rows.push_back(play_row(navigation, "Play"));
  if (const auto score = slot.is_daily() ? todays_score(lobby.profile, slot) : std::nullopt) {
    rows.push_back(challenge_row(
        navigation, {.seed = daily_seed(slot.info().id, lobby.profile.today()), .target = *score}));
    rows.back().kind = Kind::Beside;
  }
}

}  // namespace

Menu start_menu(Lobby& lobby) {
  Navigation& navigation = lobby.navigation;
  const GameInfo& game = *navigation.game();
  const Visit& visit = *navigation.visit;
  const bool challenged =
      visit.slot().is_challenge() || (visit.slot().is_daily() && visit.challenges().rival());
  Menu menu{.title = std::string(game.title),
            .text = std::string(challenged ? "A friend has challenged you!" : game.tagline),
            .starts_at_top = !game.options.start_rows.empty()};
  std::vector<Row>& rows = menu.rows;
  for (const std::string_view id : game.options.start_rows) {
    rows.push_back(listed_row(lobby, id));
  }
  if (rows.empty()) {
    rows.push_back(described_modes_row(lobby, Kind::Segments));
  }
  add_ways_to_play(lobby, rows);
  rows.push_back(sheet_row(navigation, Kind::Tile, Sheet::Standings, "standings", "Standings"));
  rows.push_back(sheet_row(navigation, Kind::Tile, Sheet::Statistics, "statistics", "Statistics"));
  rows.push_back(sheet_row(navigation, Kind::Tile, Sheet::Replays, "replays", "Replays"));
  rows.push_back(button(Kind::Tile, "watch", "Watch", "bot",
                        [&] { navigation.watch_the_bot(lobby.seeds.next()); }));
  rows.push_back(sheet_row(navigation, Kind::Tile, Sheet::Help, "help", "How to play"));
  return menu;
}

}  // namespace quintet
