#include <algorithm>
#include <vector>

#include "screens/prizes.hpp"
#include "screens/review_ways.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

Text why_it_ended(const Visit& visit, const Contest::Remarks& remarks) {
  const std::string_view why = visit.run().game->standing().why;
  if (why == kLastedToTheLimit || why == kOutOfMoves) {
    return remarks.lasted;
  }
  return why == kGoalsMet ? "results.goal" : visit.seat().view().explain_ending();
}

Text how_it_counts(const Visit& visit, const Contest::Remarks& remarks) {
  const Run& run = visit.run();
  if (const std::optional<std::int64_t> target = visit.contest().score_to_beat(run)) {
    return {run.assisted ? "results.target-with-help" : "results.target",
            marked_score(*target, run.target_assisted)};
  }
  if (!visit.ranked()) {
    return remarks.unranked;
  }
  return run.assisted ? "results.assisted" : "";
}

/// What the run has won, which practice and help cannot.
Medal medal_of(const Visit& visit) {
  const std::optional<MedalScores> set = visit.medals();
  const bool can_win = set && visit.ranked() && !visit.run().assisted;
  return can_win ? set->won_by(visit.run().game->score()) : Medal::None;
}

/// The score to beat is beaten or, where there is none, the player's best; or it is gold.
bool is_a_triumph(const Visit& visit) {
  const std::optional<std::int64_t> target = visit.contest().score_to_beat(visit.run());
  return target ? visit.run().game->score() > *target
                : visit.made_new_best() || medal_of(visit) == Medal::Gold;
}

/// The run heads its table without having beaten anything.
bool is_first_score(const Visit& visit) {
  return visit.receipt().place == 0 && !visit.run().assisted && visit.run().game->score() > 0;
}

/// A game that has its scores signed lists them at once. The rest keep them a tap away.
bool lists_scores(const Visit& visit) {
  return visit.contest().traits().has_tables && visit.info().asks_for_initials;
}

/// The few figures that say the most about a run, besides its score.
std::vector<HudStat> highlights_of(const Visit& visit) {
  constexpr std::size_t kMostHighlights = 4;
  const Game& game = *visit.run().game;
  const Standing standing = game.standing();
  std::vector<HudStat> highlights;
  const auto add = [&](TextId label, const Text& value) {
    if (!label.empty() && highlights.size() < kMostHighlights &&
        !std::ranges::contains(highlights, label, &HudStat::label)) {
      highlights.push_back({.label = label, .value = value});
    }
  };
  const ScoreNote& note = visit.info().note;
  if (const std::int64_t count = note.tally.empty() ? 0 : standing.tally(note.tally).value_or(0);
      count > 0) {
    add(note.heading, note.write(count));
  }
  if (const Ladder ladder = visit.slot().mode_info().ladder;
      !ladder.empty() && !visit.run().assisted) {
    add("rating.title", puzzle_iq(ladder, game.score()));
  }
  if (const std::optional<std::int64_t> lines = standing.tally("lines")) {
    add("hud.lines", *lines);
  }
  for (const HudStat& figure : visit.seat().view().figures()) {
    if (figure.value != Text(0)) {
      add(figure.label, figure.value);
    }
  }
  if (const std::int64_t combo = standing.tally("combo").value_or(0); combo > 1) {
    add("results.combo", {"hud.times", combo});
  }
  if (const std::int64_t chain = standing.tally("chain").value_or(0); chain > 1) {
    add("results.chain", chain);
  }
  add("hud.moves", game.moves());
  // The title tells of a first place.
  if (const int place = visit.receipt().place.value_or(0); place > 0 && !visit.run().assisted) {
    add("standings.place", place + 1);
  }
  return highlights;
}

/// For a picture, which must not pass help or practice off as a ranked run.
Text name_of_mode(const Visit& visit) {
  const TextId mode = visit.slot().mode_info().name;
  const Text named = visit.is_practice() ? Text("text.apart", mode, "hud.practice") : mode;
  return visit.run().assisted ? Text("text.apart", named, "hud.assisted") : named;
}

}  // namespace

bool ResultsScreen::asks_for_initials(const Visit& visit) {
  return visit.info().asks_for_initials && visit.receipt().place;
}

