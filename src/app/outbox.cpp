#include "app/outbox.hpp"

#include <utility>

#include "app/messages.hpp"
#include "profile/appearance.hpp"

namespace quintet {

bool Outbox::add_screen(Context& context) {
  const GameInfo* game = context.navigation.game();
  const int theme = context.navigation.theme();
  add_if_changed(game_, game_message(game));
  const bool new_scenery =
      game != nullptr && add_if_changed(scenery_, scenery_message(scenery_for(*game, theme)));
  add_if_changed(preferences_, preferences_message(game, context.profile.settings(), theme,
                                                   context.profile.calm()));
  add_if_changed(screen_, context.navigation.write());
  return new_scenery;
}

void Outbox::add_news(Context& context) {
  if (Activity* activity = context.navigation.activity()) {
    add_activity(*activity, context);
  }
  for (const Notice& notice : context.profile.records().take_notices()) {
    context.errands.emplace_back(notice);
  }
  for (const Errand& errand : std::exchange(context.errands, {})) {
    waiting_.push_back(errand_message(errand));
  }
  add_feedback(context);
}

void Outbox::add_phrases(Phrases& phrases) {
  while (const std::optional<int> place = phrases.take_unpainted()) {
    waiting_.push_back(
        Json::object({{"type", "phrase"}, {"place", *place}, {"text", phrases.at(*place).text}}));
  }
}

std::optional<std::string> Outbox::take() {
  if (waiting_.empty()) {
    return std::nullopt;
  }
  return Json::array(std::exchange(waiting_, {})).dump();
}

bool Outbox::add_if_changed(std::string& last, Json message) {
  std::string text = message.dump();
  if (text == last) {
    return false;
  }
  last = std::move(text);
  waiting_.push_back(std::move(message));
  return true;
}

void Outbox::add_activity(Activity& activity, Context& context) {
  if (const std::optional<Hud> hud = activity.hud(); hud && hud != hud_) {
    hud_ = hud;
    waiting_.push_back(hud_message(*hud));
  }
  while (const std::optional<Question> question = activity.take_question()) {
    waiting_.push_back(Json::object({{"type", "question"}, {"text", question->text}}));
  }
  while (std::optional<Notice> notice = activity.take_notice()) {
    context.errands.emplace_back(*std::move(notice));
  }
}

void Outbox::add_feedback(Context& context) {
  const Settings& settings = context.profile.settings();
  Feedback& feedback = context.feedback;
  if (settings.effects) {
    for (const Cue& cue : feedback.cues()) {
      waiting_.push_back(cue_message(cue));
    }
  }
  if (settings.vibration && context.navigation.theatre() == nullptr &&
      feedback.vibration().strength() > 0) {
    waiting_.push_back(vibration_message(feedback.vibration()));
  }
  feedback.clear();
}

}  // namespace quintet
