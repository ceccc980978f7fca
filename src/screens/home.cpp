#include <algorithm>

#include "play/contests.hpp"
#include "play/daily.hpp"
#include "screens/context.hpp"
#include "screens/prizes.hpp"

namespace quintet {
namespace {

Json write_card(const GameEntry& game, Profile& profile) {
  std::int64_t best = 0;
  bool saved = false;
  const Contests contests(game, profile);
  for (const auto& contest : contests.all()) {
    const Slot slot = contest->table();
    const Run run = profile.load_run(contest->slot());
    saved = saved || (run.game && !contest->is_stale(run) && !contest->traits().has_map);
    if (!slot.mode_info().by_time && contest->traits().has_tables) {
      const bool counts = run.game && !run.assisted && contest->ranks(run);
      best = std::max({best, profile.scores(slot).best(), counts ? run.game->score() : 0});
    }
  }
  const Days days = days_played(profile, game);
  const LevelStars stars = profile.level_stars(game.info);
  return Json::object({{"id", game.info.id},
                       {"best", Json::exact(best)},
                       {"saved", saved},
                       {"level", stars.next()},
                       {"stars", stars.total()},
                       {"playedToday", days.contains(profile.today().day)},
                       {"streak", days.streak(profile.today())}});
}

}  // namespace

void HomeScreen::describe(Context& context, Json& message) {
  Profile& profile = context.profile;
  Days in_any_game;
  Json cards = Json::array();
  for (const GameEntry* game : context.games) {
    cards.push(write_card(*game, profile));
    in_any_game.merge(days_played(profile, *game));
  }
  message.set("cards", cards);
  message.set("unsaved", profile.records().has_unwritten());
  message.set("streak", in_any_game.streak(profile.today()));
  const Wallet wallet = profile.wallet();
  message.set("coins", wallet.coins());
  message.set("missions", write_aims(missions_on(context.games, profile.today().day), wallet));
}

void HomeScreen::go_to_mission(Context& context, int place) {
  const std::vector<Aim> missions = missions_on(context.games, context.profile.today().day);
  if (context.navigation.visit() != nullptr || place >= std::ssize(missions)) {
    return;
  }
  context.navigation.enter(missions[place].game);
  if (const std::optional<Slot> slot = missions[place].slot()) {
    context.visit().show(context.visit().contests().in(*slot));
  }
}

}  // namespace quintet
