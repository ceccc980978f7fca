#include "arcade/headless.hpp"

#include <stdexcept>
#include <vector>

#include "core/hash.hpp"

namespace quintet {
namespace {

constexpr std::array kWait{
    Syntax{.verb = "wait", .arguments = {{{.name = "TICKS", .highest = kMostCaseTicks}}}}};

const Console& find_console(Consoles consoles, const Field& id) {
  std::vector<std::string_view> ids;
  for (const Console& console : consoles) {
    ids.push_back(console.entry->info.id);
  }
  return consoles[id.choice(ids)];
}

std::unique_ptr<Game> set_up(const Console& console, const Field& request) {
  const GameEntry& entry = *console.entry;
  const auto mode_id = request.find("mode");
  const int mode = mode_id ? find_mode(entry, *mode_id) : 0;
  const auto seed_field = request.find("seed");
  const std::uint64_t seed = seed_field ? seed_field->integer64() : 1;
  const auto position = request.find("position");
  return position ? console.from_position(mode, seed, *position) : entry.start(mode, seed);
}

/// Returns whether the move changed anything.
bool play_move(const Console& console, Game& game, const Field& move, int& ticks_left) {
  if (!console.real_time || !move.text().contains(kWait[0].verb)) {
    return console.play_move(game, move);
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

Json answer_case(Consoles consoles, std::string_view text) {
  const Json parsed = Json::parse(text);
  const Field request(parsed);
  const Console& console = find_console(consoles, request["game"]);
  const std::unique_ptr<Game> game = set_up(console, request);

  Json refused = Json::array();
  int index = 0;
  int ticks_left = kMostCaseTicks;
  for (const Field& move : request["moves"].items(0, kMostCaseMoves)) {
    if (!play_move(console, *game, move, ticks_left)) {
      refused.push(index);
    }
    ++index;
  }
  return Json::object({{"position", console.position(*game)},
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
