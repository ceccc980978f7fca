#include "app/arcade.hpp"

#include <array>

#include "app/routes.hpp"
#include "coach/reviewer.hpp"
#include "game/sounds.hpp"
#include "profile/appearance.hpp"
#include "screens/review_ways.hpp"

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
          .down = request["down"].boolean(),
          .side = request.integer_or("side", 0, 0, 1)};
}

}  // namespace

void Arcade::request(std::string_view text) {
  const Json parsed = Json::parse(text);
  const Field request(parsed);
  const std::string_view type = request["type"].text();
  if (!obey_in_play(type, request)) {
    obey(type, request);
    navigation_.mark_changed();
  }
  catch_up();
}

void Arcade::pointer(const Pointer& pointer) {
  navigation_.pointer(pointer);
  catch_up();
}

void Arcade::open_file(std::string_view bytes) {
  quintet::open_file(context_, bytes);
  catch_up();
}

bool Arcade::advance(double seconds) {
  Activity* const activity = navigation_.activity();
  if (activity == nullptr) {
    return false;
  }
  activity->advance(seconds);
  catch_up();
  frame_.clear();
  activity->draw(frame_);
  return !navigation_.hides_activity() && !activity->at_rest();
}

std::optional<std::string> Arcade::take_messages() {
  catch_up();
  outbox_.add_news(context_);
  outbox_.add_phrases(frame_.phrases());
  return outbox_.take();
}

/// These come often, and seldom change a menu. Returns whether the request was one of them.
bool Arcade::obey_in_play(std::string_view type, const Field& request) {
  if (type == "key") {
    navigation_.key(read_key(request));
  } else if (type == "press") {
    navigation_.press(request["button"].integer(0, static_cast<int>(Hud().buttons.size()) - 1));
  } else if (type == "hint" || type == "undo") {
    navigation_.obey(type == "hint" ? Shortcut::Hint : Shortcut::Undo);
  } else if (type == "answer") {
    hear(request["text"].text());
  } else if (type == "painted") {
    frame_.phrases().set_width(request["place"].integer(0, Phrases::kPlaces - 1),
                               static_cast<float>(request["width"].number()));
  } else if (type == "transport") {
    work_transport(request);
  } else {
    return false;
  }
  return true;
}

void Arcade::obey(std::string_view type, const Field& request) {
  if (type != "choose" && type != "mission") {
    context_.profile.look_at_calendar();
  }
  if (type == "route") {
    open_route(context_, request["game"].text(), request["link"].text());
  } else if (type == "viewport") {
    resize(request);
  } else if (type == "font") {
    measure_font(request["advances"]);
  } else if (type == "motion") {
    context_.profile.set_system_calm(request["reduced"].boolean());
  } else if (type == "hardware") {
    context_.hardware = {.vibrates = request["vibrates"].boolean(),
                         .has_silent_switch = request["silentSwitch"].boolean()};
  } else if (type == "back") {
    navigation_.obey(Shortcut::Back);
  } else if (type == "choose") {
    navigation_.choose(request["row"].text(), request["value"]);
  } else if (type == "settings") {
    navigation_.open_by_button(SettingsSheet{});
  } else if (type == "shop") {
    navigation_.open_from<StartScreen>(ShopSheet{});
  } else if (type == "modes") {
    navigation_.open_from<StartScreen>(ModesSheet{});
  } else if (type == "help") {
    navigation_.open_from<LadderScreen>(HelpSheet{});
  } else if (type == "awards") {
    navigation_.open_from<HomeScreen>(AwardsSheet{});
  } else if (type == "mission") {
    HomeScreen::go_to_mission(context_, request["place"].integer());
  } else if (type == "restart") {
    navigation_.open_from<PlayingScreen>(RestartSheet{});
  } else if (type == "pause") {
    navigation_.pause();
  } else if (type == "refresh") {
    context_.profile.reload_settings();
    navigation_.follow_other_tab();
  } else {
    obey_on_journey(type, request);
  }
}