void ResultsScreen::arrive(Context& context) {
  if (asks_for_initials(context.visit())) {
    context.navigation.open(InitialsSheet{});
  }
}

std::optional<Menu> ResultsScreen::menu(Context& context) {
  const Visit& visit = context.visit();
  const Contest::Remarks remarks = visit.contest().remark_on(visit.run(), visit.ranked());
  Menu menu{
      .title = title(visit),
      .text = why_it_ended(visit, remarks).then(how_it_counts(visit, remarks)).then(remarks.news),
      .rows = {play_row(context, "results.again")}};
  menu.rows.back().detail = remarks.next_try;
  menu.rows.push_back(button(Row::Kind::Beside, "picture", "share.share", "picture",
                             [&] { context.errands.emplace_back(errand::SharePicture{}); }));
  if (remarks.to_send) {
    menu.rows.push_back(challenge_row(context, Row::Kind::Beside, *remarks.to_send));
  }
  if (visit.contest().traits().has_tables && !lists_scores(visit)) {
    menu.rows.push_back(
        sheet_row<TopTenSheet>(context, Row::Kind::Tile, "standings", "standings.title"));
  }
  add_review_row(context, menu.rows);
  menu.rows.push_back(button(Row::Kind::Tile, "replay", "results.replay", "replays", [&] {
    context.navigation.watch(visit.run().replay(context.profile.now_milliseconds()));
  }));
  menu.rows.push_back(back_row(context, Row::Kind::Tile, "menu.menu", "menu"));
  menu.rows.push_back(home_row(context, Row::Kind::Tile, "menu.home"));
  return menu;
}

void ResultsScreen::describe(Context& context, Json& message) {
  PlayingScreen::describe(context, message);
  // The page would show the rest on any sheet that covers the results.
  if (context.navigation.showing<ResultsScreen>() == nullptr) {
    return;
  }
  message.set("result", write_result(context.visit()));
  describe_medals(context.visit(), context.profile, message);
  describe_nearest_aim(context.visit(), message);
  if (lists_scores(context.visit())) {
    TopTenSheet{}.describe(context, message);
  }
}

void ResultsScreen::obey(Context& context, Shortcut shortcut) {
  if (shortcut == Shortcut::Back) {
    context.visit().show_start();
  } else if (shortcut == Shortcut::Retry) {
    context.visit().restart();
  }
}

Text ResultsScreen::title(const Visit& visit) {
  if (visit.contest().score_to_beat(visit.run())) {
    return is_a_triumph(visit) ? "results.beaten" : "results.not-quite";
  }
  if (const Medal medal = medal_of(visit); medal != Medal::None) {
    return {"medal.reached", static_cast<int>(medal)};
  }
  if (visit.made_new_best()) {
    return "results.new-best";
  }
  if (const TextId own = visit.contest().remark_on(visit.run(), visit.ranked()).title;
      !own.empty()) {
    return own;
  }
  if (is_first_score(visit)) {
    return "results.first";
  }
  return visit.run().game->standing().won() ? "results.finished" : "results.over";
}

Json ResultsScreen::write_result(const Visit& visit) {
  const Standing standing = visit.run().game->standing();
  const bool timed = visit.slot().mode_info().by_time && standing.won();
  int coins = visit.receipt().coins;
  Json won = Json::array();
  for (const Aim& aim : visit.pursuit().won()) {
    coins += aim.coins();
    won.push(Text(aim.day ? "aims.mission" : aim.feat->name));
  }
  const auto write_figure = [](const HudStat& figure) {
    return Json::object({{"label", Text(figure.label)}, {"value", figure.value}});
  };
  return Json::object({{"game", Text(visit.info().title)},
                       {"mode", name_of_mode(visit)},
                       {"score", Json::exact(visit.run().game->score())},
                       {"milliseconds", timed ? Json(milliseconds_taken(standing)) : Json()},
                       {"coins", coins},
                       {"figures", Json::array(highlights_of(visit), write_figure)},
                       {"won", won},
                       {"triumph", is_a_triumph(visit)}});
}

}  // namespace quintet
