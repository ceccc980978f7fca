#include "coach/playing_on.hpp"

#include "game/headless.hpp"

namespace quintet {
namespace {

constexpr int kMovesPlayedOn = 20;

/// A game that ends so has been played to its end, whatever the moves were.
constexpr std::string_view kTimeUp = "time-up";

}  // namespace

PlayingOn::Result PlayingOn::after(const Steps& move, std::uint64_t deal) const {
  const std::unique_ptr<Game> game = start_.copy();
  const std::int64_t last = start_.moves() + kMovesPlayedOn;
  game->redeal(Random(Random(deal).next()));
  play_steps(*game, move);
  play_out(*game, game->make_bot(Skill::Casual, deal), last);

  const Standing standing = game->standing();
  const std::int64_t early = last + 1 - game->moves();
  Result result{.attainment = game->attainment()};
  if (standing.won() && is_a_race_) {
    result.ending = early;
  } else if (standing.verdict == Verdict::Lost && standing.why != kTimeUp) {
    result.ending = -early;
  }
  return result;
}

}  // namespace quintet
