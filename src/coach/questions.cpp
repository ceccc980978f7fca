#include "coach/questions.hpp"

#include <array>
#include <utility>

#include "coach/medal_setting.hpp"
#include "game/headless.hpp"
#include "match/script.hpp"

namespace quintet {
namespace {

constexpr std::array<std::string_view, 4> kWantedIds{"advice", "moves", "medals", "plan"};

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

/// `particulars` is an object with whatever else the job needs.
Question put(Wanted wanted, Slot slot, Terms terms, const Game& game, Json particulars) {
  static int tickets = 0;
  ++tickets;
  // It goes as a recording that begins where the game stands, and so takes all the terms along.
  terms.start = game.snapshot().dump();
  Json question = Recording{.slot = slot, .terms = std::move(terms)}.write();
  question.set("ticket", tickets);
  question.set("wanted", kWantedIds[static_cast<std::size_t>(wanted)]);
  question.set("game", slot.info().id);
  question.set("mode", slot.mode_info().id);
  question.set("particulars", std::move(particulars));
  return {.ticket = tickets, .text = question.dump()};
}

}  // namespace

Question ask(Wanted wanted, Slot slot, Terms terms, const Game& game) {
  return put(wanted, slot, std::move(terms), game, Json::object());
}

Question ask_for_plan(const Run& run, int rank, std::uint64_t whim) {
  return put(Wanted::Plan, run.slot(), run.terms(), *run.game,
             Json::object({{"rank", rank}, {"whim", Json::bits(whim)}}));
}

std::string think(Games games, std::string_view question) {
  const Json parsed = Json::parse(question);
  const Field asked(parsed);
  const Slot slot = find_slot(find_game(games, asked["game"]), asked["mode"]);
  const std::unique_ptr<Game> game = Recording::read(slot, asked).end();
  const int ticket = asked["ticket"].integer();
  Json answer = Json::object({{"ticket", ticket}});
  Log log;
  switch (static_cast<Wanted>(asked["wanted"].choice(kWantedIds))) {
    case Wanted::Advice:
      log.add(game->advice());
      break;
    case Wanted::Moves:
      log = next_moves(*game, ticket);
      break;
    case Wanted::Medals:
      answer.set("medals", Json::array(set_medals(*game).scores));
      break;
    case Wanted::Plan:
      log =
          plan_move(*game, slot.info().versus, asked["particulars"]["rank"].integer(0, kRivals - 1),
                    asked["particulars"]["whim"].bits());
      break;
  }
  answer.set("commands", log.letters());
  answer.set("ticks", log.end().ticks);
  return answer.dump();
}

Answer Answer::read(std::string_view text) {
  const Json parsed = Json::parse(text);
  const Field given(parsed);
  Answer answer{
      .ticket = given["ticket"].integer(),
      .log = Log::read(given["commands"].text(), given["ticks"].integer(0, Log::kMostTicks))};
  if (const std::optional<Field> scores = given.find("medals")) {
    const std::vector<Field> each = scores->items(3, 3);
    answer.medals = {.scores = {each[0].integer64(1), each[1].integer64(1), each[2].integer64(1)}};
  }
  return answer;
}

}  // namespace quintet
