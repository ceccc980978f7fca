#include "arcade/flow/keyboard.hpp"

#include "arcade/choices.hpp"
#include "arcade/meanings.hpp"

namespace quintet {
namespace {

void work_theatre(Navigation& navigation, const Key& key) {
  Theatre& theatre = *navigation.theatre;
  if (key.code == "Escape") {
    navigation.back();
  } else if (key.code == "Space" || key.code == "GamepadStart") {
    theatre.play_or_pause();
  } else if (key.code == "ArrowLeft" || key.code == "ArrowRight") {
    theatre.step(key.code == "ArrowLeft" ? -1 : 1);
  } else if (key.code == "ArrowUp") {
    theatre.change_speed();
  }
}

/// It has one try, which a stray key must not spend.
bool is_ranked_daily(const Navigation& navigation) {
  return navigation.visit && navigation.visit->in_play() && navigation.visit->slot().is_daily() &&
         navigation.visit->ranked();
}

/// Returns whether `action` meant anything.
bool steer(Navigation& navigation, std::string_view action) {
  const std::string_view screen = navigation.screen_id();
  if (action == kBackAction) {
    navigation.back();
  } else if (action == kPauseAction && screen == "paused") {
    navigation.visit->play();
  } else if (action == kPauseAction) {
    navigation.pause();
  } else if (action == kRetryAction && (screen == "paused" || is_ranked_daily(navigation))) {
    navigation.pause();
    navigation.open(Sheet::ConfirmRestart);
  } else if (action == kRetryAction && navigation.visit && screen != "start") {
    navigation.visit->restart();
  } else if (action == kHintAction || action == kUndoAction) {
    navigation.ask_for(action == kHintAction ? Aid::Hint : Aid::Undo);
  } else {
    return false;
  }
  return true;
}

/// Returns whether the key was a gamepad's, and stood for one of the HUD's buttons.
bool press_hud_button(Navigation& navigation, const Key& key) {
  const std::optional<int> button = hud_button_of(key);
  if (!button || navigation.screen_id() != "playing" ||
      navigation.visit->hud().buttons[0].label.empty()) {
    return false;
  }
  if (key.down) {
    navigation.visit->press(*button);
  }
  return true;
}

}  // namespace

bool route_key(Lobby& lobby, const Key& key) {
  Navigation& navigation = lobby.navigation;
  if (const std::optional<int> action = navigation.rebinding; action && key.down) {
    navigation.rebinding.reset();
    lobby.profile.change_settings([&](Settings& settings) {
      navigation.remark = rebind(*navigation.game(), settings, *action, key);
    });
    return true;
  }
  if (navigation.screen_id() == "watching") {
    if (key.down) {
      work_theatre(navigation, key);
    }
    return false;
  }
  if (press_hud_button(navigation, key)) {
    return false;
  }

  Key meant = key;
  if (Visit* visit = navigation.visit.get(); visit != nullptr && navigation.sheet == Sheet::None) {
    meant.code = meaning_of(key, visit->info(), visit->options());
    if (visit->key(meant)) {
      return false;
    }
  }
  // Whatever else it has been given to do in play, Escape backs out of a menu.
  const bool in_play = navigation.base_id() == "playing" || navigation.base_id() == "ready";
  const bool backs_out = meant.code == "Escape" || (key.code == "Escape" && !in_play);
  return key.down && steer(navigation, backs_out ? kBackAction : meant.code);
}

}  // namespace quintet
