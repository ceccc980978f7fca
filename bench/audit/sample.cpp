#include "audit/sample.hpp"

#include "coach/playing_on.hpp"
#include "game/headless.hpp"
#include "record/run.hpp"

namespace quintet::audit {
namespace {

/// A planted move has lost this much.
constexpr int kPlainlyBad = 30;

/// What comes of one move in each of the sample's deals, worked out as it is asked for.
class Results {
 public:
  // Every level has goals, so any one shows how they are all to be judged.
  Results(const Sample& sample, const Game& game, Steps move)
      : playing_on_(game, sample.slot, sample.terms(0).objective),
        move_(std::move(move)),
        first_deal_(sample.first_seed + game.moves() * sample.deals) {}

  PlayingOn::Result in(int deal) {
    while (std::ssize(known_) <= deal) {
      known_.push_back(playing_on_.after(move_, first_deal_ + known_.size()));
    }
    return known_[deal];
  }

 private:
  PlayingOn playing_on_;
  Steps move_;
  std::uint64_t first_deal_;
  std::vector<PlayingOn::Result> known_;
};

/// The edge of `first` over all the deals. Most moves are not bad, so to save time it is given up,
/// as 0, whenever a quarter or more of them show less than half of a plainly bad move's.
int edge_if_wide(Results& first, Results second, int deals) {
  int lead = 0;
  for (int played = 1; played <= deals; ++played) {
    lead += lead_of(first.in(played - 1), second.in(played - 1));
    if (4 * played >= deals && 200 * lead < kPlainlyBad * played) {
      return 0;
    }
  }
  return 100 * lead / deals;
}

/// The random move, of a few, that playing on shows to be worst; unless none is plainly bad.
Steps bad_move(const Sample& sample, const Game& game) {
  constexpr int kTries = 4;
  const Steps bots = move_by(Skill::LookAhead, 0, game);
  Results after_bots(sample, game, bots);
  Steps found;
  int widest = kPlainlyBad - 1;
  for (int seed = 0; seed < kTries; ++seed) {
    const Steps tried = move_by(Skill::Random, game.moves() * kTries + seed, game);
    if (const int edge =
            tried.empty() ? 0 : edge_if_wide(after_bots, {sample, game, tried}, sample.deals);
        edge > widest) {
      widest = edge;
      found = tried;
    }
  }
  // The worst of a few owes something to chance, so it must be as bad again over other deals.
  Sample afresh = sample;
  afresh.first_seed += kFirstTuningSeed;
  afresh.deals *= 2;
  Results again(afresh, game, bots);
  return !found.empty() && edge_if_wide(again, {afresh, game, found}, afresh.deals) >= kPlainlyBad
             ? found
             : Steps();
}

}  // namespace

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

Steps move_by(Skill skill, std::uint64_t seed, const Game& before) {
  const std::unique_ptr<Game> game = before.copy();
  const Game::Bot bot = game->make_bot(skill, seed);
  Steps steps;
  play_out(*game, [&] { return steps.emplace_back(bot()); }, before.moves() + 1);
  return game->moves() > before.moves() ? steps : Steps();
}

int edge_of(const Sample& sample, const Game& game, const Steps& first, const Steps& second) {
  Results ours(sample, game, first);
  Results theirs(sample, game, second);
  int lead = 0;
  for (int deal = 0; deal < sample.deals; ++deal) {
    lead += lead_of(ours.in(deal), theirs.in(deal));
  }
  return 100 * lead / sample.deals;
}

int edge_of(const Sample& sample, const LoggedMove& move) {
  const Account account = move.before->account_for(move.steps);
  const std::unique_ptr<Game> game = move.before->copy();
  play_steps(*game, std::span(move.steps).first(account.decided_at));
  return edge_of(sample, *game, account.better.steps, account.played.steps);
}

std::optional<Planted> plant(const Sample& sample, int game) {
  Run run(sample.slot, sample.terms(game), Log::kMostLetters);
  const auto play_to = [&](std::int64_t moves) {
    play_out(run, *run.game, run.game->make_bot(Skill::LookAhead, game), moves);
  };
  // Somewhere in the middle half of the game that Look-ahead would have played.
  const std::int64_t length = sample.play(game, Skill::LookAhead).end()->moves();
  play_to(length / 4 + game % (length / 2 + 1));
  while (!run.game->over() && run.game->moves() < sample.most_moves) {
    if (const Steps bad = bad_move(sample, *run.game); !bad.empty()) {
      play_steps(run, bad);
      const std::int64_t move = run.game->moves();
      play_to(sample.most_moves);
      return Planted{.recording = run.replay(0).recording, .move = move};
    }
    play_to(run.game->moves() + 1);
  }
  return std::nullopt;
}

Review review_of(const Recording& recording) {
  Reviewer reviewer(recording, recording.end()->moves());
  while (reviewer.work()) {
  }
  return reviewer.take_review();
}

}  // namespace quintet::audit
