#include "game/headless.hpp"

#include <vector>

#include "core/hash.hpp"
#include "core/syntax.hpp"
#include "game/slot.hpp"

namespace quintet {
namespace {

constexpr std::array kWait{
    Syntax{.verb = "wait", .arguments = {{{.name = "TICKS", .highest = kMostCaseTicks}}}}};

constexpr std::array kAttack{
    Syntax{.verb = "attack", .arguments = {{{.name = "AMOUNT", .highest = kMostIncoming}}}}};

const CommandLineEntry& find_entry(CommandLineEntries games, const Field& id) {
  std::vector<std::string_view> ids;
  for (const CommandLineEntry& listed : games) {
    ids.push_back(listed.entry->info.id);
  }
  return games[id.choice(ids)];
}

std::unique_ptr<Game> set_up(const CommandLineEntry& listed, const Field& request) {
  const GameEntry& entry = *listed.entry;
  const auto mode = request.find("mode");
  const Slot slot = mode ? find_slot(entry, *mode) : Slot::of_mode(entry, 0);
  const auto seed = request.find("seed");
  const auto rules = request.find("rules");
  const int version = rules ? rules->integer(1, entry.info.newest_rules()) : 1;
  const Terms terms = slot.terms(seed ? seed->integer64() : 1, version);
  const auto position = request.find("position");
  return position ? listed.from_position(terms, *position) : entry.start(terms);
}

/// Returns whether the move changed anything.
bool play_move(const CommandLineEntry& listed, Game& game, const Field& move, int& ticks_left) {
  if (listed.entry->info.versus.exists() && move.text().contains(kAttack[0].verb)) {
    return game.apply(incoming(read_command(move, kAttack).arguments[0]));
  }
  if (!listed.real_time || !move.text().contains(kWait[0].verb)) {
    return listed.play_move(game, move);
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

}  // namespace

Json answer_case(CommandLineEntries games, std::string_view text) {
  const Json parsed = Json::parse(text);
  const Field request(parsed);
  const CommandLineEntry& listed = find_entry(games, request["game"]);
  const std::unique_ptr<Game> game = set_up(listed, request);

  Json refused = Json::array();
  int index = 0;
  int ticks_left = kMostCaseTicks;
  for (const Field& move : request["moves"].items(0, kMostCaseMoves)) {
    if (!play_move(listed, *game, move, ticks_left)) {
      refused.push(index);
    }
    ++index;
  }
  return Json::object({{"position", listed.position(*game)},
                       {"score", game->score()},
                       {"over", game->over()},
                       {"refused", refused}});
}

void play_out(Game& game, const Game::Bot& bot, std::int64_t max_moves) {
  play_out(game, game, bot, max_moves);
}

std::uint64_t signature(const Game& game) {
  return hash_text(game.snapshot().dump());
}

}  // namespace quintet
