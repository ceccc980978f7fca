#include <algorithm>

#include "play/run_theatre.hpp"
#include "screens/prizes.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

Row picker_row(Context& context, const Contest::Invitation& invitation) {
  Row row{
      .kind = Row::Kind::Picker, .id = "mode", .label = "menu.mode", .detail = invitation.summary};
  std::vector<Contest*> listed;
  for (const auto& contest : context.visit().contests().all()) {
    if (contest->slot() == context.visit().slot()) {
      row.value = static_cast<int>(listed.size());
    }
    if (contest->is_open()) {
      listed.push_back(contest.get());
      row.options.emplace_back(contest->slot().mode_info().name);
    }
  }
  row.choose = [&context, listed](int index) { choose_contest(context, *listed[index]); };
  return row;
}

Row listed_row(Context& context, std::string_view id, const Contest::Invitation& invitation) {
  if (id == "mode") {
    return picker_row(context, invitation);
  }
  if (id == "quit") {
    return home_row(context, Row::Kind::Item, "start.quit");
  }
  if (id == "controls") {
    return sheet_row<ControlsSheet>(context, Row::Kind::Item, id, "controls.title");
  }
  const Slot slot = context.visit().slot();
  const std::span<const OptionInfo> options = slot.info().options.options;
  const auto option = std::ranges::find(options, id, &OptionInfo::id);
  Row row = option_row(context, static_cast<int>(option - options.begin()));
  if (option->first_mode_only && slot != Slot::of_mode(slot.game(), 0)) {
    row.value = option->usual - option->lowest;
    row.enabled = false;
  } else if (const Game* saved = context.visit().run().game.get()) {
    // An option that shares its name with a tally sets where a run starts, and no run in progress.
    if (const std::optional<std::int64_t> reached = saved->standing().tally(id)) {
      row.detail = {"start.for-a-new-game", *reached};
    }
  }
  return row;
}

void add_ways_to_play(Context& context, const Contest::Invitation& invitation,
                      std::vector<Row>& rows) {
  const Visit& visit = context.visit();
  const Run& saved = visit.run();
  const std::size_t first = rows.size();
  if (saved.game && !visit.contest().is_stale(saved)) {
    rows.push_back(play_row(context, "start.continue"));
    rows.back().detail = saved.game->score();
    rows.push_back(sheet_row<RestartSheet>(context, Row::Kind::Beside, "restart", "start.new"));
  } else {
    rows.push_back(button(Row::Kind::Primary, "play", "start.play", "play", [&] {
      context.navigation.set_link("");
      saved.game ? context.visit().restart() : context.visit().play();
    }));
    rows.back().detail = invitation.next_try;
    if (saved.game && !saved.is_untouched()) {
      rows.push_back(button(Row::Kind::Beside, "old", "start.old-practice", "replays",
                            [&] { context.visit().play(); }));
    }
  }
  if (invitation.to_send) {
    const bool has_room = rows.size() == first + 1;
    rows.push_back(challenge_row(context, has_room ? Row::Kind::Beside : Row::Kind::Button,
                                 *invitation.to_send));
  }
}

void watch_the_bot(Context& context) {
  context.navigation.open(WatchingScreen{
      .theatre = std::make_unique<RunTheatre>(context.visit().slot(), context.seeds.next(),
                                              context.profile, context.feedback)});
}

}  // namespace

std::optional<Menu> StartScreen::menu(Context& context) {
  const Visit& visit = context.visit();
  const GameInfo& game = visit.info();
  const Contest::Invitation invitation = visit.contest().invite(visit.run());
  const Text news =
      Text(invitation.from_a_friend ? "challenge.received" : "").then(explain_twist(visit));
  Menu menu{.title = game.title,
            .text = news.empty() ? game.tagline : news,
            .starts_at_top = !game.options.start_rows.empty()};
  std::vector<Row>& rows = menu.rows;
  for (const std::string_view id : game.options.start_rows) {
    rows.push_back(listed_row(context, id, invitation));
  }
  if (rows.empty()) {
    rows.push_back(picker_row(context, invitation));
  }
  if (visit.contest().traits().has_medals) {
    rows.push_back(
        sheet_row<CalendarSheet>(context, Row::Kind::Medals, "calendar", "calendar.title"));
  }
  add_ways_to_play(context, invitation, rows);
  if (game.versus.exists()) {
    rows.push_back(button(Row::Kind::Beside, "versus", "versus.title", "versus",
                          [&] { context.navigation.open_ladder(true); }));
  }
  constexpr Row::Kind kTile = Row::Kind::Tile;
  rows.push_back(sheet_row<TopTenSheet>(context, kTile, "standings", "standings.title"));
  rows.push_back(sheet_row<StatisticsSheet>(context, kTile, "statistics", "statistics.title"));
  rows.push_back(sheet_row<ReplaysSheet>(context, kTile, "replays", "replays.title"));
  if (const Notebook notebook = context.profile.notebook(visit.slot().game());
      !notebook.puzzles_due(context.profile.today().day).empty()) {
    rows.back().icon = "puzzle";
  }
  rows.push_back(button(kTile, "watch", "start.watch", "bot", [&] { watch_the_bot(context); }));
  rows.push_back(sheet_row<HelpSheet>(context, kTile, "help", "menu.help"));
  return menu;
}

void StartScreen::describe(Context& context, Json& message) {
  message.set("coins", context.profile.wallet().coins());
  describe_medals(context.visit(), context.profile, message);
  if (const Journey* journey = context.visit().contests().journey()) {
    message.set("journeyStars", journey->stars().total());
  }
}

void StartScreen::obey(Context& context, Shortcut shortcut) {
  if (shortcut == Shortcut::Back) {
    context.navigation.enter(nullptr);
  }
}

}  // namespace quintet
