#include "audit/playing_on.hpp"

#include <tuple>

#include "game/headless.hpp"
#include "record/run.hpp"

namespace quintet::audit {
namespace {

constexpr int kMovesPlayedOn = 20;

/// The greater is better: reaching the goal, and sooner; not losing, or later; then the aim's
/// count.
auto result_of(const Sample& sample, const Game& start, const Steps& move, int deal) {
  const std::unique_ptr<Game> game = start.copy();
  game->redeal(Random(Random(deal).next()));
  play_steps(*game, move);
  play_out(*game, game->make_bot(Skill::Casual, deal), start.moves() + kMovesPlayedOn);
  const Standing standing = game->standing();
  const bool is_a_race = sample.levels || sample.slot.mode_info().by_time;
  std::int64_t ending = 0;
  if (standing.won() && is_a_race) {
    ending = start.moves() + kMovesPlayedOn + 1 - game->moves();
  } else if (standing.over() && !standing.won()) {
    ending = game->moves() - start.moves() - kMovesPlayedOn - 1;
  }
  return std::tuple(ending, game->attainment());
}

}  // namespace

Terms Sample::terms(int game) const {
  // Seven has no factor in common with their number, so a few games reach every chapter.
  return levels ? levels->proof(1 + (first_seed + 7 * game) % kLevels).terms
                : slot.terms(first_seed + game);
}

Recording Sample::play(int game, Skill skill) const {
  Run run(slot, terms(game), Log::kMostLetters);
  play_out(run, *run.game, run.game->make_bot(skill, first_seed + game), most_moves);
  return run.replay(0).recording;
}

Steps move_by(Skill skill, std::uint64_t seed, const Game& before) {
  const std::unique_ptr<Game> game = before.copy();
  const Game::Bot bot = game->make_bot(skill, seed);
  Steps steps;
  play_out(*game, [&] { return steps.emplace_back(bot()); }, before.moves() + 1);
  return game->moves() > before.moves() ? steps : Steps();
}

int edge_of(const Sample& sample, const Game& game, const Steps& first, const Steps& second) {
  int lead = 0;
  for (int deal = 0; deal < sample.deals; ++deal) {
    const int seed = sample.first_seed + static_cast<int>(game.moves()) * sample.deals + deal;
    const auto ours = result_of(sample, game, first, seed);
    const auto theirs = result_of(sample, game, second, seed);
    lead += static_cast<int>(ours > theirs) - static_cast<int>(ours < theirs);
  }
  return 100 * lead / sample.deals;
}

int edge_of(const Sample& sample, const LoggedMove& move) {
  const Account account = move.before->account_for(move.steps);
  const std::unique_ptr<Game> game = move.before->copy();
  play_steps(*game, std::span(move.steps).first(account.decided_at));
  return edge_of(sample, *game, account.better.steps, account.played.steps);
}

Review review_of(const Recording& recording) {
  Reviewer reviewer(recording, recording.end()->moves());
  while (reviewer.work()) {
  }
  return reviewer.take_review();
}

}  // namespace quintet::audit
