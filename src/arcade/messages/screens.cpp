#include "arcade/messages/screens.hpp"

#include <algorithm>

#include "arcade/appearance.hpp"
#include "arcade/menus/menus.hpp"
#include "arcade/messages/messages.hpp"

namespace quintet {
namespace {

Json write_card(const GameEntry& game, Profile& profile) {
  std::int64_t best = 0;
  bool saved = false;
  for (const Slot slot : slots_of(game)) {
    Feedback unheard;
    const Run run = profile.load_run(slot);
    saved = saved || run.game != nullptr;
    if (!slot.mode_info().by_time && !slot.is_challenge()) {
      const bool counts = run.game && !run.assisted && is_rankable(profile, slot, run) &&
                          run.game->reset_view(unheard).outcome().ranked;
      best = std::max({best, profile.scores(slot).best(), counts ? run.game->score() : 0});
    }
  }
  const Days days = profile.days(game);
  return Json::object({{"id", game.info.id},
                       {"best", best},
                       {"saved", saved},
                       {"playedToday", days.contains(profile.today())},
                       {"streak", days.streak(profile.today())}});
}

void add_home(Json& screen, Games games, Profile& profile) {
  Days in_any_game;
  Json cards = Json::array();
  for (const GameEntry* game : games) {
    cards.push(write_card(*game, profile));
    in_any_game.merge(profile.days(*game));
  }
  screen.set("cards", cards);
  screen.set("unsaved", profile.records().has_unwritten());
  screen.set("streak", in_any_game.streak(profile.today()));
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
  const bool just_finished = visit.phase() == Phase::Results;
  const auto write_entry = [&](const Score& score) {
    return Json::object(
        {{"score", score.points},
         {"date", score.date_milliseconds},
         {"note", score.note},
         {"milliseconds", score.milliseconds},
         {"latest", just_finished && visit.ranked() && score.run == visit.run().seed()}});
  };
  const Scores scores = profile.scores(visit.slot());
  const Scores assisted = profile.scores(visit.slot(), Table::Assisted);
  const Ladder ladder = visit.slot().mode_info().ladder;
  return Json::object({{"top", Json::array(scores.top, write_entry)},
                       {"assisted", Json::array(assisted.top, write_entry)},
                       {"byTime", visit.slot().mode_info().by_time},
                       {"noteHeading", visit.info().note_heading},
                       {"rating", ladder.empty() ? Json() : write_rating(ladder, scores)}});
}

Json write_statistics(const Visit& visit, Profile& profile) {
  Json modes = Json::array();
  for (const Slot slot : slots_of(*visit.slot().game)) {
    if (slot.is_challenge()) {
      continue;
    }
    const bool by_time = slot.mode_info().by_time;
    const auto figure = [&](const Score& score) {
      return by_time ? score.milliseconds : score.points;
    };
    const auto write_game = [&](const Score& score) {
      return Json::object({{"value", figure(score)}, {"date", score.date_milliseconds}});
    };
    const Scores scores = profile.scores(slot);
    modes.push(Json::object({{"name", slot.mode_info().name},
                             {"current", slot.mode == visit.slot().mode},
                             {"byTime", by_time},
                             {"games", scores.finished},
                             {"assisted", profile.scores(slot, Table::Assisted).finished},
                             {"best", scores.top.empty() ? 0 : figure(scores.top.front())},
                             {"recent", Json::array(scores.recent, write_game)}}));
  }
  return modes;
}

Json write_result(const Visit& visit) {
  const Ladder ladder = visit.slot().mode_info().ladder;
  const std::int64_t score = visit.run().game->score();
  const Outcome outcome = visit.outcome();
  const bool timed = visit.slot().mode_info().by_time && outcome.won;
  return Json::object(
      {{"score", score},
       {"milliseconds", timed ? Json(outcome.milliseconds) : Json()},
       {"iq", ladder.empty() || visit.run().assisted ? Json() : Json(puzzle_iq(ladder, score))},
       {"coins", visit.receipt().coins},
       {"triumph", visit.has_target() ? visit.beat_target() : visit.made_new_best()}});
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

void add_visit(Json& screen, const Navigation& navigation, Profile& profile) {
  const Visit& visit = *navigation.visit;
  const bool results = navigation.screen_id() == "results";
  if (results || navigation.sheet == Sheet::Initials) {
    screen.set("result", write_result(visit));
  }
  if (navigation.base_id() == "start") {
    screen.set("coins", profile.wallet().coins());
  } else if (visit.slot().mode_info().by_time && !navigation.theatre) {
    const Scores scores = profile.scores(visit.slot());
    screen.set("bestMilliseconds", scores.top.empty() ? 0 : scores.top.front().milliseconds);
  }
  if (navigation.sheet == Sheet::Shop) {
    screen.set("shop", write_wares(visit.info(), profile));
  }
  if (navigation.rebinding) {
    screen.set("takesKeys", true);
  }
  if ((results && !visit.slot().is_challenge()) || navigation.sheet == Sheet::Standings) {
    screen.set("standings", write_standings(visit, profile));
  }
  if (navigation.sheet == Sheet::Statistics) {
    screen.set("statistics", write_statistics(visit, profile));
  }
}

std::string route_of(const Navigation& navigation) {
  const std::string id(navigation.visit ? navigation.game()->id : "");
  return navigation.link.empty() ? id : id + "/" + navigation.link;
}

}  // namespace

Json screen_message(Lobby& lobby) {
  const Navigation& navigation = lobby.navigation;
  Json screen = Json::object({{"type", "screen"},
                              {"name", navigation.screen_id()},
                              {"base", navigation.base_id()},
                              {"route", route_of(navigation)}});
  if (const std::optional<Menu> menu = current_menu(lobby)) {
    screen.set("menu", menu->write());
  }
  if (navigation.visit) {
    add_visit(screen, navigation, lobby.profile);
  } else {
    add_home(screen, lobby.games, lobby.profile);
  }
  return screen;
}

}  // namespace quintet
