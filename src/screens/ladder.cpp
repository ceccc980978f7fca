#include "screens/context.hpp"
#include "screens/match_parts.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

/// The rivals, and after them two people.
Row ladder_row(Versus& versus) {
  Row row{.kind = Row::Kind::Ladder,
          .id = "rival",
          .label = "versus.rivals",
          .value = versus.chosen().rival.value_or(kRivals),
          .choose = [&versus](int index) {
            versus.choose(index < kRivals ? Pairing{.rival = index}
                                          : Pairing{.handicap = versus.match().pairing.handicap});
          }};
  for (const RivalInfo& rival : versus.info().versus.rivals) {
    row.options.emplace_back(rival.name);
  }
  row.options.emplace_back("versus.two-players");
  return row;
}

Row handicap_row(Versus& versus) {
  Row row{.kind = Row::Kind::Stepper,
          .id = "handicap",
          .label = "versus.handicap",
          .value = versus.chosen().handicap + kMostHandicap,
          .choose = [&versus](int index) { versus.choose({.handicap = index - kMostHandicap}); }};
  for (int handicap = -kMostHandicap; handicap <= kMostHandicap; ++handicap) {
    row.options.push_back(handicap == 0
                              ? Text("versus.even")
                              : Text("versus.helps", handicap < 0 ? 1 : 2, std::abs(handicap)));
  }
  return row;
}

Text what_is_said(const Versus& versus) {
  const Pairing chosen = versus.chosen();
  const VersusInfo& info = versus.info().versus;
  if (!chosen.rival) {
    return chosen.handicap == 0 ? Text("versus.two-text")
                                : Text("versus.helps-text", chosen.handicap < 0 ? 1 : 2);
  }
  return versus.is_open(chosen) ? Text(info.rivals[*chosen.rival].greeting)
                                : Text("versus.locked", info.rivals[*chosen.rival - 1].name);
}

void add_ways_to_begin(Context& context, std::vector<Row>& rows) {
  const Versus& versus = context.versus();
  const Match& latest = versus.match();
  const bool goes_on = versus.can_continue();
  const bool would_replace = latest.is_under_way() && !goes_on;
  rows.push_back(button(Row::Kind::Primary, "play", goes_on ? "start.continue" : "start.play",
                        "play", [&context, would_replace] {
                          would_replace ? context.navigation.open(GiveUpSheet{})
                                        : context.versus().play();
                        }));
  rows.back().enabled = versus.is_open(versus.chosen());
  if (goes_on) {
    rows.back().detail = score_of(latest);
    rows.push_back(sheet_row<GiveUpSheet>(context, Row::Kind::Beside, "restart", "start.new"));
  } else if (latest.winner()) {
    rows.push_back(match_replay_row(context, Row::Kind::Beside));
  }
}

}  // namespace

std::optional<Menu> LadderScreen::menu(Context& context) {
  Versus& versus = context.versus();
  const std::optional<int> rival = versus.chosen().rival;
  Menu menu{.title = rival ? versus.info().versus.rivals[*rival].name : "versus.two-players",
            .text = what_is_said(versus),
            .rows = {ladder_row(versus)}};
  if (!rival) {
    menu.rows.push_back(handicap_row(versus));
  }
  add_ways_to_begin(context, menu.rows);
  if (!rival) {
    menu.rows.push_back(match_controls_row(context, Row::Kind::Beside));
  }
  return menu;
}

void LadderScreen::describe(Context& context, Json& message) {
  const Versus& versus = context.versus();
  const VersusInfo& info = versus.info().versus;
  Json rivals = Json::array();
  for (int rank = 0; rank < kRivals; ++rank) {
    rivals.push(Json::object({{"picture", info.rivals[rank].id},
                              {"style", Text(info.rivals[rank].style)},
                              {"coins", Awards::coins_for_rival(rank)}}));
  }
  message.set("ladder", Json::object({{"rivals", rivals}, {"beaten", versus.rivals_beaten()}}));
}

void LadderScreen::obey(Context& context, Shortcut shortcut) {
  if (shortcut == Shortcut::Back) {
    context.navigation.leave_ladder();
  }
}

}  // namespace quintet
