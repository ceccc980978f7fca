#include "screens/context.hpp"
#include "screens/match_parts.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

/// How many come to so many seconds, to the nearest whole.
std::int64_t rate_of(std::int64_t count, int seconds, const Match& match) {
  const std::int64_t ticks = std::max(match.ticks(), 1);
  return (count * seconds * TickClock::kTicksPerSecond + ticks / 2) / ticks;
}

/// One line of the comparison. `measure` gives a side's figure, and `write` words it.
template <class Measure>
Json compare(TextId label, const Match& match, Measure measure, Text (*write)(std::int64_t)) {
  const BothSides<std::int64_t> figures{measure(match.effort(0)), measure(match.effort(1))};
  return Json::object({{"label", Text(label)},
                       {"figures", Json::array(figures)},
                       {"values", Json::array(figures, write)}});
}

Json compare_sides(const Match& match) {
  constexpr int kHundredSeconds = 100;
  constexpr int kMinute = 60;
  const auto whole = [](std::int64_t count) { return Text(count); };
  const auto pace = [&](Effort made) { return rate_of(made.moves, kHundredSeconds, match); };
  const auto attack = [&](Effort made) { return rate_of(made.attack, kMinute, match); };
  const auto best = [](Effort made) { return made.best_attack; };
  return Json::array(
      std::array{compare(match.slot.info().versus.pace, match, pace, Text::hundredths),
                 compare("versus.attack", match, attack, whole),
                 compare("versus.best-move", match, best, whole)});
}

Text title_of(const Match& match) {
  const int winner = match.winner().value_or(0);
  if (match.pairing.rival && winner == 0) {
    return match.pairing.rival == kRivals - 1 ? "versus.champion" : "versus.you-win";
  }
  return {"versus.wins", contender_on(winner, match.slot.info(), match.pairing).name};
}

}  // namespace

std::optional<Menu> MatchResultsScreen::menu(Context& context) {
  Versus& versus = context.versus();
  const Match& match = versus.match();
  const bool won = match.winner() == 0;
  Menu menu{.title = title_of(match),
            .rows = {button(Row::Kind::Primary, "play", "versus.rematch", "restart",
                            [&] { versus.start_match(); })}};
  if (const std::optional<int> rank = match.pairing.rival) {
    const RivalInfo& rival = versus.info().versus.rivals[*rank];
    menu.text = {"text.labelled", rival.name, won ? rival.on_losing : rival.on_winning};
    if (won && *rank + 1 < kRivals) {
      menu.rows.front().kind = Row::Kind::Tile;
      menu.rows.insert(menu.rows.begin(), button(Row::Kind::Primary, "next", "versus.next", "play",
                                                 [&versus, next = *rank + 1] {
                                                   versus.choose({.rival = next});
                                                   versus.show_ladder();
                                                 }));
    }
  }
  menu.rows.push_back(match_replay_row(context, Row::Kind::Tile));
  menu.rows.push_back(back_row(context, Row::Kind::Tile, "versus.rivals", "versus"));
  return menu;
}

void MatchResultsScreen::describe(Context& context, Json& message) {
  if (context.navigation.showing<MatchResultsScreen>() == nullptr) {
    return;
  }
  const Match& match = context.versus().match();
  message.set("matchResult",
              Json::object({{"lines", compare_sides(match)},
                            {"coins", context.versus().coins()},
                            {"triumph", !match.pairing.rival || match.winner() == 0}}));
}

void MatchResultsScreen::obey(Context& context, Shortcut shortcut) {
  if (shortcut == Shortcut::Back) {
    context.versus().show_ladder();
  }
}

}  // namespace quintet
