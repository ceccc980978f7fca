#include "arcade/messages/teller.hpp"

#include <utility>

#include <glm/common.hpp>

#include "arcade/appearance.hpp"
#include "arcade/messages/messages.hpp"
#include "arcade/messages/screens.hpp"

namespace quintet {
namespace {

bool send_if_changed(Lobby& lobby, std::string& last, const Json& message) {
  std::string text = message.dump();
  if (text == last) {
    return false;
  }
  last = std::move(text);
  lobby.outbox.push_back(message);
  return true;
}

/// With its lesson in CSS pixels.
std::optional<Hud> current_hud(const Navigation& navigation, const Camera& camera) {
  if (navigation.theatre) {
    return navigation.theatre->hud();
  }
  if (!navigation.visit || navigation.visit->phase() == Phase::Start) {
    return std::nullopt;
  }
  Hud hud = navigation.visit->hud();
  if (hud.lesson) {
    for (glm::vec2* point : {&hud.lesson->from, &hud.lesson->to, &hud.lesson->label}) {
      *point = glm::round(camera.pixel_at(*point));
    }
  }
  return hud;
}

void tell_notices(Lobby& lobby) {
  const Navigation& navigation = lobby.navigation;
  if (navigation.visit && navigation.visit->take_interruption()) {
    lobby.outbox.push_back(notice_message("This game went on in another tab."));
  }
  if (const auto fault = navigation.theatre ? navigation.theatre->take_fault() : std::nullopt) {
    lobby.outbox.push_back(notice_message("This replay does not add up: " + *fault + "."));
  }
  for (const std::string& notice : lobby.profile.records().take_notices()) {
    lobby.outbox.push_back(notice_message(notice));
  }
}

void tell_feedback(Lobby& lobby) {
  const Settings& settings = lobby.profile.settings();
  if (settings.effects) {
    for (const Cue& cue : lobby.feedback.cues()) {
      lobby.outbox.push_back(cue_message(cue));
    }
  }
  if (settings.vibration && !lobby.navigation.theatre &&
      lobby.feedback.vibration().strength() > 0) {
    lobby.outbox.push_back(vibration_message(lobby.feedback.vibration()));
  }
  lobby.feedback.clear();
}

}  // namespace

bool Teller::tell_screen(Lobby& lobby) {
  Navigation& navigation = lobby.navigation;
  const GameInfo* game = navigation.game();
  const int theme = navigation.theme(lobby.profile.settings());
  base_id_ = navigation.base_id();
  screen_id_ = navigation.screen_id();

  send_if_changed(lobby, game_, game_message(game));
  const bool new_scenery =
      game != nullptr &&
      send_if_changed(lobby, scenery_, scenery_message(scenery_for(*game, theme)));
  send_if_changed(lobby, preferences_,
                  preferences_message(game, lobby.profile.settings(), theme, lobby.profile.calm()));
  send_if_changed(lobby, screen_, screen_message(lobby));
  if (std::exchange(navigation.wants_home, false)) {
    lobby.outbox.push_back(Json::object({{"type", "home"}}));
  }
  return new_scenery;
}

bool Teller::screen_is_stale(const Navigation& navigation) const {
  return base_id_ != navigation.base_id() || screen_id_ != navigation.screen_id();
}

void Teller::tell_play(Lobby& lobby, const Camera& camera) {
  const Navigation& navigation = lobby.navigation;
  if (const std::optional<Hud> hud = current_hud(navigation, camera); hud && hud != hud_) {
    hud_ = hud;
    lobby.outbox.push_back(hud_message(*hud));
  }
  if (navigation.visit) {
    const std::optional<Question> question = navigation.theatre
                                                 ? navigation.theatre->take_question()
                                                 : navigation.visit->take_question();
    if (question) {
      lobby.outbox.push_back(Json::object({{"type", "question"}, {"text", question->text}}));
    }
  }
  tell_notices(lobby);
  tell_feedback(lobby);
}

}  // namespace quintet
