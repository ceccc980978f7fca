#include "audit/sample.hpp"

#include "game/headless.hpp"
#include "record/run.hpp"

namespace quintet::audit {

Terms Sample::terms(int game) const {
  // Seven has no factor in common with their number, so a few games reach every chapter.
  return levels ? levels->proof(1 + (first_seed + 7 * game) % kLevels).terms
                : slot.terms(first_seed + game, version);
}

Recording Sample::play(int game, Skill skill) const {
  Run run(slot, terms(game), Log::kMostLetters);
  play_out(run, *run.game, run.game->make_bot(skill, first_seed + game), most_moves);
  return run.replay(0).recording;
}

PlayingOn Sample::playing_on(const Game& game, const Steps& move, PlayingOn::Manner manner) const {
  // Every level has goals, so any one shows how they are all to be judged.
  return {game, move, slot, terms(0).objective, manner};
}

Steps move_by(Skill skill, std::uint64_t seed, const Game& before) {
  const std::unique_ptr<Game> game = before.copy();
  const Game::Bot bot = game->make_bot(skill, seed);
  Steps steps;
  play_out(*game, [&] { return steps.emplace_back(bot()); }, before.moves() + 1);
  return game->moves() > before.moves() ? steps : Steps();
}

int edge_of(const Sample& sample, const Game& game, const Steps& first, const Steps& second,
            PlayingOn::Manner manner) {
  const PlayingOn ours = sample.playing_on(game, first, manner);
  const PlayingOn theirs = sample.playing_on(game, second, manner);
  const std::uint64_t first_deal = sample.first_seed + game.moves() * sample.deals;
  int lead = 0;
  for (int deal = 0; deal < sample.deals; ++deal) {
    lead += lead_of(ours.in(first_deal + deal), theirs.in(first_deal + deal));
  }
  return 100 * lead / sample.deals;
}

int edge_of(const Sample& sample, const LoggedMove& move) {
  const Account account = move.before->account_for(move.steps);
  const std::unique_ptr<Game> game = move.before->copy();
  play_steps(*game, std::span(move.steps).first(account.decided_at));
  return edge_of(sample, *game, account.better.steps, account.played.steps,
                 PlayingOn::Manner::Quickly);
}

Review review_of(const Recording& recording) {
  Reviewer reviewer(recording, recording.end()->moves());
  while (reviewer.work()) {
  }
  return reviewer.take_review();
}

}  // namespace quintet::audit
