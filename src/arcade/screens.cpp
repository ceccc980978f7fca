#include "arcade/screens.hpp"

#include <algorithm>

#include "arcade/appearance.hpp"
#include "arcade/menus.hpp"
#include "arcade/messages.hpp"

namespace quintet {
namespace {

Json write_card(const GameEntry& game, Profile& profile) {
  std::int64_t best = 0;
  bool saved = false;
  for (int mode = 0; mode < std::ssize(game.info.modes); ++mode) {
    const Slot slot{.game = &game, .mode = mode};
    Feedback unheard;
    const Run run = profile.load_run(slot);
    const bool counts = run.game && run.game->reset_view(unheard).outcome().ranked;
    if (!slot.mode_info().by_time) {
      best = std::max({best, profile.scores(slot).best(), counts ? run.game->score() : 0});
    }
    saved = saved || run.game != nullptr;
  }
  return Json::object({{"id", game.info.id}, {"best", best}, {"saved", saved}});
}

Json write_rating(Ladder ladder, const Scores& scores) {
  const auto write_rung = [](const Rung& rung) {
    return Json::object({{"name", rung.name}, {"score", rung.score}, {"iq", rung.iq}});
  };
  const auto write_game = [&](const Score& score) {
    return Json::object({{"score", score.points}, {"iq", puzzle_iq(ladder, score.points)}});
  };
  return Json::object({{"rungs", Json::array(ladder, write_rung)},
                       {"games", Json::array(scores.recent, write_game)}});
}

Json write_standings(const Visit& visit, Profile& profile) {
  const Scores scores = profile.scores(visit.slot());
  const bool just_finished = visit.phase() == Phase::Results;
  const auto write_entry = [&](const Score& score) {
    return Json::object({{"score", score.points},
                         {"date", score.date_milliseconds},
                         {"note", score.note},
                         {"milliseconds", score.milliseconds},
                         {"latest", just_finished && score.run == visit.run().seed}});
  };
  const Ladder ladder = visit.slot().mode_info().ladder;
  return Json::object({{"top", Json::array(scores.top, write_entry)},
                       {"byTime", visit.slot().mode_info().by_time},
                       {"noteHeading", visit.info().note_heading},
                       {"rating", ladder.empty() ? Json() : write_rating(ladder, scores)}});
}

Json write_result(const Visit& visit) {
  const Ladder ladder = visit.slot().mode_info().ladder;
  const std::int64_t score = visit.run().game->score();
  const Outcome outcome = visit.outcome();
  const bool timed = visit.slot().mode_info().by_time && outcome.won;
  return Json::object({{"score", score},
                       {"milliseconds", timed ? Json(outcome.milliseconds) : Json()},
                       {"iq", ladder.empty() ? Json() : Json(puzzle_iq(ladder, score))},
                       {"coins", visit.receipt().coins}});
}

Json write_wares(const GameInfo& game, Profile& profile) {
  const Wallet wallet = profile.wallet();
  const Theme* worn = &theme_for(&game, profile.settings());
  return Json::array(game.themes, [&](const Theme& theme) {
    return Json::object({{"theme", write_theme(theme)},
                         {"price", theme.price},
                         {"owned", wallet.owns(game, theme)},
                         {"worn", &theme == worn}});
  });
}

}  // namespace

Json screen_message(Games games, Navigation& navigation, Profile& profile) {
  Json screen = Json::object(
      {{"type", "screen"}, {"name", navigation.screen_id()}, {"base", navigation.base_id()}});
  if (const std::optional<Menu> menu = current_menu(navigation, profile)) {
    screen.set("menu", menu->write());
  }
  if (!navigation.visit) {
    screen.set("cards", Json::array(games, [&](const GameEntry* game) {
                 return write_card(*game, profile);
               }));
    return screen;
  }

  const Visit& visit = *navigation.visit;
  const bool results = visit.phase() == Phase::Results && navigation.sheet == Sheet::None;
  if (results || navigation.sheet == Sheet::Initials) {
    screen.set("result", write_result(visit));
  }
  if (visit.phase() == Phase::Start) {
    screen.set("coins", profile.wallet().coins());
  } else if (visit.slot().mode_info().by_time) {
    const Scores scores = profile.scores(visit.slot());
    screen.set("bestMilliseconds", scores.top.empty() ? 0 : scores.top.front().milliseconds);
  }
  if (navigation.sheet == Sheet::Shop) {
    screen.set("shop", write_wares(visit.info(), profile));
  }
  if (navigation.rebinding) {
    screen.set("takesKeys", true);
  }
  if (results || navigation.sheet == Sheet::Standings) {
    screen.set("standings", write_standings(visit, profile));
  }
  return screen;
}

}  // namespace quintet
