#include "screens/context.hpp"

namespace quintet {

bool WatchingScreen::key(Context& context, const Key& key) {
  Theatre& shown = *context.navigation.theatre();
  if (!key.down) {
    return true;
  }
  if (key.code == "Space" || key.code == "GamepadStart") {
    shown.play_or_pause();
  } else if (key.code == "ArrowLeft" || key.code == "ArrowRight") {
    shown.step(key.code == "ArrowLeft" ? -1 : 1);
  } else if (key.code == "ArrowUp") {
    shown.change_speed();
  }
  // No key of the game's own is a shortcut here.
  return key.code != "Escape";
}

void WatchingScreen::obey(Context& context, Shortcut shortcut) {
  if (shortcut == Shortcut::Back) {
    context.navigation.close();
  }
}

}  // namespace quintet
