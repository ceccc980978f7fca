#include "coach/playing_on.hpp"

#include <utility>

#include "game/headless.hpp"

namespace quintet {
namespace {

constexpr int kMovesPlayedOn = 20;

/// A game that ends so has been played to its end, whatever the moves were.
constexpr std::string_view kTimeUp = "time-up";

}  // namespace

PlayingOn::PlayingOn(const Game& start, Steps move, Slot slot, const Objective& objective,
                     Manner manner)
    : start_(&start),
      move_(std::move(move)),
      sketch_(manner == Manner::Quickly ? start.sketch(move_) : nullptr),
      is_a_race_(!objective.goals.empty() || slot.mode_info().by_time) {}

PlayingOn::Result PlayingOn::in(std::uint64_t deal) const {
  const std::int64_t last = start_->moves() + kMovesPlayedOn;
  const std::unique_ptr<Game> game = sketch_ ? sketch_(deal, last) : play_exactly(deal, last);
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

std::unique_ptr<Game> PlayingOn::play_exactly(std::uint64_t deal, std::int64_t last_move) const {
  std::unique_ptr<Game> game = start_->copy();
  game->redeal(Random(Random(deal).next()));
  play_steps(*game, move_);
  play_out(*game, game->make_bot(Skill::Casual, deal), last_move);
  return game;
}

}  // namespace quintet
