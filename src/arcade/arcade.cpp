#include "arcade/arcade.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "arcade/appearance.hpp"
#include "arcade/flow/keyboard.hpp"
#include "arcade/flow/opening.hpp"
#include "arcade/menus/menus.hpp"
#include "arcade/messages/messages.hpp"
#include "arcade/sounds.hpp"

namespace quintet {
namespace {

glm::vec2 read_pair(const Field& field, std::string_view first, std::string_view second) {
  return {field[first].number(), field[second].number()};
}

Rect read_rect(const Field& field) {
  return {.low = read_pair(field, "left", "top"), .high = read_pair(field, "right", "bottom")};
}

Key read_key(const Field& request) {
  return {.code = request["code"].text(),
          .label = request["label"].text(),
          .down = request["down"].boolean()};
}

}  // namespace

void Arcade::request(std::string_view text) {
  const Json parsed = Json::parse(text);
  const Field request(parsed);
  const std::string_view type = request["type"].text();
  if (!obey_in_play(type, request)) {
    obey(type, request);
    publish_screen();
  }
}

void Arcade::pointer(const Pointer& pointer) {
  if (navigation_.visit) {
    fit_stage();
    navigation_.visit->pointer(pointer, stage_.camera);
  }
}

void Arcade::open_file(std::string_view bytes) {
  quintet::open_file(lobby_, bytes);
  publish_screen();
}

bool Arcade::advance(double seconds) {
  Visit* visit = navigation_.visit.get();
  if (visit == nullptr) {
    return false;
  }
  navigation_.scene().suit(stage_);
  const bool was_ending = visit->phase() == Phase::Ending;
  navigation_.theatre ? navigation_.theatre->advance(seconds) : visit->advance(seconds);
  if (was_ending && visit->phase() == Phase::Results && visit->info().asks_for_initials &&
      visit->receipt().place) {
    navigation_.open(Sheet::Initials);
  }
  fit_stage();
  frame_.begin(stage_.camera);
  navigation_.scene().draw(frame_, stage_);
  // A start screen's picture may move for ever, and need not do so behind a sheet.
  const bool covered = navigation_.base_id() == "start" && navigation_.sheet != Sheet::None &&
                       navigation_.sheet != Sheet::Shop;
  return !covered && !(navigation_.theatre ? navigation_.theatre->at_rest() : visit->at_rest());
}

std::optional<std::string> Arcade::take_messages() {
  if (teller_.screen_is_stale(navigation_)) {
    publish_screen();
  }
  teller_.tell_play(lobby_, stage_.camera);
  if (lobby_.outbox.empty()) {
    return std::nullopt;
  }
  return Json::array(std::exchange(lobby_.outbox, {})).dump();
}

/// These come often, and seldom change a menu. Returns whether the request was one of them.
bool Arcade::obey_in_play(std::string_view type, const Field& request) {
  if (type == "key") {
    if (route_key(lobby_, read_key(request))) {
      publish_screen();
    }
  } else if (type == "press") {
    const int button = request["button"].integer(0, static_cast<int>(Hud().buttons.size()) - 1);
    if (navigation_.visit) {
      navigation_.visit->press(button);
    }
  } else if (type == "hint" || type == "undo") {
    navigation_.ask_for(type == "hint" ? Aid::Hint : Aid::Undo);
  } else if (type == "answer") {
    hear(request["text"].text());
  } else if (type == "transport") {
    work_transport(request);
  } else {
    return false;
  }
  return true;
}

void Arcade::obey(std::string_view type, const Field& request) {
  const std::string_view screen = navigation_.screen_id();
  if (type == "route") {
    open_route(lobby_, request["game"].text(), request["link"].text());
  } else if (type == "viewport") {
    resize(request);
  } else if (type == "font") {
    measure_font(request["advances"]);
  } else if (type == "motion") {
    lobby_.profile.set_system_calm(request["reduced"].boolean());
  } else if (type == "choose") {
    choose(request);
  } else if (type == "settings") {
    open_sheet(Sheet::Settings);
  } else if (type == "shop") {
    open_sheet(screen == "start" ? Sheet::Shop : navigation_.sheet);
  } else if (type == "restart") {
    open_sheet(screen == "playing" ? Sheet::ConfirmRestart : navigation_.sheet);
  } else if (type == "pause") {
    navigation_.pause();
  } else if (type == "refresh") {
    refresh();
  } else {
    request["type"].expected("a kind of request");
  }
}

void Arcade::resize(const Field& request) {
  const Viewport viewport{.size = read_pair(request, "width", "height"),
                          .board = read_rect(request["board"]),
                          .preview = read_rect(request["preview"])};
  // The board has moved under the finger, which no longer points where the player meant.
  if (navigation_.visit && viewport.board != viewport_.board) {
    navigation_.visit->cancel_drag();
  }
  viewport_ = viewport;
}

void Arcade::measure_font(const Field& advances) {
  int glyph = 0;
  for (const Field& advance : advances.items(Font::kGlyphCount, Font::kGlyphCount)) {
    stage_.font.set_advance(glyph++, static_cast<float>(advance.number()));
  }
}

void Arcade::choose(const Field& request) {
  const std::optional<Menu> menu = current_menu(lobby_);
  if (!menu) {
    return;
  }
  // A row that is not there belonged to a screen that has gone: a second click, say.
  const auto row = std::ranges::find(menu->rows, request["row"].text(), &Row::id);
  if (row == menu->rows.end() || !row->enabled || !(row->choose || row->type)) {
    return;
  }
  if (row->kind == Row::Kind::Text) {
    row->type(request["value"].text());
  } else {
    row->choose(request["value"].integer(0, row->highest_value()));
  }
  lobby_.feedback.play({.sound = kTapSound});
}

void Arcade::work_transport(const Field& request) {
  const std::string_view action = request["action"].text();
  if (navigation_.screen_id() != "watching") {
    return;
  }
  Theatre& theatre = *navigation_.theatre;
  if (action == "play") {
    theatre.play_or_pause();
  } else if (action == "speed") {
    theatre.change_speed();
  } else if (action == "seek") {
    theatre.seek(request["move"].integer64());
  } else if (action == "share") {
    open_sheet(theatre.replay() != nullptr ? Sheet::ShareReplay : Sheet::None);
  } else if (action == "close") {
    navigation_.back();
  } else {
    request["action"].expected("play, speed, seek, share or close");
  }
}

void Arcade::hear(std::string_view text) {
  if (text.empty()) {
    lobby_.outbox.push_back(
        notice_message("The bot has stopped. Reload the page to bring it back."));
    if (navigation_.visit) {
      navigation_.visit->forget_hint();
    }
    return;
  }
  const Answer answer = Answer::read(text);
  if (navigation_.theatre) {
    navigation_.theatre->hear(answer);
  }
  if (navigation_.visit) {
    navigation_.visit->hear(answer);
  }
}

void Arcade::open_sheet(Sheet sheet) {
  navigation_.pause();
  if (sheet != navigation_.sheet) {
    navigation_.open(sheet);
    lobby_.feedback.play({.sound = kTapSound});
  }
}

void Arcade::refresh() {
  lobby_.profile.reload_settings();
  if (navigation_.visit && navigation_.visit->follow_other_tab() &&
      (navigation_.sheet == Sheet::ConfirmRestart || navigation_.sheet == Sheet::Assist)) {
    navigation_.open(Sheet::None);
  }
}

void Arcade::fit_stage() {
  Scene& scene = navigation_.scene();
  scene.suit(stage_);
  scene.fit(viewport_.board.size());
  stage_.camera = Camera(scene.framing(), viewport_.size, viewport_.board);
  stage_.preview = stage_.camera.pick(viewport_.preview);
  stage_.tick_fraction = navigation_.theatre ? navigation_.theatre->tick_fraction()
                                             : navigation_.visit->tick_fraction();
}

void Arcade::publish_screen() {
  if (navigation_.visit) {
    navigation_.visit->configure_view();
  }
  if (navigation_.theatre) {
    navigation_.theatre->configure(navigation_.visit->options());
  }
  stage_.theme = navigation_.theme(lobby_.profile.settings());
  stage_.calm = lobby_.profile.calm();
  stage_.symbols = lobby_.profile.settings().symbols;
  if (teller_.tell_screen(lobby_)) {
    frame_ = Frame(scenery_for(*navigation_.game(), stage_.theme).batches);
  }
}

}  // namespace quintet