void Arcade::obey_on_journey(std::string_view type, const Field& request) {
  const bool on_map = navigation_.showing<MapScreen>() != nullptr;
  if (type == "journey") {
    navigation_.open_map();
  } else if (type == "levels") {
    // They may come after the player has left.
    Visit* const visit = navigation_.visit();
    if (visit != nullptr && visit->info().id == request["game"].text() &&
        visit->contests().journey() != nullptr) {
      visit->contests().journey()->load(request["text"].text());
    }
  } else if (type != "level" && type != "endless") {
    request["type"].expected("a kind of request");
  } else if (on_map) {
    type == "level" ? MapScreen::show_card(context_, request["level"].integer())
                    : MapScreen::leave(context_);
    context_.feedback.play({.sound = kTapSound});
  }
}

void Arcade::resize(const Field& request) {
  const Pane pane{.canvas_size = read_pair(request, "width", "height"),
                  .board = read_rect(request["board"]),
                  .preview = read_rect(request["preview"])};
  // The board has moved under the finger, which no longer points where the player meant.
  if (pane.board != stage_.pane.board) {
    navigation_.cancel_drags();
  }
  stage_.pane = pane;
}

void Arcade::measure_font(const Field& advances) {
  constexpr int kCount = Font::kGlyphs.size();
  int glyph = 0;
  for (const Field& advance : advances.items(kCount, kCount)) {
    stage_.font.set_advance(glyph++, static_cast<float>(advance.number()));
  }
}

void Arcade::work_transport(const Field& request) {
  const std::string_view action = request["action"].text();
  if (const ReviewScreen* review = navigation_.showing<ReviewScreen>()) {
    action == "seek" ? review->study->scrub(request["move"].integer64()) : navigation_.close();
    navigation_.mark_changed();
    return;
  }
  const WatchingScreen* watching = navigation_.showing<WatchingScreen>();
  if (watching == nullptr) {
    return;
  }
  Theatre& theatre = *watching->theatre;
  if (action == "play") {
    theatre.play_or_pause();
  } else if (action == "speed") {
    theatre.change_speed();
  } else if (action == "seek") {
    theatre.seek(request["move"].integer64());
  } else if (action == "share") {
    theatre.replay() != nullptr ? navigation_.open_by_button(ShareReplaySheet{}) : theatre.pause();
  } else if (action == "review") {
    const Replay* const replay = theatre.replay();
    replay != nullptr&& can_review(replay->recording.slot) ? open_review(context_, *replay)
                                                           : theatre.pause();
  } else if (action == "close") {
    navigation_.obey(Shortcut::Back);
  } else {
    request["action"].expected("play, speed, seek, share, review or close");
  }
}

void Arcade::hear(std::string_view text) {
  Visit* const visit = navigation_.visit();
  if (text.empty()) {
    // A review has its own words for this, since its replay may be at fault.
    Study* const study = navigation_.study();
    if (study == nullptr || study->findings()) {
      context_.errands.emplace_back(Notice{.text = "trouble.bot-stopped"});
    }
    if (study != nullptr) {
      study->miss_answer();
      navigation_.mark_changed();
    }
    if (visit != nullptr) {
      visit->forget_hint();
    }
    if (Versus* versus = navigation_.versus()) {
      versus->miss_answer();
    }
    return;
  }
  // A hint may come after a theatre has covered the run that asked for it.
  const Answer answer = Answer::read(text);
  for (Activity* listener : std::array<Activity*, 4>{navigation_.theatre(), navigation_.study(),
                                                     navigation_.versus(), visit}) {
    if (listener != nullptr) {
      listener->hear(answer);
    }
  }
  if (answer.medals || navigation_.study() != nullptr) {
    navigation_.mark_changed();
  }
}

void Arcade::catch_up() {
  navigation_.follow_visit();
  if (!navigation_.take_change()) {
    return;
  }
  context_.profile.look_at_calendar();
  stage_.theme = navigation_.theme();
  stage_.calm = context_.profile.calm();
  stage_.symbols = context_.profile.settings().symbols;
  if (Activity* activity = navigation_.activity()) {
    activity->configure(stage_);
  }
  if (outbox_.add_screen(context_)) {
    frame_ = Frame(scenery_for(*navigation_.game(), stage_.theme).batches);
  }
}

}  // namespace quintet
