#include "arcade/headless.hpp"

#include <stdexcept>

#include "core/hash.hpp"

namespace quintet {
namespace {

constexpr std::array kWait{
    Syntax{.verb = "wait", .arguments = {{{.name = "TICKS", .highest = kMostCaseTicks}}}}};

std::unique_ptr<Game> set_up(Games games, const Field& request) {
  const GameEntry& entry = find_game(games, request["game"]);
  const auto mode_id = request.find("mode");
  const int mode = mode_id ? find_mode(entry, *mode_id) : 0;
  const auto seed_field = request.find("seed");
  const std::uint64_t seed = seed_field ? seed_field->integer64() : 1;
  const auto position = request.find("position");
  return position ? entry.from_position(mode, seed, *position) : entry.start(mode, seed);
}

/// Returns whether the move changed anything.
bool play_move(Game& game, const Field& move, int& ticks_left) {
  if (!game.real_time() || !move.text().contains(kWait[0].verb)) {
    return game.play_move(move);
  }
  const int ticks = read_command(move, kWait).arguments[0];
  ticks_left -= ticks;
  if (ticks_left < 0) {
    move.expected("at most " + std::to_string(kMostCaseTicks) + " ticks of waiting in all");
  }
  const bool was_over = game.over();
  for (int tick = 0; tick < ticks && !game.over(); ++tick) {
    game.tick();
  }
  return !was_over;
}

/// `hands` is the game itself, or the run that records it.
template <class Hands>
void obey_bot(Hands& hands, const Game& game, const Game::Bot& bot, std::int64_t max_moves) {
  while (!game.over() && game.moves() < max_moves) {
    if (const std::optional<Command> command = bot(); !command) {
      hands.tick();
    } else if (!hands.apply(*command)) {
      throw std::logic_error("the bot chose a command that the rules refuse");
    }
  }
}

}  // namespace

Json answer_case(Games games, std::string_view text) {
  const Json parsed = Json::parse(text);
  const Field request(parsed);
  const std::unique_ptr<Game> game = set_up(games, request);

  Json refused = Json::array();
  int index = 0;
  int ticks_left = kMostCaseTicks;
  for (const Field& move : request["moves"].items(0, kMostCaseMoves)) {
    if (!play_move(*game, move, ticks_left)) {
      refused.push(index);
    }
    ++index;
  }
  return Json::object({{"position", game->position()},
                       {"score", game->score()},
                       {"over", game->over()},
                       {"refused", refused}});
}

void play_out(Game& game, const Game::Bot& bot, std::int64_t max_moves) {
  obey_bot(game, game, bot, max_moves);
}

void play_out(Run& run, const Game::Bot& bot, std::int64_t max_moves) {
  obey_bot(run, *run.game, bot, max_moves);
}

std::uint64_t signature(const Game& game) {
  return hash_text(game.snapshot().dump());
}

}  // namespace quintet
