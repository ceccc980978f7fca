#include "play/key_actions.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

using Step = Rehearsal::Step;

int count_turning_points(const Findings& findings) {
  return static_cast<int>(
      std::ranges::count(findings.moments, Finding::Kind::TurningPoint, &Finding::kind));
}

Row closing_row(Context& context, Row::Kind kind, TextId label) {
  return button(kind, "done", label, "won", [&context] { context.navigation.close(); });
}

/// To the next moment, or after the last out of the review.
Row onward_row(Context& context, Study& study, const Findings& findings, Row::Kind kind) {
  const int next = study.page().value_or(-1) + 1;
  if (next == std::ssize(findings.moments) || study.is_a_puzzle()) {
    return closing_row(context, kind, "menu.done");
  }
  return button(kind, "next", "review.next", "forward", [&study, next] { study.turn_to(next); });
}

Row step_row(Study& study, Row::Kind kind, std::string_view id, TextId label, Step step) {
  return button(kind, id, label, "", [&study, step] { study.rehearsal().begin(step); });
}

Menu summary_card(Context& context, Study& study, const Findings& findings) {
  const int points = count_turning_points(findings);
  const Text verdict = points > 0 ? Text("review.turning-points", points) : "review.clean";
  return {.title = "review.title",
          .text = findings.moves == 0 ? "review.no-moves"
                                      : verdict.then(findings.unjudged > 0
                                                         ? Text("review.only-the-last",
                                                                findings.moves - findings.unjudged)
                                                         : ""),
          .rows = {onward_row(context, study, findings, Row::Kind::Primary)}};
}

Menu moment_card(Context& context, Study& study, const Findings& findings, int page) {
  const Finding& moment = findings.moments[page];
  if (moment.kind == Finding::Kind::BestMove) {
    return {
        .title = {"review.best-move", moment.move},
        .text = moment.sentence,
        .rows = {step_row(study, Row::Kind::Button, "show", "review.again", Step::ShowingPlayed),
                 onward_row(context, study, findings, Row::Kind::Primary)}};
  }
  const Row which{
      .kind = Row::Kind::Segments,
      .id = "which",
      .label = "review.which",
      .options = {"review.played", "review.better"},
      .value = static_cast<int>(study.rehearsal().step()),
      .choose = [&study](int step) { study.rehearsal().begin(static_cast<Step>(step)); }};
  return {.title = {"review.turning-point", moment.move},
          .text = moment.sentence,
          .rows = {which, step_row(study, Row::Kind::Primary, "try", "review.try", Step::Trying),
                   onward_row(context, study, findings, Row::Kind::Beside)}};
}

Menu try_card(Context& context, Study& study, const Findings& findings) {
  using Kind = Row::Kind;
  const Rehearsal& rehearsal = study.rehearsal();
  const Row show = step_row(study, Kind::Button, "show", "review.show-me", Step::ShowingBetter);
  const auto onward = [&](Kind kind) { return onward_row(context, study, findings, kind); };
  const auto again = [&](Kind kind) {
    return step_row(study, kind, "try", "level.try-again", Step::Trying);
  };
  switch (rehearsal.step()) {
    case Step::Missed:
      return {.title = "results.not-quite",
              .text = rehearsal.fault(),
              .rows = {show, again(Kind::Primary), onward(Kind::Beside)}};
    case Step::Solved:
      return {.title = "review.solved",
              .text = "review.solved-text",
              .rows = {button(Kind::Button, "play-on", "level.play-on", "play",
                              [&study] { study.play_on(); }),
                       onward(Kind::Primary)}};
    case Step::PlayingOn:
      return {.title = "hud.practice", .text = "review.unranked", .rows = {onward(Kind::Button)}};
    case Step::PlayedOut:
      return {.title = "review.played-out",
              .text = "review.unranked",
              .rows = {again(Kind::Button), onward(Kind::Primary)}};
    default:
      return {.title = study.is_a_puzzle() ? "review.puzzle" : "review.your-turn",
              .text = study.is_a_puzzle() ? "review.puzzle-text" : "review.try-text",
              .rows = {show}};
  }
}

/// The review that it came from has gone, so there is only the game.
Menu practice_card(Context& context, const Study& study) {
  const bool goes_on = study.is_playing_on();
  return {.title = goes_on ? TextId("hud.practice") : TextId("review.played-out"),
          .text = "review.unranked",
          .rows = {
              closing_row(context, goes_on ? Row::Kind::Button : Row::Kind::Primary, "menu.done")}};
}

}  // namespace

std::optional<Menu> ReviewScreen::menu(Context& context) const {
  const std::optional<Findings>& findings = study->findings();
  if (study->kind() == Study::Kind::Practice) {
    return practice_card(context, *study);
  }
  if (!findings) {
    return Menu{.title = "review.title",
                .text = study->has_failed() ? "review.failed" : "review.working",
                .rows = {back_row(context, Row::Kind::Button, "menu.cancel")}};
  }
  const std::optional<int> page = study->page();
  if (!page) {
    return summary_card(context, *study, *findings);
  }
  return study->rehearsal().step() < Step::Trying ? moment_card(context, *study, *findings, *page)
                                                  : try_card(context, *study, *findings);
}

void ReviewScreen::describe(Context& context, Json& message) const {
  const std::optional<Findings>& findings = study->findings();
  Json summary;
  if (findings && findings->moves > 0 && !study->page()) {
    const auto write_mark = [&](const Finding& moment) {
      return Json::object({{"move", moment.move - study->first_move()},
                           {"best", moment.kind == Finding::Kind::BestMove}});
    };
    summary = Json::object({{"accuracy", findings->accuracy},
                            {"luck", findings->luck},
                            {"healths", Json::array(findings->healths)},
                            {"first", findings->unjudged},
                            {"last", findings->moves},
                            {"move", study->move_shown()},
                            {"marks", Json::array(findings->moments, write_mark)}});
  }
  const bool is_working = !findings && !study->page() && !study->has_failed();
  message.set("review", Json::object({{"progress", is_working ? Json(study->progress()) : Json()},
                                      {"summary", summary}}));
  if (study->takes_moves() && context.navigation.showing<ReviewScreen>() != nullptr) {
    message.set("takesMoves", true);
  }
}

bool ReviewScreen::key(Context& /*context*/, const Key& key) const {
  if (study->takes_moves()) {
    const Seat& seat = study->rehearsal().seat();
    const std::optional<int> tool = hud_button_of(key);
    Key meant = key;
    meant.code = action_for(key, study->info(), seat.options());
    if (!tool || seat.hud().buttons[0].label.empty()) {
      return study->key(meant);
    }
    if (key.down) {
      study->press(*tool);
    }
    return true;
  }
  // No key of the game's own is a shortcut here.
  return key.code != "Escape";
}

void ReviewScreen::obey(Context& context, Shortcut shortcut) const {
  if (shortcut != Shortcut::Back) {
    return;
  }
  switch (steps_in()) {
    case 0:
      context.navigation.close();
      break;
    case 1:
      study->turn_to(std::nullopt);
      break;
    default:
      study->turn_to(study->page());
  }
}

int ReviewScreen::steps_in() const {
  if (!study->page() || study->kind() != Study::Kind::Game) {
    return 0;
  }
  return study->rehearsal().step() < Step::Trying ? 1 : 2;
}

}  // namespace quintet
