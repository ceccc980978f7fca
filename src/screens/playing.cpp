#include "play/key_actions.hpp"
#include "screens/context.hpp"

namespace quintet {
namespace {

/// Returns whether the key was a gamepad's, and stood for one of the HUD's buttons.
bool press_hud_button(Visit& visit, const Key& key) {
  const std::optional<int> button = hud_button_of(key);
  if (!button || visit.phase() != Phase::Playing || visit.seat().hud().buttons[0].label.empty()) {
    return false;
  }
  if (key.down) {
    visit.press(*button);
  }
  return true;
}

/// The player must agree to a run's first.
void ask_for(Aid aid, Context& context) {
  Visit& visit = context.visit();
  if (visit.run().assisted) {
    visit.give(aid);
  } else if (visit.can_give(aid)) {
    context.navigation.open(AssistSheet{.aid = aid});
  }
}

/// The key is easily hit by mistake, so it asks unless little would be lost.
void retry(Context& context) {
  constexpr int kMostMovesToLoseUnasked = 20;
  Visit& visit = context.visit();
  if (visit.run().game->moves() > kMostMovesToLoseUnasked ||
      !visit.contest().restart_warning(visit.run()).empty()) {
    context.navigation.open(RestartSheet{});
  } else {
    visit.restart();
  }
}

}  // namespace

void PlayingScreen::describe(Context& context, Json& message) {
  if (const Slot slot = context.visit().slot(); slot.mode_info().by_time) {
    const Scores scores = context.profile.scores(slot);
    message.set("bestMilliseconds", scores.top.empty() ? 0 : scores.top.front().milliseconds);
  }
}

bool PlayingScreen::key(Context& context, const Key& key) {
  Visit& visit = context.visit();
  Key meant = key;
  meant.code = action_for(key, visit.info(), visit.seat().options());
  return press_hud_button(visit, key) || visit.key(meant);
}

void PlayingScreen::obey(Context& context, Shortcut shortcut) {
  switch (shortcut) {
    case Shortcut::Back:
    case Shortcut::Pause:
      context.navigation.pause();
      break;
    case Shortcut::Retry:
      retry(context);
      break;
    case Shortcut::Hint:
      ask_for(Aid::Hint, context);
      break;
    case Shortcut::Undo:
      ask_for(Aid::Undo, context);
      break;
  }
}

}  // namespace quintet
