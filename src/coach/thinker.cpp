#include "coach/thinker.hpp"

#include "coach/medal_setting.hpp"
#include "coach/questions.hpp"
#include "core/bad_input.hpp"
#include "game/headless.hpp"
#include "match/script.hpp"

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

Json judge_first_move(const Recording& recording) {
  Playhead head{.game = recording.begin()};
  const std::optional<LoggedMove> move = read_move(head, recording.log);
  if (!move) {
    throw BadInput("commands: they make no move");
  }
  return Json::object({{"loss", loss_of(move->before->appraise(move->steps, Depth::Full))},
                       {"fault", move->before->account_for(move->steps).fault}});
}

}  // namespace

std::string Thinker::think(std::string_view question) {
  try {
    const Json parsed = Json::parse(question);
    Json reply = answer(Field(parsed));
    reply.set("ticket", Field(parsed)["ticket"].integer());
    return reply.dump();
  } catch (const BadInput&) {
    return "";
  }
}

Json Thinker::answer(const Field& asked) {
  const auto wanted = static_cast<Wanted>(asked["wanted"].choice(kWantedIds));
  if (wanted == Wanted::More) {
    return work_on_review(asked["job"]);
  }
  const Slot slot = find_slot(find_game(games_, asked["game"]), asked["mode"]);
  const Recording recording = Recording::read(slot, asked);
  if (wanted >= Wanted::Judgement && !can_review(slot)) {
    asked["mode"].expected("one that has reviews");
  }
  switch (wanted) {
    case Wanted::Advice: {
      Log log;
      log.add(recording.end()->advice());
      return log.write();
    }
    case Wanted::Moves:
      return next_moves(*recording.end(), asked["ticket"].integer()).write();
    case Wanted::Medals:
      return Json::object({{"medals", Json::array(set_medals(*recording.end()).scores)}});
    case Wanted::Plan:
      return plan_move(*recording.end(), slot.info().versus, asked["rank"].integer(0, kRivals - 1),
                       asked["whim"].bits())
          .write();
    case Wanted::Judgement:
      return judge_first_move(recording);
    default:
      reviewer_.emplace(recording, asked["moves"].integer64());
      job_ = asked["ticket"].integer();
      return work_on_review(asked["ticket"]);
  }
}

/// A piece is a few hundredths of the whole, so a hint never waits long behind one.
Json Thinker::work_on_review(const Field& job) {
  constexpr int kProgressInAPiece = 3;
  if (!reviewer_ || job.integer() != job_) {
    job.expected("the review that was last begun");
  }
  const int until = reviewer_->progress() + kProgressInAPiece;
  while (reviewer_->work()) {
    if (reviewer_->progress() >= until) {
      return Json::object({{"progress", reviewer_->progress()}});
    }
  }
  const Json findings = Findings::write(reviewer_->take_review());
  reviewer_.reset();
  return Json::object({{"findings", findings}});
}

}  // namespace quintet
