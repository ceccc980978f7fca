#include "screens/level_parts.hpp"

namespace quintet {

void MapScreen::describe(Context& context, Json& message) {
  const Visit& visit = context.visit();
  const GameInfo& game = visit.info();
  const LevelStars stars = visit.journey()->stars();
  Json places = Json::array();
  for (int chapter = 1; chapter <= std::ssize(game.journey.places); ++chapter) {
    places.push(
        Json::object({{"name", Text(game.journey.places[chapter - 1])},
                      {"prize", std::ranges::contains(game.themes, chapter, &Theme::chapter)}}));
  }
  const Run& saved = visit.run();
  message.set(
      "map", Json::object({{"places", places},
                           {"stars", stars.digits()},
                           {"next", stars.next()},
                           {"chosen", visit.journey()->level()},
                           {"saved", saved.game && !saved.is_untouched() ? saved.terms().level : 0},
                           {"loaded", visit.journey()->levels().has_value()}}));
}

void MapScreen::obey(Context& context, Shortcut shortcut) {
  if (shortcut == Shortcut::Back) {
    context.navigation.came_by_start() ? leave(context) : context.navigation.enter(nullptr);
  }
}

void MapScreen::show(Context& context) {
  Visit& visit = context.visit();
  if (Journey* journey = visit.contests().journey()) {
    journey->choose(journey->stars().next());
    visit.show(*journey);
    context.navigation.follow_visit();
  }
}

void MapScreen::show_card(Context& context, int level) {
  Visit& visit = context.visit();
  if (visit.journey()->choose(level)) {
    visit.show_start();
    context.navigation.open(LevelSheet{});
  }
}

void MapScreen::leave(Context& context) {
  context.navigation.set_link("");
  context.visit().show(context.visit().contests().opening());
}

}  // namespace quintet
