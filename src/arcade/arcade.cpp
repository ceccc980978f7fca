#include "arcade/arcade.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "arcade/appearance.hpp"
#include "arcade/choices.hpp"
#include "arcade/menus.hpp"
#include "arcade/messages.hpp"
#include "arcade/screens.hpp"
#include "arcade/sounds.hpp"

namespace quintet {
namespace {

glm::vec2 read_pair(const Field& field, std::string_view first, std::string_view second) {
  return {field[first].number(), field[second].number()};
}

Rect read_rect(const Field& field) {
  return {.low = read_pair(field, "left", "top"), .high = read_pair(field, "right", "bottom")};
}

}  // namespace

Arcade::Arcade(Games games, Host& host, std::uint64_t seed)
    : games_(games), profile_(host), seeds_(seed) {}

void Arcade::request(std::string_view text) {
  const Json parsed = Json::parse(text);
  const Field request(parsed);
  const std::string_view type = request["type"].text();
  Visit* visit = navigation_.visit.get();

  // These two come often, and change the screen only by changing its phase.
  if (type == "key") {
    key(request);
    return;
  }
  if (type == "press") {
    if (visit != nullptr) {
      visit->press(request["button"].integer(0, static_cast<int>(Hud().buttons.size()) - 1));
    }
    return;
  }

  if (type == "route") {
    open(request["game"].text());
  } else if (type == "viewport") {
    resize(request);
  } else if (type == "font") {
    measure_font(request["advances"]);
  } else if (type == "choose") {
    choose(request);
  } else if (type == "settings") {
    open_sheet(Sheet::Settings);
  } else if (type == "shop") {
    open_sheet(navigation_.screen_id() == "start" ? Sheet::Shop : navigation_.sheet);
  } else if (type == "restart") {
    open_sheet(navigation_.screen_id() == "playing" ? Sheet::ConfirmRestart : navigation_.sheet);
  } else if (type == "pause") {
    navigation_.pause();
  } else if (type == "refresh") {
    refresh();
  } else {
    request["type"].expected("a kind of request");
  }
  publish_screen();
}

void Arcade::pointer(const Pointer& pointer) {
  if (navigation_.visit) {
    fit_stage();
    navigation_.visit->pointer(pointer, stage_.camera);
  }
}

bool Arcade::advance(double seconds) {
  Visit* visit = navigation_.visit.get();
  if (visit == nullptr) {
    return false;
  }
  const bool was_ending = visit->phase() == Phase::Ending;
  visit->advance(seconds);
  if (was_ending && visit->phase() == Phase::Results && visit->info().asks_for_initials &&
      visit->receipt().place) {
    navigation_.open(Sheet::Initials);
  }
  fit_stage();
  frame_.begin(stage_.camera);
  visit->scene().draw(frame_, stage_);
  return !visit->at_rest();
}

std::optional<std::string> Arcade::take_messages() {
  if (told_.base_id != navigation_.base_id()) {
    publish_screen();
  }
  publish_play();
  if (outbox_.empty()) {
    return std::nullopt;
  }
  return Json::array(std::exchange(outbox_, {})).dump();
}

void Arcade::open(std::string_view game_id) {
  navigation_.pause();
  navigation_ = {};
  const auto found =
      std::ranges::find(games_, game_id, [](const GameEntry* entry) { return entry->info.id; });
  if (found != games_.end()) {
    navigation_.visit = std::make_unique<Visit>(**found, profile_, feedback_, seeds_);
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

void Arcade::key(const Field& request) {
  const Key key{.code = request["code"].text(),
                .label = request["label"].text(),
                .down = request["down"].boolean()};
  if (const std::optional<int> action = navigation_.rebinding; action && key.down) {
    navigation_.rebinding.reset();
    profile_.change_settings(
        [&](Settings& settings) { navigation_.remark = rebind(*game(), settings, *action, key); });
    publish_screen();
    return;
  }

  Visit* visit = navigation_.visit.get();
  if (const std::optional<int> button = hud_button_of(key);
      button && visit != nullptr && navigation_.screen_id() == "playing" &&
      !visit->hud().buttons[0].label.empty()) {
    if (key.down) {
      visit->press(*button);
    }
    return;
  }

  Key meant = key;
  if (visit != nullptr && navigation_.sheet == Sheet::None) {
    meant.code = meaning_of(key, visit->info(), visit->options());
    if (visit->key(meant)) {
      return;
    }
  }
  // Whatever else it has been given to do in play, Escape backs out of a menu.
  const bool in_play = navigation_.base_id() == "playing" || navigation_.base_id() == "ready";
  const bool backs_out = meant.code == "Escape" || (key.code == "Escape" && !in_play);
  if (key.down) {
    steer(backs_out ? kBackAction : meant.code);
  }
}

void Arcade::steer(std::string_view action) {
  const std::string_view screen = navigation_.screen_id();
  if (action == kBackAction) {
    navigation_.back();
  } else if (action == kPauseAction && screen == "paused") {
    navigation_.visit->play();
  } else if (action == kPauseAction) {
    navigation_.pause();
  } else if (action == kRetryAction && screen == "paused") {
    open_sheet(Sheet::ConfirmRestart);
  } else if (action == kRetryAction && navigation_.visit && screen != "start") {
    navigation_.visit->restart();
  } else {
    return;
  }
  publish_screen();
}

void Arcade::choose(const Field& request) {
  const std::optional<Menu> menu = current_menu(navigation_, profile_);
  if (!menu) {
    return;
  }
  // A row that is not there belonged to a screen that has gone: a second click, say.
  const auto row = std::ranges::find(menu->rows, request["row"].text(), &Row::id);
  if (row == menu->rows.end() || !row->enabled) {
    return;
  }
  if (row->kind == Row::Kind::Text) {
    row->type(request["value"].text());
  } else {
    row->choose(request["value"].integer(0, row->highest_value()));
  }
  feedback_.play({.sound = kTapSound});
}

void Arcade::open_sheet(Sheet sheet) {
  navigation_.pause();
  // Pausing may find that another tab has finished the run.
  const bool has_run = navigation_.visit && navigation_.visit->run().game;
  navigation_.open(sheet == Sheet::ConfirmRestart && !has_run ? Sheet::None : sheet);
  feedback_.play({.sound = kTapSound});
}

void Arcade::refresh() {
  profile_.reload_settings();
  if (navigation_.visit && navigation_.visit->follow_other_tab() &&
      navigation_.sheet == Sheet::ConfirmRestart) {
    navigation_.sheet = Sheet::None;
  }
}

void Arcade::fit_stage() {
  const Visit& visit = *navigation_.visit;
  visit.scene().fit(viewport_.board.size());
  stage_.camera = Camera(visit.scene().framing(), viewport_.size, viewport_.board);
  stage_.preview = stage_.camera.pick(viewport_.preview);
  stage_.tick_fraction = visit.tick_fraction();
}

void Arcade::publish_screen() {
  told_.base_id = navigation_.base_id();
  send_if_changed(told_.game, game_message(game()));
  const int theme = navigation_.theme(profile_.settings());
  if (game() != nullptr) {
    navigation_.visit->configure_view();
    stage_.theme = theme;
    const Scenery scenery = scenery_for(*game(), stage_.theme);
    if (send_if_changed(told_.scenery, scenery_message(scenery))) {
      frame_ = Frame(scenery.batches);
    }
  }
  send_if_changed(told_.preferences, preferences_message(game(), profile_.settings(), theme));
  send_if_changed(told_.screen, screen_message(games_, navigation_, profile_));
  if (std::exchange(navigation_.wants_home, false)) {
    outbox_.push_back(Json::object({{"type", "home"}}));
  }
}

void Arcade::publish_play() {
  if (Visit* visit = navigation_.visit.get(); visit != nullptr) {
    if (visit->phase() != Phase::Start) {
      if (const Hud hud = visit->hud(); hud != told_.hud) {
        told_.hud = hud;
        outbox_.push_back(hud_message(hud));
      }
    }
    if (visit->take_interruption()) {
      outbox_.push_back(notice_message("This game went on in another tab."));
    }
  }
  for (const std::string& notice : profile_.take_notices()) {
    outbox_.push_back(notice_message(notice));
  }
  if (profile_.settings().effects) {
    for (const Cue& cue : feedback_.cues()) {
      outbox_.push_back(cue_message(cue));
    }
  }
  if (profile_.settings().vibration && feedback_.vibration().strength() > 0) {
    outbox_.push_back(vibration_message(feedback_.vibration()));
  }
  feedback_.clear();
}

bool Arcade::send_if_changed(std::string& last, const Json& message) {
  std::string text = message.dump();
  if (text == last) {
    return false;
  }
  last = std::move(text);
  outbox_.push_back(message);
  return true;
}

}  // namespace quintet
