#include "game/sounds.hpp"
#include "screens/level_parts.hpp"
#include "screens/review_ways.hpp"

namespace quintet {
namespace {

/// Little enough was left, of every goal, to say so.
bool came_close(const Run& run) {
  constexpr int kShare = 4;
  const Standing first = run.slot().game().start(run.terms())->standing();
  const Standing last = run.game->standing();
  return std::ranges::all_of(run.terms().objective.goals, [&](const Goal& goal) {
    return last.shortfall(goal) <= first.shortfall(goal) / kShare;
  });
}

Text account_of_loss(const Visit& visit) {
  const Run& run = visit.run();
  const Standing standing = run.game->standing();
  Text text =
      standing.why == kOutOfMoves ? "level.out-of-moves" : visit.seat().view().explain_ending();
  for (const Goal& goal : run.terms().objective.goals) {
    // What is left of any other goal stands beside its picture.
    if (visit.info().journey.about(goal).is_a_mark && !standing.meets(goal)) {
      text = text.then({"level.reached", standing.tally(goal.tally).value_or(0)});
    }
  }
  return text;
}

Text account_of_win(const Visit& visit) {
  const Run& run = visit.run();
  const Theme* const prize = visit.journey()->prize();
  const bool is_capped = stars_earned(run) < stars_won(run.terms(), *run.game);
  return Text("level.won-in", run.game->moves())
      .then(is_capped ? "level.with-help" : "")
      .then(prize != nullptr ? Text("level.prize", prize->name) : "");
}

}  // namespace

void LevelResultsScreen::arrive(Context& context) {
  // In step with the stars as they land, in web/styles/level.css.
  constexpr float kStarSeconds = 0.35F;
  for (int star = 1; star <= stars_earned(context.visit().run()); ++star) {
    context.feedback.play({.sound = kAwardSound,
                           .rate = 0.75F + 0.25F * static_cast<float>(star),
                           .delay_seconds = kStarSeconds * static_cast<float>(star)});
  }
}

std::optional<Menu> LevelResultsScreen::menu(Context& context) {
  const Visit& visit = context.visit();
  const Run& run = visit.run();
  const int level = run.terms().level;
  const bool won = stars_earned(run) > 0;
  Menu menu;
  if (!won) {
    menu = {.title = came_close(run) ? "level.so-close" : "results.not-quite",
            .text = account_of_loss(visit),
            .rows = {play_row(context, "level.try-again")}};
    add_help_rows(context, menu.rows);
  } else {
    menu = {.title = level < kLevels ? Text("level.won", level) : "journey.finished",
            .text = account_of_win(visit),
            .rows = {play_row(context, "results.again")}};
  }
  if (won && level < kLevels) {
    menu.rows.front().kind = Row::Kind::Tile;
    menu.rows.front().icon = "restart";
    menu.rows.insert(menu.rows.begin(),
                     button(Row::Kind::Primary, "next", "level.next", "play",
                            [&context, level] { MapScreen::show_card(context, level + 1); }));
  }
  add_review_row(context, menu.rows);
  if (won) {
    menu.rows.push_back(button(Row::Kind::Tile, "replay", "results.replay", "replays", [&] {
      context.navigation.watch(run.replay(context.profile.now_milliseconds()));
    }));
  }
  menu.rows.push_back(back_row(context, Row::Kind::Tile, "journey.map", "map"));
  return menu;
}

void LevelResultsScreen::describe(Context& context, Json& message) {
  const Visit& visit = context.visit();
  if (context.navigation.showing<LevelResultsScreen>() != nullptr) {
    const Run& run = visit.run();
    Json level = write_level(visit.info(), run.terms(), *run.game, stars_earned(run));
    level.set("coins", visit.receipt().coins);
    message.set("level", level);
  }
}

}  // namespace quintet
