#include "coach/questions.hpp"

#include <utility>

#include "game/headless.hpp"

namespace quintet {
namespace {

/// Enough that the worker stays ahead of a game at eight times its speed.
constexpr int kMovesAtOnce = 3;

Log next_moves(Game& game, int ticket) {
  Log log;
  const Game::Bot bot = game.make_bot(Skill::LookAhead, ticket);
  const auto logging_bot = [&] {
    const std::optional<Command> step = bot();
    log.add(step);
    return step;
  };
  play_out(game, logging_bot, game.moves() + kMovesAtOnce);
  return log;
}

}  // namespace

Question ask(Wanted wanted, Slot slot, Terms terms, const Game& game) {
  static int tickets = 0;
  ++tickets;
  // It goes as a recording that begins where the game stands, and so takes all the terms along.
  terms.start = game.snapshot().dump();
  Json question = Recording{.slot = slot, .terms = std::move(terms)}.write();
  question.set("ticket", tickets);
  question.set("advice", wanted == Wanted::Advice);
  question.set("game", slot.info().id);
  question.set("mode", slot.mode_info().id);
  return {.ticket = tickets, .text = question.dump()};
}

std::string think(Games games, std::string_view question) {
  const Json parsed = Json::parse(question);
  const Field asked(parsed);
  const Slot slot = find_slot(find_game(games, asked["game"]), asked["mode"]);
  const std::unique_ptr<Game> game = Recording::read(slot, asked).begin();
  const int ticket = asked["ticket"].integer();
  Log log;
  if (asked["advice"].boolean()) {
    log.add(game->advice());
  } else {
    log = next_moves(*game, ticket);
  }
  return Json::object({{"ticket", ticket}, {"commands", log.letters()}, {"ticks", log.end().ticks}})
      .dump();
}

Answer Answer::read(std::string_view text) {
  const Json parsed = Json::parse(text);
  const Field answer(parsed);
  return {.ticket = answer["ticket"].integer(),
          .log = Log::read(answer["commands"].text(), answer["ticks"].integer(0, Log::kMostTicks))};
}

}  // namespace quintet
